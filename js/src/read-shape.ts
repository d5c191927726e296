// Builds a shape from what `crates/hydrant-wasm/src/shapes.rs` writes. Keys that have their default are left out.

import { FORMS } from "./codes.js";
import type { Reply } from "./reply.js";
import type { CompoundPart, PartOptions, Shape, Tile, Vector } from "./types.js";

/** A grid's cells are not in the reply. `blank` is as in `Entry`. */
export interface Cells {
  cells: Uint16Array;
  blank: number | undefined;
}

export function readShape(reply: Reply, grid?: Cells): Shape {
  const shape = { ...reply.vector(), ...readForm(reply, grid) };
  const rotated = reply.number();
  return Object.freeze({ ...shape, ...(rotated !== 0 && { rotated }), ...readPartOptions(reply) }) as Shape;
}

function readForm(reply: Reply, grid: Cells | undefined): object {
  switch (FORMS[reply.whole()]) {
    case "rect":
      return { width: reply.number(), height: reply.number() };
    case "circle":
      return { radius: reply.number() };
    case "capsule":
      return { width: reply.number(), height: reply.number(), capsule: true };
    case "polygon": {
      const [polygon, holes] = [readPoints(reply), reply.list(readPoints)];
      return holes.length > 0 ? { polygon, holes } : { polygon };
    }
    case "polyline":
      return { polyline: readPoints(reply) };
    case "compound":
      return { compound: readParts(reply) };
    case "tiles":
      return readGrid(reply, grid as Cells);
  }
}

function readPoints(reply: Reply): Vector[] {
  return reply.list(() => reply.vector());
}

function readParts(reply: Reply): CompoundPart[] {
  return reply.list(() => readShape(reply) as CompoundPart);
}

function readPartOptions(reply: Reply): PartOptions {
  const [tag, layer, oneWay] = [reply.whole(), reply.optional(() => reply.whole()), reply.optional(() => reply.side())];
  return { ...(tag !== 0 && { tag }), ...(layer !== undefined && { layer }), ...(oneWay && { oneWay }) };
}

function readGrid(reply: Reply, { cells, blank }: Cells): object {
  const [columns, cellSize, palette] = [reply.whole(), reply.vector(), reply.list(readTile)];
  const tiles = Array.from({ length: cells.length / columns }, (_, row) =>
    Array.from(cells.subarray(row * columns, (row + 1) * columns), (value) => (value === blank ? -1 : value)),
  );
  return { tiles, cellSize, palette: palette.slice(0, blank) };
}

function readTile(reply: Reply): Tile | "empty" | "full" {
  const parts = reply.optional(readParts);
  const settings = { ...(reply.flag() && { sensor: true }), ...readPartOptions(reply) };
  if (Object.keys(settings).length === 0 && !parts?.length) return parts ? "empty" : "full";
  // Only within a compound does a shape have settings of its own.
  const hasSettings = parts?.some((part) => "tag" in part || "layer" in part || "oneWay" in part);
  return parts ? { shapes: hasSettings ? [{ compound: parts }] : parts, ...settings } : settings;
}
