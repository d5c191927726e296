// Writes what `src/packing/unpack.ts` reads.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const stdin = {
  contents: 'export * from "./model.js"; export * from "./unpack.js";',
  resolveDir: fileURLToPath(new URL("../src/packing", import.meta.url)),
};
const [shared] = buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles;
const { LEAST_RANGE, MARK, predict, share, unpack } = await import(
  `data:text/javascript,${encodeURIComponent(shared.text)}`
);

const FIRST_SECTION = 8;
const CODE_SECTION = 10;

export function pack(module) {
  const packed = encode(withMarks(module));
  assert.ok(Buffer.from(module).equals(unpack(packed.toString("base64"))), "the module does not unpack as it was");
  return packed;
}

function withMarks(module) {
  let at = FIRST_SECTION;
  const readNumber = () => (module[at] < 0x80 ? module[at++] : (module[at++] & 0x7f) + 0x80 * readNumber());
  const readSized = () => {
    const size = readNumber();
    at += size;
    return module.subarray(at - size, at);
  };
  while (module[at++] !== CODE_SECTION) readSized();
  const [_size, count] = [readNumber(), readNumber()];
  const parts = [module.subarray(0, at), ...Array.from({ length: count }, readSized), module.subarray(at)];
  return Buffer.concat(parts.flatMap((part) => [Uint8Array.from(MARK), part]).slice(1));
}

function encode(bytes) {
  const packed = [bytes.length >> 16, (bytes.length >> 8) & 0xff, bytes.length & 0xff];
  // The code is one long number, to which each 0 bit adds the share of a 1.
  let range = 1;
  const add = (amount) => {
    for (let at = packed.length - 1; amount > 0; at--, amount = Math.floor(amount / 256)) {
      amount += packed[at];
      packed[at] = amount & 0xff;
    }
  };
  predict(bytes, (chance, bit) => {
    for (; range < LEAST_RANGE; range *= 256) packed.push(0);
    const ones = share(range, chance);
    if (bit === 0) add(ones);
    range = bit === 0 ? range - ones : ones;
    return bit;
  });
  return Buffer.from(packed);
}
