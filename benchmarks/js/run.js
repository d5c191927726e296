// Runs one engine on one scene for `src/js.rs`, which makes the scene and its inputs, and counts the faults.
// It reads JSON, and writes 64-bit floats: nanoseconds a move, then dx, dy, x, y and the floor flag of each move.
//
// An engine's module exports `create(scene)`, which gives a function that makes one tick's moves: it reads each
// actor's `dx` and `dy`, and writes its minimum corner to `x` and `y`, and its flag to `onFloor`.

import { json } from "node:stream/consumers";

const scene = await json(process.stdin);
const engine = await import(`./engines/${scene.engine}.js`);
const count = scene.actors.length;
const WARM_UP_RUNS = 2;
const WARM_UP_SHARE = 1 / 6;

/** The rules of `Play::RunAndJump` in `src/driver.rs`. */
function runAndJump({ dx, dy, x, y, onFloor }) {
  const [lastX, lastY] = [x.slice(), y.slice()];
  const jumps = Uint8Array.from(scene.jumps);
  const onGround = engine.noGravityOnFloor ? 0 : 0.5;
  for (let i = 0; i < count; i++) dx[i] = i % 2 === 0 ? 2 : -2;
  return (tick) => {
    for (let i = 0; i < count; i++) {
      if (tick > 0 && Math.abs(x[i] - lastX[i]) < 1) dx[i] = -dx[i];
      if (dy[i] < 0 && y[i] - lastY[i] > dy[i] * 0.5) dy[i] = 0;
      if (onFloor[i] === 0) dy[i] = Math.min(dy[i] + 0.5, 8);
      else dy[i] = jumps[tick * count + i] === 1 ? -7 : onGround;
      lastX[i] = x[i];
      lastY[i] = y[i];
    }
  };
}

function wander({ dx, dy }) {
  return (tick) => {
    for (let i = 0; tick % 60 === 0 && i < count; i++) [dx[i], dy[i]] = scene.headings[(tick / 60) * count + i];
  };
}

function run(ticks, record) {
  const column = (value = () => 0) => Float64Array.from(scene.actors, value);
  const actors = { dx: column(), dy: column(), x: column(([x]) => x), y: column(([, y]) => y), onFloor: column() };
  const steer = (scene.topDown ? wander : runAndJump)(actors);
  const move = engine.create(scene);
  const start = process.hrtime.bigint();
  for (let tick = 0; tick < ticks; tick++) {
    steer(tick);
    move(actors);
    record?.(actors);
  }
  return Number(process.hrtime.bigint() - start) / (ticks * count);
}

const steps = [];
function record({ dx, dy, x, y, onFloor }) {
  for (let i = 0; i < count; i++) steps.push(dx[i], dy[i], x[i], y[i], onFloor[i]);
}

for (let round = 0; round < WARM_UP_RUNS && !scene.record; round++) run(scene.ticks * WARM_UP_SHARE);
const ns = run(scene.ticks, scene.record ? record : undefined);
process.stdout.write(new Uint8Array(Float64Array.from([ns].concat(steps)).buffer));
