// What the package adds to the library. The library's own behaviour is in the scenarios.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { blockCircle, blockRectangle, blockShape, World } from "../dist/hydrant.js";

function street() {
  const world = new World();
  const hydrant = world.addSolid({ x: 100, y: 100, width: 32, height: 48, userData: "hydrant" });
  const dog = world.addActor({ x: 0, y: 108, width: 48, height: 32 });
  return { world, hydrant, dog };
}

test("a result is plain data, which later moves leave alone", () => {
  const { hydrant, dog } = street();
  const moved = dog.moveBy(104, 0);
  dog.moveBy(-30, 7);
  const contact = {
    body: hydrant,
    cell: undefined,
    tag: 0,
    userData: "hydrant",
    point: { x: 100, y: 124 },
    normal: { x: -1, y: 0 },
    fraction: 0.5,
  };
  assert.deepEqual(
    { ...moved },
    {
      position: { x: 52, y: 108 },
      delta: { x: 52, y: 0 },
      turned: 0,
      overlapping: false,
      contacts: [contact],
      crossed: [],
      displaced: [],
      crushes: [],
      touching: { top: false, bottom: false, left: false, right: true, floor: false, wall: true, ceiling: false },
    },
  );
  assert.equal(moved.contacts[0].body, hydrant);
  assert.deepEqual(moved.clip({ x: 5, y: 2 }), { x: 0, y: 2 });
});

test("a body shows itself when logged", () => {
  const { dog } = street();
  assert.match(inspect(dog), /kind: 'actor',\s+x: 0,\s+y: 108/);
  assert.equal(JSON.parse(JSON.stringify(dog.moveBy(500, 0))).contacts[0].body.x, 100);
  dog.remove();
  assert.match(inspect(dog), /exists: false/);
});

test("settings read back as they were given, and as they are changed", () => {
  const { world, hydrant } = street();
  const cat = world.addActor({
    x: 0,
    y: 0,
    radius: 4,
    layer: 1 << 31,
    mask: ~2,
    pushable: true,
    platformer: { snap: 3, up: "left" },
  });
  assert.deepEqual([cat.kind, cat.layer, cat.mask, cat.pushable, cat.width], ["actor", 2 ** 31, 2 ** 32 - 3, true, 8]);
  assert.deepEqual(cat.platformer, {
    maxSlope: 45,
    snap: 3,
    stepHeight: 0,
    cornerCorrection: 0,
    ledgeAssist: 0,
    up: "left",
  });
  Object.assign(cat, { platformer: false, cornerAssist: 2, pushableBy: 6, carrier: hydrant, enabled: false });
  assert.deepEqual([cat.platformer, cat.cornerAssist, cat.pushableBy, cat.enabled], [undefined, 2, 6, false]);
  assert.equal(cat.carrier, hydrant);
  hydrant.oneWay = true;
  assert.equal(hydrant.oneWay, "top");
  assert.deepEqual(world.addSensor({ x: 0, y: 0, radius: 1, detects: ["sensor", "solid"] }).detects, [
    "solid",
    "sensor",
  ]);
});

test("user data is any value, and outlives its body while events name it", () => {
  const { world, dog } = street();
  const values = [{ coin: true }, "text", -1.5, 0, null, Symbol("s"), 12n, undefined];
  for (const userData of values) world.addSensor({ x: 10, y: 120, radius: 2, userData }).remove();
  const copy = world.clone();
  for (const source of [world, copy]) {
    const events = [...source.events()];
    assert.deepEqual(
      events.map(({ sensor }) => sensor.userData),
      values.flatMap((value) => [value, value]),
    );
    assert.ok(events.every(({ body, sensor }) => body.id === dog.id && sensor.kind === "sensor" && !sensor.exists));
  }
});

