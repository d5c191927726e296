// Blocking between two shapes, with no world: each pushes the first out of the second by the shortest way.

import { finite, rect, shapeFields } from "./check.js";
import { block_circle, block_rectangle, block_shape } from "./generated/hydrant_wasm.js";
import { Reply } from "./reply.js";
import { Request } from "./request.js";
import type { Circle, Figure, Rect, Side, Vector } from "./types.js";

function push<T>(mover: Partial<Vector>, reply: number, read: (reply: Reply) => T): T | undefined {
  return new Reply(reply).optional((it) => {
    const [position, answer] = [it.vector(), read(it)];
    Object.assign(mover, position);
    return answer;
  });
}

/**
 * Pushes `mover` out of `obstacle` by the smaller overlap, and tells which side **of the mover** touched, with y down:
 * landing on something gives `"bottom"`. Rectangles that only touch do not overlap.
 *
 * It looks only at where they are now, so a fast mover can jump through a thin obstacle, and a row of obstacles can
 * snag at its seams. A `World` has neither fault.
 */
export function blockRectangle(mover: Rect, obstacle: Readonly<Rect>): Side | "none" {
  const reply = block_rectangle([...rect(mover, "mover"), ...rect(obstacle, "obstacle")]);
  return push(mover, reply, (it) => it.side()) ?? "none";
}

/** Pushes `mover` out of `obstacle` along the line between their centres, and gives that direction. */
export function blockCircle(mover: Circle, obstacle: Readonly<Circle>): Vector | undefined {
  const circle = (value: unknown, name: string) =>
    ["x", "y", "radius"].map((key) => finite(shapeFields(value, name)[key], `${name}.${key}`));
  return push(mover, block_circle([...circle(mover, "mover"), ...circle(obstacle, "obstacle")]), (it) => it.vector());
}

/** Pushes `mover` out of `obstacle` by the shortest way, for any two convex shapes, and gives the displacement. */
export function blockShape(mover: Figure, obstacle: Figure): Vector | undefined {
  const { numbers } = new Request().figure(mover, "mover").figure(obstacle, "obstacle");
  return push(mover, block_shape(numbers), (it) => it.vector());
}
