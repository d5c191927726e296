import { Body } from "./body.js";
import { fillable, flag, options, rect, refuse } from "./check.js";
import { Link } from "./link.js";
import { Reply } from "./reply.js";
import type { Request } from "./request.js";
import { fromBits, toBits } from "./roster.js";
import type {
  ActorOptions,
  Contact,
  Event,
  Figure,
  Filter,
  Kind,
  Outline,
  Part,
  Positioned,
  Rect,
  SensorOptions,
  Shape,
  SolidOptions,
} from "./types.js";

/**
 * Holds bodies, moves them and answers questions about them. There is no step call and nothing to tune: every call
 * sees every earlier change. `Data` is the type of the bodies' `userData`.
 *
 * A query that gives a list, here or on a body, takes an array `into` last. It empties, fills and returns that array,
 * and leaves it unchanged after an error.
 */
export class World<Data = unknown> {
  readonly #link: Link<Data>;

  /** An empty world, in which y points down as on a canvas, unless `yUp` is set. */
  constructor(settings: { yUp?: boolean } = {}) {
    const yUp = flag(options(settings, "settings", ["yUp"]).yUp ?? false, "settings.yUp");
    this.#link = new Link(yUp, (slot, generation) => new Body(this.#link, slot, generation));
  }

  /** A new world from what `toBytes` gave, here or in Rust. */
  static fromBytes<Data = unknown>(bytes: Uint8Array | ArrayBuffer): World<Data> {
    const world = new World<Data>();
    world.loadBytes(bytes);
    return world;
  }

  /** Whether y points up. */
  get isYUp(): boolean {
    return this.#link.read().is_y_up();
  }

  /** How many bodies there are, disabled ones included. */
  get size(): number {
    return this.#link.read().size();
  }

  /** Adds a wall, a floor, a tile grid or a moving platform. */
  addSolid(solid: Positioned<Shape> & SolidOptions<Data>): Body<Data> {
    return this.#add("solid", solid);
  }

  /** Adds something that is blocked when it moves: a rectangle, a circle, a capsule or a convex polygon. */
  addActor(actor: Positioned<Figure> & ActorOptions<Data>): Body<Data> {
    return this.#add("actor", actor);
  }

  /** Adds an area that reports what enters and leaves it. A game with sensors must drain `events()`. */
  addSensor(sensor: Positioned<Shape> & SensorOptions<Data>): Body<Data> {
    return this.#add("sensor", sensor);
  }

  /** The body with this `id`, which may come from a copy of this world. */
  body(id: bigint): Body<Data> | undefined {
    if (typeof id !== "bigint" || toBits(id) !== id) refuse(id, "id", "a body's id, which is a bigint");
    const [slot, generation] = [Number(id & 0xffffffffn), Number(id >> 32n)];
    const exists = generation > 0 && this.#link.read().contains(slot, generation);
    return exists ? this.#link.roster.body(slot, generation) : undefined;
  }

  /** Every body, in the same order in every copy. */
  bodies(): Body<Data>[] {
    return readBodies(this.#link.read().bodies()).map(({ slot, generation }) =>
      this.#link.roster.body(slot, generation),
    );
  }

  /** How many sensor events are waiting. */
  get eventCount(): number {
    return this.#link.read().event_count();
  }

