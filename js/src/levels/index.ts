export { LevelError } from "./error.js";
export { Level } from "./level.js";
export type { Placed } from "./placed.js";
export type * from "./types.js";
