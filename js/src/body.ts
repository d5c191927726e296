import { type Fields, fillable, finite, flag, IS_BODY, isWhole, options, refuseValue, whole } from "./check.js";
import { SETTINGS } from "./codes.js";
import { badArgument, failure, removed } from "./errors.js";
import type { Link } from "./link.js";
import { Moved } from "./moved.js";
import { readShape } from "./read-shape.js";
import { Reply } from "./reply.js";
import type { Request } from "./request.js";
import { type Entry, GONE } from "./roster.js";
import { numbersAt } from "./runtime.js";
import { MAX_TILE } from "./tiles.js";
import type {
  BodyChanges,
  BodyInfo,
  Cell,
  Contact,
  Figure,
  Filter,
  Kind,
  MoveOptions,
  Part,
  Platformer,
  Point,
  Rect,
  ReshapeOptions,
  Shape,
  Side,
  Touching,
  Unplaced,
  Vector,
} from "./types.js";

/**
 * A solid, an actor or a sensor in a world. Its properties are always current.
 *
 * Once it is removed, all but `id`, `kind`, `userData` and `exists` throw.
 */
export class Body<Data = unknown> {
  /** @internal */
  declare readonly link: Link<Data>;
  /** @internal */
  declare readonly slot: number;
  /** @internal */
  declare generation: number;
  /** @internal The roster keeps this and the generation up to date. */
  declare entry: Entry;

  /** @internal */
  constructor(link: Link<Data>, slot: number, entry: Entry) {
    // Not enumerable, so that logging or copying a body does not take its whole world along.
    Object.defineProperty(this, "link", { value: link });
    Object.defineProperty(this, "slot", { value: slot });
    Object.defineProperty(this, "generation", { value: GONE, writable: true });
    Object.defineProperty(this, "entry", { value: entry, writable: true });
  }

  /**
   * Names this body in copies of its world, saved ones included, and is `BodyId::to_bits` in Rust. If a rollback takes
   * the body away, a new one may be given the same id.
   */
  get id(): bigint {
    return (BigInt(this.entry.generation) << 32n) | BigInt(this.slot);
  }

  /** Whether it is in its world. Once it is not, only a restore that brings back this very body changes that. */
  get exists(): boolean {
    return this.link.read().contains(this.slot, this.generation);
  }

  /** Whether it is a solid, an actor or a sensor. */
  get kind(): Kind {
    return present(this.entry.kind);
  }

  /** Any value. A whole number from 0 up is also saved, and counts in the checksum. */
  get userData(): Data {
    return this.entry.userData as Data;
  }
  set userData(userData: Data) {
    this.change({ userData });
  }

  /** Where its origin is: by default a rectangle's minimum corner, or a circle's centre. It changes only by a call. */
  get x(): number {
    return coordinate(this.link.read().x(this.slot, this.generation));
  }
  set x(_: never) {
    cannotAssign("x");
  }

  /** As `x`. */
  get y(): number {
    return coordinate(this.link.read().y(this.slot, this.generation));
  }
  set y(_: never) {
    cannotAssign("y");
  }

  /** `x` and `y` together. */
  get position(): Readonly<Vector> {
    return Object.freeze({ x: this.x, y: this.y });
  }
  set position(_: never) {
    cannotAssign("position");
  }

  /**
   * How far it has turned about its origin, in degrees from +x toward +y: over -180 and up to 180. Assigning it is a
   * teleport, which passes nothing on the way; `turnBy` sweeps.
   */
  get angle(): number {
    return coordinate(this.link.read().angle(this.slot, this.generation));
  }
  set angle(degrees: number) {
    numbersAt(this.link.open().set_angle(this.slot, this.generation, finite(degrees, "angle")));
  }

  /** The smallest rectangle round it. */
  get bounds(): Readonly<Rect> {
    return this.readFrozen(this.link.read().bounds(this.slot, this.generation), (reply) => reply.rect());
  }
  set bounds(_: never) {
    cannotAssign("bounds");
  }

  /** The middle of its bounds. */
  get center(): Readonly<Vector> {
    return this.readFrozen(this.link.read().center(this.slot, this.generation), (reply) => reply.vector());
  }
  set center(_: never) {
    cannotAssign("center");
  }

  /** Of its bounds. */
  get width(): number {
    return this.bounds.width;
  }
  set width(_: never) {
    cannotAssign("width", "setShape(shape)");
  }

  /** Of its bounds. */
  get height(): number {
    return this.bounds.height;
  }
  set height(_: never) {
    cannotAssign("height", "setShape(shape)");
  }

