import type { Body } from "../body.js";
import { object, rect, refuse, whole } from "../check.js";
import type { RawLevel, RawPlaced } from "../generated/hydrant_wasm_levels.js";
import type { Rect, Vector } from "../types.js";
import type { World } from "../world.js";
import type { Level } from "./level.js";
import type { LevelObject, Source, Tally } from "./types.js";

/** The bodies that a level became, and the way back from each to the level. */
export class Placed<Data = unknown> {
  /** What the rules chose, layer by layer. */
  declare readonly tallies: readonly Tally[];
  /** The level's own warnings, and one for each chosen shape that could not be used as it was drawn. */
  declare readonly warnings: readonly string[];
  readonly #raw: RawPlaced;
  readonly #level: Level;
  readonly #rawLevel: RawLevel;
  readonly #world: World<Data>;

  /** @internal */
  constructor(raw: RawPlaced, level: Level, rawLevel: RawLevel, world: World<Data>) {
    Object.assign(this, JSON.parse(raw.describe()));
    this.#raw = raw;
    this.#level = level;
    this.#rawLevel = rawLevel;
    this.#world = world;
  }

  /** Its bodies that are still in the world. Remove them all to unload the level. */
  bodies(): Body<Data>[] {
    return this.#find(this.#raw.bodies());
  }

  /** The bodies made from one of the level's objects: none, one, or one for each shape of its tile. */
  bodiesOf(levelObject: LevelObject): Body<Data>[] {
    const index = this.#level.objects.indexOf(levelObject);
    if (index < 0) refuse(levelObject, "object", "one of the level's objects");
    return this.#find(this.#raw.bodies_of(index));
  }

  /** What a body, and the tag of a contact or an event with it, stand for; `undefined` if it came from elsewhere. */
  source(body: Body<Data>, tag = 0): Source | undefined {
    if (typeof object(body, "body").id !== "bigint") refuse(body, "body", "a body");
    const found = JSON.parse(this.#raw.source(this.#rawLevel, body.id, whole(tag, "tag")));
    const { layers, objects } = this.#level;
    return found
      ? { role: found.role, layer: layers[found.layer], object: objects[found.object], tile: found.tile }
      : undefined;
  }

  /** Where a point of the level is in the world. */
  point(point: Readonly<Vector>): Vector {
    const given = object(point, "point");
    const { x, y } = JSON.parse(this.#raw.rect(...rect({ x: given.x, y: given.y, width: 0, height: 0 }, "point")));
    return { x, y };
  }

  /** Where a rectangle of the level is in the world. */
  rect(rectangle: Readonly<Rect>): Rect {
    return JSON.parse(this.#raw.rect(...rect(rectangle, "rect")));
  }

  #find(ids: BigUint64Array): Body<Data>[] {
    return [...ids].flatMap((id) => this.#world.body(id) ?? []);
  }
}
