// What the WebAssembly edits a world through.

import type { World } from "../world.js";
import { withLevelErrors } from "./error.js";

/** An exception must not unwind through the WebAssembly, so the first is kept, and thrown when that has returned. */
export function withGrids<Data, T>(world: World<Data>, call: (grids: ReturnType<typeof reach>) => T): T {
  const errors: unknown[] = [];
  try {
    const result = withLevelErrors(() => call(reach(world as World, errors)));
    if (errors.length === 0) return result;
  } catch (error) {
    errors.push(error);
  }
  throw errors[0];
}

function reach(world: World, errors: unknown[]) {
  const attempt = <T>(call: () => T): T | undefined => {
    try {
      return call();
    } catch (error) {
      errors.push(error);
      return undefined;
    }
  };
  const succeeds = (call: () => void) =>
    attempt(() => {
      call();
      return true;
    });
  return {
    tile: (grid: bigint, column: number, row: number) => attempt(() => world.body(grid)?.tile(column, row)),
    setTile: (grid: bigint, column: number, row: number, value: number) =>
      succeeds(() => world.body(grid)?.setTile(column, row, value)),
    toBytes: () => attempt(() => world.toBytes()),
    loadBytes: (bytes: Uint8Array) => succeeds(() => world.loadBytes(bytes)),
  };
}
