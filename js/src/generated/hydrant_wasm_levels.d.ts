/* tslint:disable */
/* eslint-disable */

export class RawLevel {
    free(): void;
    [Symbol.dispose](): void;
    census(layers: Uint32Array | number[]): string;
    conventions(): string;
    describe(): string;
    /**
     * `rules` is a list of `[role, rule]`.
     */
    insert(world: Uint8Array | number[], rules: string, allow_unmatched: boolean, x: number, y: number, scale: number): RawPlaced;
    constructor(path: string, name: string | null | undefined, files: { read(path: string): Uint8Array | undefined; failure(): string });
    /**
     * Fourteen numbers for each: its image, its source, its corners and its opacity.
     */
    sprites(x: number, y: number, width: number, height: number): Float64Array;
}

export class RawPlaced {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    bodies(): BigUint64Array;
    bodies_of(object: number): BigUint64Array;
    describe(): string;
    rect(x: number, y: number, width: number, height: number): string;
    source(level: RawLevel, body: bigint, tag: number): string;
    take_world(): Uint8Array;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_rawlevel_free: (a: number, b: number) => void;
    readonly __wbg_rawplaced_free: (a: number, b: number) => void;
    readonly rawlevel_census: (a: number, b: number, c: number) => [number, number];
    readonly rawlevel_conventions: (a: number) => [number, number];
    readonly rawlevel_describe: (a: number) => [number, number];
    readonly rawlevel_insert: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => [number, number, number];
    readonly rawlevel_new: (a: number, b: number, c: number, d: number, e: any) => [number, number, number];
    readonly rawlevel_sprites: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly rawplaced_bodies: (a: number) => [number, number];
    readonly rawplaced_bodies_of: (a: number, b: number) => [number, number];
    readonly rawplaced_describe: (a: number) => [number, number];
    readonly rawplaced_rect: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly rawplaced_source: (a: number, b: number, c: bigint, d: number) => [number, number];
    readonly rawplaced_take_world: (a: number) => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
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
