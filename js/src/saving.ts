// Saving a world as bytes, and telling after a load which of its bodies is which of the game's.

import { refuseValue } from "./check.js";
import { RawWorld } from "./generated/hydrant_wasm.js";
import type { Link } from "./link.js";
import { Reply } from "./reply.js";
import { copyEntries, type Entries, type Entry, entryIn, fromBits, toBits } from "./roster.js";
import type { Kind, LoadOptions, SaveOptions } from "./types.js";

/** Each keeps the user data of its moment alive, so there is a limit. */
const SAVES_KEPT = 64;

interface Listed {
  slot: number;
  generation: number;
  kind: Kind;
  bits: bigint;
}

export function readBodies(reply: number): Listed[] {
  return new Reply(reply).list((it) => ({
    slot: it.whole(),
    generation: it.whole(),
    kind: it.kind(),
    bits: it.bigint(),
  }));
}

/** The format ends with a hash of all its bytes. */
const nameOf = (bytes: Uint8Array) => bytes.subarray(-8).join();

export function save<Data>(link: Link<Data>, numberOf: SaveOptions<Data>["numberOf"]): Uint8Array {
  const bytes = numberOf ? saveNumbered(link, numberOf) : link.open().to_bytes();
  link.saves.delete(nameOf(bytes));
  link.saves.set(nameOf(bytes), link.roster.share());
  if (link.saves.size > SAVES_KEPT) link.saves.delete(link.saves.keys().next().value as string);
  return bytes;
}

function saveNumbered<Data>(link: Link<Data>, numberOf: NonNullable<SaveOptions<Data>["numberOf"]>): Uint8Array {
  const copy = new RawWorld(false);
  try {
    copy.copy_from(link.open());
    for (const { slot, generation } of readBodies(copy.bodies())) {
      const body = link.roster.body(slot, generation);
      const number = numberOf(body.userData, body) ?? 0;
      if (toBits(number) === 0n && number !== 0 && number !== 0n)
        refuseValue("out-of-range", number, "what numberOf gave", "a whole number from 0 up, or undefined");
      copy.set_user_data(slot, generation, toBits(number));
    }
    return copy.to_bytes();
  } finally {
    copy.free();
  }
}

export function load<Data>(link: Link<Data>, bytes: Uint8Array, userDataOf: LoadOptions<Data>["userDataOf"]): void {
  link.open();
  // The game's function may throw, so the world is replaced only at the end.
  const loaded = new RawWorld(false);
  try {
    const listed = readBodies(loaded.load_bytes(bytes));
    const given = listed.map(({ bits }) => (bits === 0n ? undefined : userDataOf?.(fromBits(bits))));
    const [now, then] = [link.roster.share(), link.saves.get(nameOf(bytes))];
    const entries: Entries = then ? copyEntries(then) : { current: [], departed: new Map() };
    for (const [index, { slot, generation, kind, bits }] of listed.entries()) {
      const isJoined = userDataOf !== undefined && bits !== 0n;
      const fits = (entry: Entry) => (isJoined ? entry.userData === given[index] : toBits(entry.userData) === bits);
      const present = entryIn(now, slot, generation);
      // Bytes that this world wrote say exactly who is who. With others, the id, the kind and the user data must do.
      const known = then?.current[slot] ?? (present?.kind === kind && fits(present) ? present : undefined);
      const latest = [present, known].find((it) => it && it.identity === known?.identity && fits(it));
      const userData = latest ? latest.userData : isJoined ? given[index] : link.userDataFrom(bits);
      entries.current[slot] = { identity: {}, generation, kind, ...known, userData };
      if (isJoined) loaded.set_user_data(slot, generation, toBits(userData));
    }
    link.open().take_from(loaded);
    link.roster.restore(entries);
  } finally {
    loaded.free();
  }
}
