// Compounds, holes, and reading a shape back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { blockCircle, blockRectangle, World } from "../dist/hydrant.js";

const points = (...numbers) => numbers.flatMap((x, index) => (index % 2 ? [] : [{ x, y: numbers[index + 1] }]));
const square = (from, to) => points(from, from, to, from, to, to, from, to);
const BOX = { x: 0, y: 0, width: 8, height: 4 };

test("each kind of shape reads back as it was given, where the body is now", () => {
  for (const shape of [
    BOX,
    { x: 0, y: 0, radius: 2.5 },
    { x: 0, y: 0, width: 4, height: 10, capsule: true },
    { x: 0, y: 0, polygon: points(0, 0, 9, 0, 0, 9) },
    { x: 0, y: 0, polyline: points(0, 0, 9, 1, 3, 9) },
    { x: 0, y: 0, compound: [BOX, { x: 9, y: 1, radius: 3, tag: 7, layer: 2, oneWay: "left" }] },
    {
      x: 0,
      y: 0,
      tiles: [
        [0, -1, 2],
        [1, 3, 4],
      ],
      cellSize: { x: 8, y: 4 },
      palette: [
        "full",
        "empty",
        { sensor: true, tag: 3 },
        { shapes: [BOX], oneWay: "top" },
        { shapes: [{ compound: [{ ...BOX, tag: 1 }] }] },
      ],
    },
  ]) {
    const body = new World().addSolid(shape);
    body.moveBy(5, -3);
    assert.deepEqual(body.shape, { ...shape, x: 5, y: -3 });
  }
});

test("a body that is made from another's shape blocks as that does", () => {
  for (const shape of [
    { ...BOX, rotated: 20 },
    { ...BOX, capsule: true, rotated: 30 },
    { polygon: square(-9, 9), holes: [square(1, 5)], rotated: 10 },
  ]) {
    const [world, copy] = [new World(), new World()];
    copy.addSolid(JSON.parse(JSON.stringify(world.addSolid({ ...shape, origin: "feet" }).shape)));
    const hits = (it) => it.castRay(3, 3, 0.5, -50)?.point ?? it.castRay(1, -50, 0, 99).point;
    assert.deepEqual(hits(copy), hits(world));
    assert.deepEqual(copy.bodies()[0].bounds, world.bodies()[0].bounds);
  }
});

test("a body that is passed as a shape is its own shape, whatever its origin", () => {
  const world = new World();
  const ball = world.addActor({ x: 0, y: 0, radius: 10, origin: "feet" });
  const [left] = [-11, -20, 8].map((x, index) => world.addSolid({ x, y: index * 4, width: 2, height: 2 }));
  const found = world.inShape(ball, { exclude: ball }).map(({ body }) => body.id);
  assert.deepEqual(found, [left.id]);
  assert.deepEqual(new World().addActor(ball).shape, { x: 0, y: 0, radius: 10 });
  assert.deepEqual(blockCircle({ x: -11, y: 0, radius: 2 }, ball), { x: -1, y: 0 });
  assert.equal(blockRectangle({ x: -11, y: 0, width: 2, height: 2 }, ball), "right");

  const pill = world.addSensor({ ...BOX, capsule: true });
  assert.deepEqual([ball.radius, pill.radius, left.radius], [10, 2, undefined]);
  assert.throws(() => Object.assign(ball, { radius: 3 }), { code: "read-only" });
  ball.remove();
  assert.throws(() => world.inShape(ball), { code: "stale-handle" });
});

test("respond is asked about each part of a compound", () => {
  const world = new World();
  world.addSolid({ compound: [1, 2].map((tag) => ({ ...BOX, x: 20 * tag, tag })) });
  const { position, crossed } = world.addActor(BOX).moveBy(99, 0, { respond: ({ tag }) => ["cross", "stop"][tag - 1] });
  assert.deepEqual([position.x, crossed[0].tag], [32, 1]);
});

test("a bad compound or hole is named, and nothing is added", () => {
  const world = new World();
  const endless = { compound: [] };
  endless.compound.push(endless);
  for (const [shape, code, message] of [
    [{ compound: [] }, "unsuitable", /^compound is empty/],
    [{ compound: [BOX, { x: 0, y: 0, width: 1 }] }, "wrong-type", /^solid.compound\[1\].height is undefined/],
    [{ compound: [{ ...BOX, one_way: true }] }, "unknown-key", /is spelt oneWay/],
    [{ compound: [{ tiles: [[1]], cellSize: 1 }] }, "unsuitable", /^solid.compound\[0\] is a tile grid/],
    [endless, "out-of-range", /holds itself/],
    [{ polygon: square(0, 9), holes: [square(1, 2), square(20, 30)] }, "misplaced-hole", /^holes\[1\] is outside/],
    [{ polygon: square(0, 9), holes: square(1, 2) }, "wrong-type", /^solid.holes\[0\] is an object/],
    [{ ...BOX, holes: [square(1, 2)] }, "unsuitable", /must be a polygon/],
  ]) {
    assert.throws(() => world.addSolid(shape), { code, message });
  }
  assert.throws(() => world.addActor({ compound: [BOX] }), { code: "unsuitable", message: /a compound/ });
  assert.equal(world.size, 0);
});
