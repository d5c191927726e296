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
