import type { Body } from "../body.js";
import { bits, finite, isGiven, object, rect, refuse, whole } from "../check.js";
import type { RawLevel, RawPlaced } from "../generated/hydrant_wasm_levels.js";
import type { Cell, Rect, Vector } from "../types.js";
import type { World } from "../world.js";
import { withGrids } from "./grids.js";
import type { Level } from "./level.js";
import type { Layer, LevelObject, Source, Tally } from "./types.js";

const index = (value: unknown, name: string) => whole(value, name, -(2 ** 31), 2 ** 31 - 1);
const toCell = (pair: Int32Array | undefined) => pair && { column: pair[0], row: pair[1] };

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

  /** The editor's column and row for a cell of one of these grids, as a contact or a query names it. */
  cellOf(body: Body<Data>, cell: Cell): Cell | undefined {
    if (typeof object(body, "body").id !== "bigint") refuse(body, "body", "a body");
    const { column, row } = object(cell, "cell");
    return toCell(this.#raw.cell_of(this.#rawLevel, body.id, whole(column, "cell.column"), whole(row, "cell.row")));
  }

  /** The editor's column and row for the cell of a layer that a point of the world lies in. */
  cellAt(layer: Layer | string, x: number, y: number): Cell | undefined {
    return toCell(this.#raw.cell_at(this.#rawLevel, this.#layer(layer), finite(x, "x"), finite(y, "y")));
  }

  /** The editor's id for what a cell holds now: Tiled's with its flips, or LDtk's value or tile. If empty, `undefined`. */
  tileId(layer: Layer | string, column: number, row: number): number | undefined {
    const place = [this.#layer(layer), index(column, "column"), index(row, "row")] as const;
    return withGrids(this.#world, (grids) => this.#raw.tile_id(grids, this.#rawLevel, ...place));
  }

  /**
   * Puts the tile with the editor's id in a cell, with the role and the shapes that the rules give it. `undefined`
   * empties the cell, and so does 0 in Tiled and in an IntGrid. A tile that the layer did not have may add a body.
   */
  setTileId(layer: Layer | string, column: number, row: number, id: number | undefined): void {
    const place = [this.#layer(layer), index(column, "column"), index(row, "row")] as const;
    // A flip set with `|` makes the id negative.
    const tile = isGiven(id) ? bits(id, "id") : undefined;
    withGrids(this.#world, (grids) => this.#raw.set_tile_id(grids, this.#rawLevel, ...place, tile));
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

  #layer(layer: Layer | string): number {
    const found =
      typeof layer === "string" ? this.#raw.layer(this.#rawLevel, layer) : this.#level.layers.indexOf(layer);
    return found !== undefined && found >= 0 ? found : refuse(layer, "layer", "an inserted layer, or its name");
  }

  #find(ids: BigUint64Array): Body<Data>[] {
    return [...ids].flatMap((id) => this.#world.body(id) ?? []);
  }
}
