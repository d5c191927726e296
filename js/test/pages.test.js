// Opens the example pages from disk, as a double click does, and plays them with real key presses and touches.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { inRepo, launchBrowser, visit } from "./support.js";

let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser.close());

const open = (context, name, options) => visit(context, browser, pathToFileURL(inRepo("js/examples", name)), options);

/** Holds keys until the page's own state says so, which does not depend on how fast the machine is. */
async function hold(page, keys, condition) {
  for (const key of keys) await page.keyboard.down(`Arrow${key}`);
  await page.waitForFunction(condition);
  for (const key of keys) await page.keyboard.up(`Arrow${key}`);
}

test("the dog is blocked by the hydrant, and slides round it", async (context) => {
  const page = await open(context, "dog.html");
  await hold(page, ["Right"], "document.querySelector('output').value === 'Blocked by the hydrant.'");
  assert.deepEqual(await page.evaluate("[dog.x + dog.width, dog.y]"), [240, 140]);
  await hold(page, ["Right", "Down"], "dog.touching.right && dog.touching.bottom");
  assert.deepEqual(await page.evaluate("[dog.x, dog.y]"), [424, 280]);
});

test("the dog follows a finger on a phone", async (context) => {
  const page = await open(context, "dog.html", {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 360, height: 640 },
  });
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  assert.ok(x + width <= 360);
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + width * 0.9, y: y + height * 0.49 }],
  });
  await page.waitForFunction("dog.x + dog.width === hydrant.x");
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForFunction("document.querySelector('output').value === ''");
});

test("breakout: the wall stops the paddle, the ball breaks a brick and comes back, and the pit takes it", async (context) => {
  const page = await open(context, "breakout.html");
  await hold(page, ["Left"], "paddle.touching.left && ball.x === 36");
  await hold(page, ["Up"], "velocity !== undefined");
  await page.waitForFunction("ballsLeft === 2");
  assert.equal(await page.locator("output").textContent(), "Bricks: 59. Balls: 2.");
  assert.equal(await page.evaluate("world.inShape(bricks.bounds).length"), 59);
});

for (const name of ["platformer.html", "phaser.html"]) {
  test(`${name}: the dog takes a bone, crosses the hill, jumps the hydrant and rides the lift`, async (context) => {
    const page = await open(context, name);
    await page.waitForFunction("document.querySelector('output').value === 'Bones left: 5'");
    await hold(page, ["Right"], "park.dog.touching.right && park.dog.x > 280");
    assert.deepEqual(await page.evaluate("[park.dog.x, park.dog.y]"), [300, 224]);
    assert.equal(await page.locator("output").textContent(), "Bones left: 4");
    await hold(page, ["Right", "Up"], "park.dog.x > 320");
    await hold(page, ["Right"], "park.dog.x === 473 && park.dog.y === 224");
    await page.evaluate("park.dog.teleport(368, 80)");
    await page.waitForFunction("park.dog.floor?.body === park.lift && park.dog.y < 100");
    await hold(page, ["Down"], "park.dog.y === 224");
  });
}
