import { initSync, unpack } from "./generated/hydrant_wasm_unpack.js";
import unpacker from "./generated/hydrant_wasm_unpack_bg.wasm";

/** Where a `.lzma` file's header has the length of its contents. */
const LENGTH_AT = 5;

export function unpacked(base64: string): Uint8Array {
  initSync({ module: bytesOf(unpacker) });
  const packed = bytesOf(base64);
  return unpack(packed, new DataView(packed.buffer).getUint32(LENGTH_AT, true));
}

function bytesOf(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
