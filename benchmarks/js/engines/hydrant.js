// Hydrant, as a game would call it, with its default settings.

import { World } from "../../../js/dist/hydrant.js";

const LEVEL = 1;
const WALKERS = 2;

export function create({ tiles, tileSize, solids, actors, actorSize: [width, height], topDown }) {
  const world = new World();
  if (topDown) for (const [x, y, width, height] of solids) world.addSolid({ x, y, width, height });
  else world.addSolid({ tiles, cellSize: tileSize });
  const settings = topDown ? {} : { platformer: true, layer: WALKERS, mask: LEVEL };
  const bodies = actors.map(([x, y]) => world.addActor({ x, y, width, height, ...settings }));
  return ({ dx, dy, x, y, onFloor }) => {
    for (let i = 0; i < bodies.length; i++) {
      const moved = bodies[i].moveBy(dx[i], dy[i]);
      x[i] = moved.position.x;
      y[i] = moved.position.y;
      onFloor[i] = moved.touching.floor ? 1 : 0;
    }
  };
}
