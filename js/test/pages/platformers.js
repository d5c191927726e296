import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRepo } from "../support.js";
import { open } from "./player.js";

/** The page's level, after an edit. */
const edited = (edit) => ({
  scripts: { "park.js": `${readFileSync(inRepo("js/examples/park.js"), "utf8")}; (${edit})(TileMaps.park);` },
});

for (const name of ["platformer.html", "phaser.html"]) {
  test(`${name}: the dog crosses the hill, jumps the hydrant, rides the lift, wins and starts again`, async (context) => {
    const player = await open(context, name, { readsPixels: true });
    assert.equal(await player.status(), "Bones left: 5");
    await player.hold(["Right"], "park.dog.touching.right && park.dog.x > 280");
    assert.deepEqual(await player.ask("[park.dog.x, park.dog.y]"), [300, 224]);
    assert.equal(await player.status(), "Bones left: 4");
    await player.hold(["Right", "Up"], "park.dog.x > 320");
    await player.hold(["Right"], "park.dog.x === 473 && park.dog.y === 224");
    await player.ask("park.dog.teleport(368, 80); park.controller.reset()");
    await player.until("park.dog.floor?.body === park.lift && park.dog.y < 130");

    // The dog and the lift, with a margin of sky, look the same wherever they are.
    const looks = new Set();
    for (let frame = 0; frame < 12; frame++) {
      await player.ask("nextFrame()");
      looks.add(await player.pixels(350, (await player.ask("Math.round(park.lift.y)")) - 18, 36, 26));
    }
    assert.equal(looks.size, 1);
    for (const x of [351, 384]) {
      const beside = await player.pixels(x, await player.ask("Math.round(park.lift.y)"), 1, 5);
      assert.equal(beside, await player.pixels(0, 0, 1, 5));
    }
    await player.hold(["Down"], "park.dog.y === 224");

    await player.ask("for (const { center } of park.bonesLeft) park.dog.teleport(center.x, center.y)");
    await player.frames(1);
    assert.match(await player.status(), /^Good dog/);
    await player.hold(["Up"], 1);
    assert.deepEqual([await player.status(), await player.ask("park.dog.x")], ["Bones left: 5", 40]);
  });

  test(`${name}: a renamed layer shows the library's error`, async (context) => {
    const rename = (map) => Object.assign(map.layers[0], { name: "Soil" });
    assert.match(await (await open(context, name, edited(rename))).error(), /layer=Ground.*Soil/s);
  });

  test(`${name}: a flipped tile is drawn so, and the camera follows across a wide map`, async (context) => {
    const widenAndFlip = (map) => {
      const [ground] = map.layers;
      const rows = Array.from({ length: map.height }, (_, row) => ground.data.slice(30 * row, 30 * row + 30));
      ground.data = rows.flatMap((row, index) => [...row, ...Array(30).fill(index < 14 ? 0 : 2)]);
      map.width = ground.width = 60;
      ground.data.splice(60, 3, 3, 3 + 2 ** 31, 3 + 2 ** 30);
    };
    const player = await open(context, name, { ...edited(widenAndFlip), readsPixels: true });
    const rowsOf = async (column) =>
      (await player.pixels(16 * column, 16, 16, 16)).match(/(\d+,?){16}/g).map((row) => row.match(/\d+/g));
    const slope = await rowsOf(0);
    assert.deepEqual(
      await rowsOf(1),
      slope.map((row) => row.toReversed()),
    );
    assert.deepEqual(await rowsOf(2), slope.toReversed());

    await player.ask("park.dog.teleport(470, 224)");
    const sky = await player.pixels(0, 0, 16, 16);
    await player.hold(["Right"], "park.dog.x > 600");
    await player.ask("nextFrame()");
    assert.notEqual(await player.pixels(232, 208, 16, 16), sky);
    await player.hold(["Right"], "park.dog.x === 953");
    await player.ask("nextFrame()");
    assert.notEqual(await player.pixels(464, 208, 16, 16), sky);
  });
}
