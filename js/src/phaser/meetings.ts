// Whether something that a body has run into blocks it, by Arcade's flags and the game's callbacks.

import type { Part, Vector } from "../index.js";
import { type ArcadeTile, categoriesMatch, type Sides } from "./arcade.js";
import { collidingSides, LayerTwin } from "./layer-twin.js";
import { type Link, linksBetween } from "./parties.js";
import { directionOf, hasAllSides, OPPOSITE } from "./sides.js";
import { SpriteTwin } from "./sprite-twin.js";
import type { Twin } from "./twin.js";

/** Two things that have met in this step. The game is asked about them once. */
export interface Meeting {
  mover: SpriteTwin;
  other: Twin;
  tile: ArcadeTile | undefined;
  /** Those by which they collide. */
  links: Link[];
  /** They did touch, and their callbacks are due. */
  isDue: boolean;
}

/** The two arguments of a link's callbacks. */
export function callbackArguments({ mover, other, tile }: Meeting, { first, second }: Link): [object, object] {
  if (!(other instanceof SpriteTwin)) return [mover.sprite, tile ?? other];
  const isInOrder = mover.parties.includes(first) && other.parties.includes(second);
  return isInOrder ? [mover.sprite, other.sprite] : [other.sprite, mover.sprite];
}

/** Whether the categories and the process callback let a link apply. */
export function accepts(meeting: Meeting, link: Link): boolean {
  const { mover, other, tile } = meeting;
  const { active, processCallback, callbackContext } = link.collider;
  if (!active || !mover.body.enable) return false;
  if (other instanceof SpriteTwin) {
    const first = mover.parties.includes(link.first) ? mover : other;
    if (!other.body.enable || !categoriesMatch(mover.body, other.body)) return false;
    if (link.second.rank > 0 && !categoriesMatch(first.body, link.second.source)) return false;
  } else if (tile && !categoriesMatch(mover.body, link.second.source)) {
    return false;
  }
  if (!processCallback) return true;
  const answer = processCallback.apply(callbackContext, callbackArguments(meeting, link));
  // As in Arcade, no answer is a yes for two bodies, and a no for a tile.
  return tile ? Boolean(answer) : answer !== false;
}

/** A tile's own callback, or its layer's for that index, lets the sprite through by giving `true`. */
function tileLetsThrough({ source }: LayerTwin, tile: ArcadeTile, sprite: object): boolean {
  if (tile.collisionCallback) return Boolean(tile.collisionCallback.call(tile.collisionCallbackContext, sprite, tile));
  const entry = source.layer?.callbacks[tile.index];
  return Boolean(entry?.callback?.call(entry.callbackContext, sprite, tile));
}

/** A tile that is open on some side can be entered, and the seams with its neighbours must then not block. */
function blockingSides(tile: ArcadeTile): Sides {
  const sides = collidingSides(tile);
  if (hasAllSides(sides)) return sides;
  const { up, down, left, right } = sides;
  const isOneWay = +up + +down + +left + +right === 1;
  if (isOneWay) return sides;
  return {
    up: up && tile.faceTop,
    down: down && tile.faceBottom,
    left: left && tile.faceLeft,
    right: right && tile.faceRight,
  };
}

function sidesCollide(own: Sides, others: Sides, normal: Vector | undefined): boolean {
  if (!normal) return hasAllSides(own) && hasAllSides(others);
  const face = directionOf(normal);
  return others[face] && own[OPPOSITE[face]];
}

/** The meeting of a mover with a part, if that blocks it. There is no `normal` if it is already inside. */
export function meet(
  mover: SpriteTwin,
  { body, cell }: Pick<Part<Twin>, "body" | "cell">,
  normal: Vector | undefined,
): Meeting | undefined {
  const other = body.userData;
  const tile = other instanceof LayerTwin && cell ? other.tileAt(cell) : undefined;
  if (other === mover || (other instanceof LayerTwin && !tile)) return undefined;
  const sides = other instanceof SpriteTwin ? other.body.checkCollision : tile && blockingSides(tile);
  if (sides && !sidesCollide(mover.body.checkCollision, sides, normal)) return undefined;

  const known = mover.meetings.find((it) => it.mover === other || (it.other === other && it.tile === tile));
  const meeting = known ?? introduce(mover, other, tile);
  return meeting.links.length > 0 ? meeting : undefined;
}

function introduce(mover: SpriteTwin, other: Twin, tile: ArcadeTile | undefined): Meeting {
  const meeting: Meeting = { mover, other, tile, links: [], isDue: false };
  const isStopped = () => !(tile && other instanceof LayerTwin && tileLetsThrough(other, tile, mover.sprite));
  meeting.links = linksBetween(mover, other, "blockers").filter((link) => accepts(meeting, link) && isStopped());
  mover.meetings.push(meeting);
  if (other instanceof SpriteTwin && other.body.moves) other.meetings.push(meeting);
  return meeting;
}