  /** That of a circle, or of a capsule's ends. Any other shape has none. */
  get radius(): number | undefined {
    if (this.isGrid()) return undefined;
    const { shape } = this;
    return "radius" in shape ? shape.radius : "capsule" in shape ? Math.min(shape.width, shape.height) / 2 : undefined;
  }
  set radius(_: never) {
    cannotAssign("radius", "setShape(shape)");
  }

  /**
   * Its shape, where and as it stands now, with its angle worked in. A body that is added with it blocks just as this one
   * does. `"tiles" in shape` tells a grid from the rest.
   */
  get shape(): Readonly<Shape> {
    const raw = this.link.read();
    const grid = this.isGrid() ? { cells: raw.cells(this.slot, this.generation), blank: this.entry.blank } : undefined;
    return this.readFrozen(raw.shape(this.slot, this.generation), (reply) => readShape(reply, grid));
  }
  set shape(_: never) {
    cannotAssign("shape", "setShape(shape)");
  }

  /** What an actor touches now. It comes from geometry, so it is right before any move. */
  get touching(): Touching {
    return this.readFrozen(this.link.read().touching(this.slot, this.generation), (reply) => reply.touching());
  }

  /** What a platformer actor stands on. */
  get floor(): Contact<Data> | undefined {
    this.mustExist();
    return new Reply(this.link.read().floor(this.slot, this.generation)).optionalContact(this.link.roster);
  }

  /** A disabled body blocks nothing, is blocked by nothing, and is seen by no query or sensor. */
  get enabled(): boolean {
    return this.settings().enabled;
  }
  set enabled(enabled: boolean) {
    this.change({ enabled });
  }

  /** The layers that it is on, one a bit. */
  get layer(): number {
    return this.settings().layer;
  }
  set layer(layer: number) {
    this.change({ layer });
  }

  /** The layers that block it or, for a sensor, that it sees. */
  get mask(): number {
    return this.settings().mask;
  }
  set mask(mask: number) {
    this.change({ mask });
  }

  /** A solid's open side. */
  get oneWay(): Side | undefined {
    return this.settings().oneWay;
  }
  set oneWay(open: Side | boolean | undefined) {
    this.change({ oneWay: open });
  }

  /** An actor's platformer settings, or `undefined` if it is top-down. To change one, assign all of them. */
  get platformer(): Readonly<Required<Platformer>> | undefined {
    return this.settings().platformer;
  }
  set platformer(settings: Platformer | boolean | undefined) {
    this.change({ platformer: settings });
  }

  /**
   * A platformer actor's direction against gravity, of length 1. Assign one of any length, or `undefined` to go back to
   * the side in its `platformer` settings. It decides what is floor, wall and ceiling, and does not turn the shape.
   */
  get up(): Readonly<Vector> | undefined {
    this.mustExist();
    return new Reply(this.link.read().up(this.slot, this.generation)).optional((it) => Object.freeze(it.vector()));
  }
  set up(up: Point | undefined) {
    this.change({ up });
  }

  /** How far a top-down actor is steered round corners. */
  get cornerAssist(): number {
    return this.settings().cornerAssist;
  }
  set cornerAssist(distance: number) {
    this.change({ cornerAssist: distance });
  }

  /** The layers whose actors can push this one. */
  get pushableBy(): number {
    return this.settings().pushableBy;
  }
  set pushableBy(layers: number) {
    this.change({ pushableBy: layers });
  }

  /** Whether any actor can push this one. */
  get pushable(): boolean {
    return this.pushableBy !== 0;
  }
  set pushable(pushable: boolean) {
    this.pushableBy = flag(pushable, "pushable") ? -1 : 0;
  }

  /** The kinds that a sensor sees. */
  get detects(): readonly Kind[] {
    return this.settings().detects;
  }
  set detects(kinds: readonly Kind[]) {
    this.change({ detects: kinds });
  }

  /** The body that a sensor is attached to. */
  get attachedTo(): Body<Data> | undefined {
    return this.settings().attachedTo;
  }
  set attachedTo(host: Body<Data> | undefined) {
    this.change({ attachedTo: host });
  }

  /** A body that carries this actor whether or not they touch, such as a raft, a mount or a wall being climbed. */
  get carrier(): Body<Data> | undefined {
    return this.settings().carrier;
  }
  set carrier(carrier: Body<Data> | undefined) {
    this.change({ carrier });
  }

  /** Whether an actor takes along those that stand on it, as a solid does. */
  get carries(): boolean {
    return this.settings().carries;
  }
  set carries(carries: boolean) {
    this.change({ carries });
  }

