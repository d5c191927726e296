// Reads the lists of numbers that `crates/hydrant-wasm/src/reply.rs` writes.

import type { Body } from "./body.js";
import { KINDS, SIDES, TOUCHES } from "./codes.js";
import { normalOf } from "./normals.js";
import type { Roster } from "./roster.js";
import { numbersAt } from "./runtime.js";
import type { Cell, Contact, Kind, Outline, Part, Platformer, Rect, Side, Touching, Vector } from "./types.js";

/** Every possible answer, by its bits, so that a move need not build one. */
export const TOUCHING = Array.from({ length: 2 ** TOUCHES.length }, (_, bits) =>
  Object.freeze(Object.fromEntries(TOUCHES.map((name, index) => [name, ((bits >> index) & 1) === 1]))),
) as readonly unknown[] as readonly Touching[];

export const CONTACT_SIZE = 11;

export function contactAt<Data>(numbers: Float64Array, at: number, roster: Roster<Data>): Contact<Data> {
  const column = numbers[at + 2];
  const slot = numbers[at] >>> 0;
  return {
    body: roster.body(slot, numbers[at + 1] >>> 0),
    cell: Number.isNaN(column) ? undefined : { column: column >>> 0, row: numbers[at + 3] >>> 0 },
    tag: numbers[at + 4] >>> 0,
    userData: roster.userData[slot] as Data,
    point: { x: numbers[at + 5], y: numbers[at + 6] },
    normal: normalOf(numbers[at + 7], numbers[at + 8], numbers[at + 10]),
    fraction: numbers[at + 9],
  };
}

/** A cursor in one reply. It must be read before the next call, which writes over it. */
export class Reply {
  private readonly numbers: Float64Array;
  /** Where the next number is. */
  at: number;

  constructor(reply: number) {
    this.numbers = numbersAt(reply);
    this.at = reply;
  }

  number(): number {
    return this.numbers[this.at++];
  }

  whole(): number {
    return this.number() >>> 0;
  }

  flag(): boolean {
    return this.number() !== 0;
  }

  bigint(): bigint {
    return BigInt(this.number()) | (BigInt(this.number()) << 32n);
  }

  kind(): Kind {
    return KINDS[this.whole()];
  }

  side(): Side {
    return SIDES[this.whole()];
  }

  touching(): Touching {
    return TOUCHING[this.whole()];
  }

  vector(): Vector {
    return { x: this.number(), y: this.number() };
  }

  rect(): Rect {
    return { x: this.number(), y: this.number(), width: this.number(), height: this.number() };
  }

  cell(): Cell {
    return { column: this.whole(), row: this.whole() };
  }

  /** Writes over `into` and then cuts it short, since an array that is emptied first gives up its memory. */
  list<T>(read: (reply: Reply) => T, into: T[] = []): T[] {
    const count = this.whole();
    for (let index = 0; index < count; index++) into[index] = read(this);
    if (into.length > count) into.length = count;
    return into;
  }

  optional<T>(read: (reply: Reply) => T): T | undefined {
    return this.flag() ? read(this) : undefined;
  }

  body<Data>(roster: Roster<Data>): Body<Data> {
    return roster.body(this.whole(), this.whole());
  }

  contact<Data>(roster: Roster<Data>): Contact<Data> {
    this.at += CONTACT_SIZE;
    return contactAt(this.numbers, this.at - CONTACT_SIZE, roster);
  }

  optionalContact<Data>(roster: Roster<Data>): Contact<Data> | undefined {
    return this.flag() ? this.contact(roster) : undefined;
  }

  contacts<Data>(roster: Roster<Data>, into?: Contact<Data>[]): Contact<Data>[] {
    return this.list(() => this.contact(roster), into);
  }

  part<Data>(roster: Roster<Data>): Part<Data> {
    const body = this.body(roster);
    return {
      body,
      cell: this.flag() ? this.cell() : undefined,
      tag: this.whole(),
      kind: this.kind(),
      layer: this.whole(),
      oneWay: this.flag() ? this.side() : undefined,
      userData: body.userData,
    };
  }

  parts<Data>(roster: Roster<Data>, into?: Part<Data>[]): Part<Data>[] {
    return this.list(() => this.part(roster), into);
  }

  outline<Data>(roster: Roster<Data>): Outline<Data> {
    const points = () => this.list(() => this.vector());
    return { part: this.part(roster), points: points(), radius: this.number(), border: points() };
  }

  platformer(): Readonly<Required<Platformer>> {
    // Frozen, since changing this copy would change nothing.
    return Object.freeze({
      maxSlope: this.number(),
      snap: this.optional(() => this.number()),
      stepHeight: this.number(),
      cornerCorrection: this.number(),
      ledgeAssist: this.number(),
      up: this.side(),
    });
  }

  settings<Data>(roster: Roster<Data>) {
    const kinds = (bits: number) => Object.freeze(KINDS.filter((_, index) => (bits >> index) & 1));
    return {
      layer: this.whole(),
      mask: this.whole(),
      enabled: this.flag(),
      oneWay: this.optional(() => this.side()),
      platformer: this.optional(() => this.platformer()),
      cornerAssist: this.number(),
      pushableBy: this.whole(),
      detects: kinds(this.whole()),
      attachedTo: this.optional(() => this.body(roster)),
      carrier: this.optional(() => this.body(roster)),
      carries: this.flag(),
      up: this.optional(() => Object.freeze(this.vector())),
    };
  }
}
