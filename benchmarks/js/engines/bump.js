// bump-ts, with tiles merged into rectangles. Actors that do not block each other stay out of its grid.

import bump from "bump-ts";

const CELL_SIZE = 32;

export function create({ solids, actors, actorSize: [width, height], topDown }) {
  const world = bump.default.newWorld(CELL_SIZE);
  for (const [index, solid] of solids.entries()) world.add(`solid ${index}`, ...solid);
  const names = actors.map((_, index) => `actor ${index}`);
  for (const [index, [x, y]] of actors.entries()) {
    if (topDown) world.add(names[index], x, y, width, height);
    else world.rects.set(names[index], { x, y, w: width, h: height });
  }
  return ({ dx, dy, x, y, onFloor }) => {
    for (let i = 0; i < names.length; i++) {
      const moved = topDown
        ? world.move(names[i], x[i] + dx[i], y[i] + dy[i])
        : world.check(names[i], x[i] + dx[i], y[i] + dy[i]);
      x[i] = moved.x;
      y[i] = moved.y;
      if (topDown) continue;
      const rect = world.rects.get(names[i]);
      rect.x = moved.x;
      rect.y = moved.y;
      onFloor[i] = moved.collisions.some(({ normal }) => normal.y < 0) ? 1 : 0;
    }
  };
}
