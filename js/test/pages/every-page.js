import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inRepo } from "../support.js";
import { open, PHONE } from "./player.js";

const pages = readdirSync(inRepo("js/examples")).filter((name) => name.endsWith(".html"));
const linksOf = (name) =>
  Array.from(readFileSync(inRepo("js/examples", name), "utf8").matchAll(/<a href="(.+?)"/g), ([, link]) => link);

test("the sandbox links every page, and each links back and to its source", () => {
  for (const name of pages) {
    const links = linksOf(name);
    assert.ok(linksOf("index.html").includes(name), name);
    assert.ok(links.includes("index.html") && links.some((link) => link.endsWith(".js")), name);
    for (const link of links) assert.ok(existsSync(inRepo("js/examples", link)), link);
  }
});

/** A touch, and what it must bring about. */
const TOUCHES = {
  "index.html": [["right", "down"], "scene.dog.x === 96 && scene.dog.y === 272"],
  "dog.html": [[[430, 156]], "dog.x + dog.width === hydrant.x"],
  "breakout.html": [[[100, 300]], "Math.abs(paddle.x - 100) < 1 && velocity"],
  "platformer.html": [["right", "up"], "park.dog.x > 60 && park.dog.y < 180"],
  "phaser.html": [["right", "up"], "park.dog.x > 60 && park.dog.y < 180"],
  "arcade.html": [["right", "up"], "phaser.scene.scenes[0].dog.x > 60 && phaser.scene.scenes[0].dog.y < 180"],
  "horde.html": [[[300, 160], "action"], "horde.dog.x > 500 && horde.bark"],
};

for (const name of pages) {
  test(`${name} fits a phone, shows its outlines and plays by touch`, async (context) => {
    const player = await open(context, name, { ...PHONE, readsPixels: true });
    assert.equal(await player.error(), "");
    assert.equal(await player.ask("document.documentElement.scrollWidth"), 360);

    const countBlue = () => {
      nextFrame();
      nextFrame();
      const canvas = document.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) count += data[at + 2] - Math.max(data[at], data[at + 1]) > 80;
      return count;
    };
    const blues = [];
    for (const isShown of [false, true]) {
      await player.ask(`document.querySelector("#outlines").checked = ${isShown}`);
      blues.push(await player.ask(countBlue));
    }
    assert.ok(blues[1] > blues[0] + 200, `${blues}`);

    await player.touch(...TOUCHES[name]);
  });
}
