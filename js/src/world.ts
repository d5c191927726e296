import { Body } from "./body.js";
import { callable, fillable, finite, flag, isGiven, options, rect, refuse } from "./check.js";
import { moveCrowd } from "./crowd.js";
import { Link } from "./link.js";
import { Moved } from "./moved.js";
import { Reply } from "./reply.js";
import type { Request } from "./request.js";
import { toBits } from "./roster.js";
import { load, readBodies, save } from "./saving.js";
import type {
  ActorOptions,
  Contact,
  Event,
  Figure,
  Filter,
  Kind,
  LoadOptions,
  Nearest,
  Outline,
  Part,
  Positioned,
  Rect,
  SaveOptions,
  SensorOptions,
  Shape,
  SolidOptions,
  WorldSettings,
} from "./types.js";

/**
 * Holds bodies, moves them and answers questions about them. There is no step call and nothing to tune: every call
 * sees every earlier change.
 *
 * `Data` is the type of the bodies' `userData`. It is taken on trust: a body that was given none has `undefined`, and
 * one from a level or from bytes has a number. To make it true of every body, give `defaultUserData`, and load bytes
 * with `userDataOf`.
 *
 * A query that gives a list, here or on a body, takes an array `into` last. It empties, fills and returns that array,
 * and leaves it unchanged after an error.
 */
export class World<Data = unknown> {
  /** @internal */
  declare readonly link: Link<Data>;

  /** An empty world, in which y points down as on a canvas, unless `yUp` is set. */
  constructor(settings: WorldSettings<Data> = {}) {
    const yUp = flag(options(settings, "settings", ["yUp", "defaultUserData"]).yUp ?? false, "settings.yUp");
    const link: Link<Data> = new Link(yUp, (slot, entry) => new Body(link, slot, entry));
    if ("defaultUserData" in settings) link.defaults = { userData: settings.defaultUserData };
    Object.defineProperty(this, "link", { value: link });
  }

  /** A new world from what `toBytes` gave, here or in Rust. */
  static fromBytes<Data = unknown>(
    bytes: Uint8Array | ArrayBuffer,
    settings: LoadOptions<Data> & Pick<WorldSettings<Data>, "defaultUserData"> = {},
  ): World<Data> {
    // As in `saves.map(World.fromBytes)`.
    if (typeof settings === "number") return World.fromBytes(bytes);
    options(settings, "settings", ["userDataOf", "defaultUserData"]);
    const { userDataOf, ...defaults } = settings;
    const world = new World<Data>(defaults);
    world.loadBytes(bytes, userDataOf ? { userDataOf } : {});
    return world;
  }

  /** Whether y points up. */
  get isYUp(): boolean {
    return this.link.read().is_y_up();
  }

  /** How many bodies there are, disabled ones included. */
  get size(): number {
    return this.link.read().size();
  }

  /** Adds a wall, a floor, a tile grid or a moving platform. */
  addSolid(solid: Positioned<Shape> & SolidOptions<Data>): Body<Data> {
    return this.add("solid", solid);
  }

  /** Adds something that is blocked when it moves: a rectangle, a circle, a capsule or a convex polygon. */
  addActor(actor: Positioned<Figure> & ActorOptions<Data>): Body<Data> {
    return this.add("actor", actor);
  }

  /** Adds an area that reports what enters and leaves it. A game with sensors must drain `events()`. */
  addSensor(sensor: Positioned<Shape> & SensorOptions<Data>): Body<Data> {
    return this.add("sensor", sensor);
  }

  /**
   * Makes a wished move for each actor, bent so that the crowd flows. `deltas` is `dx, dy, dx, dy, ...`. Members that pass
   * through each other are kept apart softly, and those that block each other give way. If any is bad, nobody moves.
   */
  moveCrowd(actors: readonly Body<Data>[], deltas: ArrayLike<number>): void {
    moveCrowd(this.link, actors, deltas);
  }

  /** The body with this `id`, which may come from a copy of this world. */
  body(id: bigint): Body<Data> | undefined {
    if (typeof id !== "bigint" || toBits(id) !== id) refuse(id, "id", "a body's id, which is a bigint");
    const [slot, generation] = [Number(id & 0xffffffffn), Number(id >> 32n)];
    const exists = generation > 0 && this.link.read().contains(slot, generation);
    return exists ? this.link.roster.body(slot, generation) : undefined;
  }

  /** Every body, in the same order in every copy. */
  bodies(): Body<Data>[] {
    return readBodies(this.link.read().bodies()).map(({ slot, generation }) => this.link.roster.body(slot, generation));
  }

  /** Moves solids, and any sensors among them, as if they were one compound, so that their joints cost riders nothing. */
  moveTogether(bodies: readonly Body<Data>[], dx: number, dy: number): Moved<Data> {
    const { numbers } = this.link.request().ids(bodies, "bodies");
    return new Moved(this.link.open().move_together(numbers, finite(dx, "dx"), finite(dy, "dy")), this.link.roster);
  }

  /** How many sensor events are waiting. */
  get eventCount(): number {
    return this.link.read().event_count();
  }

  /** Takes the oldest sensor event. */
  nextEvent(): Event<Data> | undefined {
    const reply = new Reply(this.link.open().next_event());
    if (!reply.flag()) {
      this.link.roster.forgetDeparted();
      return undefined;
    }
    const { roster } = this.link;
    const body = () => {
      const [slot, generation, bits] = [reply.whole(), reply.whole(), reply.bigint()];
      if (roster.entry(slot, generation) === undefined)
        roster.enterDeparted(slot, {
          identity: {},
          generation,
          kind: undefined,
          userData: this.link.userDataFrom(bits),
        });
      return roster.body(slot, generation);
    };
    return { kind: reply.flag() ? "enter" : "exit", body: body(), sensor: body(), tag: reply.whole() };
  }

