import { LEAST_RANGE, predict, share } from "./model.js";

/**
 * Reads a length of three bytes and then an arithmetic code, whose model knows WebAssembly. That takes a fifth less than
 * the best general compressor.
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
  return bytes;
}
