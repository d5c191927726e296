import { Body } from "./body.js";
import { Moved } from "./moved.js";
import type { Buttons, ControllerOptions, ControllerSettings, Vector } from "./types.js";
/**
 * Runs, jumps, dashes, climbs and crouches one platformer actor. The world decides where a move ends; this decides which
 * move to ask for. It is the Rust crate `hydrant-controller`, and gives the same bits.
 */
export declare class Controller<Data = unknown> {
    /** The actor that it moves. */
    readonly body: Body<Data>;
    /** A controller at rest. */
    constructor(actor: Body<Data>, settings?: ControllerOptions<Data>);
    /** All its settings. Assigning replaces them all, and those left out go back to their defaults. */
    get settings(): Readonly<Required<ControllerSettings>>;
    set settings(settings: ControllerSettings);
    /**
     * In units a second, along the world's axes. On a lift or a conveyor, it is measured from that. Assign it, or its `x`
     * or `y`, which ends a dash or a climb. A rise that is set here is not cut short by the jump button, as suits a spring.
     */
    get velocity(): Vector;
    set velocity(velocity: Readonly<Vector>);
    /** All that changes as it plays. For rollback, keep this beside the world's copy, and assign it back. It suits JSON. */
    get state(): readonly number[];
    set state(state: readonly number[]);
    /** 1 if the actor last went toward its own right, and -1 if toward its left. */
    get facing(): 1 | -1;
    /** The jump that the last update began, for a sound or a puff of dust. */
    get jumped(): "floor" | "wall" | "air" | undefined;
    /** Whether the last update was part of a dash. */
    get isDashing(): boolean;
    /** Whether the actor is holding a ladder. */
    get isClimbing(): boolean;
    /** Whether the actor has the crouching shape. */
    get isCrouching(): boolean;
    /** Moves the actor by one tick. Call it after moving the lifts. */
    update(buttons?: Buttons): Moved<Data>;
    /** Changes some settings. Those that were never given follow, as `crawlSpeed` follows `runSpeed`. */
    changeSettings(changes: ControllerSettings): void;
    /** Adds to the velocity: a knock-back, a blast or a gust. */
    impulse(dx: number, dy: number): void;
    /** The upward speed that rises this high: for a spring, or a bounce off an enemy. */
    speedToRise(height: number): number;
    /** Brings it to rest, and forgets any jump, dash, ladder or lift: for a respawn. The actor keeps its shape. */
    reset(): void;
}
