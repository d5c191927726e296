// Writes what `src/packing/unpack.ts` reads.

import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const entry = fileURLToPath(new URL("../src/packing/model.ts", import.meta.url));
const [model] = buildSync({ entryPoints: [entry], bundle: true, format: "esm", write: false }).outputFiles;
const { LEAST_RANGE, predict, share } = await import(`data:text/javascript,${encodeURIComponent(model.text)}`);

export function pack(bytes) {
  const packed = [bytes.length >> 16, (bytes.length >> 8) & 0xff, bytes.length & 0xff];
  // The code is one long number, to which each 0 bit adds the share of a 1.
  let range = 1;
  const add = (amount) => {
    for (let at = packed.length - 1; amount > 0; at--, amount = Math.floor(amount / 256)) {
      amount += packed[at];
      packed[at] = amount & 0xff;
    }
  };
  predict(Uint8Array.from(bytes), (chance, bit) => {
    for (; range < LEAST_RANGE; range *= 256) packed.push(0);
    const ones = share(range, chance);
    if (bit === 0) add(ones);
    range = bit === 0 ? range - ones : ones;
    return bit;
  });
  return Uint8Array.from(packed);
}
