// Checks what a game describes, and writes it as the lists of numbers that `crates/hydrant-wasm/src/request.rs` reads.

import type { Body } from "./body.js";
import {
  bits,
  choice,
  type Fields,
  finite,
  flag,
  isGiven,
  isObject,
  list,
  object,
  options,
  refuse,
  shapeFields,
  whole,
} from "./check.js";
import { FORMS, KINDS, ONE_WAYS, ORIGINS, SETTINGS, type Setting, SIDES } from "./codes.js";
import { badArgument } from "./errors.js";
import { toBits } from "./roster.js";
import { readGrid } from "./tiles.js";
import type { Kind } from "./types.js";

export const FILTER_KEYS = ["mask", "kinds", "exclude", "oneWays", "matching"];
const TILE_KEYS = ["shapes", "oneWay", "sensor", "layer", "tag"];
const PLATFORMER_NUMBERS = ["maxSlope", "stepHeight", "cornerCorrection", "ledgeAssist", "snap"];
/** Those that are told by a key of their own name, and need no `x` and `y`. */
const LISTED_FORMS = FORMS.slice(FORMS.indexOf("polygon"));
/** Both ends read compounds within compounds by recursion. */
const MAX_DEPTH = 32;
const NO_CELLS = new Uint16Array(0);

/** A body is often described by the game's own object, so unknown keys are fine, but not ours spelt another way. */
const MISSPELT = new Map(
  ["oneWay", "cornerAssist", "pushableBy", "userData", "attachedTo", "cellSize"].flatMap((key) => [
    [key.toLowerCase(), key],
    [key.replace(/[A-Z]/, (capital) => `_${capital.toLowerCase()}`), key],
  ]),
);

export class Request {
  readonly numbers: number[] = [];
  cells: Uint16Array = NO_CELLS;
  /** See `Entry.blank`. */
  blank: number | undefined;
  /** The link of the world whose bodies may be named. */
  private readonly link: object | undefined;
  private depth = 0;

  constructor(link?: object) {
    this.link = link;
  }

  add(...numbers: number[]): this {
    this.numbers.push(...numbers);
    return this;
  }

  /** A number in an object. Its whole name is put together only for an error, since that is slow. */
  private field(value: unknown, name: string, key: string): this {
    this.numbers.push(Number.isFinite(value) ? (value as number) : finite(value, `${name}.${key}`));
    return this;
  }

  pair(x: unknown, xName: string, y: unknown, yName: string): this {
    this.numbers.push(finite(x, xName), finite(y, yName));
    return this;
  }

  delta(dx: unknown, dy: unknown): this {
    return this.pair(dx, "dx", dy, "dy");
  }

  /** Writes whether an optional value follows, and gives that. */
  private tellsOf(value: unknown): boolean {
    this.numbers.push(isGiven(value) ? 1 : 0);
    return isGiven(value);
  }

  private optional(value: unknown, write: (value: unknown) => unknown): this {
    if (this.tellsOf(value)) write(value);
    return this;
  }

  private list(value: unknown, name: string, write: (item: unknown, name: string) => unknown): this {
    const items = list(value, name);
    this.add(items.length);
    for (let index = 0; index < items.length; index++) write(items[index], `${name}[${index}]`);
    return this;
  }

  private point(point: unknown, name: string): this {
    if (Array.isArray(point) && point.length === 2) return this.pair(point[0], `${name}[0]`, point[1], `${name}[1]`);
    if (!isObject(point)) refuse(point, name, "{ x, y } or [x, y]");
    return this.field(point.x, name, "x").field(point.y, name, "y");
  }

  side(side: unknown, name: string): this {
    return this.add(choice(side, name, SIDES));
  }

  private oneWay(open: unknown, name: string): this {
    return this.optional(open === false ? undefined : open, () => this.side(open === true ? "top" : open, name));
  }

  private kinds(kinds: unknown, name: string): this {
    return this.add(
      list(kinds, name).reduce<number>((all, kind) => all | (1 << choice(kind, `one of ${name}`, KINDS)), 0),
    );
  }

  private userData(userData: unknown): this {
    const number = toBits(userData);
    return this.add(Number(number & 0xffffffffn), Number(number >> 32n));
  }

