/** Why a level could not be read or inserted. Its message is `file:line:column: cause`, as far as those are known. */
export declare class LevelError extends Error {
    /** The same for every level error; `kind` tells them apart. */
    readonly code: "bad-level";
    /** What went wrong. Later versions may add kinds. */
    readonly kind: "read" | "malformed" | "unsupported" | "limit" | "argument" | "noMatch";
    /** The file that holds the fault, which may be a tileset or a template. */
    readonly file?: string;
    /** The line of the fault in that file, from 1. */
    readonly line?: number;
}
