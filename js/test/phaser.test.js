// The plugin, in real games of Phaser 3 and 4, with Arcade itself as the judge of what a game expects.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { BEYOND_ARCADE } from "./phaser/beyond-arcade.js";
import { LIKE_ARCADE } from "./phaser/like-arcade.js";
import { inRepo, launchBrowser } from "./support.js";

let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser.close());

for (const [major, name] of Object.entries({ 3: "phaser3", 4: "phaser" })) {
  describe(`Phaser ${major}`, () => {
    let page;
    const play = (engine, script) => page.evaluate(`playOn("${engine}", ${script})`);

    before(async () => {
      page = await browser.newPage();
      const phaser = `node_modules/${name}/dist/phaser-arcade-physics.min.js`;
      for (const script of [phaser, "dist/hydrant.global.js", "dist/phaser.global.js", "test/phaser/stage.js"])
        await page.addScriptTag({ path: inRepo("js", script) });
      assert.equal(await page.evaluate("Phaser.VERSION[0]"), major);
    });

    for (const [title, [script, expected]] of Object.entries(LIKE_ARCADE)) {
      test(`as in Arcade: ${title}`, async () => {
        const results = { arcade: await play("arcade", script), hydrant: await play("hydrant", script) };
        assert.deepEqual(results, { arcade: expected, hydrant: expected });
      });
    }

    for (const [title, [script, expected]] of Object.entries(BEYOND_ARCADE)) {
      test(`unlike Arcade: ${title}`, async () => {
        assert.deepEqual(await play("hydrant", script), expected);
        assert.notDeepEqual(await play("arcade", script), expected);
      });
    }

    test("a sprite, a group or a layer that ends leaves nothing behind", async () => {
      const counts = await play("hydrant", ({ scene, physics, box, layer, step }) => {
        const [hero, ground] = [box(0, 0), layer(["1"], 0, 100).setCollision(1)];
        const cats = physics.add.group([box(30, 0), box(60, 0), box(90, 0)]);
        physics.add.collider(hero, [cats, ground]);
        const [first, second] = cats.getChildren();
        const ends = [
          () => first.destroy(),
          () => cats.remove(second),
          () => cats.destroy(true),
          () => ground.destroy(),
        ];
        return [() => {}, ...ends].map((end) => {
          end();
          step();
          return scene.hydrant.bodyCount;
        });
      });
      assert.deepEqual(counts, [5, 4, 3, 2, 1]);
    });

    test("of a static group, only what is near the way is held, and all of that blocks", async () => {
      const [places, most] = await play("hydrant", ({ scene, physics, box, wall, step }) => {
        physics.world.gravity.y = 600;
        const floor = Array.from({ length: 1000 }, (_, index) => wall(16 * index, 100, 16, 16));
        const level = physics.add.staticGroup([...floor, wall(3000, 0, 1, 100)]);
        const hero = box(0, 95);
        physics.add.collider(hero, level);
        hero.body.setVelocityX(9000);
        const most = Math.max(...step(30, () => scene.hydrant.bodyCount));
        const places = [hero.x, hero.y];
        level.destroy(true);
        step(2);
        return [[...places, scene.hydrant.bodyCount], most];
      });
      assert.deepEqual(places, [2984, 84, 1]);
      assert.ok(most < 30, `${most}`);
    });

    test("a scene that restarts, even from a callback, starts clean and still blocks", async () => {
      const rounds = await play("hydrant", ({ scene, box, wall, step }) =>
        [0, 1, 2].map(() => {
          const [held, hero] = [scene.hydrant.bodyCount, box(0, 0)];
          let stop;
          scene.physics.add.collider(hero, wall(200, 0, 1, 16), () => {
            stop = hero.body.x;
            scene.scene.restart();
          });
          hero.body.setVelocityX(9000);
          step(4);
          return [held, stop, scene.events.listenerCount("postupdate")];
        }),
      );
      assert.deepEqual(rounds, Array(3).fill([0, 184, rounds[0][2]]));
    });

    test("it can be installed in a scene that is running", async () => {
      const stop = await play("arcade", ({ scene, physics, box, wall, step }) => {
        const hero = box(0, 0);
        hero.body.setVelocityX(9000).setCollideWorldBounds(true);
        physics.add.collider(hero, wall(200, 0, 1, 16));
        scene.plugins.installScenePlugin("late", HydrantPhaser.HydrantPlugin, "late", scene);
        step(4);
        scene.plugins.removeScenePlugin("late");
        return hero.x;
      });
      assert.equal(stop, 184);
    });

    test("debug drawing shows the tiles that block, and contacts", async () => {
      const colors = await play("hydrant", ({ game, physics, box, layer, step }) => {
        physics.world.createDebugGraphic();
        physics.world.gravity.y = 600;
        physics.add.collider(box(100, 84), layer(["12"], 100, 100).setCollision(1));
        game.step(0, 0);
        step(3);
        game.step(0, 1000 / 60);
        const strongest = (x, y) => {
          const channels = [...game.context.getImageData(x, y, 1, 1).data.slice(0, 3)];
          return Math.max(...channels) > 0 ? "rgb"[channels.indexOf(Math.max(...channels))] : "none";
        };
        return [strongest(108, 116), strongest(124, 116), strongest(108, 96)];
      });
      assert.deepEqual(colors, ["b", "none", "r"]);
    });

    test("a mistake is thrown at the call that made it", async () => {
      const errors = await play("hydrant", ({ scene: { hydrant }, box }) =>
        [
          () => hydrant.configure({}, {}),
          () => hydrant.configure(box(0, 0), { stepHeight: 4 }),
          () => hydrant.configure(box(0, 0), { platformer: { maxSlope: 120 } }),
          () => hydrant.useTileShapes(null),
        ].map((mistake) => {
          try {
            return mistake();
          } catch ({ code }) {
            return code;
          }
        }),
      );
      assert.deepEqual(errors, ["wrong-type", "unknown-key", "out-of-range", "wrong-type"]);
    });
  });
}
