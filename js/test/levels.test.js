import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test } from "node:test";
import { World } from "../dist/hydrant.js";
import { Level, LevelError } from "../dist/levels.js";
import { inRepo } from "./support.js";

const fixture = (name) => inRepo("crates/hydrant-levels/tests/fixtures", name);
const RULES = {
  solid: ["layer=Ground,property=collides", "class=solid"],
  oneWay: "class=one-way",
  sensor: "class=water",
};

function checksumOf(level, rules) {
  const world = new World();
  assert.ok(level.insertInto(world, rules).bodies().length > 0);
  return world.checksum();
}

test("a level joins a world whose bodies stay good, and a contact leads back to its tile", async () => {
  const level = await Level.open(fixture("yard.tmx"));
  const world = new World();
  const dog = world.addActor({ x: 0, y: 0, width: 12, height: 10, origin: "feet", userData: { name: "dog" } });
  const placed = level.insertInto(world, RULES, { x: 1000 });
  const { x, y } = placed.point(level.spawn.position);
  assert.equal(x, level.spawn.position.x + 1000);
  dog.teleport(x, y);
  const [{ body, tag }] = dog.moveBy(-100, 0).contacts;
  const { role, layer, tile } = placed.source(body, tag);
  assert.deepEqual(
    [role, layer.name, tile.tileset, tile.id, dog.userData],
    ["solid", "Ground", "yard", 0, { name: "dog" }],
  );
  assert.equal(placed.source(dog), undefined);
  assert.equal(placed.bodies().length, world.size - 1);
  assert.ok(level.census().classes.water > 0);
  assert.equal(level.sprites()[0].source.width, level.tileSize.x);
});

test("files can come from disk, memory or a server", async (context) => {
  const server = createServer(({ url }, response) => {
    readFile(fixture(url.replace(/^\/my%20maps\/|\?.*/g, ""))).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  }).listen(0, "127.0.0.1");
  context.after(() => server.close());
  await once(server, "listening");
  const folder = `http://127.0.0.1:${server.address().port}/my maps`;
  const files = {
    "yard.tmx": readFileSync(fixture("yard.tmx"), "utf8"),
    "yard.tsx": readFileSync(fixture("yard.tsx")),
  };
  const expected = checksumOf(await Level.open(fixture("yard.tmx")), RULES);
  for (const level of [
    Level.load("yard.tmx", files),
    Level.load("yard.tmx", (path) => files[path]),
    await Level.open(`${folder}/yard.tmx?v=2`),
  ]) {
    assert.equal(checksumOf(level, RULES), expected);
  }
  await assert.rejects(Level.open(`${folder}/moon.tmx`), /moon.tmx: the server answered 404/);
});

test("LDtk, from parsed JSON, by its conventions, in a world of metres with y up", () => {
  const project = JSON.parse(readFileSync(fixture("caves.ldtk"), "utf8"));
  const level = Level.load("caves.ldtk", { "caves.ldtk": project }, { level: "Entrance" });
  assert.deepEqual([level.format, level.rooms.map((room) => room.name)], ["ldtk", ["Entrance"]]);
  assert.equal(checksumOf(level), checksumOf(level, level.conventions()));
  const placed = level.insertInto(new World({ yUp: true }), undefined, { scale: 1 / 16, y: 3 });
  assert.deepEqual(placed.rect(level.bounds), { x: 0, y: 0, width: 4, height: 3 });
});

test("errors name their cause, and leave the world as it was", async () => {
  const text = readFileSync(fixture("yard.tmx"), "utf8");
  assert.throws(
    () => Level.load("yard.tmx", { "yard.tmx": text }),
    /yard.tmx:\d+:\d+: .*yard.tsx: no such file was given, only yard.tmx/,
  );
  assert.throws(() => Level.load("yard.tmx", () => text.slice(0, 150)), /yard.tmx:\d+/);
  assert.throws(() => Level.load("yard.tmx", async () => text), /is a promise, but must be bytes/);
  await assert.rejects(Level.open(fixture("moon.tmx")), /moon.tmx: ENOENT/);
  const [level, world] = [await Level.open(fixture("yard.tmx")), new World()];
  assert.throws(() => level.insertInto(world, { solid: ["layer=Ground", "layer=Sky"] }), /layer=Sky/);
  assert.throws(() => level.insertInto(world, { solids: "layer=Ground" }), /no key "solids"/);
  assert.throws(() => level.insertInto(undefined), /world is undefined/);
  assert.equal(world.size, 0);
  assert.ok(
    level.insertInto(world, { solid: ["layer=Ground", "layer=Sky"], allowUnmatched: true }).tallies[0].cells > 0,
  );
});

test("an error tells its kind, file and line", async () => {
  const broken = { "a.tmx": '<map version="1.10">\n<layer></map>' };
  assert.throws(() => Level.load("a.tmx", broken), { name: "LevelError", kind: "malformed", file: "a.tmx", line: 2 });
  assert.throws(() => Level.load("a.tmx", {}), { kind: "read", message: /no such file was given$/ });
  const level = await Level.open(fixture("yard.tmx"));
  const isUnmatched = (error) => error instanceof LevelError && error.kind === "noMatch";
  assert.throws(() => level.insertInto(new World(), { solid: "layer=Nowhere" }), isUnmatched);
});

