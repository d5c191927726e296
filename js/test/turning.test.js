// The boundary of turning, up and moving together. The scenarios have their rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Controller, World } from "../dist/hydrant.js";

const BOX = { x: 0, y: 0, width: 8, height: 4 };

test("a turn is told in the result, the angle and the shape, and is saved", () => {
  const world = new World();
  const car = world.addActor({ ...BOX, origin: "center" });
  assert.deepEqual([car.dryRun(5, 0, { turn: 30 }).turned, car.angle], [30, 0]);
  const moved = car.moveBy(5, 0, { turn: 270, respond: () => "stop" });
  assert.deepEqual([moved.turned, moved.delta.x, car.angle], [270, 5, -90]);
  assert.deepEqual(car.shape, { x: 7, y: -2, width: 4, height: 8 });
  car.angle = -180;
  assert.equal(World.fromBytes(world.toBytes()).body(car.id).angle, 180);
});

test("a game's own angle and up do not describe its body", () => {
  const body = new World().addActor({ ...BOX, platformer: true, angle: 1.5, up: true });
  assert.deepEqual([body.angle, body.up], [0, { x: 0, y: -1 }]);
});

test("up has any length, decides how a velocity is clipped, and can be taken back", () => {
  const world = new World();
  world.addSolid({ x: 0, y: 0, radius: 100 });
  const dog = world.addActor({ x: 88, y: 66, radius: 6, platformer: { ledgeAssist: 3 } });
  dog.up = { x: 40, y: 30 };
  const round = ({ x, y }) => [x, y].map((part) => Math.round(part * 1000) / 1000);
  assert.deepEqual([round(dog.up), round(dog.info.up), dog.platformer.ledgeAssist], [[0.8, 0.6], [0.8, 0.6], 3]);
  const moved = dog.moveBy(-8, -6);
  assert.deepEqual([moved.touching.floor, round(moved.clip({ x: -11, y: -2 }))], [true, [-3, 4]]);

  const before = world.checksum();
  dog.setInfo(dog.info);
  assert.equal(world.checksum(), before);
  dog.up = undefined;
  assert.deepEqual([dog.up, dog.info.up], [{ x: 0, y: -1 }, undefined]);
});

test("a controller runs round a planet without leaving it", () => {
  const world = new World();
  world.addSolid({ x: 0, y: 0, radius: 100 });
  const dog = world.addActor({ x: 0, y: -106, radius: 6, platformer: true });
  const controller = new Controller(dog);
  const quarters = new Set();
  for (let tick = 0; tick < 320; tick++) {
    dog.up = dog.floor.normal;
    controller.update({ x: 1 });
    quarters.add(`${dog.x > 0} ${dog.y > 0}`);
  }
  assert.deepEqual([...quarters], ["true false", "true true", "false true", "false false"]);
});

test("an actor can carry, and be a carrier", () => {
  const world = new World();
  const [horse, rider, hat] = [0, -4, -50].map((y) =>
    world.addActor({ ...BOX, y, platformer: true, carries: y === 0 }),
  );
  hat.carrier = rider;
  const { displaced } = horse.moveBy(7, 0);
  assert.deepEqual([horse.carries, rider.carries, rider.x, hat.x, displaced.length], [true, false, 7, 7, 2]);
});

test("bad input is named, and changes nothing", () => {
  const world = new World();
  const [dog, cat] = [0, 20].map((x) => world.addActor({ ...BOX, x, platformer: true }));
  const [wall, map] = [world.addSolid({ ...BOX, y: 50 }), world.addSolid({ y: 90, tiles: [[1]], cellSize: 8 })];
  cat.carrier = dog;
  const before = world.checksum();
  for (const [call, code, argument] of [
    [() => dog.turnBy(Number.NaN), "not-finite", "degrees"],
    [() => dog.turnBy(1e300), "out-of-range", "turn"],
    [() => dog.moveBy(1, 0, { turn: "5" }), "wrong-type", "options.turn"],
    [() => map.turnBy(5), "unsuitable"],
    [() => Object.assign(map, { angle: 5 }), "unsuitable"],
    [() => Object.assign(dog, { angle: undefined }), "wrong-type", "angle"],
    [() => Object.assign(dog, { up: "top" }), "wrong-type", "up"],
    [() => Object.assign(dog, { up: { x: 0, y: 0 } })],
    [() => Object.assign(dog, { carrier: cat }), "unsuitable", "carrier"],
    [() => Object.assign(wall, { carries: true }), "unsuitable"],
    [() => dog.setShape(BOX, { nudge: -1 }), "out-of-range"],
    [() => dog.setShape(BOX, { nugde: 1 }), "unknown-key", "options"],
    [() => world.moveTogether(wall, 1, 0), "wrong-type", "bodies"],
    [() => world.moveTogether([wall, wall], 1, 0), "repeated", "bodies"],
    [() => world.moveTogether([wall, dog], 1, 0), "unsuitable"],
    [() => world.moveTogether([wall], 1), "wrong-type", "dy"],
  ]) {
    assert.throws(call, { code: code ?? /\w/, argument: argument ?? /\w/ }, String(call));
  }
  assert.equal(world.checksum(), before);
});
