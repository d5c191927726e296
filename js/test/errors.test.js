// The class, code and argument of each kind of error. `world.test.js` has more of the messages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "../dist/hydrant.js";
import { Level } from "../dist/levels.js";

const FAR = 1e300;
const BOX = { x: 0, y: 0, width: 5, height: 5 };

const world = new World();
const dog = world.addActor(BOX);
const map = world.addSolid({ x: 10, y: 0, tiles: [[1]], cellSize: 8 });
const gone = world.addSolid(BOX);
gone.remove();

/** The error of a call, which must throw. */
function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  assert.fail(`${call} did not throw`);
}

test("an error about an argument has a code, and names the argument as its message does", () => {
  for (const [call, name, code, argument] of [
    [() => dog.moveBy(5), "TypeError", "wrong-type", "dy"],
    [() => dog.touches("up"), "TypeError", "wrong-type", "side"],
    [() => world.addSolid({}), "TypeError", "wrong-type", "solid"],
    [() => dog.moveBy(1, 0, { snapp: true }), "TypeError", "unknown-key", "options"],
    [() => world.addSolid({ ...BOX, oneway: true }), "TypeError", "unknown-key", "solid.oneway"],
    [() => dog.moveBy(Number.NaN, 0), "RangeError", "not-finite", "dx"],
    [() => world.addSolid({ ...BOX, width: 0 }), "RangeError", "not-positive", "rect.width"],
    [() => world.atPoint(0, 0, { mask: 0.5 }), "RangeError", "out-of-range", "filter.mask"],
    [() => world.addSolid({ tiles: [[1, 1], [1]], cellSize: 8 }), "RangeError", "partial-row", "solid.tiles[1]"],
    [() => dog.setInfo({ kind: "solid" }), "RangeError", "unsuitable", "changes.kind"],
    [() => dog.setInfo({ oneWay: true }), "RangeError", "unsuitable", "a body with oneWay"],
    [() => map.setInfo({ cornerAssist: 1 }), "RangeError", "unsuitable", "a body with cornerAssist"],
    [() => gone.x, "Error", "stale-handle", "body"],
    [() => gone.moveBy(1, 0), "Error", "stale-handle", "body"],
    [() => world.addSensor({ ...BOX, attachedTo: gone }), "Error", "stale-handle", "attachedTo"],
    [() => new World().atPoint(0, 0, { exclude: dog }), "Error", "stale-handle", "filter.exclude[0]"],
  ]) {
    const error = thrownBy(call);
    assert.deepEqual([error.name, error.code, error.argument], [name, code, argument], String(call));
    assert.ok(error.message.startsWith(`${argument} `), error.message);
  }
});

test("the library's arguments have their JavaScript names", () => {
  for (const [argument, call] of [
    ["dx", () => dog.moveBy(FAR, 0)],
    ["dy", () => dog.moveBy(0, FAR)],
    ["dx", () => dog.probe(FAR, 0)],
    ["dy", () => dog.probe(0, FAR)],
    ["x", () => dog.teleport(FAR, 0)],
    ["y", () => dog.teleport(0, FAR)],
    ["x", () => world.atPoint(FAR, 0)],
    ["y", () => world.atPoint(0, FAR)],
    ["x", () => world.castRay(FAR, 0, 1, 1)],
    ["y", () => world.castRay(0, FAR, 1, 1)],
    ["column", () => map.setTile(1, 0, 1)],
    ["row", () => map.setTile(0, 1, 1)],
    ["cellSize.x", () => world.addSolid({ tiles: [[1]], cellSize: [FAR, 1] })],
    ["cellSize.y", () => world.addSolid({ tiles: [[1]], cellSize: [1, FAR] })],
    ["cornerAssist", () => dog.setInfo({ cornerAssist: FAR })],
    ["cornerCorrection", () => dog.setInfo({ platformer: { cornerCorrection: FAR } })],
    ["maxSlope", () => dog.setInfo({ platformer: { maxSlope: FAR } })],
    ["stepHeight", () => dog.setInfo({ platformer: { stepHeight: FAR } })],
  ]) {
    const message = new RegExp(`^${argument} is (1|1e\\+300), but must be from [-.\\d]+ to [.\\d]+$`);
    assert.throws(call, { name: "RangeError", code: "out-of-range", argument, message }, String(call));
  }
});

test("shapes and bytes that cannot be used say why", () => {
  const bytes = world.toBytes();
  const bowTie = [
    { x: 0, y: 0 },
    { x: 9, y: 8 },
    { x: 9, y: 0 },
    { x: 0, y: 8 },
  ];
  const version = "HYDRANT".length + 1;
  for (const [call, code, argument, message] of [
    [() => world.addSolid({ polygon: bowTie }), "self-crossing", "polygon", /the edge from \(0, 0\) to \(9, 8\)/],
    [() => world.addSolid({ tiles: [1, 1, 1], columns: 2, cellSize: 8 }), "partial-row", "grid", /3 cells, .* of 2$/],
    [() => world.loadBytes(bytes.with(0, 0)), "not-a-save", "bytes", /do not start with HYDRANT$/],
    [() => world.loadBytes(bytes.with(version, 99)), "newer-save", "bytes", /version 99, newer than \d+:/],
    [() => world.loadBytes(bytes.slice(0, 40)), "truncated-save", "bytes", RegExp(`40 bytes, .* ${bytes.length}$`)],
    [() => world.loadBytes(bytes.with(60, bytes[60] ^ 1)), "damaged-save", "bytes", /is damaged: \w/],
  ]) {
    assert.throws(call, { name: "RangeError", code, argument, message }, String(call));
  }
});

test("a call that is wrong whatever its arguments has a code too", () => {
  const freed = new World();
  freed.free();
  for (const [call, name, fields] of [
    [() => freed.size, "Error", { code: "freed-world" }],
    [() => dog.dryRun(20, 0, { respond: () => dog.remove() }), "Error", { code: "in-callback" }],
    [() => Object.assign(dog, { x: 1 }), "TypeError", { code: "read-only", argument: "x" }],
  ]) {
    const error = thrownBy(call);
    assert.deepEqual([error.name, { ...error }], [name, fields], String(call));
  }
});

test("the level readers' errors have codes", () => {
  assert.throws(() => Level.load("a.tmx", {}), { name: "LevelError", code: "bad-level", kind: "read" });
  assert.throws(() => Level.load(5, {}), { name: "TypeError", code: "wrong-type", argument: "path" });
});
