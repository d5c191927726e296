// Opens a page from disk, as a double click does, and plays it with real keys and touches. The test decides when each
// frame comes, so it is as quick as the machine, and the same on any.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inRepo, launchBrowser } from "../support.js";

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

let browser;
export const closeBrowser = async () => (await browser)?.close();

/** Runs in the page. */
function takeOverFrames() {
  let [waiting, now] = [[], 0];
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.nextFrame = () => {
    // A hair over, so that rounding never leaves Arcade a step short.
    now += 1000.001 / 60;
    for (const callback of waiting.splice(0)) callback(now);
  };
  globalThis.playUntil = (isDone) => {
    // Nobody sees these frames, and painting them would take most of the time.
    const pen = document.querySelector("canvas").getContext("2d");
    pen.save();
    pen.clip(new Path2D());
    let frames = 0;
    do nextFrame();
    while (!isDone(++frames) && frames < 2000);
    pen.restore();
    if (frames === 2000) throw new Error(`never ${isDone}: ${document.querySelector("output").value}`);
  };
  performance.now = () => now;
  Date.now = () => Math.round(now);
}

/** Runs in the page. A canvas that has drawn an image from disk cannot be read. */
function embedImages(data) {
  const { set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
  Object.defineProperty(HTMLImageElement.prototype, "src", {
    set(path) {
      set.call(this, path.endsWith("park.png") ? `data:image/png;base64,${data}` : path);
    },
  });
}

/** `scripts` replaces some of the page's own, by name. The test fails if the page reports an error. */
export async function open(test, address, { scripts = {}, isRealTime = false, readsPixels = false, ...options } = {}) {
  browser ??= launchBrowser();
  const page = await (await browser).newPage(options);
  page.setDefaultTimeout(60_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  if (!isRealTime) await page.addInitScript(takeOverFrames);
  if (readsPixels) await page.addInitScript(embedImages, readFileSync(inRepo("js/examples/park.png"), "base64"));
  for (const [name, body] of Object.entries(scripts))
    await page.route(`**/${name}`, (route) => route.fulfill({ body }));
  await page.goto(`${pathToFileURL(inRepo("js/examples"))}/${address}`);
  const player = new Player(page);
  if (!isRealTime)
    await player.waitFor(
      "document.querySelector('output').value || document.querySelector('[role=alert]').textContent",
    );
  return player;
}

class Player {
  constructor(page) {
    this.page = page;
  }

  ask = (expression) => this.page.evaluate(expression);
  status = () => this.page.locator("output").textContent();
  error = () => this.page.locator("[role=alert]").textContent();
  frames = (count) => this.ask(`playUntil((frames) => frames === ${count})`);
  until = (condition) => this.ask(`playUntil(() => ${condition})`);

  /** For what takes real time, such as reading a file. */
  waitFor = (condition) => this.page.waitForFunction(`globalThis.nextFrame?.(), ${condition}`, null, { polling: 20 });

  /** Holds arrow keys for so many frames, or until the page's own state says so. */
  async hold(keys, end) {
    for (const key of keys) await this.page.keyboard.down(`Arrow${key}`);
    await (typeof end === "number" ? this.frames(end) : this.until(end));
    for (const key of keys) await this.page.keyboard.up(`Arrow${key}`);
  }

  /** Where a point of the canvas is on the page, for a game that is 480 wide. */
  async place(x, y) {
    const box = await this.page.locator("canvas").boundingBox();
    return { x: box.x + (x * box.width) / 480, y: box.y + (y * box.width) / 480 };
  }

  /** Holds a finger on each of these, which are buttons' names or points of the canvas. */
  async touch(targets, condition) {
    const touchPoints = [];
    for (const [id, target] of targets.entries()) {
      const box = typeof target === "string" && (await this.page.locator(`[data-button=${target}]`).boundingBox());
      touchPoints.push({ id, ...(box ? { x: box.x + 20, y: box.y + 20 } : await this.place(...target)) });
    }
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await this.until(condition);
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** The canvas's pixels in a rectangle, as text. */
  pixels(x, y, width, height) {
    const pen = 'document.querySelector("canvas").getContext("2d")';
    return this.ask(`new Uint32Array(${pen}.getImageData(${[x, y, width, height]}).data.buffer).join()`);
  }
}
