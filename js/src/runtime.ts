// Starts the WebAssembly, at once and with no set-up call.

import { initSync, take_error } from "./generated/hydrant_wasm.js";
import packed from "./generated/hydrant_wasm_bg.wasm";
import { unpack } from "./unpack.js";

const { memory } = initSync({ module: unpack(packed) });
let view = new Float64Array(memory.buffer);

/** All of memory, in which a reply is an index. A reply of 0 throws the library's error. */
export function numbersAt(reply: number): Float64Array {
  if (reply === 0) throw libraryError();
  // Growing memory empties the old view.
  if (view.length === 0) view = new Float64Array(memory.buffer);
  return view;
}

/** The library's message, with its arguments named as they are here. */
function libraryError(): Error {
  const message = take_error()
    .replace(/^(?:delta|offset)\.([xy])/, "d$1")
    .replace(/^(?:position|point|origin|cell)\.(?=[a-z]+ is)/, "")
    .replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  const stale = /^(\w+) is BodyId/.exec(message);
  return stale ? removed(stale[1]) : new RangeError(message);
}

export function removed(name = "body"): Error {
  return new Error(`${name} has been removed from its world`);
}
