// A contact's normal also holds, out of sight, the library's code for what that contact does to a velocity. `clip` needs
// it, and a private field of the result would become a slow WeakMap in a build for older browsers.

import type { Vector } from "./types.js";

const EFFECT = Symbol("effect");
/** That of a plain slide, which needs no note. */
const PROJECT = 0;
/** Those of an actor whose up is slanted are greater, and too many to share. */
const USUAL_EFFECTS = 12;

type Normal = Readonly<Vector> & { readonly [EFFECT]?: number };

/** The normals of boxes, by effect and side, so that a move need not build one. */
const AXIAL: (Normal | undefined)[] = [];

function create(x: number, y: number, effect: number): Normal {
  return effect === PROJECT ? { x, y } : Object.defineProperty({ x, y }, EFFECT, { value: effect });
}

export function normalOf(x: number, y: number, effect: number): Normal {
  if ((x === 0) === (y === 0) || effect >= USUAL_EFFECTS) return create(x, y, effect);
  const index = 4 * (effect | 0) + (x === 0 ? 0 : 2) + (x + y < 0 ? 0 : 1);
  // Adding zero turns -0 into 0.
  AXIAL[index] ??= Object.freeze(create(Math.sign(x) + 0, Math.sign(y) + 0, effect));
  return AXIAL[index];
}

export function effectOf(normal: Normal): number {
  return normal[EFFECT] ?? PROJECT;
}
