// The controller's boundary. `crates/hydrant-controller/tests` has its rules of feel.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Controller, World } from "../dist/hydrant.js";

/** A hero whose feet are at the origin. */
function game(options, floorData) {
  const world = new World();
  const floor = world.addSolid({ x: -2000, y: 0, width: 4000, height: 16, userData: floorData });
  const hero = world.addActor({ width: 16, height: 16, origin: "feet", at: [0, 0], platformer: true });
  const controller = new Controller(hero, options);
  const hold = (buttons, ticks) => Array.from({ length: ticks }, () => controller.update(buttons).position);
  return { world, floor, hero, controller, hold };
}

const heightOf = (path) => Math.round(Math.max(...path.map(({ y }) => -y)));

test("a jump and a run are as set, at any tick rate and in any unit", () => {
  for (const [ticksPerSecond, unit] of [
    [60, 1],
    [144, 1],
    [30, 1 / 16],
  ]) {
    const { hold, controller } = game({ jumpHeight: 48 * unit, timeToTop: 0.5, runSpeed: 80 * unit, ticksPerSecond });
    const top = hold({ x: -1, jump: true }, ticksPerSecond / 2).at(-1);
    assert.ok(Math.abs(top.y + 48 * unit) < 0.01, `${top.y} at ${ticksPerSecond}`);
    assert.deepEqual([controller.velocity.x, controller.facing], [-80 * unit, -1]);
  }
});

test("each setting reaches the library under its own name", () => {
  const { controller } = game();
  const usual = controller.settings;
  for (const [key, value] of Object.entries(usual)) {
    const other = typeof value === "boolean" ? !value : value + 1;
    controller.settings = { ...usual, [key]: other };
    assert.deepEqual(controller.settings, { ...usual, [key]: other });
    if (typeof value === "boolean") continue;
    assert.throws(() => Object.assign(controller, { settings: { [key]: -1 } }), { name: "RangeError", argument: key });
  }
});

test("a knock-back by moveBy lends a jump no speed, and a lift does", () => {
  const { hero, floor, hold } = game();
  hold({}, 5);
  hero.moveBy(10, 0);
  assert.equal(hold({ jump: true }, 60).at(-1).x, 10);
  hold({}, 1);
  floor.moveBy(2, 0);
  assert.equal(Math.round(hold({ jump: true }, 20).at(-1).x), 12 + 40);
});

test("it has air jumps, a dash, springs and impulses, and tells of each", () => {
  const { hero, controller, hold } = game({ airJumps: 1, dashDistance: 45 });
  const jumps = [1, 2, 3].map(() => {
    hold({}, 1);
    hold({ jump: true }, 1);
    return controller.jumped;
  });
  assert.deepEqual(jumps, ["floor", "air", undefined]);
  assert.deepEqual([hold({ dash: true }, 9).at(-1).x, controller.isDashing], [45, true]);

  hero.teleport(0, 0);
  controller.reset();
  controller.velocity.y = -controller.speedToRise(100);
  assert.equal(heightOf(hold({}, 90)), 100);
  controller.impulse(-264, 0);
  assert.equal(Math.round(hold({}, 30).at(-1).x), -24);
});

test("materials and shapes give ice, conveyors, ladders and crouching", () => {
  const material = ({ userData }) => userData;
  const run = (floorData) => Math.round(game({ material }, floorData).hold({ x: 1 }, 60).at(-1).x);
  assert.deepEqual([run(undefined), run("ice"), run({ conveyor: -60 })], [126, 73, 66]);

  const shapes = { standing: { width: 16, height: 16 }, crouching: { width: 16, height: 8 } };
  const { world, hero, controller, hold } = game({ material, shapes });
  hold({ y: 1 }, 1);
  assert.deepEqual([controller.isCrouching, hero.height], [true, 8]);
  world.addSensor({ x: -8, y: -200, width: 16, height: 200, userData: "ladder" });
  assert.deepEqual([heightOf(hold({ y: -1 }, 60)), controller.isClimbing, hero.height], [79, true, 16]);
});

test("its state, even through JSON, goes on as it did", () => {
  const { world, controller, hold } = game({ airJumps: 1 });
  hold({ x: 1, jump: true }, 9);
  const [saved, state] = [world.clone(), JSON.stringify(controller.state)];
  const play = () => [hold({ jump: true }, 5), hold({ dash: true }, 12), hold({ x: -1, jump: true }, 60)];
  const first = play();
  world.cloneFrom(saved);
  controller.state = JSON.parse(state);
  assert.deepEqual(play(), first);
});

test("bad input is named, and changes nothing", () => {
  const { world, floor, hero, controller } = game();
  const before = [world.checksum(), controller.state, controller.settings];
  for (const [call, code, argument] of [
    [() => new Controller({}), "wrong-type", "actor"],
    [() => new Controller(floor), "unsuitable", "actor.platformer"],
    [() => new Controller(hero, { jumpheight: 5 }), "unknown-key", "settings"],
    [() => new Controller(hero, { timeToTop: 0 }), "not-positive", "timeToTop"],
    [() => new Controller(hero, { material: () => "mud" }).update(), "wrong-type", "what material gave"],
    [() => controller.update({ x: "1" }), "wrong-type", "buttons.x"],
    [() => controller.update({ left: true }), "unknown-key", "buttons"],
    [() => Object.assign(controller, { velocity: { x: 1 } }), "wrong-type", "velocity.y"],
    [() => controller.impulse(Number.NaN, 0), "not-finite", "dx"],
    [() => Object.assign(controller, { state: [1] }), "out-of-range", "state.length"],
  ]) {
    assert.throws(call, { code, argument }, String(call));
  }
  assert.deepEqual([world.checksum(), controller.state, controller.settings], before);
  hero.remove();
  assert.throws(() => controller.update(), { code: "stale-handle", argument: "actor" });
});