test("a map's 0 and -1 are empty, and its numbers read back", () => {
  const world = new World();
  const map = world.addSolid({ tiles: [[-1, 0, 57]], cellSize: 16 });
  assert.deepEqual(world.castRay(0, 8, 100, 0).cell, { column: 2, row: 0 });
  assert.deepEqual(
    [-1, 0, 1, 2, 3].map((column) => map.tile(column, 0)),
    [undefined, -1, 0, 57, undefined],
  );
  map.setTile(2, 0, -1);
  assert.equal(world.castRay(0, 8, 100, 0), undefined);
  assert.throws(() => map.setTile(2, 0, 58), /value is 58, but must be a whole number from -1 to 57/);
  assert.deepEqual(
    [map.cellAt(17, 1), map.cellBounds(1, 0)],
    [
      { column: 1, row: 0 },
      { x: 16, y: 0, width: 16, height: 16 },
    ],
  );
});

test("a palette can make 0 solid, and cells can come in one list", () => {
  const world = new World();
  const map = world.addSolid({
    tiles: Int8Array.of(-1, -1, -1, 0),
    columns: 2,
    cellSize: { x: 8, y: 4 },
    palette: { 0: { tag: 5 } },
  });
  assert.deepEqual(
    world.inShape(map.bounds).map(({ cell, tag }) => [cell, tag]),
    [[{ column: 1, row: 1 }, 5]],
  );
});

test("a callback can read bodies, but not use the world", () => {
  const { world, dog } = street();
  const below = ({ body, userData }) => (userData === "hydrant" && body.y < dog.bounds.y ? "cross" : "stop");
  assert.equal(dog.moveBy(200, 0, { respond: below }).crossed.length, 1);
  for (const misuse of [() => dog.moveBy(1, 0), () => world.atPoint(0, 0), () => dog.remove(), () => world.free()]) {
    assert.throws(() => dog.moveBy(-200, 0, { respond: misuse }), /a callback cannot move, change or query/);
    assert.throws(() => world.castRay(0, 120, 500, 0, { matching: misuse }), /a callback cannot/);
  }
  assert.equal(dog.x, 200);
});

test("what a callback throws comes out of the call, and nothing has moved", () => {
  const { dog } = street();
  const error = new Error("mine");
  const respond = () => {
    throw error;
  };
  assert.throws(
    () => dog.moveBy(200, 0, { respond }),
    (thrown) => thrown === error,
  );
  assert.equal(dog.x, 0);
  assert.equal(dog.moveBy(200, 0).position.x, 52);
});

test("outlines can be drawn", () => {
  const world = new World();
  const ball = world.addSolid({ x: 5, y: 5, radius: 2 });
  const [{ part, points, radius, border }] = world.outlines({ x: 0, y: 0, width: 10, height: 10 });
  assert.equal(part.body, ball);
  assert.deepEqual([points, radius, border.length], [[{ x: 5, y: 5 }], 2, 32]);
});

test("worlds go on working as memory grows", () => {
  const { dog } = street();
  const big = new World();
  for (let x = 0; x < 30_000; x++) big.addSolid({ x, y: 0, width: 1, height: 1 });
  assert.equal(big.castRayAll(-1, 0.5, 40_000, 0).length, 30_000);
  big.free();
  big.free();
  assert.throws(() => big.size, /this world has been freed/);
  assert.equal(dog.moveBy(500, 0).position.x, 52);
});

test("blockRectangle changes a plain object, and names the mover's side", () => {
  const hydrant = Object.freeze({ x: 100, y: 100, width: 32, height: 48 });
  for (const [x, y, side, end] of [
    [55, 108, "right", [52, 108]],
    [130, 108, "left", [132, 108]],
    [92, 70, "bottom", [92, 68]],
    [92, 145, "top", [92, 148]],
    [52, 108, "none", [52, 108]],
  ]) {
    const dog = { x, y, width: 48, height: 32 };
    assert.deepEqual([blockRectangle(dog, hydrant), [dog.x, dog.y], blockRectangle(dog, hydrant)], [side, end, "none"]);
  }
});

