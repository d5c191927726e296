import type { Body } from "./body.js";
/** A position, a displacement or a direction, in the game's own units. */
export interface Vector {
    x: number;
    y: number;
}
/** A point of a polygon or a polyline. */
export type Point = Readonly<Vector> | readonly number[];
/** An axis-aligned rectangle, given by its minimum corner: the top-left one when y points down. */
export interface Rect extends Vector {
    width: number;
    height: number;
}
/** A circle, given by its centre. */
export interface Circle extends Vector {
    /** Greater than 0. */
    radius: number;
}
/** A rectangle whose shorter sides are half circles, given by its centre and its whole size. */
export interface Capsule extends Rect {
    /** Tells it from a rectangle. */
    capsule: true;
}
/** A polygon in either winding, whose points are measured from `x` and `y`. Only an actor's must be convex. */
export interface Polygon extends Partial<Vector> {
    /** Its corners, in order. */
    polygon: readonly Point[];
    /** For solids and sensors: the corners of each hole. One may touch the outline or another hole at a point. */
    holes?: readonly (readonly Point[])[];
}
/** A chain of segments with no inside, for solids and sensors. Its points are measured from `x` and `y`. */
export interface Polyline extends Partial<Vector> {
    /** Its points, in order. */
    polyline: readonly Point[];
}
/** Many shapes as one, for solids and sensors. They may touch or overlap, and are measured from `x` and `y`. */
export interface Compound extends Partial<Vector> {
    /** Its parts. */
    compound: readonly CompoundPart[];
}
/** One of a compound's shapes, with any settings of its own. */
export type CompoundPart = Figure & PartOptions;
/** The settings that a tile, or a part of a compound, can have of its own. */
export interface PartOptions {
    /** Blocks only what comes from this side. `true` means `"top"`. */
    oneWay?: Side | boolean;
    /** Layer bits to use in place of the body's. */
    layer?: number;
    /** A whole number that contacts, query results and events give back. */
    tag?: number;
}
/** Any shape but a grid. */
export type Figure = (Rect | Circle | Capsule | Polygon | Polyline | Compound) & {
    /** Degrees about `x` and `y`, clockwise when y points down. */
    rotated?: number;
};
/** One kind of tile in a grid's palette. With no `shapes`, it fills its cell. */
export interface Tile extends PartOptions {
    /** Measured from the cell's minimum corner. */
    shapes?: readonly Figure[];
    /** Blocks nothing, and reports what enters and leaves it. */
    sensor?: boolean;
}
/** A grid of tiles, which is one body however large it is. `x` and `y` are its minimum corner. */
export interface TileGrid extends Partial<Vector> {
    /** Rows of numbers, from row 0; or all of them in one list, with `columns`. */
    tiles: readonly ArrayLike<number>[] | ArrayLike<number>;
    /** The length of a row, for `tiles` in one list. */
    columns?: number;
    /** The side of a square cell, or a width and a height. */
    cellSize: number | Point;
    /**
     * What each number means. Without it, 0 and -1 are empty and all others full. An array must cover every number
     * from 0 up; an object need only give the exceptions. -1 is always empty.
     */
    palette?: Readonly<Record<number, Tile | "empty" | "full">>;
}
/** Any shape. */
export type Shape = Figure | TileGrid;
/** A shape whose own position does not matter, and may be left out. */
export type Unplaced<S> = S extends unknown ? Omit<S, "x" | "y"> & Partial<Vector> : never;
/** A shape that stays where it says, or one that is moved so that its body's `origin` is `at` a point. */
export type Positioned<S> = S | (Unplaced<S> & {
    /** Where its origin goes. */
    at: Point;
});
/** A side as seen on screen, whichever way y points. */
export type Side = "top" | "bottom" | "left" | "right";
/** A solid blocks actors and is never blocked; an actor is blocked; a sensor only reports. */
export type Kind = "solid" | "actor" | "sensor";
/** What an actor does about an obstacle. `"cross"` passes through it and reports it; `"ignore"` only passes. */
export type Response = "slide" | "stop" | "bounce" | "cross" | "ignore";
/** How a query treats one-way surfaces. */
export type OneWays = "fromOpenSide" | "solid" | "ignore";
/** The point of a body that is its position. A vector is measured from the shape's own `x` and `y`. */
export type Origin = "shape" | "center" | "feet" | Point;
/** The settings of an actor that knows floors from walls. */
export interface Platformer {
    /** The steepest floor, in degrees from 0 to 89. By default 45. */
    maxSlope?: number;
    /** The deepest drop that it steps down without leaving the ground. By default a quarter of its height. */
    snap?: number | undefined;
    /** The highest ledge that it steps up. By default 0. */
    stepHeight?: number;
    /** How far it is shifted sideways to rise past a ceiling's corner. By default 0. */
    cornerCorrection?: number;
    /** How far it is lifted, in the air, onto a ledge that it barely clips. By default 0. */
    ledgeAssist?: number;
    /** The side that is against its gravity, unless the actor is given an `up` of its own. By default `"top"`. */
    up?: Side;
}
/** The settings of a new world. */
export interface WorldSettings<Data = unknown> {
    /** Makes y point up. */
    yUp?: boolean;
    /** The `userData` of bodies that were given none, and of those from a level or from bytes whose number is 0. */
    defaultUserData?: Data;
}
/** Options for `toBytes`. */
export interface SaveOptions<Data = unknown> {
    /** The number to save in place of a body's user data, such as its entity's id: whole, from 1 up, or `undefined`. */
    numberOf?: (userData: Data, body: Body<Data>) => number | bigint | undefined;
}
/** Options for `loadBytes`. */
export interface LoadOptions<Data = unknown> {
    /** The user data for each saved number but 0. It is asked before the world changes. */
    userDataOf?: (number: number | bigint) => Data;
}
/** The settings that any body can start with. */
export interface BodyOptions<Data = unknown> {
    /** The layers that it is on, one a bit. By default 1. */
    layer?: number;
    /** The layers that block it or, for a sensor, that it sees. By default all. */
    mask?: number;
    /** Any value, such as the game's own object. */
    userData?: Data;
    /** Which of its points is its position. This does not move the shape. */
    origin?: Origin;
    /** A disabled body blocks nothing, is blocked by nothing, and is seen by no query or sensor. */
    enabled?: boolean;
}
/** The settings that a solid can start with. */
export interface SolidOptions<Data = unknown> extends BodyOptions<Data> {
    /** Blocks only what comes from this side. `true` means `"top"`: a platform to jump up through. */
    oneWay?: Side | boolean;
    /** The kinds that a grid's sensor tiles see. By default actors. */
    detects?: readonly Kind[];
}
/** The settings that an actor can start with. */
export interface ActorOptions<Data = unknown> extends BodyOptions<Data> {
    /** Makes it a platformer actor. Without this it is top-down. */
    platformer?: Platformer | boolean;
    /** A platformer actor's direction against gravity, if that is not the side in its `platformer` settings. */
    up?: Point;
    /** Steers a top-down actor round a corner that it clips by this much or less, and into narrow doors. */
    cornerAssist?: number;
    /** Other actors push it when they move into it. */
    pushable?: boolean;
    /** Only the actors on these layers push it. */
    pushableBy?: number;
    /** It takes along the platformer actors that stand on it, as a solid does, but never crushes them. */
    carries?: boolean;
}
/** The settings that a sensor can start with. */
export interface SensorOptions<Data = unknown> extends BodyOptions<Data> {
    /** The kinds that it sees. By default actors. */
    detects?: readonly Kind[];
    /** Makes it go wherever this body goes, and be removed with it. */
    attachedTo?: Body<Data>;
}
/** A body's settings at one moment. Each is as the body's property of that name. */
export type BodyInfo<Data = unknown> = Readonly<Pick<Body<Data>, "kind" | "userData" | "enabled" | "layer" | "mask" | "oneWay" | "platformer" | "cornerAssist" | "pushableBy" | "detects" | "attachedTo" | "carrier" | "carries"> & {
    /** The `up` that it was assigned, if any. */
    up: Readonly<Vector> | undefined;
}>;
/** Any of a body's settings, to change together. Those left out stay as they are, and `kind` cannot change. */
export interface BodyChanges<Data = unknown> extends Partial<Omit<BodyInfo<Data>, "oneWay" | "platformer">> {
    /** The open side, `true` for `"top"`, or `false` or `undefined` for none. */
    readonly oneWay?: Side | boolean | undefined;
    /** All its platformer settings, `true` for the defaults, or `false` or `undefined` for a top-down actor. */
    readonly platformer?: Platformer | boolean | undefined;
}
/** Options for one move. All but `turn` are for actors. */
export interface MoveOptions<Data = unknown> {
    /** The response to every obstacle. By default `"slide"`. */
    response?: Response;
    /**
     * A response for each obstacle, or `undefined` for `response`. It may be asked about obstacles that are never
     * reached. It can read the properties of bodies, but cannot move, change or query the world.
     */
    respond?: (obstacle: Part<Data>) => Response | undefined;
    /** Ignores the one-way surfaces that the actor stands on, and does not snap. */
    dropThrough?: boolean;
    /** With `false`, a platformer actor does not follow the ground downward. */
    snap?: boolean;
    /** Degrees to turn about its origin as it travels, from +x toward +y. */
    turn?: number;
}
/** Options for `setShape`. */
export interface ReshapeOptions {
    /** How far an actor may be shifted to where its new shape fits. By default 0. */
    nudge?: number;
}
/** Narrows a query. By default it sees the solids and actors on every layer, and no sensors. */
export interface Filter<Data = unknown> {
    /** Only what is on one of these layers. Without this, a query about a body uses that body's own mask. */
    mask?: number;
    /** Only these kinds. */
    kinds?: readonly Kind[];
    /** Leaves these out. */
    exclude?: Body<Data> | readonly Body<Data>[];
    /** By default `"fromOpenSide"`. */
    oneWays?: OneWays;
    /** Only what this says yes to. It has the same limits as a move's `respond`. */
    matching?: (part: Part<Data>) => unknown;
}
/** A place in a grid. Cell (0, 0) is at the grid's minimum corner. */
export interface Cell {
    readonly column: number;
    readonly row: number;
}
/** A body, one cell of a grid, or those parts of a compound that have the same settings. */
export interface Part<Data = unknown> {
    /** The body. */
    readonly body: Body<Data>;
    /** The cell, if the body is a grid. */
    readonly cell: Cell | undefined;
    /** The tile's or the part's tag, or 0. */
    readonly tag: number;
    /** A sensor tile counts as a sensor, even in a solid grid. */
    readonly kind: Kind;
    /** The tile's or the part's layers, or the body's. */
    readonly layer: number;
    /** The body's user data. */
    readonly userData: Data;
    /** The open side, if it is one-way. */
    readonly oneWay: Side | undefined;
}
/** What `world.nearest` found. */
export interface Nearest<Data = unknown> extends Part<Data> {
    /** Its closest point. If the point that was asked about is inside it, that point itself. */
    readonly point: Vector;
    /** To its closest point. */
    readonly distance: number;
}
/** A surface that a move, a cast or a resting body met. */
export interface Contact<Data = unknown> extends Pick<Part<Data>, "body" | "cell" | "tag" | "userData"> {
    /** Where they touched. For two flat sides, the middle of what they share. */
    readonly point: Readonly<Vector>;
    /** Of length 1, pointing out of the surface. */
    readonly normal: Readonly<Vector>;
    /** How much of the move or cast was done by then, from 0 to 1. */
    readonly fraction: number;
}
/** What an actor touches. A touch counts if it would block a small move straight up, down or sideways. */
export interface Touching extends Readonly<Record<Side, boolean>> {
    /** A platformer actor is on a floor, so it may jump. */
    readonly floor: boolean;
    /** It touches something that is neither floor nor ceiling. For a top-down actor, that is anything. */
    readonly wall: boolean;
    /** A platformer actor touches a ceiling. */
    readonly ceiling: boolean;
}
/** An actor that a move carried or pushed. */
export interface Displaced<Data = unknown> {
    /** The actor. */
    readonly body: Body<Data>;
    /** How far it went. */
    readonly by: Readonly<Vector>;
}
/** An actor that could not get out of a moving solid's way, and now overlaps it. */
export interface Crush<Data = unknown> {
    /** The actor that was crushed. */
    readonly actor: Body<Data>;
    /** The solid that moved. */
    readonly by: Body<Data>;
    /** What stopped the actor. */
    readonly against: Body<Data>;
    /** The part of this move's push that did not fit. */
    readonly excess: Readonly<Vector>;
}
/** A body entered or left a sensor. Either may have been removed since, and still has its `userData`. */
export interface Event<Data = unknown> {
    /** Which of the two happened. */
    readonly kind: "enter" | "exit";
    /** What entered or left. */
    readonly body: Body<Data>;
    /** The sensor, or the grid that holds the sensor tiles. */
    readonly sensor: Body<Data>;
    /** The tiles' or parts' tag, or 0. A grid or a compound counts as one sensor for each tag. */
    readonly tag: number;
}
/** One convex piece of a body, just as it blocks: all that lies within `radius` of `points`. */
export interface Outline<Data = unknown> {
    /** What it is a piece of. */
    readonly part: Part<Data>;
    /** One point for a circle, two for a segment or a capsule, or the corners of a convex polygon. */
    readonly points: readonly Vector[];
    /** 0 for sharp corners. */
    readonly radius: number;
    /** A closed loop to draw, with 32 points to a full circle. */
    readonly border: readonly Vector[];
}
/**
 * How a `Controller` feels. Distances are in the world's units, times in seconds, and speeds in units a second. The
 * other distances and speeds start in proportion to the first three, so any unit will do.
 */
