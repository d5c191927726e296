/* tslint:disable */
/* eslint-disable */

export class RawPathfinder {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Takes a filter, whether to use it, the greatest length, an actor and a goal.
     */
    find(world: RawWorld, request: readonly number[] | number[], keep?: { ask(part: number): number } | null): number;
    constructor();
    toward(world: RawWorld, slot: number, generation: number, x: number, y: number): number;
}

export class RawWorld {
    free(): void;
    [Symbol.dispose](): void;
    angle(slot: number, generation: number): number;
    /**
     * Each body's handle, kind and user data.
     */
    bodies(): number;
    bounds(slot: number, generation: number): number;
    cell_at(slot: number, generation: number, x: number, y: number): number;
    cell_bounds(slot: number, generation: number, column: number, row: number): number;
    /**
     * A grid's cells go apart from its shape, at a quarter of the size.
     */
    cells(slot: number, generation: number): Uint16Array;
    center(slot: number, generation: number): number;
    checksum(): number;
    contains(slot: number, generation: number): boolean;
    /**
     * Takes the same, then the state, any shapes, and any parts with their materials. Replies with the new state and
     * the move.
     */
    control(request: readonly number[] | number[]): number;
    copy_from(source: RawWorld): void;
    dry_run(slot: number, generation: number, x: number, y: number, turn: number, code: number, ask?: { ask(part: number): number } | null): number;
    empty_tile(slot: number, generation: number): number | undefined;
    event_count(): number;
    floor(slot: number, generation: number): number;
    info(slot: number, generation: number): number;
    insert(body: readonly number[] | number[], cells: Uint16Array | number[]): number;
    is_y_up(): boolean;
    load_bytes(bytes: Uint8Array | number[]): number;
    move_by(slot: number, generation: number, x: number, y: number): number;
    /**
     * Takes each member's handle and wish.
     */
    move_crowd(request: readonly number[] | number[]): number;
    move_together(bodies: readonly number[] | number[], x: number, y: number): number;
    /**
     * A move that is made cannot call back, since the game could not read the world meanwhile. So with a callback,
     * JavaScript makes a dry run first, and the move is then given the answers that it noted.
     */
    move_with(slot: number, generation: number, x: number, y: number, turn: number, code: number, ask?: { ask(part: number): number } | null): number;
    constructor(y_up: boolean);
    next_event(): number;
    /**
     * Takes an actor, settings and buttons. The game is asked about these parts before the update, since it could not
     * read the world during it.
     */
    parts_in_reach(request: readonly number[] | number[]): number;
    /**
     * Takes a filter and then the query's arguments. `QUERIES` in `js/src/codes.ts` names each `query`.
     */
    query(query: number, request: readonly number[] | number[], keep?: { ask(part: number): number } | null): number;
    remove(slot: number, generation: number): number;
    separate(slot: number, generation: number): number;
    set_angle(slot: number, generation: number, degrees: number): number;
    set_info(slot: number, generation: number, settings: readonly number[] | number[]): number;
    /**
     * Replies whether the shape was taken. With no `nudge`, it is forced.
     */
    set_shape(slot: number, generation: number, shape: readonly number[] | number[], cells: Uint16Array | number[], nudge?: number | null): number;
    set_tile(slot: number, generation: number, column: number, row: number, value: number): number;
    set_user_data(slot: number, generation: number, user_data: bigint): number;
    shape(slot: number, generation: number): number;
    size(): number;
    /**
     * Leaves `source` empty.
     */
    take_from(source: RawWorld): void;
    teleport(slot: number, generation: number, x: number, y: number): number;
    tile(slot: number, generation: number, column: number, row: number): number | undefined;
    to_bytes(): Uint8Array;
    touching(slot: number, generation: number): number;
    turn_by(slot: number, generation: number, degrees: number): number;
    up(slot: number, generation: number): number;
    /**
     * NaN for a body that was removed. Games read these two all the time, so they need no reply.
     */
    x(slot: number, generation: number): number;
    y(slot: number, generation: number): number;
}

export function block_circle(shapes: readonly number[] | number[]): number;

