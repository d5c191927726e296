/** Why a level could not be read or inserted. Its message is `file:line:column: cause`, as far as those are known. */
export class LevelError extends Error {
  /** The same for every level error; `kind` tells them apart. */
  declare readonly code: "bad-level";
  /** What went wrong. Later versions may add kinds. */
  declare readonly kind: "read" | "malformed" | "unsupported" | "limit" | "argument" | "noMatch";
  /** The file that holds the fault, which may be a tileset or a template. */
  declare readonly file?: string;
  /** The line of the fault in that file, from 1. */
  declare readonly line?: number;
}
LevelError.prototype.name = "LevelError";

/** @internal The WebAssembly throws the fields as JSON. */
export function withLevelErrors<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (typeof error !== "string") throw error;
    const { message, ...fields } = JSON.parse(error);
    throw Object.assign(new LevelError(message), { code: "bad-level" }, fields);
  }
}
