// Builds and changes a world as a scenario file says, through the package's public calls. `docs/scenarios.md` has
// the format; the Rust reader, which runs the same files, is the one that checks their syntax.

import { resolve } from "node:path";
import { Pathfinder, World } from "../../dist/hydrant.js";
import { Level } from "../../dist/levels.js";

export const camel = (word) => word.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const camelKeys = (table) => Object.fromEntries(Object.entries(table).map(([key, value]) => [camel(key), value]));

/** A name with copies stands for any of them. */
export const covers = (pattern, name) => name === pattern || name.startsWith(`${pattern}[`);

const SETTINGS = [
  "enabled",
  "layer",
  "mask",
  "user_data",
  "one_way",
  "platformer",
  "corner_assist",
  "pushable",
  "pushable_by",
  "detects",
  "carrier",
  "attached_to",
  "carries",
  "up",
  "angle",
];
/** `move` comes before `turn`, which is also one of its options. */
const VERBS = [
  "move",
  "turn",
  "move_together",
  "teleport",
  "separate",
  "insert",
  "remove",
  "set",
  "set_shape",
  "set_tile",
  "walk",
  "move_crowd",
];
const symbols = (tiles) => [...".#-/\\", ...Object.keys(tiles?.palette ?? {}).sort()];

export class Stage {
  names = new Map();
  lastMoves = new Map();
  lastReshapes = new Map();
  #bodies = new Map();
  #symbols = new Map();
  #made = 0;
  #placed;
  #levelBodies = 0;

  static async build(scenario, folder) {
    const stage = new Stage(scenario.y === "up");
    if (scenario.level) await stage.#loadLevel(scenario.level, folder);
    stage.#insert(scenario.body ?? []);
    return stage;
  }

  constructor(yUp) {
    this.world = new World({ yUp });
    this.paths = new Pathfinder(this.world);
  }

  find(name) {
    return typeof name === "string" ? (this.#bodies.get(name) ?? this.#bodies.get(`${name}[0]`)) : undefined;
  }

  #name(name, body) {
    this.#bodies.set(name, body);
    this.names.set(body, name);
  }

