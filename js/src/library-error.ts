// Words the library's errors with JavaScript's names and numbers.

import { failure, removed } from "./errors.js";

/** The library's names for arguments, where they differ by more than camelCase. */
const ARGUMENTS: Readonly<Record<string, string>> = {
  "delta.x": "dx",
  "delta.y": "dy",
  "offset.x": "dx",
  "offset.y": "dy",
  "position.x": "x",
  "position.y": "y",
  "point.x": "x",
  "point.y": "y",
  "origin.x": "x",
  "origin.y": "y",
  "goal.x": "x",
  "goal.y": "y",
  "cell.column": "column",
  "cell.row": "row",
};

/** `ErrorFields` in the library's `bindings.rs`, less the code. */
interface Details {
  argument: string;
  numbers: number[];
  words: string[];
}

const MESSAGES = {
  "not-finite": ({ argument, numbers: [value] }) => `${argument} is ${value}, but must be a finite number`,
  "not-positive": ({ argument, numbers: [value] }) => `${argument} is ${value}, but must be greater than 0`,
  "out-of-range": ({ argument, numbers: [value, min, max] }) =>
    `${argument} is ${value}, but must be from ${min} to ${max}`,
  "self-crossing": ({ numbers }) =>
    `polygon crosses itself: the edge ${edge(numbers)} meets the edge ${edge(numbers.slice(4))}`,
  "misplaced-hole": ({ words: [index] }) => `holes[${index}] is outside its polygon, or inside another hole`,
  repeated: ({ argument }) => `${argument} names a body more than once`,
  "partial-row": ({ words: [cells, columns] }) => `grid has ${cells} cells, which do not fill whole rows of ${columns}`,
  unsuitable: ({ argument, words: [found, needed] }) => `${argument} is ${found}, but must be ${needed}`,
  "not-a-save": () => "the bytes are not a saved world: they do not start with HYDRANT",
  "newer-save": ({ words: [version, newest] }) =>
    `the saved world is in format version ${version}, newer than ${newest}: update Hydrant`,
  "truncated-save": ({ words: [length, needed] }) =>
    `the saved world is truncated: it has ${length} bytes, but needs ${needed}`,
  "damaged-save": ({ words: [reason] }) => `the saved world is damaged: ${reason}`,
} satisfies Record<string, (details: Details) => string>;

function edge([fromX, fromY, toX, toY]: number[]): string {
  return `from (${fromX}, ${fromY}) to (${toX}, ${toY})`;
}

/** Reads the error that starts at `at` in memory. */
export function libraryError(memory: Float64Array, at: number): Error {
  const number = () => memory[at++];
  const list = <T>(read: () => T) => Array.from({ length: number() }, read);
  const text = () => String.fromCharCode(...list(number));
  const code = text() as keyof typeof MESSAGES | "stale-handle";
  const libraryName = text();
  const argument = ARGUMENTS[libraryName] ?? libraryName.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
  if (code === "stale-handle") return removed(argument);
  return failure(RangeError, code, MESSAGES[code]({ argument, numbers: list(number), words: list(text) }), argument);
}