export interface ControllerSettings {
    /** How high a jump goes while the button is held. By default 60, which suits tiles of 16 pixels. */
    jumpHeight?: number;
    /** How long that takes. With the height, it sets gravity. By default 1/3. */
    timeToTop?: number;
    /** The speed of a run. By default 132. */
    runSpeed?: number;
    /** How often the controller is updated. By default 60. */
    ticksPerSecond?: number;
    /** How much higher a jump can go once the button is let go. With `jumpHeight`, every jump is the same. */
    minJumpHeight?: number;
    /** The speed at which gravity stops adding to a fall. */
    maxFallSpeed?: number;
    /** How long it takes to reach a run from rest, or to stop, on a floor. By default 0.09. */
    timeToRun?: number;
    /** The same in the air. By default 0.18. */
    timeToRunInAir?: number;
    /** The same on ice. By default 0.9. */
    timeToRunOnIce?: number;
    /** The speed of a crouching walk, and of going sideways on a ladder. */
    crawlSpeed?: number;
    /** The speed up and down a ladder. */
    climbSpeed?: number;
    /** A jump still works this long after walking off a ledge. By default 0.1. */
    coyoteTime?: number;
    /** A jump pressed this long before landing is kept. By default 0.1. */
    jumpBufferTime?: number;
    /** How many more jumps it has between one floor and the next. By default 0. */
    airJumps?: number;
    /** Whether it slides down a wall that it presses on, and can jump off one. By default `true`. */
    wallJumps?: boolean;
    /** The speed of that slide. */
    wallSlideSpeed?: number;
    /** The speed at which such a jump leaves the wall. */
    wallJumpSpeed?: number;
    /** How far a dash goes. With 0 there is none. */
    dashDistance?: number;
    /** How long a dash takes. By default 0.15. */
    dashTime?: number;
    /** The wait from the end of one dash to the next. By default 0.2. */
    dashCooldown?: number;
    /** How many dashes it has between one floor and the next. By default 1. */
    airDashes?: number;
    /** Whether a dash goes wherever the buttons point, up and down too. By default it goes the way the actor faces. */
    aimedDash?: boolean;
    /**
     * Whether right is still the screen's right when the actor is upside down. A direction that is held keeps its way as
     * up turns, so it runs round a loop. By default `true`; turn it off if the camera turns with the actor.
     */
    screenRelative?: boolean;
}
/** What a new `Controller` can be given. */
export interface ControllerOptions<Data = unknown> extends ControllerSettings {
    /** What the floor, and each sensor that the actor is in, means. `undefined` is `"plain"`. */
    material?: (part: Pick<Part<Data>, "body" | "tag" | "userData">) => Material | undefined;
    /** For an actor that can crouch. Give the actor the origin `"feet"`. */
    shapes?: {
        standing: Unplaced<Figure>;
        crouching: Unplaced<Figure>;
    };
}
/** What a body or a tile means to a controller: ice is a floor with little grip, and a ladder a sensor to climb. */
export type Material = "plain" | "ice" | "ladder" | {
    /** A floor that carries things to the right at this many units a second. */
    conveyor: number;
};
/** What the player is holding down. A controller notices presses by itself. */
export interface Buttons {
    /** From -1 (left) to 1 (right). */
    x?: number | undefined;
    /** From -1 (climb up) to 1 (crouch or climb down), whichever way the world's y points. */
    y?: number | undefined;
    /** Jumps or, while `y` is down, drops through a one-way floor. */
    jump?: boolean | undefined;
    /** Dashes. */
    dash?: boolean | undefined;
}
/** What kind of mistake an error reports. Later versions may add codes. */
export type ErrorCode = "wrong-type" | "unknown-key" | "not-finite" | "not-positive" | "out-of-range" | "self-crossing" | "misplaced-hole" | "partial-row" | "repeated" | "unsuitable" | "stale-handle" | "read-only" | "in-callback" | "freed-world" | "not-a-save" | "newer-save" | "truncated-save" | "damaged-save" | "bad-level";
/** What bad input throws: a `TypeError`, a `RangeError`, a `LevelError` or a plain `Error`, with these fields. */
export interface HydrantError extends Error {
    /** What went wrong. Unlike the message, it stays the same between versions. */
    readonly code: ErrorCode;
    /** What was wrong, as the message names it, such as `"dx"` or `"filter.mask"`. */
    readonly argument?: string;
}
