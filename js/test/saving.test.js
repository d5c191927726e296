import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { World } from "../dist/hydrant.js";
import { inRepo } from "./support.js";

function playInRust(bytes) {
  const args = ["run", "--quiet", "--package", "hydrant-wasm", "--example", "resume"];
  return new Uint8Array(execFileSync("cargo", args, { cwd: inRepo(), input: bytes }));
}

/** The script of `crates/hydrant-wasm/examples/resume.rs`. */
function play(world) {
  for (let tick = 0; tick < 60; tick++) {
    const ball = world.addActor({ x: tick * 1.7, y: 3.1, radius: 2.5, pushable: true, userData: tick });
    for (const [index, body] of world.bodies().entries()) {
      const step = (modulus) => ((Math.floor(tick / 7) + index) % modulus) - 2;
      const speed = body.kind === "actor" ? 2.3 : 0.1;
      body.moveBy(step(5) * speed, step(7) * speed);
    }
    if (tick % 3 !== 0) ball.remove();
    world.nextEvent();
  }
  return world.toBytes();
}

function yard() {
  const world = new World();
  const tiles = [
    [1, 0, 0, 0, 0, 0, 1],
    [1, 0, 2, 0, 3, -1, 1],
    [1, 1, 1, 1, 1, 1, 1],
  ];
  const grid = world.addSolid({ tiles, cellSize: 16, palette: { 2: { oneWay: true }, 3: { sensor: true, tag: 9 } } });
  const ramp = world.addSolid({
    polygon: [
      [70, 32],
      [96, 32],
      [96, 20],
    ],
    userData: 2n ** 63n,
  });
  const dog = world.addActor({
    x: 30,
    y: 5,
    width: 6,
    height: 10,
    capsule: true,
    platformer: { stepHeight: 2 },
    userData: { name: "dog" },
  });
  const nose = world.addSensor({ x: 34, y: 5, radius: 6, attachedTo: dog, userData: 7 });
  return { world, grid, ramp, dog, nose };
}

test("a world saved in JavaScript goes on identically in Rust, and back again", () => {
  const { world } = yard();
  const start = world.toBytes();
  const fromRust = playInRust(start);
  assert.notDeepEqual(fromRust, start);
  assert.deepEqual(fromRust, play(world));
  assert.deepEqual(play(World.fromBytes(fromRust)), playInRust(fromRust));
});

test("the version 1 file that Rust saved goes on identically here", () => {
  const bytes = readFileSync(inRepo("crates/hydrant/tests/library/saving/version-1.hydrant"));
  assert.deepEqual(play(World.fromBytes(bytes)), playInRust(bytes));
});

test("bytes keep ids, the checksum, and user data that is a whole number", () => {
  const { world, ramp, dog, nose } = yard();
  const loaded = World.fromBytes(world.toBytes().buffer);
  assert.equal(loaded.checksum(), world.checksum());
  assert.deepEqual(
    [ramp, dog, nose].map(({ id }) => loaded.body(id).userData),
    [2n ** 63n, 0, 7],
  );
  assert.equal(loaded.body(nose.id).attachedTo, loaded.body(dog.id));
  dog.moveBy(0.001, 0);
  assert.notEqual(loaded.checksum(), world.checksum());
});

test("loading in place keeps body objects and their user data", () => {
  const { world, dog, nose } = yard();
  const bytes = world.toBytes();
  dog.moveBy(5, 0);
  nose.userData = 8;
  world.loadBytes(bytes);
  assert.deepEqual([dog.x, dog.userData, nose.userData], [30, { name: "dog" }, 7]);
});

test("a saved event names a body that was removed before the save", () => {
  const world = new World();
  world.addActor({ x: 0, y: 0, radius: 5 });
  world.addSensor({ x: 0, y: 0, radius: 5, userData: 41 }).remove();
  const events = [...World.fromBytes(world.toBytes()).events()];
  assert.deepEqual(
    events.map(({ kind, sensor }) => [kind, sensor.userData, sensor.exists]),
    [
      ["enter", 41, false],
      ["exit", 41, false],
    ],
  );
});

test("bad bytes get an error, and leave the world as it was", () => {
  const { world } = yard();
  const bytes = world.toBytes();
  assert.throws(() => world.loadBytes(bytes.slice(0, 40)), /truncated/);
  assert.throws(() => world.loadBytes(bytes.with(60, bytes[60] ^ 1)), /damaged/);
  assert.throws(
    () => world.loadBytes(new TextEncoder().encode("a picture of a dog, which is not a world")),
    /not a saved world/,
  );
  assert.throws(() => world.loadBytes("HYDRANT"), /bytes is "HYDRANT", but must be a Uint8Array/);
  assert.deepEqual(world.toBytes(), bytes);
});

test("a clone goes its own way", () => {
  const { world, grid, dog } = yard();
  const copy = world.clone();
  const twin = copy.body(dog.id);
  assert.equal(twin.userData, dog.userData);
  twin.moveBy(3, 0);
  twin.userData = "twin";
  copy.body(grid.id).setTile(0, 0, -1);
  assert.deepEqual([dog.x, twin.x, dog.userData, grid.tile(0, 0)], [30, 33, { name: "dog" }, 1]);
  assert.throws(() => copy.atPoint(0, 0, { exclude: dog }), /is of another world/);
});

test("a rollback brings back the same objects, even after their slots were used again", () => {
  const { world, dog, nose } = yard();
  const [saved, checksum] = [world.clone(), world.checksum()];
  for (let round = 0; round < 3; round++) {
    dog.userData = "gone";
    dog.remove();
    const cats = [0, 1].map((x) => world.addActor({ x, y: -50, radius: 1, userData: "cat" }));
    world.cloneFrom(saved);
    assert.equal(world.checksum(), checksum);
    assert.equal(world.atPoint(30, 5)[0].body, dog);
    assert.equal(nose.attachedTo, dog);
    assert.deepEqual([dog.x, dog.userData, cats[0].exists, cats[0].userData], [30, { name: "dog" }, false, "cat"]);
  }
});

test("a save that is whole but holds nonsense, such as a carrier that is not there, gets a RangeError", () => {
  const world = new World();
  const raft = world.addSolid({ x: 0, y: 9, width: 9, height: 1 });
  const dog = world.addActor({ x: 0, y: 0, radius: 1 });
  dog.carrier = raft;
  world.addSensor({ x: 0, y: 0, radius: 2, attachedTo: dog });
  const bytes = world.toBytes();
  const fnv1a = (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  const messages = new Set();
  for (let at = 0; at < bytes.length - 8; at++) {
    const forged = bytes.with(at, 9);
    const hash = forged.subarray(0, -8).reduce(fnv1a, 0xcbf29ce484222325n);
    new DataView(forged.buffer).setBigUint64(bytes.length - 8, hash, true);
    try {
      World.fromBytes(forged);
    } catch (error) {
      assert.equal(error.name, "RangeError", error.message);
      messages.add(error.message);
    }
  }
  assert.ok(messages.has("the saved world is damaged: it names a body that is not there"));
});
