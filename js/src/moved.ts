import { finite, object } from "./check.js";
import { clip } from "./generated/hydrant_wasm.js";
import { effectOf } from "./normals.js";
import { CONTACT_SIZE, contactAt, Reply, TOUCHING } from "./reply.js";
import type { Roster } from "./roster.js";
import { numbersAt } from "./runtime.js";
import type { Contact, Crush, Displaced, Touching, Vector } from "./types.js";

const NONE: readonly never[] = Object.freeze([]);
const HEADER_SIZE = 6;
const OVERLAPPING = 128;
const HAS_MORE = 256;

/** The result of a move. It owns its data, so the world can be changed while it is read. */
export class Moved<Data = unknown> {
  /** Where the body is now. */
  declare readonly position: Readonly<Vector>;
  /** How far it really went. */
  declare readonly delta: Readonly<Vector>;
  /** How far it really turned, in degrees. */
  declare readonly turned: number;
  /** What an actor touches now. */
  declare readonly touching: Touching;
  /** The actor started too deep inside something to be put outside, and is still inside. */
  declare readonly overlapping: boolean;
  /** The surfaces that stopped or turned the move, in order. One that was only brushed is not among them. */
  declare readonly contacts: readonly Contact<Data>[];
  /** What the actor passed through with the response `"cross"`, in order. */
  declare readonly crossed: readonly Contact<Data>[];
  /** The other actors that the move carried or pushed. */
  declare readonly displaced: readonly Displaced<Data>[];
  /** The actors that a moving solid crushed. */
  declare readonly crushes: readonly Crush<Data>[];

  /** @internal */
  constructor(reply: number, roster: Roster<Data>) {
    const numbers = numbersAt(reply);
    const flags = numbers[reply + 4] | 0;
    const count = numbers[reply + 5] | 0;
    let at = reply + HEADER_SIZE;
    const contacts: Contact<Data>[] | undefined = count === 0 ? undefined : new Array(count);
    for (let index = 0; contacts !== undefined && index < count; index++, at += CONTACT_SIZE) {
      contacts[index] = contactAt(numbers, at, roster);
    }
    const more = (flags & HAS_MORE) === 0 ? undefined : readMore(new Reply(at), roster);
    this.position = { x: numbers[reply], y: numbers[reply + 1] };
    this.delta = { x: numbers[reply + 2], y: numbers[reply + 3] };
    this.touching = TOUCHING[flags & (OVERLAPPING - 1)];
    this.overlapping = (flags & OVERLAPPING) !== 0;
    this.contacts = contacts ?? NONE;
    this.crossed = more?.crossed ?? NONE;
    this.displaced = more?.displaced ?? NONE;
    this.crushes = more?.crushes ?? NONE;
    this.turned = more?.turned ?? 0;
  }

  /**
   * What is left of a velocity after this move: cut along what the actor slid on, mirrored by what it bounced off,
   * and zero after a stop. For a platformer actor, floors and ceilings cut only the vertical part, and walls only the
   * horizontal part.
   */
  clip(velocity: Readonly<Vector>): Vector {
    const { x, y } = object(velocity, "velocity");
    const request = [finite(x, "velocity.x"), finite(y, "velocity.y"), this.contacts.length];
    if (this.contacts.length === 0) return { x: request[0], y: request[1] };
    for (const { normal } of this.contacts) request.push(normal.x, normal.y, effectOf(normal));
    return new Reply(clip(request)).vector();
  }
}

function readMore<Data>(reply: Reply, roster: Roster<Data>) {
  const body = () => reply.body(roster);
  return {
    crossed: reply.contacts(roster),
    displaced: reply.list(() => ({ body: body(), by: reply.vector() })),
    crushes: reply.list(() => ({ actor: body(), by: body(), against: body(), excess: reply.vector() })),
    turned: reply.number(),
  };
}
