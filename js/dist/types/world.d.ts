import { Body } from "./body.js";
import type { ActorOptions, Contact, Event, Figure, Filter, Outline, Part, Positioned, Rect, SensorOptions, Shape, SolidOptions } from "./types.js";
/**
 * Holds bodies, moves them and answers questions about them. There is no step call and nothing to tune: every call
 * sees every earlier change. `Data` is the type of the bodies' `userData`.
 *
 * A query that gives a list, here or on a body, takes an array `into` last. It empties, fills and returns that array,
 * and leaves it unchanged after an error.
 */
export declare class World<Data = unknown> {
    #private;
    /** An empty world, in which y points down as on a canvas, unless `yUp` is set. */
    constructor(settings?: {
        yUp?: boolean;
    });
    /** A new world from what `toBytes` gave, here or in Rust. */
    static fromBytes<Data = unknown>(bytes: Uint8Array | ArrayBuffer): World<Data>;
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
    /** The body with this `id`, which may come from a copy of this world. */
    body(id: bigint): Body<Data> | undefined;
    /** Every body, in the same order in every copy. */
    bodies(): Body<Data>[];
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
     * This world's body objects stay good, and those that were removed since come back.
     */
    cloneFrom(source: World<Data>): void;
    /** 64 bits that are equal for equal worlds, on every machine and in Rust. */
    checksum(): bigint;
    /** The world in a format that later versions, and Rust, can load. Of user data, it holds only whole numbers. */
    toBytes(): Uint8Array;
    /** Becomes the world that was saved. A body that is in both keeps its object, and user data that bytes cannot hold. */
    loadBytes(bytes: Uint8Array | ArrayBuffer): void;
    /** Gives back its memory now. This is optional: the garbage collector does the same in time. */
    free(): void;
}
