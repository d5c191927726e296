// Queries that fill the caller's array.

import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "../dist/hydrant.js";

const world = new World();
const box = { x: 0, y: 0, width: 10, height: 10 };
const dog = world.addActor(box);
for (let copy = 0; copy < 2; copy++) {
  world.addSolid({ ...box, x: 10 });
  world.addSensor(box);
}

/** Each of these finds two things. */
const QUERIES = {
  atPoint: (...rest) => world.atPoint(15, 5, ...rest),
  inShape: (...rest) => world.inShape({ x: 15, y: 5, radius: 1 }, ...rest),
  castRayAll: (...rest) => world.castRayAll(30, 5, -15, 0, ...rest),
  castShapeAll: (...rest) => world.castShapeAll({ x: 30, y: 5, radius: 1 }, -15, 0, ...rest),
  outlines: (...rest) => world.outlines({ x: 18, y: 4, width: 1, height: 1 }, ...rest),
  probe: (...rest) => dog.probe(1, 0, ...rest),
  touches: (...rest) => dog.touches("right", ...rest),
  sensorsOverlapping: (...rest) => dog.sensorsOverlapping(...rest),
};

for (const [name, query] of Object.entries(QUERIES)) {
  test(`${name} empties, fills and returns an array`, () => {
    const expected = query();
    assert.equal(expected.length, 2);
    assert.notEqual(query(), expected);
    for (const into of [[], ["old"], ["old", "older", "oldest"]]) {
      assert.equal(query(undefined, into), into);
      assert.deepEqual(into, expected);
      assert.equal(query({ matching: () => false }, into), into);
      assert.deepEqual(into, []);
    }
  });

  test(`${name} leaves the array alone when it throws`, () => {
    const into = ["old"];
    let calls = 0;
    const matching = () => {
      if (++calls > 1) throw new Error("mine");
      return true;
    };
    assert.throws(() => query({ matching }, into), /mine/);
    assert.throws(() => query({ mask: "walls" }, into), { argument: "filter.mask" });
    assert.deepEqual(into, ["old"]);
  });

  test(`${name} refuses what it cannot fill`, () => {
    for (const into of [{}, null, new Float64Array(2), Object.freeze([]), Object.seal(["old"])]) {
      assert.throws(() => query(undefined, into), { name: "TypeError", code: "wrong-type", argument: "into" });
    }
  });
}

test("an error from the library leaves the array alone", () => {
  const into = ["old"];
  assert.throws(() => world.castRayAll(0, 0, 1e300, 0, undefined, into), { code: "out-of-range" });
  assert.deepEqual(into, ["old"]);
});