  /** Takes sensor events until there are none. The loop over them may change the world. */
  *events(): IterableIterator<Event<Data>> {
    for (let event = this.nextEvent(); event; event = this.nextEvent()) yield event;
  }

  /** What a point is inside. A point on a surface is not inside, but one on a seam between flush pieces is in both. */
  atPoint(x: number, y: number, filter?: Filter<Data>, into: Part<Data>[] = []): Part<Data>[] {
    fillable(into);
    return this.link.query("atPoint", filter, (it) => it.pair(x, "x", y, "y")).parts(this.link.roster, into);
  }

  /** What overlaps a shape. Touching is not overlapping. */
  inShape(shape: Figure, filter?: Filter<Data>, into: Part<Data>[] = []): Part<Data>[] {
    fillable(into);
    return this.link.query("inShape", filter, (it) => it.figure(shape, "shape")).parts(this.link.roster, into);
  }

  /** The nearest part to a point, if any is within `radius`, which may be `Infinity`. */
  nearest(x: number, y: number, radius: number, filter?: Filter<Data>): Nearest<Data> | undefined {
    const reach = radius === Infinity ? radius : finite(radius, "radius");
    const reply = this.link.query("nearest", filter, (it) => it.pair(x, "x", y, "y").add(reach));
    return reply.optional(() => ({ ...reply.part(this.link.roster), point: reply.vector(), distance: reply.number() }));
  }

  /** The first thing on the line from (x, y) to (x + dx, y + dy). */
  castRay(x: number, y: number, dx: number, dy: number, filter?: Filter<Data>): Contact<Data> | undefined {
    return this.link.query("castRay", filter, ray(x, y, dx, dy)).optionalContact(this.link.roster);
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
    return this.link.query("castRayAll", filter, ray(x, y, dx, dy)).contacts(this.link.roster, into);
  }

  /** The first thing that a shape would hit if it went this far. What it overlaps at the start is hit at fraction 0. */
  castShape(shape: Figure, dx: number, dy: number, filter?: Filter<Data>): Contact<Data> | undefined {
    return this.link.query("castShape", filter, sweep(shape, dx, dy)).optionalContact(this.link.roster);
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
    return this.link.query("castShapeAll", filter, sweep(shape, dx, dy)).contacts(this.link.roster, into);
  }

  /** The convex pieces of all that is in or near a region, for debug drawing. */
  outlines(region: Readonly<Rect>, filter?: Filter<Data>, into: Outline<Data>[] = []): Outline<Data>[] {
    fillable(into);
    const reply = this.link.query("outlines", filter, (it) => it.add(...rect(region, "region")));
    return reply.list(() => reply.outline(this.link.roster), into);
  }

  /** A copy, with bodies of its own that have the same `id` and `userData`. */
  clone(): World<Data> {
    const copy = new World<Data>();
    copy.cloneFrom(this);
    copy.link.defaults = this.link.defaults;
    copy.link.saves = this.link.saves;
    return copy;
  }

  /**
   * Becomes a copy of another world, in the memory that it already has: the quick way to save and restore for rollback.
   * This world's body objects stay good: those that were removed since come back, and those that were added since go.
   */
  cloneFrom(source: World<Data>): void {
    if (!(source instanceof World)) refuse(source, "source", "a world");
    if (source === this) return;
    this.link.open().copy_from(source.link.open());
    this.link.roster.restore(source.link.roster.share());
  }

  /** 64 bits that are equal for equal worlds, on every machine and in Rust. */
  checksum(): bigint {
    return new Reply(this.link.open().checksum()).bigint();
  }

  /** The world in a format that later versions, and Rust, can load. Of user data, it holds only whole numbers. */
  toBytes(settings: SaveOptions<Data> = {}): Uint8Array {
    options(settings, "settings", ["numberOf"]);
    return save(this.link, isGiven(settings.numberOf) ? callable(settings.numberOf, "numberOf") : undefined);
  }

  /**
   * Becomes the world that was saved. A body that is in both keeps its object, and user data that bytes cannot hold.
   * For bytes that another world wrote, or an earlier run of the game, `userDataOf` is the sure way to tell who is who.
   */
  loadBytes(bytes: Uint8Array | ArrayBuffer, settings: LoadOptions<Data> = {}): void {
    const view = bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes;
    if (!ArrayBuffer.isView(view) || view.BYTES_PER_ELEMENT !== 1)
      refuse(bytes, "bytes", "a Uint8Array or an ArrayBuffer");
    options(settings, "settings", ["userDataOf"]);
    load(this.link, view, isGiven(settings.userDataOf) ? callable(settings.userDataOf, "userDataOf") : undefined);
  }

  /** Gives back its memory now. This is optional: the garbage collector does the same in time. */
  free(): void {
    this.link.free();
  }

  /** @internal */
  private add(kind: Kind, description: { userData?: Data }): Body<Data> {
    const { numbers, cells, blank } = this.link.request().body(kind, description);
    const { userData = this.link.defaults?.userData } = description;
    const raw = this.link.open();
    const reply = new Reply(raw.insert(numbers, cells));
    const [slot, generation] = [reply.whole(), reply.whole()];
    this.link.roster.enter(slot, { identity: {}, generation, kind, userData, blank }, raw.event_count() > 0);
    return this.link.roster.body(slot, generation);
  }
}

function ray(x: number, y: number, dx: number, dy: number) {
  return (request: Request) => request.pair(x, "x", y, "y").delta(dx, dy);
}

function sweep(shape: Figure, dx: number, dy: number) {
  return (request: Request) => request.figure(shape, "shape").delta(dx, dy);
}
