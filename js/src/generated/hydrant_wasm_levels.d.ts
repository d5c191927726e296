/* tslint:disable */
/* eslint-disable */

export class RawLevel {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    census(layers: Uint32Array | number[]): string;
    conventions(): string;
    describe(): string;
    /**
     * `room` is an index that JavaScript has checked.
     */
    insert(world: Uint8Array | number[], room: number | null | undefined, rules: string, x: number, y: number, scale: number): RawPlaced;
    left_out(rules: string): string;
    room(name: string): number | undefined;
    /**
     * Fourteen numbers for each: its image, its source, its corners and its opacity.
     */
    sprites(x: number, y: number, width: number, height: number): Float64Array;
}

/**
 * It is empty after an error.
 */
export class RawLoad {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * A file's bytes, or the names in a folder with a `/` after each. With a `failure` they are ignored.
     */
    answer(bytes: Uint8Array | number[], failure?: string | null): void;
    constructor(path: string, name: string | null | undefined, every_level: boolean, project?: string | null);
    /**
     * `[isFolder, path, upcoming files]`, or null when it needs no more.
     */
    question(): string;
    take_level(): RawLevel;
}

export class RawPlaced {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    bodies(): BigUint64Array;
    bodies_of(object: number): BigUint64Array;
    cell_at(level: RawLevel, layer: number, x: number, y: number): Int32Array | undefined;
    cell_of(level: RawLevel, grid: bigint, column: number, row: number): Int32Array | undefined;
    describe(): string;
    layer(level: RawLevel, name: string): number | undefined;
    rect(x: number, y: number, width: number, height: number): string;
    set_tile_id(world: {
        tile(grid: bigint, column: number, row: number): number | undefined;
        setTile(grid: bigint, column: number, row: number, value: number): boolean | undefined;
        toBytes(): Uint8Array | undefined;
        loadBytes(bytes: Uint8Array): boolean | undefined;
    }, level: RawLevel, layer: number, column: number, row: number, id?: number | null): void;
    source(level: RawLevel, body: bigint, tag: number): string;
    take_world(): Uint8Array;
    tile_id(world: {
        tile(grid: bigint, column: number, row: number): number | undefined;
        setTile(grid: bigint, column: number, row: number, value: number): boolean | undefined;
        toBytes(): Uint8Array | undefined;
        loadBytes(bytes: Uint8Array): boolean | undefined;
    }, level: RawLevel, layer: number, column: number, row: number): number | undefined;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_rawlevel_free: (a: number, b: number) => void;
    readonly __wbg_rawload_free: (a: number, b: number) => void;
    readonly __wbg_rawplaced_free: (a: number, b: number) => void;
    readonly rawlevel_census: (a: number, b: number, c: number) => [number, number];
    readonly rawlevel_conventions: (a: number) => [number, number];
    readonly rawlevel_describe: (a: number) => [number, number];
    readonly rawlevel_insert: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => [number, number, number];
    readonly rawlevel_left_out: (a: number, b: number, c: number) => [number, number, number, number];
    readonly rawlevel_room: (a: number, b: number, c: number) => [number, number, number];
    readonly rawlevel_sprites: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly rawload_answer: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly rawload_new: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number];
    readonly rawload_question: (a: number) => [number, number];
    readonly rawload_take_level: (a: number) => [number, number, number];
    readonly rawplaced_bodies: (a: number) => [number, number];
    readonly rawplaced_bodies_of: (a: number, b: number) => [number, number];
    readonly rawplaced_cell_at: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly rawplaced_cell_of: (a: number, b: number, c: bigint, d: number, e: number) => [number, number];
    readonly rawplaced_describe: (a: number) => [number, number];
    readonly rawplaced_layer: (a: number, b: number, c: number, d: number) => number;
    readonly rawplaced_rect: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly rawplaced_set_tile_id: (a: number, b: any, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly rawplaced_source: (a: number, b: number, c: bigint, d: number) => [number, number];
    readonly rawplaced_take_world: (a: number) => [number, number];
    readonly rawplaced_tile_id: (a: number, b: any, c: number, d: number, e: number, f: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __externref_table_dealloc: (a: number) => void;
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
