// What an Arcade game relies on. Each script must give its value on Arcade itself, and on Hydrant.

export const LIKE_ARCADE = {
  "gravity, acceleration, drag, damping and top speed": [
    ({ physics, box, step, at }) => {
      physics.world.gravity.y = 60;
      const boxes = [0, 1, 2, 3].map(() => box(100, 100));
      for (const { body } of boxes) body.setCollideWorldBounds(true).setVelocityX(120);
      boxes[0].body.setDragX(240);
      boxes[1].body.setDamping(true).setDragX(0.25).setAllowGravity(false);
      boxes[2].body.setAccelerationX(6000).setMaxVelocityX(150).setGravityY(-120);
      step(60);
      return boxes.map(at);
    },
    [
      [129, 130.5],
      [164.17, 100],
      [250, 69.5],
      [220, 130.5],
    ],
  ],

  "landing on a static group, running into a wall and jumping": [
    ({ physics, box, wall, step, at, sides }) => {
      physics.world.gravity.y = 600;
      const hero = box(20, 50);
      physics.add.collider(hero, physics.add.staticGroup([wall(0, 100, 200, 20), wall(100, 0, 20, 100)]));
      step(60, () => void hero.body.setVelocityX(120));
      const resting = [at(hero), sides(hero.body.touching), hero.body.onFloor()];
      hero.body.setVelocity(0, -300);
      step(10);
      return [resting, at(hero), sides(hero.body.touching)];
    },
    [[[84, 84], "down,right", true], [84, 43.17], ""],
  ],

  "a body's size and offset, with a scaled sprite, inside a container": [
    ({ scene, physics, box, wall, step, at }) => {
      const hero = box(0, 0).setOrigin(0.5).setScale(2);
      hero.body.setSize(8, 10, false).setOffset(4, 2).setVelocityY(120);
      scene.add.container(50, 20, [hero]);
      physics.add.collider(hero, wall(0, 100, 200, 20));
      step(60);
      return [at(hero), hero.body.bottom];
    },
    [[0, 72], 100],
  ],

  "tiles block by their collision flags, in a layer that is moved and scaled": [
    ({ physics, box, layer, step, at, sides }) => {
      const ground = layer(["..2.1", "....1"], 40, 8).setScale(2).setCollision(1);
      const hero = box(0, 10);
      physics.add.collider(hero, ground);
      step(90, () => void hero.body.setVelocityX(180));
      return [at(hero), sides(hero.body.blocked), sides(hero.body.touching)];
    },
    [[152, 10], "right", ""],
  ],

  "tiles that are put, removed or given other flags during play": [
    ({ physics, box, layer, step }) => {
      physics.world.gravity.y = 600;
      const ground = layer([".", ".", "1", ".", "1", ".", ".", ".", "1"]).setCollision(1);
      const hero = box(2, 0, 12, 12);
      physics.add.collider(hero, ground);
      const changes = [
        () => ground.putTileAt(1, 0, 6),
        () => ground.removeTileAt(0, 2),
        () => ground.getTileAt(0, 4).setCollision(false),
      ];
      return changes.map((change) => {
        change();
        step(40);
        return Math.round(hero.body.bottom);
      });
    },
    [32, 64, 96],
  ],

  "one-way tiles and bodies": [
    ({ physics, box, wall, layer, step }) => {
      physics.world.gravity.y = 600;
      const planks = layer(["11"], 0, 100);
      planks.forEachTile((tile) => tile.setCollision(false, false, true, false));
      const shelf = wall(100, 100, 32, 8);
      Object.assign(shelf.body.checkCollision, { down: false, left: false, right: false });
      const heroes = [box(8, 130), box(108, 130)];
      for (const { body } of heroes) body.setVelocityY(-300);
      physics.add.collider(heroes, [planks, shelf]);
      step(90);
      return heroes.map(({ body }) => [Math.round(body.bottom), body.blocked.down]);
    },
    [
      [100, true],
      [100, true],
    ],
  ],

  "a tile's callback, on a tile that does not collide": [
    ({ physics, box, layer, step, at }) => {
      const ground = layer(["..2.1"]).setCollision(1);
      const taken = [];
      ground.setTileIndexCallback(2, (sprite, tile) => {
        taken.push([sprite.name, tile.x]);
        ground.removeTileAt(tile.x, tile.y);
      });
      const hero = box(0, 2, 12, 12, "hero");
      hero.body.setVelocityX(120);
      physics.add.collider(hero, ground);
      physics.add.overlap(hero, ground);
      step(40);
      return [taken, at(hero)];
    },
    [[["hero", 2]], [52, 2]],
  ],

  "world bounds, with an open side, a body's own bounds and the event": [
    ({ physics, box, step, at }) => {
      physics.world.setBounds(0, 0, 200, 100, true, true, true, false);
      const [held, fallen, penned, outside] = [box(100, 20), box(50, 20), box(50, 20), box(-90, 20)];
      for (const { body } of [held, fallen, penned, outside]) body.setCollideWorldBounds(true);
      held.body.setVelocityX(300).onWorldBounds = true;
      fallen.body.setVelocityY(300);
      penned.body.setVelocityX(300).setBoundsRectangle(new Phaser.Geom.Rectangle(0, 0, 100, 100));
      const events = [];
      physics.world.on("worldbounds", (body, ...flags) => events.push([body === held.body, ...flags]));
      step(60);
      return [[held, fallen, penned, outside].flatMap(at), events];
    },
    [[184, 20, 50, 320, 84, 20, 0, 20], [[true, false, false, false, true]]],
  ],

  "a bounce without gravity keeps its share of the speed": [
    ({ physics, box, wall, step, at }) => {
      const balls = [box(50, 0), box(50, 50), box(350, 100)];
      balls[0].body.setBounce(1);
      balls[1].body.setBounce(0.5).setCircle(8);
      balls[2].body.setCollideWorldBounds(true, 0.25, 0.25);
      for (const { body } of balls) body.setVelocity(200, 10);
      physics.add.collider(balls, wall(100, -50, 20, 140));
      step(20);
      return balls.map(({ body }) => at(body.velocity));
    },
    [
      [-200, 10],
      [-100, 10],
      [-50, 10],
    ],
  ],

  "bodies share momentum by their masses": [
    ({ physics, box, step }) =>
      [
        [1, 1],
        [0, 1],
      ].map(([bounce, mass], row) => {
        const pair = [box(0, 50 * row), box(41, 50 * row)];
        for (const { body } of pair) body.setBounce(bounce).setMass(mass);
        pair[0].body.setVelocityX(120);
        physics.add.collider(pair[0], pair[1]);
        step(30);
        return pair.map(({ body }) => Math.round(body.velocity.x) + 0);
      }),
    [
      [0, 120],
      [60, 60],
    ],
  ],

  "a crate is pushed as far as a wall, unless it is not pushable": [
    ({ physics, box, wall, step }) =>
      [true, false].map((pushable, row) => {
        const [hero, crate] = [box(0, 50 * row), box(40, 50 * row)];
        crate.body.pushable = pushable;
        physics.add.collider([hero, crate], wall(100, 50 * row - 10, 50, 40));
        physics.add.collider(hero, crate);
        step(200, () => void hero.body.setVelocityX(30));
        step(200, () => void hero.body.setVelocityX(30));
        return Math.round(crate.x);
      }),
    [84, 40],
  ],

  "a platform carries its rider by its friction": [
    ({ physics, box, platform, step }) => {
      physics.world.gravity.y = 600;
      return [1, 0].map((friction) => {
        const [lift, hero] = [platform(0, 100, 200, 16), box(100, 84)];
        physics.add.collider(hero, lift);
        step(5);
        lift.body.setVelocityX(60).setFrictionX(friction);
        step(30);
        return [Math.round(hero.x), Math.round(hero.y), hero.body.touching.down];
      });
    },
    [
      [130, 84, true],
      [100, 84, true],
    ],
  ],

  "callbacks are given a lone sprite first, a tile last, and their context": [
    ({ scene, physics, box, wall, layer, step }) => {
      const heard = new Set();
      function note(first, second) {
        heard.add(`${first.name} ${second.name ?? `tile ${second.x}`} ${this.tag}`);
      }
      const add = (first, second, tag) => physics.add.collider(first, second, note, null, { tag });
      const mover = (y, name) => box(0, y, 16, 16, name);
      const [hero, cat, rat, bat] = [mover(0, "hero"), mover(40, "cat"), mover(80, "rat"), mover(120, "bat")];
      add(physics.add.staticGroup([wall(40, 0, 16, 16)]), hero, 1);
      add(layer(["..1"], 0, 40).setCollision(1), physics.add.group([cat]), 2);
      add(physics.add.staticGroup([wall(40, 80, 16, 16)]), physics.add.group([rat]), 3);
      add(wall(40, 120, 16, 16), scene.add.group([bat]), 4);
      for (const { body } of [hero, cat, rat, bat]) body.setVelocityX(120);
      step(30);
      return [...heard].sort();
    },
    ["cat tile 2 2", "hero wall 1", "wall bat 4", "wall rat 3"],
  ],

  "only named pairs collide, and not if a callback, a category or a flag says no": [
    ({ physics, box, wall, step }) => {
      const gate = wall(50, 0, 16, 300);
      const boxes = [0, 1, 2, 3, 4, 5, 6].map((row) => box(0, 30 * row));
      physics.add.collider(boxes[0], gate, null, () => true);
      physics.add.collider(boxes[1], gate, null, () => false);
      physics.add.collider(boxes[2], gate).active = false;
      physics.add.collider([boxes[3], boxes[4]], gate);
      boxes[3].body.setCollidesWith(physics.nextCategory());
      boxes[4].body.checkCollision.none = true;
      const ended = physics.add.collider(boxes[5], gate);
      for (const { body } of boxes) body.setVelocityX(120);
      step(5);
      ended.destroy();
      step(55);
      return boxes.map(({ x }) => Math.round(x));
    },
    [34, 120, 120, 120, 120, 120, 120],
  ],

  "an overlap collects things and blocks nothing": [
    ({ physics, box, step, at }) => {
      const hero = box(0, 0);
      const coins = physics.add.group([40, 80, 300].map((x) => box(x, 0, 8, 8)));
      let score = 0;
      physics.add.overlap(hero, coins, (_, coin) => {
        coin.destroy();
        score++;
      });
      hero.body.setVelocityX(120);
      step(60);
      return [score, coins.getLength(), at(hero)];
    },
    [2, 1, [120, 0]],
  ],

  "a callback may destroy, move or launch what it is given": [
    ({ physics, box, wall, step, at }) => {
      const gate = wall(50, 0, 16, 300);
      const [shot, sent, sprung] = [box(0, 0), box(0, 50), box(0, 100)];
      let hits = 0;
      physics.add.collider(shot, gate, () => {
        hits++;
        shot.destroy();
      });
      physics.add.collider(sent, gate, () => sent.body.reset(200, 200));
      physics.add.collider(sprung, gate, () => sprung.body.setVelocity(0, 60));
      for (const { body } of [shot, sent, sprung]) body.setVelocityX(180);
      step(30);
      return [hits, at(sent), at(sprung)];
    },
    [1, [200, 200], [34, 118]],
  ],

  "a stomp is told from a bump by the touching flags": [
    ({ physics, box, step, sides }) =>
      [
        [0, 120],
        [120, 0],
      ].map(([dx, dy]) => {
        const [hero, enemy] = [box(100 - dx / 4 - 1, 100 - dy / 4 - 1), box(100, 100)];
        let seen;
        physics.add.collider(hero, enemy, () => {
          seen ??= [sides(hero.body.touching), sides(enemy.body.touching)];
        });
        hero.body.setVelocity(dx, dy);
        step(20);
        return seen;
      }),
    [
      ["down", "up"],
      ["right", "left"],
    ],
  ],

  "physics.collide, called on every frame": [
    ({ scene, physics, box, wall, step, at }) => {
      physics.world.gravity.y = 600;
      const [hero, floor] = [box(20, 50), wall(0, 100, 200, 20)];
      let [answer, calls] = [undefined, 0];
      scene.events.on("update", () => {
        calls = 0;
        answer = physics.collide(hero, floor, () => calls++);
      });
      const answers = step(40, () => answer);
      return [answers[5], answers[39], calls, at(hero)];
    },
    [false, true, 1, [20, 84]],
  ],

  "setPosition is a teleport, and a disabled body blocks nothing": [
    ({ physics, box, wall, step }) => {
      const [hero, first, second] = [box(0, 0), wall(30, 0, 16, 16), wall(150, 0, 16, 16)];
      physics.add.collider(hero, [first, second]);
      const run = () => step(30, () => void hero.body.setVelocityX(180)) && Math.round(hero.x);
      const places = [run()];
      hero.setPosition(100, 0);
      places.push(run());
      second.body.enable = false;
      return [...places, run()];
    },
    [14, 134, 224],
  ],

  "a body that is lost at NaN harms nothing": [
    ({ physics, box, wall, step, at }) => {
      const boxes = [box(0, 0), box(0, 20)];
      boxes[0].body.setVelocityX(Number.NaN);
      boxes[1].body.setVelocityX(60);
      physics.add.collider(boxes, wall(30, 0, 16, 50));
      step(30);
      return at(boxes[1]);
    },
    [14, 20],
  ],

  "a pause, and frames that are longer or shorter than a step": [
    ({ physics, box, wall, step, at }) => {
      const hero = box(0, 0);
      hero.body.setVelocityX(60);
      physics.add.collider(hero, wall(100, 0, 16, 16));
      physics.pause();
      step(10);
      physics.resume();
      step(10, undefined, 50.1);
      step(40, undefined, 1000 / 120);
      const midway = at(hero);
      step(20, undefined, 50);
      return [midway, at(hero)];
    },
    [
      [50, 0],
      [84, 0],
    ],
  ],
};
