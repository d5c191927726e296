export type { SpriteSettings } from "./plugin.js";
export { HydrantPlugin } from "./plugin.js";
