import type { Body } from "../body.js";
import type { Cell, Rect, Vector } from "../types.js";
import type { Layer, LevelObject, Source, Tally } from "./types.js";
/** The bodies that a level became, and the way back from each to the level. */
export declare class Placed<Data = unknown> {
    #private;
    /** What the rules chose, layer by layer. */
    readonly tallies: readonly Tally[];
    /** The level's own warnings, and one for each chosen shape that could not be used as it was drawn. */
    readonly warnings: readonly string[];
    /** Its bodies that are still in the world. Remove them all to unload the level. */
    bodies(): Body<Data>[];
    /** The bodies made from one of the level's objects: none, one, or one for each shape of its tile. */
    bodiesOf(levelObject: LevelObject): Body<Data>[];
    /** What a body, and the tag of a contact or an event with it, stand for; `undefined` if it came from elsewhere. */
    source(body: Body<Data>, tag?: number): Source | undefined;
    /** The editor's column and row for a cell of one of these grids, as a contact or a query names it. */
    cellOf(body: Body<Data>, cell: Cell): Cell | undefined;
    /** The editor's column and row for the cell of a layer that a point of the world lies in. */
    cellAt(layer: Layer | string, x: number, y: number): Cell | undefined;
    /** The editor's id for what a cell holds now: Tiled's with its flips, or LDtk's value or tile. If empty, `undefined`. */
    tileId(layer: Layer | string, column: number, row: number): number | undefined;
    /**
     * Puts the tile with the editor's id in a cell, with the role and the shapes that the rules give it. `undefined`
     * empties the cell, and so does 0 in Tiled and in an IntGrid. A tile that the layer did not have may add a body.
     */
    setTileId(layer: Layer | string, column: number, row: number, id: number | undefined): void;
    /** Where a point of the level is in the world. */
    point(point: Readonly<Vector>): Vector;
    /** Where a rectangle of the level is in the world. */
    rect(rectangle: Readonly<Rect>): Rect;
}
