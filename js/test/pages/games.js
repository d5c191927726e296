import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./player.js";

test("the dog walks by the browser's own clock, and is blocked by the hydrant", async (context) => {
  const player = await open(context, "dog.html", { isRealTime: true });
  await player.page.keyboard.down("ArrowRight");
  await player.waitFor("document.querySelector('output').value === 'Blocked by the hydrant.'");
  assert.deepEqual(await player.ask("[dog.x + dog.width, dog.y]"), [240, 140]);
});

test("the dog slides round the hydrant into a corner, and the message stays to be read", async (context) => {
  const player = await open(context, "dog.html");
  await player.hold(["Right"], "dog.touching.right");
  await player.hold(["Right", "Down"], "dog.touching.right && dog.touching.bottom");
  await player.frames(30);
  assert.deepEqual(await player.ask("[dog.x, dog.y]"), [424, 280]);
  assert.equal(await player.status(), "Blocked by a corner of the fence.");
});

test("a key is let go on leaving the window, a tap counts, and shortcuts are the browser's", async (context) => {
  const player = await open(context, "platformer.html");
  const { keyboard } = player.page;
  await keyboard.down("ArrowRight");
  await player.frames(10);
  await player.ask("dispatchEvent(new Event('blur'))");
  await player.frames(30);
  assert.equal(await player.ask("park.controller.velocity.x"), 0);

  await keyboard.press("ArrowUp");
  await player.frames(1);
  assert.equal(await player.ask("park.controller.jumped"), "floor");

  await player.ask("globalThis.taken = []; addEventListener('keydown', (event) => taken.push(event.defaultPrevented))");
  for (const keys of ["Alt+ArrowUp", "Control+ArrowLeft", "ArrowLeft"]) await keyboard.press(keys);
  assert.deepEqual(await player.ask("taken"), [false, false, false, false, true]);
});

test("breakout: the wall stops the paddle, three balls are lost, and it starts again", async (context) => {
  const player = await open(context, "breakout.html");
  await player.hold(["Left"], "paddle.touching.left && ball.x === 36");
  await player.hold(["Up"], "ballsLeft === 2");
  assert.equal(await player.status(), "Bricks: 59. Balls: 2.");
  assert.equal(await player.ask("world.inShape(bricks.bounds).length"), 59);
  for (const left of [1, 0]) {
    await player.frames(1);
    await player.hold(["Up"], `ballsLeft === ${left}`);
  }
  assert.match(await player.status(), /^Game over/);
  await player.frames(1);
  await player.hold(["Up"], 1);
  assert.equal(await player.status(), "Bricks: 60. Balls: 3.");
  assert.equal(await player.ask("world.inShape(bricks.bounds).length"), 60);
});

test("breakout: through whole games, the ball is back in seconds and never in the paddle", async (context) => {
  const player = await open(context, "breakout.html");
  const { wins, longest, deepest } = await player.ask(() => {
    const found = { wins: 0, longest: 0, deepest: 0 };
    let [away, offset, bricksBefore] = [0, 0, bricksLeft];
    // A player who often meets the ball with the paddle's very end, or only just too late.
    finger.read = () => (velocity && bricksLeft > 0 ? { x: ball.x + offset } : wasPressing ? undefined : { x: 240 });
    for (let count = 0; count < 60_000; count++) {
      if (count % 7 === 0) offset = (((count * 37) % 101) - 50) * (ball.y > 296 ? 0 : 1);
      ballsLeft = 3;
      tick();
      away = ball.y > 270 || bricksLeft !== bricksBefore ? 0 : away + 1;
      found.wins += bricksLeft === 0 && bricksBefore > 0;
      bricksBefore = bricksLeft;
      found.longest = Math.max(found.longest, away);
      const gap = Math.hypot(Math.max(Math.abs(ball.x - paddle.x) - 29, 0), ball.y - paddle.y) - 12;
      found.deepest = Math.max(found.deepest, -gap);
    }
    return found;
  });
  assert.ok(wins >= 2 && longest < 6 * 60 && deepest < 1e-6, JSON.stringify({ wins, longest, deepest }));
});

test("horde: the cats find the gates and stay out of the walls, win in the end, and it starts again", async (context) => {
  const player = await open(context, "horde.html");
  await player.ask("horde.lives = 1");
  await player.until("horde.lives === 0");
  assert.match(await player.status(), /^The cats win/);
  const [cats, inWalls, score] = await player.ask(
    "[horde.cats.size, [...horde.cats].filter((cat) => cat.probe(0, 0).length > 0).length, horde.score]",
  );
  assert.ok(cats > 500 && inWalls === 0 && score > 50, `${[cats, inWalls, score]}`);
  await player.page.keyboard.press("Space");
  await player.frames(1);
  assert.match(await player.status(), /Sent home: 0. Lives: 3./);
});

for (const phaser of [3, 4]) {
  for (const physics of ["hydrant", "arcade"]) {
    test(`the Arcade game is won and played again on ${physics}, in Phaser ${phaser}`, async (context) => {
      const player = await open(context, `arcade.html?physics=${physics}&phaser=${phaser}`);
      await player.ask("void (globalThis.game = phaser.scene.scenes[0])");
      assert.deepEqual(await player.ask("[Phaser.VERSION[0], 'hydrant' in game]"), [
        `${phaser}`,
        physics === "hydrant",
      ]);
      const put = (x, y) => player.ask(`void game.dog.body.reset(${x}, ${y})`);

      await player.hold(["Right"], "game.dog.body.blocked.right");
      assert.deepEqual([await player.ask("game.dog.body.right"), await player.status()], [112, "Bones left: 4"]);
      await put(150, 180);
      await player.until("game.dog.body.blocked.down");
      await player.hold(["Right", "Up"], 5);
      await player.hold(["Right"], "game.dog.x > 186");
      await player.until("game.dog.body.bottom === 144 && game.bones.getLength() === 3");

      await put(270, 216);
      await player.page.keyboard.press("Space");
      await player.frames(4);
      assert.equal(await player.ask("game.balls.getChildren()[0].x > 301"), physics === "arcade");

      await put(368, 40);
      await player.until("game.dog.body.touching.down");
      await player.until("game.dog.body.bottom > 170 && game.dog.body.bottom < 190");
      await player.until("game.dog.body.bottom < 84");
      await player.ask("void game.dog.body.reset(game.cat.x, game.cat.y - 20)");
      await player.until("!game.cat.active");

      for (const { x, y } of await player.ask("game.bones.getChildren().map(({ x, y }) => ({ x, y }))")) {
        await put(x, y);
        await player.frames(2);
      }
      assert.match(await player.status(), /^Good dog/);
      await player.hold(["Up"], "game.bones.children && game.bones.getLength() === 5");
    });
  }
}
