// Between Arcade's four flags and Hydrant's normals and sides.

import type { Side, Vector } from "../index.js";
import { DIRECTIONS, type Direction, type Flags, type Sides } from "./arcade.js";

export const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" } as const;
export const SIDE = { up: "top", down: "bottom", left: "left", right: "right" } as const;
export const UNIT = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };

export function dot(first: Readonly<Vector>, second: Readonly<Vector>): number {
  return first.x * second.x + first.y * second.y;
}

export function addScaled(target: Vector, vector: Readonly<Vector>, scale: number): void {
  target.x += vector.x * scale;
  target.y += vector.y * scale;
}

/** Where a vector mostly points. At 45 degrees, give or take rounding, that is up or down. */
export function directionOf({ x, y }: Readonly<Vector>): Direction {
  if (Math.abs(y) >= 0.999 * Math.abs(x)) return y < 0 ? "up" : "down";
  return x < 0 ? "left" : "right";
}

export function hasAllSides({ up, down, left, right }: Sides): boolean {
  return up && down && left && right;
}

/** The one side that collides, if there is just one: what Hydrant calls one-way. */
export function onlySide(sides: Sides): Side | undefined {
  if (hasAllSides(sides)) return undefined;
  const colliding = DIRECTIONS.filter((direction) => sides[direction]);
  return colliding.length === 1 ? SIDE[colliding[0]] : undefined;
}

export function raise(flags: Flags, direction: Direction): void {
  flags[direction] = true;
  flags.none = false;
}
