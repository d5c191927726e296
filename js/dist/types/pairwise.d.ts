import type { Circle, Figure, Rect, Side, Vector } from "./types.js";
/**
 * Pushes `mover` out of `obstacle` by the smaller overlap, and tells which side **of the mover** touched, with y down:
 * landing on something gives `"bottom"`. Rectangles that only touch do not overlap.
 *
 * It looks only at where they are now, so a fast mover can jump through a thin obstacle, and a row of obstacles can
 * snag at its seams. A `World` has neither fault.
 */
export declare function blockRectangle(mover: Rect, obstacle: Readonly<Rect>): Side | "none";
/** Pushes `mover` out of `obstacle` along the line between their centres, and gives that direction. */
export declare function blockCircle(mover: Circle, obstacle: Readonly<Circle>): Vector | undefined;
/** Pushes `mover` out of `obstacle` by the shortest way, for any two convex shapes, and gives the displacement. */
export declare function blockShape(mover: Figure, obstacle: Figure): Vector | undefined;
