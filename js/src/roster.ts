// What JavaScript keeps about bodies: their user data, which is copied with the world, and their objects, which are not.

import type { Body } from "./body.js";
import { isWhole } from "./check.js";
import type { Kind } from "./types.js";

/** Never changed, so that copies of a world can share it. */
export interface Entry {
  readonly generation: number;
  readonly kind: Kind | undefined;
  readonly userData: unknown;
  /** The index in a grid's palette that stands for -1. */
  readonly blank?: number | undefined;
}

/** The library keeps, saves and checksums only user data that is a whole number of 64 bits. */
export function toBits(userData: unknown): bigint {
  if (typeof userData === "bigint") return BigInt.asUintN(64, userData) === userData ? userData : 0n;
  return isWhole(userData, 0, Number.MAX_SAFE_INTEGER) ? BigInt(userData) : 0n;
}

export function fromBits(bits: bigint): number | bigint {
  return bits <= Number.MAX_SAFE_INTEGER ? Number(bits) : bits;
}

const key = (slot: number, generation: number) => `${slot} ${generation}`;

const forgetting = new FinalizationRegistry<[Map<string, WeakRef<object>>, string]>(([former, name]) => {
  if (former.get(name)?.deref() === undefined) former.delete(name);
});

export class Roster<Data> {
  readonly #create: (slot: number, generation: number) => Body<Data>;
  /** By slot. A removed body's entry stays until its slot is used again. */
  #entries: Entry[] = [];
  /** Entries that lost their slots while events that name them may be waiting. */
  #departed = new Map<string, Entry>();
  /** Whether a copy has these same two, so that they must be copied before a change. */
  #isShared = false;
  /** By slot. */
  readonly #bodies: (Body<Data> | undefined)[] = [];
  /** Those of `#bodies`, kept apart so that finding a body need not fetch it from memory. */
  readonly #generations: number[] = [];
  /** Objects that lost their slots. A rollback or an event can bring one back, and it must then be the same object. */
  readonly #former = new Map<string, WeakRef<Body<Data>>>();

  constructor(create: (slot: number, generation: number) => Body<Data>) {
    this.#create = create;
  }

  body(slot: number, generation: number): Body<Data> {
    return this.#generations[slot] === generation ? (this.#bodies[slot] as Body<Data>) : this.#seat(slot, generation);
  }

  #seat(slot: number, generation: number): Body<Data> {
    while (this.#bodies.length <= slot) {
      this.#bodies.push(undefined);
      this.#generations.push(0);
    }
    const leaving = this.#bodies[slot];
    if (leaving !== undefined && !this.#former.get(key(slot, leaving.generation))?.deref()) {
      this.#former.set(key(slot, leaving.generation), new WeakRef(leaving));
      forgetting.register(leaving, [this.#former, key(slot, leaving.generation)]);
    }
    const body = this.#former.get(key(slot, generation))?.deref() ?? this.#create(slot, generation);
    this.#bodies[slot] = body;
    this.#generations[slot] = generation;
    return body;
  }

  entry(slot: number, generation: number): Entry | undefined {
    const entry: Entry | undefined = this.#entries[slot];
    return entry?.generation === generation ? entry : this.#departed.get(key(slot, generation));
  }

  enter(slot: number, entry: Entry, areEventsWaiting: boolean): void {
    if (this.#isShared) {
      this.#entries = this.#entries.slice();
      this.#departed = new Map(this.#departed);
      this.#isShared = false;
    }
    const leaving: Entry | undefined = this.#entries[slot];
    if (!areEventsWaiting) this.forgetDeparted();
    else if (leaving && leaving.generation !== entry.generation)
      this.#departed.set(key(slot, leaving.generation), leaving);
    this.#entries[slot] = entry;
  }

  forgetDeparted(): void {
    if (this.#departed.size > 0) this.#departed = new Map();
  }

  cloneFrom(source: Roster<Data>): void {
    this.#entries = source.#entries;
    this.#departed = source.#departed;
    this.#isShared = true;
    source.#isShared = true;
  }
}
