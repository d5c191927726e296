import { Moved } from "./moved.js";
import type { BodyChanges, BodyInfo, Cell, Contact, Figure, Filter, Kind, MoveOptions, Part, Platformer, Point, Rect, ReshapeOptions, Shape, Side, Touching, Unplaced, Vector } from "./types.js";
/**
 * A solid, an actor or a sensor in a world. Its properties are always current.
 *
 * Once it is removed, all but `id`, `kind`, `userData` and `exists` throw.
 */
export declare class Body<Data = unknown> {
    /**
     * Names this body in copies of its world, saved ones included, and is `BodyId::to_bits` in Rust. If a rollback takes
     * the body away, a new one may be given the same id.
     */
    get id(): bigint;
    /** Whether it is in its world. Once it is not, only a restore that brings back this very body changes that. */
    get exists(): boolean;
    /** Whether it is a solid, an actor or a sensor. */
    get kind(): Kind;
    /** Any value. A whole number from 0 up is also saved, and counts in the checksum. */
    get userData(): Data;
    set userData(userData: Data);
    /** Where its origin is: by default a rectangle's minimum corner, or a circle's centre. It changes only by a call. */
    get x(): number;
    set x(_: never);
    /** As `x`. */
    get y(): number;
    set y(_: never);
    /** `x` and `y` together. */
    get position(): Readonly<Vector>;
    set position(_: never);
    /**
     * How far it has turned about its origin, in degrees from +x toward +y: over -180 and up to 180. Assigning it is a
     * teleport, which passes nothing on the way; `turnBy` sweeps.
     */
    get angle(): number;
    set angle(degrees: number);
    /** The smallest rectangle round it. */
    get bounds(): Readonly<Rect>;
    set bounds(_: never);
    /** The middle of its bounds. */
    get center(): Readonly<Vector>;
    set center(_: never);
    /** Of its bounds. */
    get width(): number;
    set width(_: never);
    /** Of its bounds. */
    get height(): number;
    set height(_: never);
    /** That of a circle, or of a capsule's ends. Any other shape has none. */
    get radius(): number | undefined;
    set radius(_: never);
    /**
     * Its shape, where and as it stands now, with its angle worked in. A body that is added with it blocks just as this one
     * does. `"tiles" in shape` tells a grid from the rest.
     */
    get shape(): Readonly<Shape>;
    set shape(_: never);
    /** What an actor touches now. It comes from geometry, so it is right before any move. */
    get touching(): Touching;
    /** What a platformer actor stands on. */
    get floor(): Contact<Data> | undefined;
    /** A disabled body blocks nothing, is blocked by nothing, and is seen by no query or sensor. */
    get enabled(): boolean;
    set enabled(enabled: boolean);
    /** The layers that it is on, one a bit. */
    get layer(): number;
    set layer(layer: number);
    /** The layers that block it or, for a sensor, that it sees. */
    get mask(): number;
    set mask(mask: number);
    /** A solid's open side. */
    get oneWay(): Side | undefined;
    set oneWay(open: Side | boolean | undefined);
    /** An actor's platformer settings, or `undefined` if it is top-down. To change one, assign all of them. */
    get platformer(): Readonly<Required<Platformer>> | undefined;
    set platformer(settings: Platformer | boolean | undefined);
    /**
     * A platformer actor's direction against gravity, of length 1. Assign one of any length, or `undefined` to go back to
     * the side in its `platformer` settings. It decides what is floor, wall and ceiling, and does not turn the shape.
     */
    get up(): Readonly<Vector> | undefined;
    set up(up: Point | undefined);
    /** How far a top-down actor is steered round corners. */
    get cornerAssist(): number;
    set cornerAssist(distance: number);
    /** The layers whose actors can push this one. */
    get pushableBy(): number;
    set pushableBy(layers: number);
    /** Whether any actor can push this one. */
    get pushable(): boolean;
    set pushable(pushable: boolean);
    /** The kinds that a sensor sees. */
    get detects(): readonly Kind[];
    set detects(kinds: readonly Kind[]);
    /** The body that a sensor is attached to. */
    get attachedTo(): Body<Data> | undefined;
    set attachedTo(host: Body<Data> | undefined);
    /** A body that carries this actor whether or not they touch, such as a raft, a mount or a wall being climbed. */
    get carrier(): Body<Data> | undefined;
    set carrier(carrier: Body<Data> | undefined);
    /** Whether an actor takes along those that stand on it, as a solid does. */
    get carries(): boolean;
    set carries(carries: boolean);
    /** All its settings as they are now. */
    get info(): BodyInfo<Data>;
    /** Changes several settings as one: sensors see no state in between, and after an error none has changed. */
    setInfo(changes: BodyChanges<Data>): void;
    /**
     * Moves it, however far. An actor goes in a straight line until something blocks it, then slides along that with
     * what is left. A solid always goes the whole way, carrying and pushing actors. A sensor just moves.
     */
    moveBy(dx: number, dy: number, options?: MoveOptions<Data>): Moved<Data>;
    /**
     * Turns it about its origin, from +x toward +y, and sweeps all the way. A solid completes its turn, carrying and
     * pushing actors. An actor turns as far as there is room, eased off what it presses on.
     */
    turnBy(degrees: number): Moved<Data>;
    /** What `moveBy` would return, without moving anything or queuing any event. */
    dryRun(dx: number, dy: number, options?: MoveOptions<Data>): Moved<Data>;
    /** Puts an actor that overlaps something at the nearest free place, however far that is. */
    separate(): Moved<Data>;
    /** Puts its origin here, with its attached sensors. It passes nothing, pushes nothing and leaves its riders behind. */
    teleport(x: number, y: number): void;
    /** Takes it out of its world, with the sensors that are attached to it. */
    remove(): void;
    /**
     * Gives it a new shape with its origin kept still, unless an actor would then overlap something that blocks it. The
     * shape is as at an angle of 0, and the body keeps its angle.
     */
    setShape(shape: Unplaced<Shape>, settings?: ReshapeOptions): "done" | "blocked";
    /** As `setShape`, whatever it then overlaps. */
    forceShape(shape: Unplaced<Shape>): void;
    /** The number in a cell of a grid, or `undefined` outside the grid. */
    tile(column: number, row: number): number | undefined;
    /** Sets a cell of a grid to a number that its palette covers, or to -1. */
    setTile(column: number, row: number, value: number): void;
    /** The cell of a grid that a point lies in. */
    cellAt(x: number, y: number): Cell | undefined;
    /** Where a cell of a grid is. */
    cellBounds(column: number, row: number): Rect | undefined;
    /** What touches it on one side: all that would block a small move that way. */
    touches(side: Side, filter?: Filter<Data>, into?: Contact<Data>[]): Contact<Data>[];
    /** What it would overlap if it were this far from where it is. */
    probe(dx: number, dy: number, filter?: Filter<Data>, into?: Part<Data>[]): Part<Data>[];
    /** Whether it would overlap nothing after `setShape(shape)`, this far from here. For the shape that it has, `probe`. */
    fits(dx: number, dy: number, shape: Unplaced<Figure>, filter?: Filter<Data>): boolean;
    /** Whether an actor's origin could go straight from one place to another, wherever it is now. Touching is clear. */
    isWayClear(fromX: number, fromY: number, toX: number, toY: number, filter?: Filter<Data>): boolean;
    /** The sensors and sensor tiles that see it now. */
    sensorsOverlapping(filter?: Filter<Data>, into?: Part<Data>[]): Part<Data>[];
    /** What `JSON.stringify` shows, and `console.log` in Node. */
    toJSON(): object;
}
