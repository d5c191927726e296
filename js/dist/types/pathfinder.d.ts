import type { Body } from "./body.js";
import type { Filter, Vector } from "./types.js";
import { World } from "./world.js";
/** A way for one actor. */
export interface Path {
    /** Places for the actor's origin. The first is where it is, or is freed to. `moveBy` from each reaches the next. */
    readonly points: Vector[];
    /** From the first point to the last. */
    readonly length: number;
    /** Whether it ends at the goal. Otherwise it ends at the nearest place that the actor can reach. */
    readonly complete: boolean;
}
/**
 * The keys of a filter choose what to go round. `kinds` is `["solid"]` unless it is given. Nothing is remembered of a
 * search with any of those keys, so each costs as much as a first one.
 */
export interface PathOptions<Data = unknown> extends Filter<Data> {
    /** No path is longer than this, and the search goes no further. */
    readonly maxLength?: number;
}
/**
 * Finds the way round whatever blocks an actor. There is nothing to bake, and each call sees the world as it is then.
 * No answer depends on what was asked before, so a game need not save it or roll it back.
 */
export declare class Pathfinder<Data = unknown> {
    /** One that knows nothing yet. Keep it, since it remembers its work. */
    constructor(world: World<Data>);
    /** A path for an actor's origin to (x, y), within 1% of the shortest, round the solids in its mask. */
    find(actor: Body<Data>, x: number, y: number, settings?: PathOptions<Data>): Path;
    /**
     * The unit vector along which an actor should go to get to (x, y), or to the nearest place that it can reach. It is zero
     * once the actor is there. Actors of one shape and mask with one goal share the work, so it suits a horde.
     */
    toward(actor: Body<Data>, x: number, y: number): Vector;
    /** Gives back its memory now. This is optional, and it can still be used. */
    free(): void;
}
