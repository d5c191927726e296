// Turns a tile map as games write it into the library's cells and palette.

import { type Fields, isGiven, isObject, isWhole, refuse, whole } from "./check.js";
import { badArgument } from "./errors.js";

export const MAX_TILE = 65535;
const MAX_CELLS = 2 ** 26;

interface Grid {
  columns: number;
  cells: Uint16Array;
  palette: unknown[];
  /** The palette's index for -1, unless the map has none and 0 will do. */
  blank: number | undefined;
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function readGrid({ tiles, columns: givenColumns, palette: givenPalette }: Fields, name: string): Grid {
  if (!isList(tiles)) refuse(tiles, `${name}.tiles`, "an array of rows");
  const isFlat = isGiven(givenColumns) && !isList(tiles[0]);
  const rowAt = (index: number) => {
    const row = isFlat ? tiles : tiles[index];
    return isList(row) ? row : refuse(row, `${name}.tiles[${index}]`, "a row of numbers, unless columns is given");
  };
  const [rows, width] = [isFlat ? 1 : tiles.length, rowAt(0).length];
  const cells = new Uint16Array(whole(rows * width, "the number of cells", 1, MAX_CELLS));
  let greatest = 0;
  let hasBlank = false;
  for (let row = 0; row < rows; row++) {
    const values = rowAt(row);
    if (values.length !== width) {
      const complaint = `has ${values.length} cells, but the first row has ${width}`;
      throw badArgument(RangeError, "partial-row", `${name}.tiles[${row}]`, complaint);
    }
    for (let column = 0; column < width; column++) {
      const value = values[column];
      if (!isWhole(value, -1, MAX_TILE - 1)) {
        whole(value, `${name}.tiles${isFlat ? "" : `[${row}]`}[${column}]`, -1, MAX_TILE - 1);
      } else {
        cells[row * width + column] = value;
        greatest = Math.max(greatest, value);
        hasBlank ||= value === -1;
      }
    }
  }

  const palette = readPalette(givenPalette ?? {}, `${name}.palette`, Math.max(greatest, 1));
  if (greatest >= palette.length) {
    const complaint = `has the number ${greatest}, but its palette ends at ${palette.length - 1}`;
    throw badArgument(RangeError, "out-of-range", `${name}.tiles`, complaint);
  }
  const blank = hasBlank || palette[0] !== "empty" ? palette.push("empty") - 1 : undefined;
  // As 16 bits, each -1 became MAX_TILE.
  for (let at = cells.indexOf(MAX_TILE); blank !== undefined && at >= 0; at = cells.indexOf(MAX_TILE, at + 1))
    cells[at] = blank;
  return { columns: isFlat ? whole(givenColumns, `${name}.columns`, 1) : width, cells, palette, blank };
}

function readPalette(palette: unknown, name: string, greatest: number): unknown[] {
  if (Array.isArray(palette)) return [...palette];
  if (!isObject(palette) || palette instanceof Map) refuse(palette, name, "an array or a plain object");
  const numbers = Object.keys(palette).map((key) =>
    whole(/^\d+$/.test(key) ? Number(key) : key, `a key of ${name}`, 0, MAX_TILE - 1),
  );
  const length = numbers.reduce((most, number) => Math.max(most, number), greatest) + 1;
  return Array.from({ length }, (_, number) => palette[number] ?? (number === 0 ? "empty" : "full"));
}
