// check2d: move, then push out of each overlap. Tiles are merged into rectangles, and actors that do not block each
// other stay out of its tree.

import { Box, System } from "check2d";

/** Spares the tree an update on most moves. */
const PADDING = 8;

export function create({ solids, actors, actorSize: [width, height], topDown }) {
  const system = new System();
  for (const [x, y, width, height] of solids) system.createBox({ x, y }, width, height, { isStatic: true });
  const boxes = actors.map(([x, y]) => new Box({ x, y }, width, height, { padding: topDown ? PADDING : 0 }));
  for (const box of boxes) {
    if (topDown) system.insert(box);
    else box.bbox = box.getAABBAsBBox();
  }
  let isOnFloor = false;
  const pushOut = ({ a: box, overlapV }) => {
    box.setPosition(box.x - overlapV.x, box.y - overlapV.y, false);
    isOnFloor ||= overlapV.y > 0;
  };
  return ({ dx, dy, x, y, onFloor }) => {
    for (let i = 0; i < boxes.length; i++) {
      const box = boxes[i];
      box.setPosition(x[i] + dx[i], y[i] + dy[i], topDown);
      if (!topDown) {
        box.minX = box.x;
        box.minY = box.y;
        box.maxX = box.x + width;
        box.maxY = box.y + height;
      }
      isOnFloor = false;
      system.checkOne(box, pushOut);
      if (topDown) box.updateBody();
      x[i] = box.x;
      y[i] = box.y;
      onFloor[i] = isOnFloor ? 1 : 0;
    }
  };
}
