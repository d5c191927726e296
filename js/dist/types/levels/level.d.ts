import type { Rect, Vector } from "../types.js";
import type { World } from "../world.js";
import { Placed } from "./placed.js";
import type { Census, Files, Layer, LeftOut, LevelImage, LevelObject, LoadOptions, Placement, Properties, Role, Room, Rules, Sprite } from "./types.js";
/** A Tiled map or world, or levels of an LDtk project. Everything in it is in pixels as the editor draws it, with y down. */
export declare class Level {
    #private;
    /** The editor that made it. */
    readonly format: "tiled" | "ldtk";
    /** How its cells are arranged; for a Tiled world, those of the first map. */
    readonly orientation: "orthogonal" | "isometric" | "staggered" | "hexagonal";
    /** Where it lies. */
    readonly bounds: Readonly<Rect>;
    /** The size of a cell. */
    readonly tileSize: Readonly<Vector>;
    /** As `#rrggbb`. */
    readonly background?: string;
    /** A Tiled map's or world's properties. Those of a world's maps and of LDtk levels are in `rooms`. */
    readonly properties: Properties;
    /** Every layer other than groups, from back to front. */
    readonly layers: readonly Layer[];
    /** Every Tiled object or LDtk entity, whether it blocks or not. */
    readonly objects: readonly LevelObject[];
    /** The LDtk levels, or the maps of a Tiled world, that were loaded. */
    readonly rooms: readonly Room[];
    /** The name of every level in the project or world, loaded or not. */
    readonly levelNames: readonly string[];
    /** Every file that was read, the level's own first. */
    readonly files: readonly string[];
    /** The images that its sprites are cut from. */
    readonly images: readonly LevelImage[];
    /** What was odd in the files. */
    readonly warnings: readonly string[];
    /** The object where the player starts, going by its name or class. */
    readonly spawn: LevelObject | undefined;
    /** How it is meant to be seen, if its names give a hint. */
    readonly view?: "side" | "topDown";
    private constructor();
    /** Reads the level at `path`, and the files that it refers to, from `files`. */
    static load(path: string, files: Files, settings?: LoadOptions): Level;
    /** Fetches a level and the files that it refers to. In Node, it also reads them from disk. */
    static open(place: string | URL, settings?: LoadOptions): Promise<Level>;
    /** The rules that the level's names suggest. */
    conventions(): Record<Role, string[]>;
    /** The named cells that the rules, or else `conventions()`, leave out of layers where they find solids. */
    leftOut(rules?: Rules): LeftOut[];
    /** One of `rooms`, by any name that the option `level` takes for it. */
    room(name: string): Room;
    /** Counts what rules could choose. */
    census(layers?: readonly Layer[]): Census;
    /** The visible art that reaches into a region, from back to front. */
    sprites(region?: Readonly<Rect>): Sprite[];
    /** Adds what the rules choose, or else what `conventions()` do. After an error the world is as it was. */
    insertInto<Data>(world: World<Data>, rules?: Rules, placement?: Placement): Placed<Data>;
    /** Adds one of `rooms` alone, where it lies among the others. A rule need only match in some room that was loaded. */
    insertRoom<Data>(world: World<Data>, room: Room | string, rules?: Rules, placement?: Placement): Placed<Data>;
}
