// Asks the world a check's question, and compares the answers.

import assert from "node:assert/strict";
import { camel, covers } from "./stage.js";

const SUBJECTS = [
  "body",
  "dry_run",
  "clip",
  "ray",
  "cast",
  "point",
  "region",
  "probe",
  "fit",
  "touches",
  "nearest",
  "path",
  "toward",
];
const ARGUMENTS = [
  "within",
  "by",
  "velocity",
  "filter",
  "offset",
  "shape",
  "side",
  "radius",
  "to",
  "max_length",
  "response",
  "responses",
  "drop_through",
  "snap",
  "turn",
];
const IN_ANY_ORDER = ["sensors", "touching", "displaced", "crushes", "finds"];

const pair = (vector) => (vector ? [vector.x, vector.y] : false);

/** Functions by key, so that only what a check asks for is worked out. */
function answers(stage, check, { starts, events }) {
  const { world } = stage;
  const name = (body) => stage.names.get(body);
  const part = ({ body, cell, tag, point, normal, fraction, distance }) => ({
    body: name(body),
    cell: cell && [cell.column, cell.row],
    tag,
    point: pair(point),
    normal: pair(normal),
    fraction,
    distance,
  });
  const ofPlace = (place, delta) => ({
    position: () => pair(place.position),
    moved_x: () => delta().x,
    moved_y: () => delta().y,
    on_floor: () => place.touching.floor,
    on_wall: () => place.touching.wall,
    on_ceiling: () => place.touching.ceiling,
    touching: () => ["top", "bottom", "left", "right"].filter((side) => place.touching[side]),
  });
  const ofMove = (moved) => ({
    normal: () => pair(moved.contacts[0]?.normal),
    turned: () => moved.turned,
    overlapping: () => moved.overlapping,
    contacts: () => moved.contacts.map(part),
    crossed: () => moved.crossed.map(part),
    displaced: () => moved.displaced.map(({ body, by }) => ({ body: name(body), by: pair(by) })),
    crushes: () =>
      moved.crushes.map((it) => ({
        body: name(it.actor),
        by: name(it.by),
        against: name(it.against),
        excess: pair(it.excess),
      })),
  });
  const ofCast = (method, ...args) => {
    const first = () => world[method](...args, filter);
    return {
      hit: () => pair(first()?.point),
      miss: () => first() === undefined,
      first: () => (first() ? part(first()) : false),
      all: () => world[`${method}All`](...args, filter).map(part),
    };
  };
  const finds = (parts) => ({ finds: () => parts.map(part) });

  const filter = check.filter && toFilter(stage, check.filter);
  const subject = SUBJECTS.find((key) => key in check);
  const body = stage.find(check[subject]);
  const start = () => starts.get(body) ?? body;
  const offset = check.offset ?? [0, 0];
  switch (subject) {
    case "body":
      return {
        ...ofPlace(body, () => ({ x: body.x - start().x, y: body.y - start().y })),
        ...ofMove(stage.lastMoves.get(body)),
        // Of the angles that mean the same, the nearest to the one expected.
        angle: () => body.angle + 360 * Math.round((check.angle - body.angle) / 360),
        center: () => pair(body.center),
        center_x: () => body.center.x,
        center_y: () => body.center.y,
        bounds: () => [...pair(body.bounds), body.width, body.height],
        floor: () => (body.floor ? part(body.floor) : false),
        sensors: () => body.sensorsOverlapping().map(part),
        reshaped: () => stage.lastReshapes.get(body),
        exists: () => body.exists,
        user_data: () => body.userData,
      };
    case "dry_run": {
      const moved = body.dryRun(...check.by, stage.moveOptions(check));
      return { ...ofPlace(moved, () => moved.delta), ...ofMove(moved) };
    }
    case "clip":
      return { gives: () => pair(stage.lastMoves.get(body).clip({ x: check.velocity[0], y: check.velocity[1] })) };
    case "ray":
      return ofCast("castRay", ...check.ray);
    case "cast":
      return ofCast("castShape", stage.shape(check.cast), ...check.by);
    case "nearest": {
      const found = world.nearest(...check.nearest, check.radius, filter);
      return { miss: () => found === undefined, first: () => (found ? part(found) : false) };
    }
    case "path": {
      const { points, length, complete } = stage.paths.find(body, ...check.to, {
        ...filter,
        maxLength: check.max_length,
      });
      return {
        complete: () => complete,
        length: () => length,
        end: () => pair(points.at(-1)),
        points: () => points.map(pair),
      };
    }
    case "toward":
      return { gives: () => pair(stage.paths.toward(body, ...check.to)) };
    case "point":
      return finds(world.atPoint(...check.point, filter));
    case "region":
      return finds(world.inShape(stage.shape(check.region), filter));
    case "probe":
      return finds(body.probe(...offset, filter));
    case "touches":
      return finds(body.touches(check.side, filter));
    case "fit":
      return { fits: () => body.fits(...offset, stage.shape(check.shape), filter) };
    default:
      return { events: () => events };
  }
}

function toFilter(stage, { mask, kinds, exclude = [], tag, one_ways: oneWays }) {
  const isExcluded = (body) => exclude.some((pattern) => covers(pattern, stage.names.get(body)));
  const matching = tag === undefined ? undefined : (part) => part.tag === tag;
  return {
    mask,
    kinds,
    exclude: stage.world.bodies().filter(isExcluded),
    matching,
    oneWays: oneWays && camel(oneWays),
  };
}

/** The words may leave out the tag, and which copy it was. */
function describesEvent(words, { kind, names, tag }) {
  const spellings = names.map((name) => [name, name.replace(/\[\d+\]$/, "")]);
  const subjects = spellings.reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => `${head} ${tail}`)));
  return subjects.some((subject) => [`${kind} ${subject}`, `${kind} ${subject} tag ${tag}`].includes(words));
}

function accepts(expected, actual, within, isInAnyOrder) {
  if (typeof expected === "number")
    return Array.isArray(actual)
      ? actual.length === expected
      : typeof actual === "number" && Math.abs(actual - expected) <= within;
  if (typeof expected === "string")
    return actual.kind ? describesEvent(expected, actual) : covers(expected, actual.body ?? actual);
  if (typeof expected !== "object") return expected === actual;
  if (!Array.isArray(expected))
    return Object.entries(expected).every(([key, value]) => accepts(value, actual[key], within));
  if (expected.length !== actual?.length) return false;
  if (!isInAnyOrder || expected.length === 0)
    return expected.every((item, index) => accepts(item, actual[index], within));
  const [first, ...rest] = expected;
  return actual.some(
    (item, index) => accepts(first, item, within) && accepts(rest, actual.toSpliced(index, 1), within, true),
  );
}

export function verify(stage, check, history, where) {
  const answer = answers(stage, check, history);
  const keys = Object.keys(check).filter((key) => !SUBJECTS.includes(key) && !ARGUMENTS.includes(key));
  assert.ok(keys.length > 0, `${where}: a check expects nothing`);
  for (const key of keys) {
    const actual = answer[key]();
    if (!accepts(check[key], actual, check.within ?? 1e-9, IN_ANY_ORDER.includes(key))) {
      assert.fail(`${where}: ${key} of ${JSON.stringify(check)} is ${JSON.stringify(actual)}`);
    }
  }
}