  async #loadLevel({ file, name, project, ...rules }, folder) {
    const level = await Level.open(resolve(folder, file), {
      level: name,
      project: project && resolve(folder, project),
    });
    this.#placed = level.insertInto(this.world, Object.keys(rules).length > 0 ? camelKeys(rules) : undefined);
    this.#nameLevel();
  }

  #nameLevel() {
    for (const body of this.#placed.bodies()) {
      if (!this.names.has(body)) this.#name(`level[${this.#levelBodies++}]`, body);
    }
  }

  /** A file may name a host or a carrier before it gives it, so attached sensors go in last, and then carriers. */
  #insert(specs) {
    const each = specs.flatMap((spec) =>
      Array.from({ length: spec.copies?.count ?? 1 }, (_, index) => {
        this.#made++;
        return { spec, index, name: spec.name ? spec.name + (spec.copies ? `[${index}]` : "") : `#${this.#made}` };
      }),
    );
    for (const { spec, index, name } of each.toSorted((a, b) => !!a.spec.attached_to - !!b.spec.attached_to)) {
      const shape = this.shape(spec);
      const [dx, dy] = spec.copies?.offset ?? [0, 0];
      const { carrier: _, angle, ...settings } = this.#settings(spec);
      const add = { solid: "addSolid", actor: "addActor", sensor: "addSensor" }[spec.kind ?? "solid"];
      const place = { x: shape.x + dx * index, y: shape.y + dy * index };
      const body = this.world[add]({ userData: 0, ...shape, ...place, ...settings, origin: spec.origin });
      if (angle) body.angle = angle;
      this.#name(name, body);
      this.#symbols.set(body, symbols(spec.tiles));
    }
    for (const { spec, name } of each) if (spec.carrier) this.find(name).carrier = this.find(spec.carrier);
  }

  #settings(table) {
    const convert = ([key, value]) => {
      if (key === "carrier" || key === "attached_to") return [key === "carrier" ? key : "attachedTo", this.find(value)];
      return [camel(key), key === "platformer" && value ? camelKeys(value) : value];
    };
    return Object.fromEntries(
      Object.entries(table)
        .filter(([key]) => SETTINGS.includes(key))
        .map(convert),
    );
  }

  shape({ rect, circle, capsule, polygon, holes, polyline, compound, tiles, rotate, at }) {
    const [x, y] = at ?? rect ?? circle ?? capsule ?? tiles?.at ?? [0, 0];
    const [, , width, height] = rect ?? capsule ?? [];
    const form = tiles
      ? this.#grid(tiles)
      : { width, height, radius: circle?.[2], capsule: !!capsule, polygon, holes, polyline };
    const parts = compound?.map((it) => ({ ...this.shape(it), tag: it.tag, layer: it.layer, oneWay: it.one_way }));
    return { x, y, rotated: rotate, ...form, compound: parts };
  }

  #grid(tiles) {
    const [x, y] = tiles.size;
    const [top, bottom] = this.world.isYUp ? [y, 0] : [0, y];
    const slope = (peak) => ({
      shapes: [
        {
          polygon: [
            [0, bottom],
            [x, bottom],
            [peak, top],
          ],
        },
      ],
    });
    const known = symbols(tiles);
    const own = known.slice(5).map((symbol) => tiles.palette[symbol]);
    const custom = own.map((tile) => ({ ...camelKeys(tile), shapes: tile.shapes?.map((shape) => this.shape(shape)) }));
    const rows = tiles.rows.map((row) => [...row].map((symbol) => known.lastIndexOf(symbol)));
    const palette = ["empty", "full", { oneWay: true }, slope(x), slope(0), ...custom];
    return { tiles: this.world.isYUp ? rows.reverse() : rows, cellSize: { x, y }, palette };
  }

  /** `undefined` for a plain move, so that those take the same way as a game's. */
  moveOptions({ response, responses, drop_through: dropThrough, snap, turn }) {
    const applies =
      (part) =>
      ({ body, layer, tag = part.tag }) =>
        (body === undefined || covers(body, this.names.get(part.body))) &&
        (layer === undefined || layer & part.layer) &&
        tag === part.tag;
    const respond = responses && ((part) => responses.find(applies(part))?.response);
    const options = { response, respond, dropThrough, snap, turn };
    return Object.values(options).some((value) => value !== undefined) ? options : undefined;
  }

  #note(bodies, moved) {
    for (const body of bodies) this.lastMoves.set(body, moved);
    return moved;
  }

  #moveCrowd({ move_crowd: names, by, to, speed }) {
    const named = (name) => this.world.bodies().filter((body) => covers(name, this.names.get(body)));
    const wish = (body, index) => {
      if (by) return by[index];
      const { x, y } = this.paths.toward(body, ...to);
      const distance = Math.sqrt((to[0] - body.x) * (to[0] - body.x) + (to[1] - body.y) * (to[1] - body.y));
      return [x, y].map((part) => part * Math.min(speed, distance));
    };
    const deltas = names.flatMap((name, index) => named(name).flatMap((body) => wish(body, index)));
    this.world.moveCrowd(names.flatMap(named), deltas);
  }

  /** Gives the result, if the action was a move. */
  perform(action) {
    if ("set_tile_id" in action) {
      this.#placed.setTileId(action.set_tile_id, ...action.cell, action.id);
      return this.#nameLevel();
    }
    const verb = VERBS.find((key) => key in action);
    const body = this.find(action[verb]);
    switch (verb) {
      case "move":
        return this.#note([body], body.moveBy(...action.by, this.moveOptions(action)));
      case "turn":
        return this.#note([body], body.turnBy(action.degrees));
      case "separate":
        return this.#note([body], body.separate());
      case "move_together": {
        const bodies = action.move_together.map((name) => this.find(name));
        return this.#note(bodies, this.world.moveTogether(bodies, ...action.by));
      }
      case "teleport": {
        const [x, y] = action.position ?? action.center;
        const from = action.position ? body : body.center;
        body.teleport(x + (body.x - from.x), y + (body.y - from.y));
        break;
      }
      case "walk":
        for (const { x, y } of this.paths.find(body, ...action.to).points) body.moveBy(x - body.x, y - body.y);
        break;
      case "move_crowd":
        this.#moveCrowd(action);
        break;
      case "insert":
        this.#insert([action.insert]);
        break;
      case "remove":
        body.remove();
        break;
      case "set":
        Object.assign(body, this.#settings(action));
        break;
      case "set_shape": {
        const [shape, { nudge }] = [this.shape(action.shape), action];
        const isDone = (action.force ? body.forceShape(shape) : body.setShape(shape, { nudge })) !== "blocked";
        this.lastReshapes.set(body, isDone);
        if (isDone) this.#symbols.set(body, symbols(action.shape.tiles));
        break;
      }
      case "set_tile":
        body.setTile(...action.cell, (this.#symbols.get(body) ?? ["."]).lastIndexOf(action.tile));
        break;
      default:
        throw new Error(`unknown action ${JSON.stringify(action)}`);
    }
    return undefined;
  }
}