  /** All its settings as they are now. */
  get info(): BodyInfo<Data> {
    return Object.freeze({ ...this.settings(), kind: this.kind, userData: this.userData });
  }

  /** Changes several settings as one: sensors see no state in between, and after an error none has changed. */
  setInfo(changes: BodyChanges<Data>): void {
    const fields = options(changes, "changes", ["kind", ...SETTINGS]);
    if ((fields.kind ?? this.kind) !== this.kind)
      refuseValue("unsuitable", fields.kind, "changes.kind", `"${this.kind}"`);
    this.change(fields, "changes.");
  }

  /**
   * Moves it, however far. An actor goes in a straight line until something blocks it, then slides along that with
   * what is left. A solid always goes the whole way, carrying and pushing actors. A sensor just moves.
   */
  moveBy(dx: number, dy: number, options?: MoveOptions<Data>): Moved<Data> {
    const { link } = this;
    finite(dx, "dx");
    finite(dy, "dy");
    if (options !== undefined) return link.move(this, dx, dy, options, true);
    return new Moved(link.open().move_by(this.slot, this.generation, dx, dy), link.roster);
  }

  /**
   * Turns it about its origin, from +x toward +y, and sweeps all the way. A solid completes its turn, carrying and
   * pushing actors. An actor turns as far as there is room, eased off what it presses on.
   */
  turnBy(degrees: number): Moved<Data> {
    const { link } = this;
    return new Moved(link.open().turn_by(this.slot, this.generation, finite(degrees, "degrees")), link.roster);
  }

  /** What `moveBy` would return, without moving anything or queuing any event. */
  dryRun(dx: number, dy: number, options: MoveOptions<Data> = {}): Moved<Data> {
    return this.link.move(this, finite(dx, "dx"), finite(dy, "dy"), options, false);
  }

  /** Puts an actor that overlaps something at the nearest free place, however far that is. */
  separate(): Moved<Data> {
    return new Moved(this.link.open().separate(this.slot, this.generation), this.link.roster);
  }

  /** Puts its origin here, with its attached sensors. It passes nothing, pushes nothing and leaves its riders behind. */
  teleport(x: number, y: number): void {
    numbersAt(this.link.open().teleport(this.slot, this.generation, finite(x, "x"), finite(y, "y")));
  }

  /** Takes it out of its world, with the sensors that are attached to it. */
  remove(): void {
    numbersAt(this.link.open().remove(this.slot, this.generation));
  }

  /**
   * Gives it a new shape with its origin kept still, unless an actor would then overlap something that blocks it. The
   * shape is as at an angle of 0, and the body keeps its angle.
   */
  setShape(shape: Unplaced<Shape>, settings: ReshapeOptions = {}): "done" | "blocked" {
    const { nudge } = options(settings, "options", ["nudge"]);
    return this.reshape(shape, finite(nudge ?? 0, "options.nudge")) ? "done" : "blocked";
  }

  /** As `setShape`, whatever it then overlaps. */
  forceShape(shape: Unplaced<Shape>): void {
    this.reshape(shape, undefined);
  }

  /** The number in a cell of a grid, or `undefined` outside the grid. */
  tile(column: number, row: number): number | undefined {
    const value = this.isCell(column, row) ? this.link.read().tile(this.slot, this.generation, column, row) : undefined;
    return value !== undefined && value === this.entry.blank ? -1 : value;
  }

  /** Sets a cell of a grid to a number that its palette covers, or to -1. */
  setTile(column: number, row: number, value: number): void {
    const blank = this.entry.blank;
    whole(value, "value", -1, (blank ?? MAX_TILE + 1) - 1);
    // Asked of the library, since a world from bytes does not know its `blank`.
    const index = value === -1 ? this.link.read().empty_tile(this.slot, this.generation) : value;
    if (index === undefined && this.isGrid())
      throw badArgument(RangeError, "out-of-range", "value", "is -1, but the grid's palette has no empty tile");
    numbersAt(
      this.link.open().set_tile(this.slot, this.generation, whole(column, "column"), whole(row, "row"), index ?? 0),
    );
  }

  /** The cell of a grid that a point lies in. */
  cellAt(x: number, y: number): Cell | undefined {
    this.mustExist();
    const reply = new Reply(this.link.read().cell_at(this.slot, this.generation, finite(x, "x"), finite(y, "y")));
    return reply.optional(() => reply.cell());
  }