  id(body: unknown, name: string): this {
    const { link, slot, generation } = (isObject(body) ? body : {}) as Partial<Body>;
    if (slot === undefined || generation === undefined) refuse(body, name, "a body");
    if (link !== this.link)
      throw badArgument(Error, "stale-handle", name, "is of another world; world.body(id) finds a body in a copy");
    return this.add(slot, generation >>> 0);
  }

  ids(bodies: unknown, name: string): this {
    return this.list(bodies, name, (body, place) => this.id(body, place));
  }

  /** With `isPlaced` false the shape's own position does not matter, and may be left out. */
  shape(shape: unknown, name: string, isPlaced = true): this {
    const fields = shapeFields(shape, name);
    const form = formOf(fields, name);
    this.add(FORMS.indexOf(form));
    if (form === "circle") this.field(fields.radius, name, "radius");
    else if (form === "rect" || form === "capsule")
      this.field(fields.width, name, "width").field(fields.height, name, "height");
    else if (form === "tiles") this.grid(fields, name);
    else if (form === "compound") this.parts(fields.compound, `${name}.compound`);
    else this.points(fields[form], `${name}.${form}`);
    if (form === "polygon") this.holes(fields.holes ?? [], `${name}.holes`);
    else if (Array.isArray(fields.holes) && Array.isArray(fields.holes[0]))
      throw badArgument(TypeError, "unsuitable", name, "has holes, so it must be a polygon");
    const needsPlace = isPlaced && !LISTED_FORMS.includes(form);
    return this.field(needsPlace ? fields.x : (fields.x ?? 0), name, "x")
      .field(needsPlace ? fields.y : (fields.y ?? 0), name, "y")
      .field(fields.rotated ?? 0, name, "rotated");
  }

  /** Any shape but a grid. */
  figure(shape: unknown, name: string, isPlaced = true): this {
    const fields = shapeFields(shape, name);
    if (isGiven(fields.tiles))
      throw badArgument(TypeError, "unsuitable", name, "is a tile grid, but must be any other shape");
    return this.shape(fields, name, isPlaced);
  }

  private points(points: unknown, name: string): this {
    return this.list(points, name, (point, place) => this.point(point, place));
  }

  private holes(holes: unknown, name: string): this {
    return this.list(holes, name, (hole, place) => this.points(hole, place));
  }

  private parts(parts: unknown, name: string): this {
    return this.list(parts, name, (part, place) => this.part(part, place));
  }

  private part(part: unknown, name: string): void {
    const fields = shapeFields(part, name);
    checkSpelling(fields, name);
    if (fields.sensor === true)
      throw badArgument(TypeError, "unsuitable", `${name}.sensor`, "is only for tiles; attach a sensor to the body");
    if (++this.depth > MAX_DEPTH)
      throw badArgument(RangeError, "out-of-range", "compound", `holds itself, or is over ${MAX_DEPTH} compounds deep`);
    this.figure(fields, name).partOptions(fields, name);
    this.depth--;
  }

  private partOptions({ oneWay, layer, tag }: Fields, name: string): void {
    this.oneWay(oneWay, `${name}.oneWay`);
    this.optional(layer, () => this.add(bits(layer, `${name}.layer`))).add(whole(tag ?? 0, `${name}.tag`));
  }

  private grid(fields: Fields, name: string): void {
    const { columns, cells, palette, blank } = readGrid(fields, name);
    const size = typeof fields.cellSize === "number" ? [fields.cellSize, fields.cellSize] : fields.cellSize;
    if (typeof size !== "object") refuse(size, `${name}.cellSize`, "a number, { x, y } or [x, y]");
    this.cells = cells;
    this.blank = blank;
    this.add(columns).point(size, `${name}.cellSize`);
    this.list(palette, `${name}.palette`, (tile, place) => this.tile(tile, place));
  }

  private tile(tile: unknown, name: string): void {
    const named = tile === "full" ? {} : tile === "empty" ? { shapes: [] } : tile;
    if (!isObject(named)) refuse(tile, name, '"empty", "full" or an object');
    const { shapes, sensor } = options(named, name, TILE_KEYS);
    this.optional(shapes, () => this.list(shapes, `${name}.shapes`, (shape, place) => this.figure(shape, place)));
    this.add(Number(flag(sensor ?? false, `${name}.sensor`))).partOptions(named, name);
  }

