import type { Body } from "../body.js";
import type { Rect, Vector } from "../types.js";
import type { LevelObject, Source, Tally } from "./types.js";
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
    /** Where a point of the level is in the world. */
    point(point: Readonly<Vector>): Vector;
    /** Where a rectangle of the level is in the world. */
    rect(rectangle: Readonly<Rect>): Rect;
}
