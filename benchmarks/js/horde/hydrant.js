// Hydrant, as a game would call it. The enemies are a crowd, and a bullet is a shape cast.

import { World } from "../../../js/dist/hydrant.js";

const [WALLS, ENEMIES] = [1, 2];
const [WALLS_ONLY, ENEMIES_ONLY] = [{ mask: WALLS }, { mask: ENEMIES }];

export function create({ solids, starts, radius, bulletRadius, isSoft }) {
  const world = new World();
  for (const [x, y, width, height] of solids) world.addSolid({ x, y, width, height, layer: WALLS });
  const mask = isSoft ? WALLS : WALLS | ENEMIES;
  const bodies = starts.map(({ x, y }) => world.addActor({ x, y, radius, layer: ENEMIES, mask }));
  const deltas = new Float64Array(2 * bodies.length);
  return {
    step(enemies, bullets) {
      for (const [index, { dx, dy }] of enemies.entries()) {
        deltas[2 * index] = dx;
        deltas[2 * index + 1] = dy;
      }
      world.moveCrowd(bodies, deltas);
      for (const [index, enemy] of enemies.entries()) {
        enemy.x = bodies[index].x;
        enemy.y = bodies[index].y;
      }
      for (const bullet of bullets) {
        const { x, y, dx, dy } = bullet;
        bullet.isSpent = world.castShape({ x, y, radius: bulletRadius }, dx, dy) !== undefined;
        bullet.x += dx;
        bullet.y += dy;
      }
    },
    blast: (x, y, radius) => world.inShape({ x, y, radius }, ENEMIES_ONLY).length,
    look: (x, y, dx, dy) => world.castRay(x, y, dx, dy, WALLS_ONLY)?.fraction ?? 1,
  };
}
