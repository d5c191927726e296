// What JavaScript keeps about bodies: their user data, which is copied with the world, and their objects, which are not.

import type { Body } from "./body.js";
import { isWhole } from "./check.js";
import type { Kind } from "./types.js";

/** Never changed, so that copies of a world can share it. */
export interface Entry {
  /** Stands for the body itself. Its handle does not: after a rollback, the library gives that out again. */
  readonly identity: object;
  readonly generation: number;
  readonly kind: Kind | undefined;
  readonly userData: unknown;
  /** The index in a grid's palette that stands for -1. */
  readonly blank?: number | undefined;
}

/** Who is who at one moment. */
export interface Entries {
  /** By slot. A removed body's entry stays until its slot is used again. */
  readonly current: (Entry | undefined)[];
  /** Entries that lost their slots while events that name them may be waiting. */
  readonly departed: Map<string, Entry>;
}

/** The generation that a body's object shows the library while its slot is another's. No body has it. */
export const GONE = -1;

/** The library keeps, saves and checksums only user data that is a whole number of 64 bits. */
export function toBits(userData: unknown): bigint {
  if (typeof userData === "bigint") return BigInt.asUintN(64, userData) === userData ? userData : 0n;
  return isWhole(userData, 0, Number.MAX_SAFE_INTEGER) ? BigInt(userData) : 0n;
}

export function fromBits(bits: bigint): number | bigint {
  return bits <= Number.MAX_SAFE_INTEGER ? Number(bits) : bits;
}

const key = (slot: number, generation: number) => `${slot} ${generation}`;

export class Roster<Data> {
  private readonly create: (slot: number, entry: Entry) => Body<Data>;
  private entries: Entries = { current: [], departed: new Map() };
  /** Whether a copy or a save has these same entries, so that they must be copied before a change. */
  private isShared = false;
  /** By slot, the object of each current entry that has one. */
  private readonly bodies: (Body<Data> | undefined)[] = [];
  /** Those of `bodies`, or 0. */
  private readonly generations: number[] = [];
  /** Those of `bodies`, so that a contact need not fetch its body from memory. */
  readonly userData: unknown[] = [];
  /** All other objects, by identity. A rollback or an event can bring one back, and it must then be the same object. */
  private readonly former = new WeakMap<object, Body<Data>>();

  constructor(create: (slot: number, entry: Entry) => Body<Data>) {
    this.create = create;
  }

  body(slot: number, generation: number): Body<Data> {
    return this.generations[slot] === generation ? (this.bodies[slot] as Body<Data>) : this.find(slot, generation);
  }

  private find(slot: number, generation: number): Body<Data> {
    while (this.bodies.length <= slot) {
      this.bodies.push(undefined);
      this.generations.push(0);
      this.userData.push(undefined);
    }
    const entry = this.entry(slot, generation) as Entry;
    const body = this.former.get(entry.identity) ?? this.create(slot, entry);
    if (entry === this.entries.current[slot]) this.seat(slot, body, entry);
    else this.former.set(entry.identity, body);
    return body;
  }

  private seat(slot: number, body: Body<Data> | undefined, entry: Entry | undefined): void {
    const isTaken = body !== undefined && entry !== undefined;
    this.bodies[slot] = body;
    this.generations[slot] = isTaken ? entry.generation : 0;
    this.userData[slot] = entry?.userData;
    if (isTaken) {
      body.entry = entry;
      body.generation = entry.generation;
    }
  }

  /** After a slot's entry has changed. */
  private reseat(slot: number): void {
    if (slot >= this.bodies.length) return;
    const [seated, entry] = [this.bodies[slot], this.entries.current[slot]];
    const stays = seated?.entry.identity === entry?.identity;
    if (seated !== undefined && !stays) {
      seated.generation = GONE;
      this.former.set(seated.entry.identity, seated);
    }
    this.seat(slot, stays ? seated : entry && this.former.get(entry.identity), entry);
  }

  entry(slot: number, generation: number): Entry | undefined {
    return entryIn(this.entries, slot, generation);
  }

  enter(slot: number, entry: Entry, areEventsWaiting: boolean): void {
    if (!areEventsWaiting) this.forgetDeparted();
    const { current, departed } = this.ownEntries();
    const leaving = current[slot];
    if (areEventsWaiting && leaving && leaving.identity !== entry.identity)
      departed.set(key(slot, leaving.generation), leaving);
    current[slot] = entry;
    this.reseat(slot);
  }

  /** For an event from saved bytes, whose body was removed before they were saved. */
  enterDeparted(slot: number, entry: Entry): void {
    this.ownEntries().departed.set(key(slot, entry.generation), entry);
  }

  forgetDeparted(): void {
    if (this.entries.departed.size > 0) this.ownEntries().departed.clear();
  }

  private ownEntries(): Entries {
    if (this.isShared) this.entries = copyEntries(this.entries);
    this.isShared = false;
    return this.entries;
  }

  /** The entries as they are now, to be restored later, here or in a copy. */
  share(): Entries {
    this.isShared = true;
    return this.entries;
  }

  restore(entries: Entries): void {
    const before = this.entries.current;
    this.entries = entries;
    this.isShared = true;
    for (let slot = 0; before !== entries.current && slot < this.bodies.length; slot++) {
      if (before[slot] !== entries.current[slot]) this.reseat(slot);
    }
  }
}

export function entryIn({ current, departed }: Entries, slot: number, generation: number): Entry | undefined {
  return current[slot]?.generation === generation ? current[slot] : departed.get(key(slot, generation));
}

export function copyEntries({ current, departed }: Entries): Entries {
  return { current: current.slice(), departed: new Map(departed) };
}
