import type { Contact, Crush, Displaced, Touching, Vector } from "./types.js";
/** The result of a move. It owns its data, so the world can be changed while it is read. */
export declare class Moved<Data = unknown> {
    /** Where the body is now. */
    readonly position: Readonly<Vector>;
    /** How far it really went. */
    readonly delta: Readonly<Vector>;
    /** How far it really turned, in degrees. */
    readonly turned: number;
    /** What an actor touches now. */
    readonly touching: Touching;
    /** The actor started too deep inside something to be put outside, and is still inside. */
    readonly overlapping: boolean;
    /** The surfaces that stopped or turned the move, in order. One that was only brushed is not among them. */
    readonly contacts: readonly Contact<Data>[];
    /** What the actor passed through with the response `"cross"`, in order. */
    readonly crossed: readonly Contact<Data>[];
    /** The other actors that the move carried or pushed. */
    readonly displaced: readonly Displaced<Data>[];
    /** The actors that a moving solid crushed. */
    readonly crushes: readonly Crush<Data>[];
    /**
     * What is left of a velocity after this move: cut along what the actor slid on, mirrored by what it bounced off,
     * and zero after a stop. For a platformer actor, floors and ceilings cut only the vertical part, and walls only the
     * horizontal part.
     */
    clip(velocity: Readonly<Vector>): Vector;
}
