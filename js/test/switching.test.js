// The bounce that `docs/switching.md` gives, run as it is written.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { World } from "../dist/hydrant.js";
import { inRepo } from "./support.js";

const [recipe] = readFileSync(inRepo("docs/switching.md"), "utf8").match(/^function bounceOn.*?^\}/ms);
const bounceOn = new Function(`return ${recipe}`)();

/** Drops a ball into a room whose floor is at 0, and gives where it is after each tick. */
function drop({ height, bounce, rate, speed = 0, seconds }) {
  const world = new World();
  world.addSolid({ polyline: [-100, -100, 100, 100].map((x, corner) => [x, corner % 3 ? 0 : -1000]) });
  const ball = world.addActor({ x: 0, y: -height - 5, radius: 5 });
  const velocity = { x: speed, y: 0 };
  return Array.from({ length: seconds * rate }, () => {
    bounceOn(ball, velocity, { gravity: 900, bounce, dt: 1 / rate });
    return { height: -5 - ball.y, ...velocity };
  });
}

test("a ball comes to rest, whatever its bounce, its height and the tick rate", () => {
  for (const rate of [30, 60, 144]) {
    for (const bounce of [0, 0.3, 0.6, 0.8, 0.95]) {
      for (const height of [0.1, 7, 123.4]) {
        const last = drop({ height, bounce, rate, seconds: 25 }).slice(-10);
        assert.ok(
          last.every(({ height, y }) => height === 0 && y === 0),
          JSON.stringify({ rate, bounce, height }),
        );
      }
    }
  }
});

test("it rises to about the bounce squared of its drop, and loses speed sideways only at a wall", () => {
  const trail = drop({ height: 400, bounce: 0.5, rate: 60, speed: 60, seconds: 2 });
  const landing = trail.findIndex(({ height }) => height === 0);
  assert.ok(Math.abs(Math.max(...trail.slice(landing).map(({ height }) => height)) - 100) < 5);
  assert.deepEqual([trail[landing + 1].x, trail.at(-1).x], [60, -30]);
});
