import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "smol-toml";
import { play } from "../scenario/play.js";
import { inRepo } from "../support.js";
import { open } from "./player.js";

const FIXTURES = inRepo("crates/hydrant-levels/tests/fixtures");

async function openSandbox(context) {
  const player = await open(context, "index.html");
  const { page } = player;
  const press = async (selector) => {
    await page.locator(selector).dispatchEvent("click");
    await player.frames(1);
  };
  return Object.assign(player, {
    press,
    choose: (value) => press(`[value=${value}]`),
    /** Presses at the first point, and lets go at the last. */
    async stroke(...points) {
      for (const [index, point] of points.entries()) {
        const { x, y } = await player.place(...point);
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    /** Drops files from disk, as from a file manager. */
    async drop(...files) {
      await player.ask("Page.say(''); Page.complain()");
      const session = await page.context().newCDPSession(page);
      const drag = { x: 200, y: 200, data: { items: [], files, dragOperationsMask: 1 } };
      for (const type of ["dragEnter", "dragOver", "drop"])
        await session.send("Input.dispatchDragEvent", { type, ...drag });
      await player.waitFor(
        "document.querySelector('output').value || document.querySelector('[role=alert]').textContent",
      );
    },
    async save() {
      const [download] = await Promise.all([page.waitForEvent("download"), press("[name=save]")]);
      return parse(readFileSync(await download.path(), "utf8"));
    },
  });
}

function scratchFiles(context) {
  const folder = mkdtempSync(join(tmpdir(), "hydrant-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const write = (name, text) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  return { folder, write };
}

test("shapes are drawn, dragged and erased, the dog meets them, and the scene is saved", async (context) => {
  const sandbox = await openSandbox(context);
  const drags = {
    box: [
      [100, 190],
      [80, 230],
    ],
    circle: [
      [300, 60],
      [310, 60],
    ],
    capsule: [
      [250, 100],
      [290, 120],
    ],
    line: [
      [20, 20],
      [60, 40],
    ],
  };
  for (const [tool, points] of Object.entries(drags)) {
    await sandbox.choose(tool);
    await sandbox.stroke(...points);
  }
  await sandbox.choose("polygon");
  for (const corner of [
    [200, 20],
    [260, 20],
    [230, 60],
    [200, 20],
  ])
    await sandbox.stroke(corner);
  await sandbox.choose("erase");
  await sandbox.stroke([390, 80]);

  await sandbox.hold(["Right"], 30);
  assert.equal(
    await sandbox.status(),
    'The dog asked for (2, 0) and went (0, 0).\nBlocked on the right by "box 1", from the start.',
  );
  await sandbox.choose("drag");
  await sandbox.stroke([90, 200], [70, 200]);
  await sandbox.stroke([230, 30], [240, 35]);
  assert.equal(await sandbox.ask("scene.dog.x"), 36);

  const scenario = await sandbox.save();
  assert.deepEqual(structuredClone(scenario.body.slice(-5)), [
    { name: "box 1", rect: [60, 190, 20, 40] },
    { name: "circle 2", circle: [300, 60, 10] },
    { name: "capsule 3", capsule: [270, 110, 40, 20] },
    {
      name: "line 4",
      polyline: [
        [20, 20],
        [60, 40],
      ],
      at: [0, 0],
    },
    {
      name: "polygon 5",
      polygon: [
        [200, 20],
        [260, 20],
        [230, 60],
      ],
      at: [10, 5],
    },
  ]);
  assert.ok(!scenario.body.some(({ name }) => name === "boulder"));
  assert.deepEqual({ ...scenario.step[0].expect[0] }, { body: "dog", position: [36, 200], contacts: 1 });
  assert.equal((await play(scenario)).size, await sandbox.ask("scene.world.size"));

  await sandbox.choose("polygon");
  for (const corner of [
    [300, 20],
    [360, 60],
    [360, 20],
    [300, 60],
    [300, 20],
  ])
    await sandbox.stroke(corner);
  assert.match(await sandbox.error(), /cross/);
});

test("blockRectangle snags at a seam and passes a thin fence, and the sweep does neither", async (context) => {
  const sandbox = await openSandbox(context);
  const run = async (blocking, speed, [x, y], keys, frames) => {
    await sandbox.ask(`fields.speed.value = ${speed}; readForm(); scene.dog.teleport(${x}, ${y})`);
    await sandbox.choose(blocking);
    await sandbox.hold(keys, frames);
    return sandbox.ask("Math.round(scene.dog.x)");
  };
  assert.equal(await run("rectangle", 40, [200, 220], ["Right"], 1), 242);
  assert.match(await sandbox.status(), /went through "thin fence"/);
  assert.equal(await run("sweep", 40, [200, 220], ["Right"], 1), 216);
  assert.match(await sandbox.status(), /by "thin fence", 40% of the way/);
  assert.equal(await run("sweep", 2, [140, 174], ["Left", "Up"], 60), 55);
  assert.notEqual(await run("rectangle", 2, [140, 174], ["Left", "Up"], 60), 55);

  await sandbox.press("[name=gravity]");
  for (const blocking of ["sweep", "rectangle"]) {
    await run(blocking, 2, [180, 200], [], 60);
    assert.equal(await sandbox.ask("scene.dog.y"), 272);
    await sandbox.hold(["Up"], "scene.dog.y < 190");
  }
});

test("a Tiled level is dropped a file at a time, walked and saved, and so is an LDtk one", async (context) => {
  const sandbox = await openSandbox(context);
  await sandbox.drop(join(FIXTURES, "yard.tmx"));
  assert.match(await sandbox.error(), /yard\.tsx.*drop this file here too/);
  await sandbox.drop(join(FIXTURES, "yard.tsx"));
  assert.match(await sandbox.status(), /^Opened yard\.tmx.*drop yard\.png/s);
  await sandbox.drop(join(FIXTURES, "yard.png"));
  assert.equal(await sandbox.status(), "Opened yard.tmx.");
  await sandbox.hold(["Left"], 200);
  assert.match(await sandbox.status(), /on the left by cell 0, \d+ of "Ground"/);
  await play(await sandbox.save(), FIXTURES);

  await sandbox.drop(join(FIXTURES, "caves.ldtk"));
  await sandbox.hold(["Left", "Down"], 200);
  assert.match(await sandbox.status(), /Blocked .* by cell/);
  await play(await sandbox.save(), FIXTURES);

  await sandbox.drop(join(FIXTURES, "placement"));
  assert.match(await sandbox.error(), /choose their folder/);
  await sandbox.page.locator("[name=folder]").setInputFiles(join(FIXTURES, "placement"));
  await sandbox.waitFor("document.querySelector('output').value");
  assert.match(await sandbox.status(), /^Opened placement\/hexagonal-columns\.tmx/);
  assert.deepEqual(await sandbox.ask("[fields.map.length, scene.map.images.every(Boolean)]"), [7, true]);
});

test("a file's text stays text, and a bad file or rule shows its error and changes nothing", async (context) => {
  const sandbox = await openSandbox(context);
  const { folder, write } = scratchFiles(context);
  const name = '<b id="injected">"\\\x7f</b>';
  const objects = [
    { id: 1, name, x: 40, y: 0, width: 8, height: 64 },
    { id: 2, name: "Player", x: 16, y: 32, point: true },
  ];
  const layers = [{ type: "objectgroup", name, objects }];
  const map = { width: 4, height: 4, tilewidth: 16, tileheight: 16, orientation: "orthogonal", tilesets: [], layers };
  await sandbox.drop(write("odd map.json", JSON.stringify(map)));
  assert.ok((await sandbox.status()).includes(`Its layers are "${name}"`));
  const setRule = async (rule) => {
    await sandbox.ask(`fields.solid.value = ${JSON.stringify(rule)}`);
    await sandbox.press("[name=apply]");
  };
  await setRule(`layer=${name}`);
  await sandbox.hold(["Right"], 30);
  assert.ok((await sandbox.status()).includes(`by "${name}"`));
  await play(await sandbox.save(), folder);

  const before = await sandbox.ask("String(scene.world.checksum())");
  await setRule("layer=Walls");
  assert.match(await sandbox.error(), /layer=Walls/);
  for (const [file, text] of Object.entries({
    "cut.tmx": "<map><b id='injected'>",
    "empty.ldtk": "",
    "notes.txt": name,
  })) {
    await sandbox.drop(write(file, text));
    assert.ok((await sandbox.error()).startsWith(file), await sandbox.error());
  }
  assert.equal(await sandbox.ask("String(scene.world.checksum())"), before);
  assert.equal(await sandbox.page.locator("#injected").count(), 0);
});
