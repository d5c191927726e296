import { finite, flag, isGiven, isObject, list, object, options, rect, refuse, text } from "../check.js";
import { initSync, type RawLevel } from "../generated/hydrant_wasm_levels.js";
import wasm from "../generated/hydrant_wasm_levels_bg.wasm";
import type { Rect, Vector } from "../types.js";
import { unpacked } from "../unpack.js";
import type { World } from "../world.js";
import { withLevelErrors } from "./error.js";
import { atUrls, inMemory, locate } from "./files.js";
import { loadInTime, loadNow } from "./loading.js";
import { Placed } from "./placed.js";
import type {
  Census,
  Files,
  Layer,
  LeftOut,
  LevelImage,
  LevelObject,
  LoadOptions,
  Placement,
  Properties,
  Role,
  Room,
  Rules,
  Sprite,
} from "./types.js";

initSync({ module: unpacked(wasm) });

const ROLES = ["solid", "oneWay", "sensor"] as const;
const SPRITE_SIZE = 14;

/** A Tiled map or world, or levels of an LDtk project. Everything in it is in pixels as the editor draws it, with y down. */
export class Level {
  /** The editor that made it. */
  declare readonly format: "tiled" | "ldtk";
  /** How its cells are arranged; for a Tiled world, those of the first map. */
  declare readonly orientation: "orthogonal" | "isometric" | "staggered" | "hexagonal";
  /** Where it lies. */
  declare readonly bounds: Readonly<Rect>;
  /** The size of a cell. */
  declare readonly tileSize: Readonly<Vector>;
  /** As `#rrggbb`. */
  declare readonly background?: string;
  /** A Tiled map's or world's properties. Those of a world's maps and of LDtk levels are in `rooms`. */
  declare readonly properties: Properties;
  /** Every layer other than groups, from back to front. */
  declare readonly layers: readonly Layer[];
  /** Every Tiled object or LDtk entity, whether it blocks or not. */
  declare readonly objects: readonly LevelObject[];
  /** The LDtk levels, or the maps of a Tiled world, that were loaded. */
  declare readonly rooms: readonly Room[];
  /** The name of every level in the project or world, loaded or not. */
  declare readonly levelNames: readonly string[];
  /** Every file that was read, the level's own first. */
  declare readonly files: readonly string[];
  /** The images that its sprites are cut from. */
  declare readonly images: readonly LevelImage[];
  /** What was odd in the files. */
  declare readonly warnings: readonly string[];
  /** The object where the player starts, going by its name or class. */
  declare readonly spawn: LevelObject | undefined;
  /** How it is meant to be seen, if its names give a hint. */
  declare readonly view?: "side" | "topDown";
  readonly #raw: RawLevel;
  #conventions: string | undefined;

  private constructor(raw: RawLevel) {
    const description = JSON.parse(raw.describe());
    Object.assign(this, description, { spawn: description.objects[description.spawn] });
    this.#raw = raw;
  }

  /** Reads the level at `path`, and the files that it refers to, from `files`. */
  static load(path: string, files: Files, settings: LoadOptions = {}): Level {
    if (typeof files !== "function" && !isObject(files))
      refuse(files, "files", "an object of files by path, or a function");
    return new Level(loadNow(text(path, "path"), settings, inMemory(files)));
  }

  /** Fetches a level and the files that it refers to. In Node, it also reads them from disk. */
  static async open(place: string | URL, settings: LoadOptions = {}): Promise<Level> {
    const named = new Map<string, URL>();
    const pathOf = (url: URL, fallback: string) => {
      const path = url.pathname.startsWith("/") ? decodeURIComponent(url.pathname) : fallback;
      named.set(path, url);
      return path;
    };
    const url = locate(place instanceof URL ? place : text(place, "path"));
    const given = object(settings, "options").project;
    const project = isGiven(given) && { project: pathOf(locate(text(given, "options.project")), "project") };
    return new Level(await loadInTime(pathOf(url, "level"), { ...settings, ...project }, atUrls(url, named)));
  }

  /** The rules that the level's names suggest. */
  conventions(): Record<Role, string[]> {
    this.#conventions ??= this.#raw.conventions();
    return JSON.parse(this.#conventions);
  }

  /** The named cells that the rules, or else `conventions()`, leave out of layers where they find solids. */
  leftOut(rules: Rules = {}): LeftOut[] {
    return JSON.parse(withLevelErrors(() => this.#raw.left_out(this.#spell(rules))));
  }

  /** One of `rooms`, by any name that the option `level` takes for it. */
  room(name: string): Room {
    return this.rooms[withLevelErrors(() => this.#raw.room(text(name, "name"))) as number];
  }

  /** Counts what rules could choose. */
  census(layers: readonly Layer[] = this.layers): Census {
    const indices = Uint32Array.from(list(layers, "layers"), (layer) => this.layers.indexOf(layer as Layer));
    return JSON.parse(this.#raw.census(indices));
  }

  /** The visible art that reaches into a region, from back to front. */
  sprites(region: Readonly<Rect> = this.bounds): Sprite[] {
    const numbers = this.#raw.sprites(...rect(region, "region"));
    return Array.from({ length: numbers.length / SPRITE_SIZE }, (_, index) => {
      const at = index * SPRITE_SIZE;
      const [image, x, y, width, height] = numbers.subarray(at);
      const corners = [5, 7, 9, 11].map((offset) => ({ x: numbers[at + offset], y: numbers[at + offset + 1] }));
      return { image, source: { x, y, width, height }, corners, opacity: numbers[at + SPRITE_SIZE - 1] };
    });
  }

  /** Adds what the rules choose, or else what `conventions()` do. After an error the world is as it was. */
  insertInto<Data>(world: World<Data>, rules: Rules = {}, placement: Placement = {}): Placed<Data> {
    return this.#insert(world, undefined, rules, placement);
  }

  /** Adds one of `rooms` alone, where it lies among the others. A rule need only match in some room that was loaded. */
  insertRoom<Data>(
    world: World<Data>,
    room: Room | string,
    rules: Rules = {},
    placement: Placement = {},
  ): Placed<Data> {
    const index = this.rooms.indexOf(typeof room === "string" ? this.room(room) : room);
    if (index < 0) refuse(room, "room", "one of the level's rooms, or its name");
    return this.#insert(world, index, rules, placement);
  }

  #insert<Data>(world: World<Data>, room: number | undefined, rules: Rules, placement: Placement): Placed<Data> {
    if (typeof object(world, "world").loadBytes !== "function") refuse(world, "world", "a world");
    const spelled = this.#spell(rules);
    const { x = 0, y = 0, scale = 1 } = options(placement, "placement", ["x", "y", "scale"]);
    const raw = withLevelErrors(() =>
      this.#raw.insert(
        world.toBytes(),
        room,
        spelled,
        finite(x, "placement.x"),
        finite(y, "placement.y"),
        finite(scale, "placement.scale"),
      ),
    );
    world.loadBytes(raw.take_world());
    return new Placed(raw, this, this.#raw, world);
  }

  /** Rules as the WebAssembly takes them. */
  #spell(rules: Rules): string {
    const given = options(rules, "rules", [...ROLES, "allowUnmatched"]);
    const roles = ROLES.some((role) => isGiven(given[role])) ? given : this.conventions();
    const chosen = ROLES.flatMap((role, index) =>
      [roles[role] ?? []].flat().map((rule) => [index, text(rule, `rules.${role}`)]),
    );
    return JSON.stringify([flag(given.allowUnmatched ?? false, "rules.allowUnmatched"), chosen]);
  }
}