test("blockCircle and blockShape", () => {
  const ball = { x: 3, y: 0, radius: 2 };
  assert.deepEqual([blockCircle(ball, { x: 0, y: 0, radius: 2 }), ball.x], [{ x: 1, y: 0 }, 4]);
  assert.equal(blockCircle(ball, { x: 0, y: 0, radius: 2 }), undefined);
  assert.deepEqual(
    [
      blockShape(ball, {
        polygon: [
          [-50, 1],
          [50, 1],
          [0, 50],
        ],
      }),
      ball.y,
    ],
    [{ x: 0, y: -1 }, -1],
  );
});

test("a body can be placed by its origin", () => {
  const dog = new World().addActor({ width: 48, height: 32, origin: "feet", at: { x: 100, y: 200 } });
  assert.deepEqual(
    [dog.position, dog.bounds],
    [
      { x: 100, y: 200 },
      { x: 76, y: 168, width: 48, height: 32 },
    ],
  );
});

test("settings change as one, and can be put back", () => {
  const { world, dog } = street();
  dog.setInfo({ platformer: { stepHeight: 3 }, userData: "Rex" });
  const sensor = world.addSensor({ ...dog.bounds, mask: 1 });
  assert.equal([...world.events()].length, 1);
  const [info, before] = [sensor.info, world.checksum()];
  sensor.setInfo({ mask: 2, enabled: false });
  assert.deepEqual([sensor.mask, sensor.enabled, world.nextEvent().kind], [2, false, "exit"]);
  sensor.mask = 1;
  // Between these two changes, it would see the dog.
  sensor.setInfo({ enabled: true, mask: 2 });
  assert.equal(world.eventCount, 0);
  sensor.setInfo(info);
  dog.setInfo(dog.info);
  assert.deepEqual([world.nextEvent().body.userData, world.checksum()], ["Rex", before]);
  dog.setInfo({ platformer: undefined });
  assert.deepEqual([dog.platformer, dog.userData], [undefined, "Rex"]);
});

