// Guesses each bit of a WebAssembly module from those before it. Packing and unpacking both run it, and must agree on
// every engine, so it uses only exactly rounded arithmetic.

import { CONTEXTS, Contexts, FIELDS, mix } from "./contexts.js";

/** Chances are out of this. */
const CERTAIN = 1 << 16;

/** The arithmetic code's range is kept from this to 256 times it, so that it is always a small integer. */
export const LEAST_RANGE = 1 << 22;

/** The part of a range that stands for a 1. */
export function share(range: number, chance: number): number {
  return ((range * chance) / CERTAIN) | 0;
}

/** Given the chance of a 1, writes the known bit or reads an unknown one, and returns it. */
export type Coder = (chance: number, known: number) => number;

/** For each field, the bytes that take one digit of 4 bits. Any other takes `RARE` and then its own two. */
const COMMON = [
  [0, 2, 11, 13, 16, 32, 33, 34, 40, 41, 54, 55, 65, 66, 106],
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14],
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 16, 24, 32, 64, 128, 192],
];
const RARE = 15;

const ROW_BITS = 20;
const BIAS_BITS = 16;
const CURVE_STEPS = 3072;

/**
 * Passes every bit of `bytes` through `code`, and leaves in them what it returned.
 *
 * Each context picks a row for a digit: a check, then for each of the 15 nodes of that digit's binary tree, the last
 * bits that came there. Each such history has a learnt weight, and the weights add up to the log odds of a 1.
 * The game waits for this at its start, so the loops over the six contexts are written out, which halves the time.
 */
export function predict(bytes: Uint8Array, code: Coder): void {
  const contexts = new Contexts();
  const histories = new Uint8Array(16 << ROW_BITS);
  const quarters = new Int32Array(histories.buffer);
  const weights = new Int32Array(FIELDS * CONTEXTS * 256);
  const biases = new Int32Array(1 << BIAS_BITS);
  const checks = new Int32Array(CONTEXTS);
  const rows = new Int32Array(CONTEXTS);
  let odds = 6e-6;
  const curve = new Uint16Array(CURVE_STEPS).map(() => {
    odds *= 1.00786;
    return 1 + ((CERTAIN - 2) * odds) / (1 + odds);
  });

  function findRows(salt: number): void {
    // Every row is read before any is judged, so that the cache misses overlap.
    for (let index = 0; index < CONTEXTS; index++) {
      const hash = mix(salt + index, contexts.hashes[index]);
      rows[index] = (hash >>> (32 - ROW_BITS)) << 4;
      checks[index] = (((hash >> 4) & 0xff) | 1) ^ histories[rows[index]];
    }
    for (let index = 0; index < CONTEXTS; index++) {
      if (checks[index] === 0) continue;
      const check = checks[index] ^ histories[rows[index]];
      const at = rows[index] >> 2;
      quarters[at] = quarters[at + 1] = quarters[at + 2] = quarters[at + 3] = 0x01010101;
      histories[rows[index]] = check;
    }
  }

  /** A history starts at 1, and keeps its top bit once it is full. */
  function learn(at: number, weight: number, bit: number, step: number): void {
    weights[weight] += step;
    histories[at] = (weight << 1) | bit | (weight & 0x80);
  }

  function digit(place: number, known: number): number {
    const salt = mix(contexts.instruction, place);
    findRows(salt);
    const set = contexts.field * CONTEXTS * 256;
    const biasRow = (salt >>> (36 - BIAS_BITS)) << 4;
    let node = 1;
    for (let shift = 3; shift >= 0; shift--) {
      const a = set + histories[rows[0] + node];
      const b = set + 256 + histories[rows[1] + node];
      const c = set + 512 + histories[rows[2] + node];
      const d = set + 768 + histories[rows[3] + node];
      const e = set + 1024 + histories[rows[4] + node];
      const f = set + 1280 + histories[rows[5] + node];
      const sum = biases[biasRow + node] + weights[a] + weights[b] + weights[c] + weights[d] + weights[e] + weights[f];
      const chance = curve[Math.max(0, Math.min((sum >> 9) + CURVE_STEPS / 2, CURVE_STEPS - 1))];
      const bit = code(chance, (known >> shift) & 1);
      const error = bit * CERTAIN - chance;
      const step = (error + 32) >> 6;
      biases[biasRow + node] += error >> 3;
      learn(rows[0] + node, a, bit, step);
      learn(rows[1] + node, b, bit, step);
      learn(rows[2] + node, c, bit, step);
      learn(rows[3] + node, d, bit, step);
      learn(rows[4] + node, e, bit, step);
      learn(rows[5] + node, f, bit, step);
      node = 2 * node + bit;
    }
    return node & 15;
  }

  const ranks = COMMON.map((common) => new Uint8Array(256).map((_, byte) => common.indexOf(byte) & RARE));
  for (let at = 0; at < bytes.length; at++) {
    const rank = digit(16, ranks[contexts.field][bytes[at]]);
    if (rank === RARE) {
      const high = digit(17, bytes[at] >> 4);
      bytes[at] = (high << 4) | digit(high, bytes[at]);
    } else {
      bytes[at] = COMMON[contexts.field][rank];
    }
    contexts.advance(bytes[at]);
  }
}
