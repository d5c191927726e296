import { Body } from "./body.js";
import { Moved } from "./moved.js";
import type { ActorOptions, Contact, Event, Figure, Filter, LoadOptions, Nearest, Outline, Part, Positioned, Rect, SaveOptions, SensorOptions, Shape, SolidOptions, WorldSettings } from "./types.js";
/**
 * Holds bodies, moves them and answers questions about them. There is no step call and nothing to tune: every call
 * sees every earlier change.
 *
 * `Data` is the type of the bodies' `userData`. It is taken on trust: a body that was given none has `undefined`, and
 * one from a level or from bytes has a number. To make it true of every body, give `defaultUserData`, and load bytes
 * with `userDataOf`.
 *
 * A query that gives a list, here or on a body, takes an array `into` last. It empties, fills and returns that array,
 * and leaves it unchanged after an error.
 */
export declare class World<Data = unknown> {
    /** An empty world, in which y points down as on a canvas, unless `yUp` is set. */
    constructor(settings?: WorldSettings<Data>);
    /** A new world from what `toBytes` gave, here or in Rust. */
    static fromBytes<Data = unknown>(bytes: Uint8Array | ArrayBuffer, settings?: LoadOptions<Data> & Pick<WorldSettings<Data>, "defaultUserData">): World<Data>;
    /** Whether y points up. */
    get isYUp(): boolean;
    /** How many bodies there are, disabled ones included. */
    get size(): number;
    /** Adds a wall, a floor, a tile grid or a moving platform. */
    addSolid(solid: Positioned<Shape> & SolidOptions<Data>): Body<Data>;
    /** Adds something that is blocked when it moves: a rectangle, a circle, a capsule or a convex polygon. */
    addActor(actor: Positioned<Figure> & ActorOptions<Data>): Body<Data>;
    /** Adds an area that reports what enters and leaves it. A game with sensors must drain `events()`. */
    addSensor(sensor: Positioned<Shape> & SensorOptions<Data>): Body<Data>;
    /**
     * Makes a wished move for each actor, bent so that the crowd flows. `deltas` is `dx, dy, dx, dy, ...`. Members that pass
     * through each other are kept apart softly, and those that block each other give way. If any is bad, nobody moves.
     */
    moveCrowd(actors: readonly Body<Data>[], deltas: ArrayLike<number>): void;
    /** The body with this `id`, which may come from a copy of this world. */
    body(id: bigint): Body<Data> | undefined;
    /** Every body, in the same order in every copy. */
    bodies(): Body<Data>[];
    /** Moves solids, and any sensors among them, as if they were one compound, so that their joints cost riders nothing. */
    moveTogether(bodies: readonly Body<Data>[], dx: number, dy: number): Moved<Data>;
    /** How many sensor events are waiting. */
    get eventCount(): number;
    /** Takes the oldest sensor event. */
    nextEvent(): Event<Data> | undefined;
    /** Takes sensor events until there are none. The loop over them may change the world. */
    events(): IterableIterator<Event<Data>>;
    /** What a point is inside. A point on a surface is not inside, but one on a seam between flush pieces is in both. */
    atPoint(x: number, y: number, filter?: Filter<Data>, into?: Part<Data>[]): Part<Data>[];
    /** What overlaps a shape. Touching is not overlapping. */
    inShape(shape: Figure, filter?: Filter<Data>, into?: Part<Data>[]): Part<Data>[];
    /** The nearest part to a point, if any is within `radius`, which may be `Infinity`. */
    nearest(x: number, y: number, radius: number, filter?: Filter<Data>): Nearest<Data> | undefined;
    /** The first thing on the line from (x, y) to (x + dx, y + dy). */
    castRay(x: number, y: number, dx: number, dy: number, filter?: Filter<Data>): Contact<Data> | undefined;
    /** As `castRay`, for every body or cell on the way, nearest first. */
    castRayAll(x: number, y: number, dx: number, dy: number, filter?: Filter<Data>, into?: Contact<Data>[]): Contact<Data>[];
    /** The first thing that a shape would hit if it went this far. What it overlaps at the start is hit at fraction 0. */
    castShape(shape: Figure, dx: number, dy: number, filter?: Filter<Data>): Contact<Data> | undefined;
    /** As `castShape`, for every body or cell on the way, nearest first. */
    castShapeAll(shape: Figure, dx: number, dy: number, filter?: Filter<Data>, into?: Contact<Data>[]): Contact<Data>[];
    /** The convex pieces of all that is in or near a region, for debug drawing. */
    outlines(region: Readonly<Rect>, filter?: Filter<Data>, into?: Outline<Data>[]): Outline<Data>[];
    /** A copy, with bodies of its own that have the same `id` and `userData`. */
    clone(): World<Data>;
    /**
     * Becomes a copy of another world, in the memory that it already has: the quick way to save and restore for rollback.
     * This world's body objects stay good: those that were removed since come back, and those that were added since go.
     */
    cloneFrom(source: World<Data>): void;
    /** 64 bits that are equal for equal worlds, on every machine and in Rust. */
    checksum(): bigint;
    /** The world in a format that later versions, and Rust, can load. Of user data, it holds only whole numbers. */
    toBytes(settings?: SaveOptions<Data>): Uint8Array;
    /**
     * Becomes the world that was saved. A body that is in both keeps its object, and user data that bytes cannot hold.
     * For bytes that another world wrote, or an earlier run of the game, `userDataOf` is the sure way to tell who is who.
     */
    loadBytes(bytes: Uint8Array | ArrayBuffer, settings?: LoadOptions<Data>): void;
    /** Gives back its memory now. This is optional: the garbage collector does the same in time. */
    free(): void;
}