test("bad input names the argument, and leaves the world as it was", () => {
  const { world, hydrant, dog } = street();
  const gone = world.addSolid({ x: 0, y: 0, radius: 1 });
  gone.remove();
  const box = { x: 0, y: 0, width: 5, height: 5 };
  const before = world.checksum();
  for (const [call, message] of [
    [
      () => {
        dog.x += 5;
      },
      /x cannot be assigned: call moveBy.* teleport/,
    ],
    [
      () => {
        dog.width = 5;
      },
      /setShape/,
    ],
    [
      () => {
        dog.layer = "walls";
      },
      /^layer is "walls"/,
    ],
    [
      () => {
        dog.cornerAssist = -1;
      },
      /^cornerAssist is -1/,
    ],
    [
      () => {
        dog.carrier = gone;
      },
      /^carrier has been removed/,
    ],
    [
      () => {
        hydrant.platformer = true;
      },
      /is a solid, but must be an actor/,
    ],
    [() => dog.moveBy(5), /^dy is undefined, but must be a finite number/],
    [() => dog.moveBy("5", 0), /^dx is "5"/],
    [() => dog.moveBy({ x: 1, y: 1 }), /^dx is an object/],
    [() => dog.moveBy(0, Number.NaN), /^dy is NaN/],
    [() => dog.moveBy(1e300, 0), /^dx is 1e\+300, but must be from/],
    [() => dog.moveBy(1, 0, { response: "bonce" }), /^options.response is "bonce", but must be one of "slide"/],
    [() => dog.moveBy(1, 0, { drop_through: true }), /no key "drop_through"; its keys are .*dropThrough/],
    [() => dog.moveBy(500, 0, { respond: () => true }), /^what respond gave is true/],
    [() => dog.teleport(0, 1e20), /^y is 100000000000000000000,/],
    [() => dog.touches("up"), /^side is "up"/],
    [() => dog.setTile(0, 0, 1), /must be a tile grid/],
    [() => gone.moveBy(1, 0), /^body has been removed/],
    [() => gone.x, /^body has been removed/],
    [() => gone.floor, /^body has been removed/],
    [() => gone.remove(), /^body has been removed/],
    [() => gone.setInfo({ layer: 2 }), /^body has been removed/],
    [() => dog.setInfo({ layer: 2, cornerAssist: -1 }), /^cornerAssist is -1/],
    [() => dog.setInfo({ layer: 2, kind: "solid" }), /^changes.kind is "solid", but must be "actor"/],
    [() => dog.setInfo({ layers: 2 }), /^changes has no key "layers"/],
    [() => world.addSolid({ ...box, at: 5 }), /^solid.at is 5/],
    [() => world.addSolid(), /^solid is undefined/],
    [() => world.addSolid({ x: 0, y: 0, w: 5, h: 5 }), /has no shape: give it width and height/],
    [() => world.addSolid({ ...box, y: undefined }), /^solid.y is undefined/],
    [() => world.addSolid({ ...box, width: 0 }), /width is 0, but must be greater than 0/],
    [() => world.addSolid({ ...box, oneway: true }), /solid.oneway is spelt oneWay/],
    [() => world.addActor({ ...box, platformer: { maxSlope: 100 } }), /maxSlope is 100/],
    [
      () =>
        world.addActor({
          polyline: [
            [0, 0],
            [1, 1],
          ],
        }),
      /polyline/,
    ],
    [
      () =>
        world.addSolid({
          polygon: [
            [0, 0],
            [9, 9],
            [9, 0],
            [0, 9],
          ],
        }),
      /polygon crosses itself: the edge from \(\d, \d\) to \(\d, \d\) meets/,
    ],
    [
      () => world.addSolid({ polygon: [0, 0, 9, 9, 9, 0] }),
      /^solid.polygon\[0\] is 0, but must be { x, y } or \[x, y\]/,
    ],
    [
      () => world.addSolid({ tiles: [[1, 1], [1]], cellSize: 8 }),
      /^solid.tiles\[1\] has 1 cells, but the first row has 2/,
    ],
    [() => world.addSolid({ tiles: [[1, "#"]], cellSize: 8 }), /^solid.tiles\[0\]\[1\] is "#"/],
    [() => world.addSolid({ tiles: [[1]] }), /^solid.cellSize is undefined/],
    [() => world.addSolid({ tiles: [], cellSize: 8 }), /^solid.tiles\[0\] is undefined/],
    [
      () => world.addSolid({ tiles: [[2, -1]], cellSize: 8, palette: ["empty", "full"] }),
      /number 2, but its palette ends at 1/,
    ],
    [() => world.addSensor({ ...box, attachedTo: street().dog }), /^sensor.attachedTo is of another world/],
    [() => world.castRay(0, 0, 1, 1, { kinds: ["solids"] }), /filter.kinds is "solids"/],
    [() => world.inShape({ tiles: [[1]], cellSize: 8 }), /^shape is a tile grid/],
    [() => world.cloneFrom({}), /^source is an object, but must be a world/],
    [() => blockRectangle({ x: 0, y: 0 }, box), /^mover.width is undefined/],
    [() => blockRectangle(dog, { ...box, y: 110 }), /cannot be assigned/],
  ]) {
    assert.throws(call, { message }, String(call));
    assert.equal(world.checksum(), before, String(call));
  }
  assert.equal(dog.moveBy(500, 0).position.x, 52);
});

test("-1 empties a cell in a world from bytes, as in the one that was saved", () => {
  for (const palette of [{ 0: "full" }, {}, { 3: "empty" }]) {
    const world = new World();
    const map = world.addSolid({ cellSize: [16, 16], origin: [0, 0], tiles: [[1, 1]], palette });
    const loaded = World.fromBytes(world.toBytes());
    for (const copy of [world, loaded]) copy.body(map.id).setTile(0, 0, -1);
    assert.deepEqual([loaded.atPoint(8, 8), loaded.checksum()], [[], world.checksum()]);
  }
});

test("a result is logged under its class's name", () => {
  assert.match(inspect(street().dog.moveBy(1, 0)), /^Moved \{/);
});
