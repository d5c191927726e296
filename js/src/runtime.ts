// Starts the WebAssembly, at once and with no set-up call.

import { fromBase64 } from "./base64.js";
import { initSync } from "./generated/hydrant_wasm.js";
import wasm from "./generated/hydrant_wasm_bg.wasm";

const { memory } = initSync({ module: fromBase64(wasm) });
let view = new Float64Array(memory.buffer);

/** All of memory, in which a reply is an index. A negative reply throws the library's error. */
export function numbersAt(reply: number): Float64Array {
  // Growing memory empties the old view.
  if (view.length === 0) view = new Float64Array(memory.buffer);
  if (reply < 0) throw libraryError(-reply);
  return view;
}

/** The library's message, with its numbers worded and its arguments named as they are here. */
function libraryError(at: number): Error {
  const number = () => view[at++];
  const list = <T>(read: () => T) => Array.from({ length: number() }, read);
  const text = () => String.fromCharCode(...list(number));
  const count = () => BigInt(number()) | (BigInt(number()) << 32n);
  const template = text();
  // In the order of `Word` in the library.
  const words = list(() => [text, number, count, () => undefined][number()]());
  if (words.includes(undefined)) return removed(String(words[0]));
  const message = template
    .replace(/{}/g, () => String(words.shift()))
    .replace(/^(?:delta|offset)\.([xy])/, "d$1")
    .replace(/^(?:position|point|origin|cell)\.(?=[a-z]+ is)/, "")
    .replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  return new RangeError(message);
}

export function removed(name = "body"): Error {
  return new Error(`${name} has been removed from its world`);
}
