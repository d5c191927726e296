// Starts the WebAssembly, at once and with no set-up call.

import { initSync } from "./generated/hydrant_wasm.js";
import wasm from "./generated/hydrant_wasm_bg.wasm";
import { libraryError } from "./library-error.js";
import { unpacked } from "./unpack.js";

const { memory } = initSync({ module: unpacked(wasm) });
let view = new Float64Array(memory.buffer);

/** All of memory, in which a reply is an index. A negative reply throws the library's error. */
export function numbersAt(reply: number): Float64Array {
  // Growing memory empties the old view.
  if (view.length === 0) view = new Float64Array(memory.buffer);
  if (reply < 0) throw libraryError(view, -reply);
  return view;
}
