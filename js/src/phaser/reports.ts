// Calls the game back after a step, with the arguments and events that Arcade has.

import type { Crush, World } from "../index.js";
import type { ArcadeWorld } from "./arcade.js";
import { FenceTwin } from "./fence-twin.js";
import { LayerTwin } from "./layer-twin.js";
import { SPRITE_LAYERS } from "./layers.js";
import { accepts, callbackArguments, type Meeting } from "./meetings.js";
import { type Link, linksBetween } from "./parties.js";
import { SpriteTwin } from "./sprite-twin.js";
import type { Twin } from "./twin.js";

/** An earlier callback may have destroyed or disabled either. */
function areBothAlive({ mover, other }: Meeting): boolean {
  return mover.body.enable && (!(other instanceof SpriteTwin) || other.body.enable);
}

/** Calls one link's callback, and says whether the two were still there to be reported. */
export function report(arcade: ArcadeWorld, meeting: Meeting, link: Link): boolean {
  const { mover, other, tile } = meeting;
  const { active, overlapOnly, collideCallback, callbackContext } = link.collider;
  if (!active || !areBothAlive(meeting)) return false;
  const values = callbackArguments(meeting, link);
  if (other instanceof SpriteTwin) {
    const bodies = values[0] === mover.sprite ? [mover.body, other.body] : [other.body, mover.body];
    const isWanted = bodies.some((body) => (overlapOnly ? body.onOverlap : body.onCollide));
    if (isWanted) arcade.emit(overlapOnly ? "overlap" : "collide", ...values, ...bodies);
  } else if (other instanceof FenceTwin && mover.body.onWorldBounds) {
    const { up, down, left, right } = mover.body.blocked;
    arcade.emit("worldbounds", mover.body, up, down, left, right);
  }
  collideCallback?.apply(callbackContext, values);
  if (tile && mover.body.onCollide) arcade.emit("tilecollide", ...values, mover.body);
  return true;
}

function reportOverlaps(arcade: ArcadeWorld, meeting: Meeting, before = Number.POSITIVE_INFINITY): void {
  for (const link of linksBetween(meeting.mover, meeting.other, "watchers")) {
    if (link.order < before && accepts(meeting, link)) report(arcade, meeting, link);
  }
}

/** The overlaps that Arcade cannot see, since it looks only at where bodies end. */
export function reportHiddenOverlaps(
  arcade: ArcadeWorld,
  world: World<Twin>,
  sprites: readonly SpriteTwin[],
  meetings: readonly Meeting[],
): void {
  const isHidden = (mover: SpriteTwin, other: Twin) =>
    other instanceof SpriteTwin && other !== mover && !arcade.intersects(mover.body, other.body);

  const passed = new Map<Twin, Twin[]>();
  for (const mover of sprites) {
    const [dx, dy] = [mover.at.x - mover.start.x, mover.at.y - mover.start.y];
    const isFast = Math.abs(dx) > mover.body.width || Math.abs(dy) > mover.body.height;
    if (!isFast || !mover.parties.some(({ watchers }) => watchers.size > 0)) continue;
    const hits = world.castShapeAll(mover.shapeAt(mover.start), dx, dy, { mask: SPRITE_LAYERS, oneWays: "solid" });
    const others = hits.filter(({ fraction }) => fraction > 0 && fraction < 1).map(({ body }) => body.userData);
    passed.set(mover, others);
    for (const other of others) {
      if (isHidden(mover, other) && !passed.get(other)?.includes(mover))
        reportOverlaps(arcade, { mover, other, tile: undefined, links: [], isDue: true });
    }
  }

  // In Arcade, two bodies do overlap until their collider parts them, so an overlap that was added earlier sees them.
  for (const meeting of meetings) {
    if (isHidden(meeting.mover, meeting.other)) reportOverlaps(arcade, meeting, meeting.links[0].order);
  }
}

export function reportCrush(arcade: ArcadeWorld, { actor, by, against }: Crush<Twin>): void {
  const named = (twin: Twin) => {
    if (twin instanceof SpriteTwin) return twin.sprite;
    return twin instanceof LayerTwin ? twin.source : undefined;
  };
  const victim = actor.userData;
  if (victim instanceof SpriteTwin && victim.body.enable)
    arcade.emit("crush", victim.sprite, named(by.userData), named(against.userData));
}
