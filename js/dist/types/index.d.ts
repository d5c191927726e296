export type { Body } from "./body.js";
export { Controller } from "./controller.js";
export type { Moved } from "./moved.js";
export { blockCircle, blockRectangle, blockShape } from "./pairwise.js";
export type { Path, PathOptions } from "./pathfinder.js";
export { Pathfinder } from "./pathfinder.js";
export type * from "./types.js";
export { World } from "./world.js";
