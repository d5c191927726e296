// Adds to Arcade's own debug drawing what it does not show: the tiles as they block, and the last step's contacts.

import type { Contact, Rect } from "../index.js";
import type { ArcadeWorld } from "./arcade.js";
import { SCENERY_LAYERS } from "./layers.js";
import type { Mirror } from "./mirror.js";
import type { Twin } from "./twin.js";

const CONTACT_COLOR = 0xff3300;
const NORMAL_LENGTH = 8;

export function drawDebug(arcade: ArcadeWorld, mirror: Mirror, contacts: readonly Contact<Twin>[], view: Rect): void {
  const graphics = arcade.debugGraphic;
  if (!graphics || !(view.width > 0 && view.height > 0)) return;
  for (const layer of mirror.layers) if (layer.source.layer) layer.refresh(view);
  graphics.lineStyle(1, arcade.defaults.staticBodyDebugColor);
  for (const { part, border } of mirror.world.outlines(view, { mask: SCENERY_LAYERS, oneWays: "solid" })) {
    if (part.cell) graphics.strokePoints(border, true, true);
  }
  graphics.lineStyle(1, CONTACT_COLOR);
  for (const { point, normal } of contacts)
    graphics.lineBetween(point.x, point.y, point.x + normal.x * NORMAL_LENGTH, point.y + normal.y * NORMAL_LENGTH);
}
