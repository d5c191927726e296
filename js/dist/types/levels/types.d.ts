import type { Rect, Vector } from "../types.js";
/** A Tiled property or an LDtk field. Colours, file names and enum values are strings. */
export type Value = boolean | number | string | readonly Value[] | Properties;
/** What the editor attached to a map, a layer, an object or a tile. */
export interface Properties {
    readonly [name: string]: Value;
}
/** A file's bytes, its text, or its JSON once parsed. */
export type Contents = Uint8Array | ArrayBuffer | string | object;
/** Files by their paths, or a function that is asked once for each path. It is never asked for an image. */
export type Files = Readonly<Record<string, Contents>> | ((path: string) => Contents | undefined);
/** How a level is read. */
export interface LoadOptions {
    /** Takes one level of an LDtk project, by its name, `World/Level` or iid, or one map of a Tiled world, at (0, 0). */
    level?: string;
    /** Takes the levels of every world and depth, though they may lie over one another: for `insertRoom`. */
    everyLevel?: boolean;
    /** Takes the defaults of Tiled's classes from this `.tiled-project` file, instead of looking for one. */
    project?: string;
}
/** What a part of a level becomes in a world. */
export type Role = "solid" | "oneWay" | "sensor";
/** Says what in a level takes each role, with rules such as `"layer=Ground"` and `"class=coin"`. */
export interface Rules extends Partial<Record<Role, string | readonly string[]>> {
    /** Lets a rule match nothing, which is otherwise an error. */
    allowUnmatched?: boolean;
}
/** Where the level's (0, 0) goes in the world, and how many units a pixel is. */
export interface Placement extends Partial<Vector> {
    /** By default 1. */
    scale?: number;
}
/** A layer of tiles, values or objects, with what it inherits from its groups. */
export interface Layer {
    /** Its own name. */
    readonly name: string;
    /** The names of its groups and its own, joined by `/`. */
    readonly path: string;
    /** What it holds. `"values"` is an LDtk IntGrid. */
    readonly kind: "tiles" | "values" | "objects" | "image";
    /** Its Tiled class, or empty. */
    readonly class: string;
    /** Its properties. */
    readonly properties: Properties;
    /** A hidden layer blocks like any other. */
    readonly visible: boolean;
    /** For LDtk or a Tiled world, an index into `rooms`. */
    readonly room?: number;
    /** How many of its cells are filled. */
    readonly cellCount: number;
    /** The box round its filled cells and objects, if it has any. */
    readonly bounds?: Readonly<Rect>;
}
/** A Tiled object, with its template applied, or an LDtk entity. */
export interface LevelObject {
    /** Its Tiled id or LDtk iid. */
    readonly id: string;
    /** Its name, or empty. */
    readonly name: string;
    /** Its Tiled class or LDtk identifier. */
    readonly class: string;
    /** Its LDtk tags. */
    readonly tags: readonly string[];
    /** Its properties or fields. */
    readonly properties: Properties;
    /** Its shape in the editor. */
    readonly kind: "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "tile" | "point" | "text";
    /** The point that the editor places it by: a corner for most shapes, or an entity's pivot. */
    readonly position: Readonly<Vector>;
    /** In degrees, clockwise about `position`. */
    readonly rotation: number;
    /** The box round it. */
    readonly bounds: Readonly<Rect>;
    /** Its outline, with curves flattened: a patrol's path, for one. */
    readonly points: readonly Readonly<Vector>[];
    /** An index into `layers`. */
    readonly layer: number;
}
/** One level of an LDtk project, or one map of a Tiled world. */
export interface Room {
    /** A level's identifier, or the path from the world to a map, without its extension. */
    readonly name: string;
    /** Where it lies. */
    readonly bounds: Readonly<Rect>;
    /** A level's fields, or a map's properties. */
    readonly properties: Properties;
}
/** A tile of a tileset, or a value of an IntGrid. */
export interface TileType {
    /** The tag that contacts with it carry. */
    readonly number: number;
    /** Its id within its tileset, or the IntGrid value. */
    readonly id: number;
    /** The name of its tileset. */
    readonly tileset?: string;
    /** Its Tiled class, or an IntGrid value's name. */
    readonly class: string;
    /** Its LDtk enum tags, or an IntGrid value's group. */
    readonly tags: readonly string[];
    /** Its properties. */
    readonly properties: Properties;
    /** How many collision shapes were drawn on it. */
    readonly shapeCount: number;
}
/** The thing in a level that a body, or a cell of one, was made from. */
export interface Source {
    /** What the rules made it. */
    readonly role: Role;
    /** The layer that it is in. */
    readonly layer: Layer;
    /** The object, unless it is a cell. */
    readonly object: LevelObject | undefined;
    /** The tile or value, if it has one. */
    readonly tile: TileType | undefined;
}
/** How much of one layer took one role. */
export interface Tally {
    /** An index into `layers`. */
    readonly layer: number;
    /** The role. */
    readonly role: Role;
    /** How many cells took it. */
    readonly cells: number;
    /** How many objects took it. */
    readonly objects: number;
}
/** Cells that no rule chooses, though they have a name or a property and their layer has solids. */
export interface LeftOut {
    /** The rule that would choose them. */
    readonly rule: string;
    /** The role that their name suggests. */
    readonly role: Role;
    /** How many they are. */
    readonly cells: number;
}
/** An image that a level is drawn with. It is never opened here. */
export interface LevelImage {
    /** Joined to the folder of the file that names it. */
    readonly path: string;
    /** A colour to draw as transparent, as `#rrggbb`. */
    readonly transparent?: string;
}
/** A part of an image, and where it is drawn. */
export interface Sprite {
    /** An index into `images`. */
    readonly image: number;
    /** The part of the image, in pixels. */
    readonly source: Readonly<Rect>;
    /** Where the source's top-left, top-right, bottom-right and bottom-left corners go. */
    readonly corners: readonly Readonly<Vector>[];
    /** From 0 to 1. */
    readonly opacity: number;
}
/** How many cells and objects have each name. */
export type Counts = Readonly<Record<string, number>>;
/** The names that rules can use, each with the number of cells and objects that have it. */
export interface Census {
    /** For `class=`. */
    readonly classes: Counts;
    /** By name, then by value. */
    readonly properties: Readonly<Record<string, Counts>>;
    /** How many have collision shapes drawn on their tiles. */
    readonly withShapes: number;
    /** The IntGrid values. */
    readonly values: readonly {
        readonly number: number;
        readonly name: string;
        readonly count: number;
    }[];
    /** The groups of IntGrid values. */
    readonly valueGroups: Counts;
    /** The LDtk tags. */
    readonly tags: Counts;
    /** The LDtk entities. */
    readonly entities: Counts;
    /** For `tile=`: the ids of tiles. */
    readonly tiles: Counts;
}