export function block_rectangle(shapes: readonly number[] | number[]): number;

export function block_shape(shapes: readonly number[] | number[]): number;

/**
 * Takes a velocity, then each contact's normal and effect.
 */
export function clip(request: readonly number[] | number[]): number;

export function controller_at_rest(): number;

/**
 * Replies with all the settings, once they are checked.
 */
export function controller_settings(request: readonly number[] | number[]): number;

/**
 * Takes settings.
 */
export function speed_to_rise(request: readonly number[] | number[], height: number): number;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_rawpathfinder_free: (a: number, b: number) => void;
    readonly __wbg_rawworld_free: (a: number, b: number) => void;
    readonly block_circle: (a: number, b: number) => number;
    readonly block_rectangle: (a: number, b: number) => number;
    readonly block_shape: (a: number, b: number) => number;
    readonly clip: (a: number, b: number) => number;
    readonly controller_at_rest: () => number;
    readonly controller_settings: (a: number, b: number) => number;
    readonly rawpathfinder_find: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly rawpathfinder_new: () => number;
    readonly rawpathfinder_toward: (a: number, b: number, c: number, d: number, e: number, f: number) => number;
    readonly rawworld_angle: (a: number, b: number, c: number) => number;
    readonly rawworld_bodies: (a: number) => number;
    readonly rawworld_bounds: (a: number, b: number, c: number) => number;
    readonly rawworld_cell_at: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly rawworld_cell_bounds: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly rawworld_cells: (a: number, b: number, c: number) => [number, number];
    readonly rawworld_center: (a: number, b: number, c: number) => number;
    readonly rawworld_checksum: (a: number) => number;
    readonly rawworld_contains: (a: number, b: number, c: number) => number;
    readonly rawworld_control: (a: number, b: number, c: number) => number;
    readonly rawworld_copy_from: (a: number, b: number) => void;
    readonly rawworld_dry_run: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => number;
    readonly rawworld_empty_tile: (a: number, b: number, c: number) => number;
    readonly rawworld_event_count: (a: number) => number;
    readonly rawworld_floor: (a: number, b: number, c: number) => number;
    readonly rawworld_info: (a: number, b: number, c: number) => number;
    readonly rawworld_insert: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly rawworld_is_y_up: (a: number) => number;
    readonly rawworld_load_bytes: (a: number, b: number, c: number) => number;
    readonly rawworld_move_by: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly rawworld_move_crowd: (a: number, b: number, c: number) => number;
    readonly rawworld_move_together: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly rawworld_move_with: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => number;
    readonly rawworld_new: (a: number) => number;
    readonly rawworld_next_event: (a: number) => number;
    readonly rawworld_parts_in_reach: (a: number, b: number, c: number) => number;
    readonly rawworld_query: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly rawworld_remove: (a: number, b: number, c: number) => number;
    readonly rawworld_separate: (a: number, b: number, c: number) => number;
    readonly rawworld_set_angle: (a: number, b: number, c: number, d: number) => number;
    readonly rawworld_set_info: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly rawworld_set_shape: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => number;
    readonly rawworld_set_tile: (a: number, b: number, c: number, d: number, e: number, f: number) => number;
    readonly rawworld_set_user_data: (a: number, b: number, c: number, d: bigint) => number;
    readonly rawworld_shape: (a: number, b: number, c: number) => number;
    readonly rawworld_size: (a: number) => number;
    readonly rawworld_take_from: (a: number, b: number) => void;
    readonly rawworld_teleport: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly rawworld_tile: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly rawworld_to_bytes: (a: number) => [number, number];
    readonly rawworld_touching: (a: number, b: number, c: number) => number;
    readonly rawworld_turn_by: (a: number, b: number, c: number, d: number) => number;
    readonly rawworld_up: (a: number, b: number, c: number) => number;
    readonly rawworld_x: (a: number, b: number, c: number) => number;
    readonly rawworld_y: (a: number, b: number, c: number) => number;
    readonly speed_to_rise: (a: number, b: number, c: number) => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