  /** Takes the oldest sensor event. */
  nextEvent(): Event<Data> | undefined {
    const reply = new Reply(this.#link.open().next_event());
    if (!reply.flag()) {
      this.#link.roster.forgetDeparted();
      return undefined;
    }
    const body = () => reply.body(this.#link.roster).assume(fromBits(reply.bigint()));
    return { kind: reply.flag() ? "enter" : "exit", body: body(), sensor: body(), tag: reply.whole() };
  }

  /** Takes sensor events until there are none. The loop over them may change the world. */
  *events(): IterableIterator<Event<Data>> {
    for (let event = this.nextEvent(); event; event = this.nextEvent()) yield event;
  }

  /** What a point is inside. A point on a surface is not inside, but one on a seam between flush pieces is in both. */
  atPoint(x: number, y: number, filter?: Filter<Data>, into: Part<Data>[] = []): Part<Data>[] {
    fillable(into);
    return this.#link.query("atPoint", filter, (it) => it.pair(x, "x", y, "y")).parts(this.#link.roster, into);
  }

  /** What overlaps a shape. Touching is not overlapping. */
  inShape(shape: Figure, filter?: Filter<Data>, into: Part<Data>[] = []): Part<Data>[] {
    fillable(into);
    return this.#link.query("inShape", filter, (it) => it.figure(shape, "shape")).parts(this.#link.roster, into);
  }

  /** The first thing on the line from (x, y) to (x + dx, y + dy). */
  castRay(x: number, y: number, dx: number, dy: number, filter?: Filter<Data>): Contact<Data> | undefined {
    return this.#link.query("castRay", filter, ray(x, y, dx, dy)).contacts(this.#link.roster)[0];
  }

  /** As `castRay`, for every body or cell on the way, nearest first. */
  castRayAll(
    x: number,
    y: number,
    dx: number,
    dy: number,
    filter?: Filter<Data>,
    into: Contact<Data>[] = [],
  ): Contact<Data>[] {
    fillable(into);
    return this.#link.query("castRayAll", filter, ray(x, y, dx, dy)).contacts(this.#link.roster, into);
  }

  /** The first thing that a shape would hit if it went this far. What it overlaps at the start is hit at fraction 0. */
  castShape(shape: Figure, dx: number, dy: number, filter?: Filter<Data>): Contact<Data> | undefined {
    return this.#link.query("castShape", filter, sweep(shape, dx, dy)).contacts(this.#link.roster)[0];
  }

  /** As `castShape`, for every body or cell on the way, nearest first. */
  castShapeAll(
    shape: Figure,
    dx: number,
    dy: number,
    filter?: Filter<Data>,
    into: Contact<Data>[] = [],
  ): Contact<Data>[] {
    fillable(into);
    return this.#link.query("castShapeAll", filter, sweep(shape, dx, dy)).contacts(this.#link.roster, into);
  }

  /** The convex pieces of all that is in or near a region, for debug drawing. */
  outlines(region: Readonly<Rect>, filter?: Filter<Data>, into: Outline<Data>[] = []): Outline<Data>[] {
    fillable(into);
    const reply = this.#link.query("outlines", filter, (it) => it.add(...rect(region, "region")));
    return reply.list(() => reply.outline(this.#link.roster), into);
  }

  /** A copy, with bodies of its own that have the same `id` and `userData`. */
  clone(): World<Data> {
    const copy = new World<Data>();
    copy.cloneFrom(this);
    return copy;
  }

  /**
   * Becomes a copy of another world, in the memory that it already has: the quick way to save and restore for rollback.
   * This world's body objects stay good, and those that were removed since come back.
   */
  cloneFrom(source: World<Data>): void {
    if (!(source instanceof World)) refuse(source, "source", "a world");
    if (source === this) return;
    this.#link.open().copy_from(source.#link.open());
    this.#link.roster.cloneFrom(source.#link.roster);
  }

  /** 64 bits that are equal for equal worlds, on every machine and in Rust. */
  checksum(): bigint {
    return new Reply(this.#link.open().checksum()).bigint();
  }

  /** The world in a format that later versions, and Rust, can load. Of user data, it holds only whole numbers. */
  toBytes(): Uint8Array {
    return this.#link.open().to_bytes();
  }

  /** Becomes the world that was saved. A body that is in both keeps its object, and user data that bytes cannot hold. */
  loadBytes(bytes: Uint8Array | ArrayBuffer): void {
    const view = bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes;
    if (!ArrayBuffer.isView(view) || view.BYTES_PER_ELEMENT !== 1)
      refuse(bytes, "bytes", "a Uint8Array or an ArrayBuffer");
    const { roster } = this.#link;
    for (const { slot, generation, kind, bits } of readBodies(this.#link.open().load_bytes(view))) {
      const known = roster.entry(slot, generation);
      const isSame = known?.kind === kind && toBits(known.userData) === bits;
      roster.enter(slot, isSame ? known : { generation, kind, userData: fromBits(bits) }, true);
    }
  }

  /** Gives back its memory now. This is optional: the garbage collector does the same in time. */
  free(): void {
    this.#link.free();
  }

  #add(kind: Kind, description: { userData?: Data }): Body<Data> {
    const { numbers, cells, blank } = this.#link.request().body(kind, description);
    const { userData } = description;
    const body = new Reply(this.#link.open().insert(numbers, cells)).body(this.#link.roster);
    body.note({ kind, userData, blank });
    return body;
  }
}

function ray(x: number, y: number, dx: number, dy: number) {
  return (request: Request) => request.pair(x, "x", y, "y").delta(dx, dy);
}

function sweep(shape: Figure, dx: number, dy: number) {
  return (request: Request) => request.figure(shape, "shape").delta(dx, dy);
}

function readBodies(reply: number) {
  return new Reply(reply).list((it) => ({
    slot: it.whole(),
    generation: it.whole(),
    kind: it.kind(),
    bits: it.bigint(),
  }));
}
