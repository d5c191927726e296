// Runs one engine on whole ticks of a horde game for `src/js.rs`. It reads JSON, and writes 64-bit floats: nanoseconds a
// tick for each enemy, the share of the distance asked that the enemies went, the numbers of wrong rays, wrong blasts
// and bullets that tunnelled, and then each enemy's moves as `run.js` does.
//
// With the argument `soft`, Hydrant's enemies may overlap, as the peers' always may.
//
// An engine's module exports `create(scene)`, which gives these. Every `x` and `y` is a centre.
//   step(enemies, bullets)   moves each by its `dx` and `dy`, and writes `x` and `y`. A bullet that meets a wall or an
//                            enemy sets `isSpent`, and one that has `isNew` set is first put at its `x` and `y`.
//   blast(x, y, radius)      how many enemies a circle overlaps
//   look(x, y, dx, dy)       how much of a ray is clear of walls, from 0 to 1

import { json } from "node:stream/consumers";
import { Judge } from "./horde/judge.js";

const [BULLETS, BLASTS] = [300, 5];
const [ENEMY_SPEED, BULLET_SPEED, BULLET_TICKS, BLAST_RADIUS, SIGHT] = [2, 12, 40, 48, 256];
const WARM_UP_TICKS = [50, 50];

const given = await json(process.stdin);
const radius = given.actorSize[0] / 2;
const starts = given.actors.map(([x, y]) => ({ x: x + radius, y: y + radius }));
const scene = {
  solids: given.solids,
  starts,
  radius,
  bulletCount: BULLETS,
  bulletRadius: 2,
  isSoft: process.argv.includes("soft"),
};
const { create } = await import(`./horde/${given.engine}.js`);

function chase(enemies, prey) {
  for (const enemy of enemies) {
    const [x, y] = [prey.x - enemy.x, prey.y - enemy.y];
    enemy.distance = Math.sqrt(x * x + y * y) + 1e-9;
    enemy.dx = (ENEMY_SPEED * x) / enemy.distance;
    enemy.dy = (ENEMY_SPEED * y) / enemy.distance;
  }
}

/** Bullets are fired from all over the scene, since most that left the prey would end at once in the pack. */
function fire(bullet, shot) {
  const { x, y } = starts[shot % starts.length];
  const [dx, dy] = given.directions[(7 * shot) % given.directions.length];
  Object.assign(bullet, { x, y, dx: BULLET_SPEED * dx, dy: BULLET_SPEED * dy, age: 0, isSpent: false });
}

function run(ticks, judge) {
  const engine = create(scene);
  const enemies = starts.map(({ x, y }) => ({ x, y, dx: 0.5, dy: 0.5, distance: 0.5 }));
  const bullets = Array.from({ length: BULLETS }, () => ({ ...enemies[0], age: 0, isSpent: true, isNew: true }));
  let shots = 0;
  const start = process.hrtime.bigint();
  for (let tick = 0; tick < ticks; tick++) {
    const prey = { x: given.size / 2 + 60 * Math.cos(tick / 50), y: given.size / 2 + 60 * Math.sin(tick / 50) };
    chase(enemies, prey);
    for (const bullet of bullets) {
      bullet.isNew = bullet.isSpent || ++bullet.age > BULLET_TICKS;
      if (bullet.isNew) fire(bullet, shots++);
    }
    judge?.beforeStep(enemies, bullets);
    engine.step(enemies, bullets);
    judge?.afterStep(enemies, bullets);

    for (let blast = 0; blast < BLASTS; blast++) {
      const { x, y } = enemies[(tick * BLASTS + blast) % enemies.length];
      const count = engine.blast(x, y, BLAST_RADIUS);
      judge?.blast(enemies, x, y, BLAST_RADIUS, count);
    }
    for (const { x, y, dx, dy, distance } of enemies) {
      const scale = Math.min(distance, SIGHT) / ENEMY_SPEED;
      const clear = engine.look(x, y, dx * scale, dy * scale);
      if (tick % 10 === 0) judge?.look(x, y, dx * scale, dy * scale, clear);
    }
  }
  return Number(process.hrtime.bigint() - start) / (ticks * enemies.length);
}

const judge = new Judge(scene);
if (!given.record) for (const ticks of WARM_UP_TICKS) run(ticks);
const ns = run(given.ticks, given.record ? judge : undefined);
const { share, wrongHits, wrongCounts, tunnels, steps } = judge;
process.stdout.write(
  new Uint8Array(Float64Array.from([ns, share, wrongHits, wrongCounts, tunnels].concat(steps)).buffer),
);