  private platformer(settings: unknown): void {
    const fields = settings === true ? {} : options(settings, "platformer", [...PLATFORMER_NUMBERS, "up"]);
    for (const key of PLATFORMER_NUMBERS)
      this.optional(fields[key], (value) => this.add(finite(value, `platformer.${key}`)));
    this.optional(fields.up, (up) => this.side(up, "platformer.up"));
  }

  /** Only the keys that `fields` has are sent. `prefix` comes before each in a message. */
  settings(fields: Fields, prefix: string): this {
    const keys = SETTINGS.filter((key) => key in fields);
    this.add(keys.length);
    for (const key of keys) this.setting(key, fields[key], prefix + key);
    return this;
  }

  private setting(key: Setting, value: unknown, name: string): this {
    this.add(SETTINGS.indexOf(key));
    switch (key) {
      case "enabled":
      case "carries":
        return this.add(Number(flag(value, name)));
      case "layer":
      case "mask":
      case "pushableBy":
        return this.add(bits(value, name));
      case "oneWay":
        return this.oneWay(value, name);
      case "platformer":
        return this.optional(value === false ? undefined : value, () => this.platformer(value));
      case "cornerAssist":
        return this.add(finite(value, name));
      case "detects":
        return this.kinds(value, name);
      case "attachedTo":
      case "carrier":
        return this.optional(value, () => this.id(value, name));
      case "up":
        return this.optional(value, () => this.point(value, name));
      case "userData":
        return this.userData(value);
    }
  }

  body(kind: Kind, description: unknown): this {
    const fields = object(description, kind);
    checkSpelling(fields, kind);
    if (isGiven(fields.carrier))
      throw badArgument(TypeError, "unsuitable", `${kind}.carrier`, "can only be set once the body is in the world");
    this.add(KINDS.indexOf(kind)).shape(fields, kind, !isGiven(fields.at));
    if (isGiven(fields.origin) && typeof fields.origin === "object")
      this.add(ORIGINS.length).point(fields.origin, `${kind}.origin`);
    else this.add(choice(fields.origin ?? "shape", `${kind}.origin`, ORIGINS));
    this.optional(fields.at, (at) => this.point(at, `${kind}.at`));

    const given: Record<string, unknown> = {};
    for (const key of SETTINGS) if (isGiven(fields[key])) given[key] = fields[key];
    // The game's own object may have an `up` that means something else, such as a key that is held.
    if (!fields.platformer || typeof fields.up !== "object") delete given.up;
    if (flag(fields.pushable ?? false, `${kind}.pushable`)) given.pushableBy ??= -1;
    return this.settings(given, `${kind}.`);
  }

  filter(filter: unknown): this {
    if (filter === undefined) return this.add(0, 0, 0, 0);
    const { mask, kinds, exclude, oneWays } = options(filter, "filter", FILTER_KEYS);
    if (!isGiven(exclude)) this.add(0);
    else if (isObject(exclude)) this.add(1).id(exclude, "filter.exclude[0]");
    else this.ids(exclude, "filter.exclude");
    if (this.tellsOf(mask)) this.add(bits(mask, "filter.mask"));
    if (this.tellsOf(kinds)) this.kinds(kinds, "filter.kinds");
    if (this.tellsOf(oneWays)) this.add(choice(oneWays, "filter.oneWays", ONE_WAYS));
    return this;
  }
}

function checkSpelling(fields: Fields, name: string): void {
  for (const key of Object.keys(fields)) {
    if (MISSPELT.has(key))
      throw badArgument(TypeError, "unknown-key", `${name}.${key}`, `is spelt ${MISSPELT.get(key)}`);
  }
}

function formOf(shape: Fields, name: string): (typeof FORMS)[number] {
  if (isGiven(shape.polygon ?? shape.polyline ?? shape.compound ?? shape.tiles)) {
    const listed = LISTED_FORMS.filter((form) => isGiven(shape[form]));
    if (listed.length === 1) return listed[0];
    throw badArgument(TypeError, "wrong-type", name, `has both ${listed.join(" and ")}, but must be one shape`);
  }
  if (isGiven(shape.capsule) && flag(shape.capsule, `${name}.capsule`)) return "capsule";
  if (isGiven(shape.radius)) return "circle";
  if (isGiven(shape.width) || isGiven(shape.height)) return "rect";
  throw badArgument(
    TypeError,
    "wrong-type",
    name,
    "has no shape: give it width and height, radius, polygon, polyline, compound or tiles",
  );
}
