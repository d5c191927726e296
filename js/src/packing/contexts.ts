// What the bytes of WebAssembly so far say about the next one. Everything is read as instructions, headers and data
// too: a wrong reading only makes a worse guess, and soon falls back into step.

export const CONTEXTS = 6;
/** A byte is an opcode, a local's index or another operand. */
export const FIELDS = 3;

const [LOCAL_GET, LOCAL_SET, LOCAL_TEE, FIRST_LOAD, LAST_STORE, I64_CONST, F64_CONST] = [32, 33, 34, 40, 62, 66, 68];

/** Runs of opcodes: the last of each, its operands, the values that it pops (4 for any number) and those it pushes. */
const RUNS = [
  [0x01, 0, 4, 0],
  [0x04, 1, 4, 0], // block, loop, if
  [0x0b, 0, 4, 0],
  [0x10, 1, 4, 0], // branches, call
  [0x1a, 0, 1, 0],
  [0x1f, 0, 3, 1], // select
  [LOCAL_GET, 1, 0, 1],
  [LOCAL_SET, 1, 1, 0],
  [LOCAL_TEE, 1, 0, 0],
  [0x27, 1, 4, 1], // globals
  [0x35, 2, 1, 1], // loads
  [LAST_STORE, 2, 2, 0],
  [0x43, 1, 0, 1], // constants
  [F64_CONST, 8, 0, 1],
  [0x45, 0, 1, 1],
  [0x4f, 0, 2, 1],
  [0x50, 0, 1, 1],
  [0x98, 0, 2, 1],
  [0x9f, 0, 1, 1],
  [0xa6, 0, 2, 1],
  [0xfb, 0, 1, 1], // conversions
  [0xff, 1, 4, 0],
];
const FORMS = Array.from({ length: 256 }, (_, opcode) => RUNS.find(([last]) => opcode <= last) as number[]);

export function mix(hash: number, value: number): number {
  return Math.imul((((hash << 15) | (hash >>> 17)) ^ value) + 1, 0x2c1b3c6d);
}

/** Each history is a number with a byte for each item, the latest lowest. */
export class Contexts {
  /** Of the next byte. */
  field = 0;
  readonly hashes = new Int32Array(CONTEXTS);
  /** A hash of this instruction's bytes so far. */
  instruction = 0;

  #opcode = 0;
  #operandsLeft = 0;
  #opcodes = 0;
  #olderOpcodes = 0;
  /** Hashes of the last one, two and three instructions. */
  readonly #recent = new Int32Array(3);
  /** The opcodes that made the values on the stack. */
  #stack = 0;
  #gets = 0;
  /** Locals that have been set but not read. */
  #unread = 0;
  /** A hash of the last instruction with an offset or a constant. */
  #number = 0;
  /** For each local: what made its value, and what last used it. */
  readonly #uses = new Uint16Array(256);
  readonly #lastByOpcode = new Int32Array(256);

  advance(byte: number): void {
    this.instruction = mix(this.instruction, byte);
    if (this.#operandsLeft === 0) {
      this.#opcode = byte;
      this.#operandsLeft = FORMS[byte][1];
    } else if (byte < 0x80 || this.#opcode === F64_CONST) {
      this.#operandsLeft--;
    }
    if (this.#operandsLeft === 0) this.#finish(byte);

    const { hashes } = this;
    const last = this.#opcodes & 0xff;
    hashes[0] = mix(this.#stack & 0xffff, last === LOCAL_GET ? this.#uses[this.#gets & 0xff] : 0);
    hashes[1] = mix(this.#opcodes, this.#olderOpcodes);
    if (this.#operandsLeft === 0) {
      this.field = 0;
      hashes[2] = this.#recent[1];
      hashes[3] = this.#recent[0];
      hashes[4] = this.#opcodes;
      hashes[5] = mix(this.#stack, this.#opcodes & 0xffff);
    } else if (this.#opcode >= LOCAL_GET && this.#opcode <= LOCAL_TEE) {
      this.field = 1;
      hashes[2] = this.#recent[2];
      hashes[3] = 0;
      hashes[4] = mix(this.#unread & 0xff, last);
      hashes[5] = mix(this.#gets & 0xffff, last);
    } else {
      this.field = 2;
      hashes[2] = this.#recent[0];
      hashes[3] = 0;
      hashes[4] = this.#lastByOpcode[this.#opcode];
      hashes[5] = mix(this.#number, this.#opcodes & 0xffff);
    }
  }

  #finish(lastByte: number): void {
    const { instruction } = this;
    const opcode = this.#opcode;
    if ((this.#opcodes & 0xff) === LOCAL_GET) {
      this.#uses[this.#gets & 0xff] = (this.#uses[this.#gets & 0xff] & 0xff00) | opcode;
    }
    if (opcode === LOCAL_GET) {
      this.#gets = (this.#gets << 8) | lastByte;
      this.#unread = without(this.#unread, lastByte);
    } else if (opcode === LOCAL_SET || opcode === LOCAL_TEE) {
      this.#uses[lastByte] = this.#stack << 8;
      this.#unread = (this.#unread << 8) | lastByte;
    } else if (opcode >= FIRST_LOAD && opcode <= I64_CONST) {
      this.#number = instruction;
    }
    const form = FORMS[opcode];
    this.#stack = form[2] === 4 ? 0 : this.#stack >>> (8 * form[2]);
    if (form[3] === 1) this.#stack = (this.#stack << 8) | opcode;
    this.#olderOpcodes = (this.#olderOpcodes << 8) | (this.#opcodes >>> 24);
    this.#opcodes = (this.#opcodes << 8) | opcode;
    this.#recent[2] = mix(this.#recent[1], instruction);
    this.#recent[1] = mix(this.#recent[0], instruction);
    this.#recent[0] = this.#lastByOpcode[opcode] = instruction;
    this.instruction = 0;
  }
}

function without(history: number, unwanted: number): number {
  let kept = 0;
  for (let shift = 24; shift >= 0; shift -= 8) {
    const item = (history >> shift) & 0xff;
    if (item !== unwanted) kept = (kept << 8) | item;
  }
  return kept;
}
