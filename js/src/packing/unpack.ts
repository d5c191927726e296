import { LEAST_RANGE, predict, share } from "./model.js";

/** Three unused opcodes, which stand before and after each function. Unlike its size, they are easy to guess. */
export const MARK = [0xc5, 0xc6, 0xc7];

/**
 * Reads a length of three bytes and then an arithmetic code, whose model knows WebAssembly. That takes a fifth less
 * than LZMA.
 */
export function unpack(base64: string): Uint8Array {
  const packed = atob(base64);
  let [at, code, range] = [0, 0, 1];
  const next = () => packed.charCodeAt(at++);
  const bytes = new Uint8Array((next() << 16) | (next() << 8) | next());
  predict(bytes, (chance) => {
    for (; range < LEAST_RANGE; range <<= 8) code = (code << 8) | next();
    const ones = share(range, chance);
    const bit = code < ones ? 1 : 0;
    if (bit === 0) code -= ones;
    range = bit === 0 ? range - ones : ones;
    return bit;
  });
  return withSizes(bytes);
}

function withSizes(marked: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(marked.length);
  let [from, length] = [0, 0];
  const copyTo = (end: number) => {
    bytes.set(marked.subarray(from, end), length);
    length += end - from;
    from = end + MARK.length;
  };
  for (let at = marked.indexOf(MARK[0]); at >= 0; at = marked.indexOf(MARK[0], at + 1)) {
    if (!MARK.every((byte, index) => marked[at + index] === byte)) continue;
    // As LEB128. What comes before the first mark is not a function.
    for (let size = from && at - from; size > 0; size >>= 7) bytes[length++] = size > 0x7f ? size | 0x80 : size;
    copyTo(at);
  }
  copyTo(marked.length);
  return bytes.subarray(0, length);
}
