// Each choice crosses the boundary as its index in one of these lists. `crates/hydrant-wasm` has the same order.

export const KINDS = ["solid", "actor", "sensor"] as const;
export const SIDES = ["top", "bottom", "left", "right"] as const;
export const RESPONSES = ["slide", "stop", "bounce", "cross", "ignore"] as const;
export const ONE_WAYS = ["fromOpenSide", "solid", "ignore"] as const;
export const ORIGINS = ["shape", "center", "feet"] as const;
export const FORMS = ["rect", "circle", "capsule", "polygon", "polyline", "compound", "tiles"] as const;
export const TOUCHES = [...SIDES, "floor", "wall", "ceiling"] as const;

export const SETTINGS = [
  "enabled",
  "layer",
  "mask",
  "oneWay",
  "platformer",
  "cornerAssist",
  "pushableBy",
  "detects",
  "attachedTo",
  "carrier",
  "carries",
  "up",
  "userData",
] as const;

export const QUERIES = [
  "atPoint",
  "inShape",
  "castRay",
  "castRayAll",
  "castShape",
  "castShapeAll",
  "outlines",
  "probe",
  "fits",
  "touches",
  "sensorsOverlapping",
  "isWayClear",
  "nearest",
] as const;

export type Setting = (typeof SETTINGS)[number];
export type Query = (typeof QUERIES)[number];
