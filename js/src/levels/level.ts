import { finite, flag, isGiven, isObject, list, object, options, rect, refuse, text } from "../check.js";
import { initSync, RawLevel } from "../generated/hydrant_wasm_levels.js";
import wasm from "../generated/hydrant_wasm_levels_bg.wasm";
import { fromHex } from "../hex.js";
import type { Rect, Vector } from "../types.js";
import type { World } from "../world.js";
import { withLevelErrors } from "./error.js";
import { download, locate, reader } from "./files.js";
import { Placed } from "./placed.js";
import type {
  Census,
  Files,
  Layer,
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

initSync({ module: fromHex(wasm) });

const ROLES = ["solid", "oneWay", "sensor"] as const;
const SPRITE_SIZE = 14;

/** A Tiled map, or one or more levels of an LDtk project. Everything in it is in the editor's pixels, with y down. */
export class Level {
  /** The editor that made it. */
  declare readonly format: "tiled" | "ldtk";
  /** Where it lies. */
  declare readonly bounds: Readonly<Rect>;
  /** The size of a cell. */
  declare readonly tileSize: Readonly<Vector>;
  /** As `#rrggbb`. */
  declare readonly background?: string;
  /** A Tiled map's properties. Those of LDtk levels are in `rooms`. */
  declare readonly properties: Properties;
  /** Every layer other than groups, from back to front. */
  declare readonly layers: readonly Layer[];
  /** Every Tiled object or LDtk entity, whether it blocks or not. */
  declare readonly objects: readonly LevelObject[];
  /** The LDtk levels that were loaded. */
  declare readonly rooms: readonly Room[];
  /** The name of every level in the LDtk project, loaded or not. */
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

  private constructor(raw: RawLevel) {
    const description = JSON.parse(raw.describe());
    Object.assign(this, description, { spawn: description.objects[description.spawn] });
    this.#raw = raw;
  }

  /** Reads the level at `path`, and the files that it refers to, from `files`. */
  static load(path: string, files: Files, settings: LoadOptions = {}): Level {
    const { level } = options(settings, "options", ["level"]);
    if (typeof files !== "function" && !isObject(files))
      refuse(files, "files", "an object of files by path, or a function");
    const name = isGiven(level) ? text(level, "options.level") : undefined;
    return new Level(withLevelErrors(() => new RawLevel(text(path, "path"), name, reader(files))));
  }

  /** Fetches a level and the files that it refers to. In Node, it also reads them from disk. */
  static async open(place: string | URL, settings: LoadOptions = {}): Promise<Level> {
    const url = locate(place instanceof URL ? place : text(place, "path"));
    const own = url.pathname.startsWith("/") ? decodeURIComponent(url.pathname) : "level";
    const fetched = new Map<string, () => Uint8Array>();
    // Which file is needed next is known only by reading the last, and reading cannot wait. So it starts again.
    for (;;) {
      let missing: string | undefined;
      try {
        const read = (path: string) => {
          if (!fetched.has(path)) missing ??= path;
          return fetched.get(path)?.();
        };
        const level = Level.load(own, read, settings);
        if (missing === undefined) return level;
      } catch (error) {
        if (missing === undefined) throw error;
      }
      const path = missing;
      const get = async () =>
        download(path === own ? url : new URL(path.split("/").map(encodeURIComponent).join("/"), url));
      fetched.set(
        path,
        await get().then(
          (bytes) => () => bytes,
          (error) => () => {
            throw error;
          },
        ),
      );
    }
  }

  /** The rules that the level's names suggest. */
  conventions(): Record<Role, string[]> {
    return JSON.parse(this.#raw.conventions());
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
    if (typeof object(world, "world").loadBytes !== "function") refuse(world, "world", "a world");
    const given = options(rules, "rules", [...ROLES, "allowUnmatched"]);
    const roles = ROLES.some((role) => isGiven(given[role])) ? given : this.conventions();
    const chosen = ROLES.flatMap((role, index) =>
      [roles[role] ?? []].flat().map((rule) => [index, text(rule, `rules.${role}`)]),
    );
    const { x = 0, y = 0, scale = 1 } = options(placement, "placement", ["x", "y", "scale"]);
    const raw = withLevelErrors(() =>
      this.#raw.insert(
        world.toBytes(),
        JSON.stringify(chosen),
        flag(given.allowUnmatched ?? false, "rules.allowUnmatched"),
        finite(x, "placement.x"),
        finite(y, "placement.y"),
        finite(scale, "placement.scale"),
      ),
    );
    world.loadBytes(raw.take_world());
    return new Placed(raw, this, this.#raw, world);
  }
}