test("rules that name no role leave the choice to the conventions", async () => {
  const level = await Level.open(fixture("yard.tmx"));
  assert.equal(checksumOf(level, {}), checksumOf(level, level.conventions()));
});

const TOWN = ["town.world", "town.tiled-project", "square.tmx", "lane-1-0.tmj"];
const townFiles = () => Object.fromEntries(TOWN.map((name) => [`maps/${name}`, readFileSync(fixture(`town/${name}`))]));

test("a world finds its maps and its project on disk and among given files", async () => {
  const level = await Level.open(fixture("town/town.world"));
  assert.deepEqual([level.orientation, level.levelNames], ["orthogonal", ["square", "lane-1-0"]]);
  assert.deepEqual(level.objects[1].properties, { body: { solid: true, surface: 2 } });
  const files = townFiles();
  assert.equal(checksumOf(Level.load("maps/town.world", files)), checksumOf(level));
  assert.throws(() => Level.load("maps/town.world", (path) => files[path]), /patterns need .* give an object of files/);
  const lane = Level.load("maps/lane-1-0.tmj", (path) => files[path], { project: "maps/town.tiled-project" });
  assert.equal(lane.objects[0].properties.height, 3);
});

test("open asks once for each file, and for several at a time", async (context) => {
  const maps = Array.from({ length: 40 }, (_, index) => ({ fileName: `${index}.tmx`, x: 48 * index }));
  const asked = [];
  let [open, mostOpen] = [0, 0];
  context.mock.method(globalThis, "fetch", async ({ pathname }) => {
    asked.push(pathname);
    mostOpen = Math.max(mostOpen, ++open);
    await new Promise(setImmediate);
    open--;
    if (pathname === "/a.world") return new Response(JSON.stringify({ maps }));
    return new Response(readFileSync(fixture(pathname.endsWith(".tmx") ? "town/square.tmx" : `town${pathname}`)));
  });
  const level = await Level.open("http://localhost/a.world", { project: "http://localhost/town.tiled-project" });
  assert.deepEqual([level.rooms.length, asked.length, new Set(asked).size], [40, 42, 42]);
  assert.ok(mostOpen > 8 && mostOpen < 20, `${mostOpen} at once`);
  assert.equal(level.census().properties["body.solid"].true, 80);
});

test("one room of a loaded project goes in alone", async () => {
  const [level, world] = [await Level.open(fixture("caves.ldtk"), { everyLevel: true }), new World()];
  const pit = level.insertRoom(world, "Pit");
  assert.deepEqual([world.atPoint(8, 72).length, world.atPoint(-8, 72).length, pit.tileId("Rock", 0, 2)], [1, 0, 3]);
  level.insertRoom(world, level.room("Entrance"));
  assert.equal(world.atPoint(-8, 72).length, 1);
  assert.throws(() => level.insertRoom(world, "Attic"), { kind: "noMatch", message: /Entrance, Pit/ });
  assert.deepEqual(level.leftOut({ solid: "value=walls" }), [
    { rule: "layer=Rock,value=ladder", role: "solid", cells: 2 },
  ]);
});

test("a placed layer is edited by the editor's ids", async () => {
  const [level, world] = [await Level.open(fixture("yard.tmx")), new World({ yUp: true })];
  const placed = level.insertInto(world, RULES);
  const dog = world.addActor({ x: 34, y: -100, width: 12, height: 10, userData: { name: "dog" } });
  const { body, cell } = dog.moveBy(-100, 0).contacts[0];
  assert.deepEqual([placed.cellOf(body, cell).column, placed.cellAt("Ground", 24, -40)], [0, { column: 1, row: 2 }]);
  assert.deepEqual([placed.tileId("Ground", 0, 0), placed.tileId("Ground", 1, 0)], [1, undefined]);

  placed.setTileId("Ground", 1, 2, 3);
  assert.equal(dog.moveBy(0, 80).contacts.length, 0);
  assert.equal(placed.source(dog.moveBy(0, -80).contacts[0].body, 3).role, "oneWay");
  // The map has no slope that is upside down.
  placed.setTileId(level.layers[0], 1, 2, 2 | (3 << 30));
  assert.deepEqual([placed.tileId("Ground", 1, 2), dog.userData], [0xc0000002, { name: "dog" }]);
  assert.deepEqual([world.atPoint(18, -34).length, world.atPoint(30, -46).length], [1, 0]);
  assert.equal(placed.bodies().length, world.size - 1);

  assert.throws(() => placed.setTileId("Ground", 1, 2, 99), { kind: "argument", message: /no tile 99/ });
  assert.throws(() => placed.tileId("Sky", 0, 0), /layer is "Sky"/);
  world.free();
  assert.throws(() => placed.setTileId("Ground", 0, 0, 0), { code: "freed-world" });
});
