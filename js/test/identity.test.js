// Which body an object stands for, and whose user data a body has, through rollbacks and loads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "../dist/hydrant.js";

const add = (world, userData, x = 0) => world.addActor({ x, y: 0, radius: 1, userData });

const RESTORES = {
  cloneFrom: { save: (world) => world.clone(), restore: (world, saved) => world.cloneFrom(saved) },
  loadBytes: { save: (world) => world.toBytes(), restore: (world, saved) => world.loadBytes(saved) },
};

for (const [name, { save, restore }] of Object.entries(RESTORES)) {
  test(`a body that ${name} takes away stays gone, until that very body is brought back`, () => {
    const world = new World();
    const empty = save(world);
    const bullet = add(world, "bullet");
    const fired = save(world);
    restore(world, empty);
    const enemy = add(world, "enemy", 50);
    assert.deepEqual([bullet.exists, bullet.userData, enemy.id], [false, "bullet", bullet.id]);
    for (const call of [() => bullet.remove(), () => bullet.x, () => bullet.moveBy(1, 0)])
      assert.throws(call, { code: "stale-handle" });
    assert.deepEqual([enemy.x, world.atPoint(50, 0, { exclude: bullet })[0].body], [50, enemy]);

    restore(world, fired);
    assert.deepEqual([bullet.x, bullet.userData, enemy.exists, enemy.userData], [0, "bullet", false, "enemy"]);
    assert.equal(world.bodies()[0], bullet);
  });

  test(`after any adds, removals and ${name}, just the bodies of that moment exist`, () => {
    let seed = 1;
    const below = (limit) => {
      seed = (seed * 48271) % 2147483647;
      return seed % limit;
    };
    const [world, made, saves] = [new World(), [], []];
    let alive = new Set();
    for (let turn = 0; turn < 400; turn++) {
      const [action, victim] = [below(5), [...alive][below(alive.size + 1)]];
      if (action < 2) {
        made.push(add(world, { serial: made.length }, made.length * 10));
        alive.add(made.at(-1));
      } else if (action === 2 && victim) {
        victim.remove();
        alive.delete(victim);
      } else if (action === 3) saves.push([save(world), [...alive]]);
      else if (saves.length > 0) {
        const [saved, then] = saves.at(-1 - below(Math.min(saves.length, 20)));
        restore(world, saved);
        alive = new Set(then);
      }
      for (const [serial, body] of made.entries()) {
        assert.deepEqual([body.exists, body.userData.serial], [alive.has(body), serial]);
        if (body.exists) assert.equal(world.atPoint(serial * 10, 0)[0].body, body);
      }
    }
  });
}

test("numbers join bodies to their entities in another run of the game", () => {
  const yesterday = new World();
  add(yesterday, { id: 4 });
  add(yesterday, undefined, 10);
  const checksum = yesterday.checksum();
  const bytes = yesterday.toBytes({ numberOf: (entity) => entity?.id });
  assert.equal(yesterday.checksum(), checksum);

  const [today, hero] = [new World(), { id: 4 }];
  const stranger = add(today, { id: 9 });
  const refuse = () => assert.fail("no such entity");
  assert.throws(() => today.loadBytes(bytes, { userDataOf: refuse }), /no such entity/);
  assert.deepEqual([today.size, stranger.exists], [1, true]);
  today.loadBytes(bytes, { userDataOf: (id) => (id === 4 ? hero : refuse()) });
  assert.equal(today.bodies()[0].userData, hero);
  assert.deepEqual([stranger.exists, today.checksum()], [false, checksum]);
  assert.throws(() => today.toBytes({ numberOf: () => -1 }), { name: "RangeError", code: "out-of-range" });
});

test("a default makes the type of user data true of every body", () => {
  const scenery = { name: "scenery" };
  const world = new World({ defaultUserData: scenery });
  const wall = world.addSolid({ x: 5, y: -5, width: 5, height: 10 });
  assert.equal(add(world, 0).moveBy(9, 0).contacts[0].userData, scenery);
  assert.equal(add(world.clone()).userData, scenery);
  assert.equal(World.fromBytes(world.toBytes(), { defaultUserData: scenery }).body(wall.id).userData, scenery);
});