  /** Where a cell of a grid is. */
  cellBounds(column: number, row: number): Rect | undefined {
    if (!this.isCell(column, row)) return undefined;
    return new Reply(this.link.read().cell_bounds(this.slot, this.generation, column, row)).optional((reply) =>
      reply.rect(),
    );
  }

  /** What touches it on one side: all that would block a small move that way. */
  touches(side: Side, filter?: Filter<Data>, into: Contact<Data>[] = []): Contact<Data>[] {
    fillable(into);
    return this.link
      .query("touches", filter, (it) => it.id(this, "body").side(side, "side"))
      .contacts(this.link.roster, into);
  }

  /** What it would overlap if it were this far from where it is. */
  probe(dx: number, dy: number, filter?: Filter<Data>, into: Part<Data>[] = []): Part<Data>[] {
    fillable(into);
    return this.link.query("probe", filter, (it) => it.id(this, "body").delta(dx, dy)).parts(this.link.roster, into);
  }

  /** Whether it would overlap nothing after `setShape(shape)`, this far from here. For the shape that it has, `probe`. */
  fits(dx: number, dy: number, shape: Unplaced<Figure>, filter?: Filter<Data>): boolean {
    return this.link
      .query("fits", filter, (it) => it.id(this, "body").delta(dx, dy).figure(shape, "shape", false))
      .flag();
  }

  /** Whether an actor's origin could go straight from one place to another, wherever it is now. Touching is clear. */
  isWayClear(fromX: number, fromY: number, toX: number, toY: number, filter?: Filter<Data>): boolean {
    const write = (it: Request) =>
      it.id(this, "actor").pair(fromX, "fromX", fromY, "fromY").pair(toX, "toX", toY, "toY");
    return this.link.query("isWayClear", filter, write).flag();
  }

  /** The sensors and sensor tiles that see it now. */
  sensorsOverlapping(filter?: Filter<Data>, into: Part<Data>[] = []): Part<Data>[] {
    fillable(into);
    return this.link.query("sensorsOverlapping", filter, (it) => it.id(this, "body")).parts(this.link.roster, into);
  }

  /** What `JSON.stringify` shows, and `console.log` in Node. */
  toJSON(): object {
    const id = String(this.id);
    return this.exists ? { id, kind: this.kind, ...this.bounds, ...this.position } : { id, exists: false };
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return this.toJSON();
  }

  /** @internal */
  get [IS_BODY](): true {
    return true;
  }

  /** @internal */
  private isGrid(): boolean {
    return this.tile(0, 0) !== undefined;
  }

  /** @internal */
  private note(changes: Partial<Entry>): void {
    this.link.roster.enter(this.slot, { ...this.entry, ...changes }, true);
  }

  /** @internal */
  private mustExist(): void {
    if (!this.exists) throw removed();
  }

  /** @internal */
  private isCell(column: number, row: number): boolean {
    this.mustExist();
    const limit = Number.MAX_SAFE_INTEGER;
    return [whole(column, "column", -limit, limit), whole(row, "row", -limit, limit)].every((at) =>
      isWhole(at, 0, 2 ** 31),
    );
  }

  /** @internal Frozen, since changing this copy would change nothing. */
  private readFrozen<T>(reply: number, read: (reply: Reply) => T): Readonly<T> {
    return Object.freeze(present(new Reply(reply).optional(read)));
  }

  /** @internal */
  private settings() {
    return this.readFrozen(this.link.read().info(this.slot, this.generation), (reply) =>
      reply.settings(this.link.roster),
    );
  }

  /** @internal */
  private change(fields: Fields, prefix = ""): void {
    const { numbers } = this.link.request().settings(fields, prefix);
    numbersAt(this.link.open().set_info(this.slot, this.generation, numbers));
    if ("userData" in fields) this.note({ userData: fields.userData });
  }

  /** @internal With no `nudge`, the shape is forced. */
  private reshape(shape: unknown, nudge: number | undefined): boolean {
    const { numbers, cells, blank } = this.link.request().shape(shape, "shape", false);
    const isDone = new Reply(this.link.open().set_shape(this.slot, this.generation, numbers, cells, nudge)).flag();
    if (isDone && blank !== this.entry.blank) this.note({ blank });
    return isDone;
  }
}

function present<T>(value: T | undefined): T {
  if (value === undefined) throw removed();
  return value;
}

function coordinate(value: number): number {
  if (Number.isNaN(value)) throw removed();
  return value;
}

function cannotAssign(
  name: string,
  calls = "moveBy(dx, dy) to move it until it is blocked, or teleport(x, y) to place it",
): never {
  throw failure(TypeError, "read-only", `a body's ${name} cannot be assigned: call ${calls}`, name);
}
