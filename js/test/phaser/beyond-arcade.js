// What the plugin is for. Each script must give its value on Hydrant, and something else on Arcade.

export const BEYOND_ARCADE = {
  "nothing passes a thin wall or a tile, at any speed": [
    ({ physics, box, wall, layer, step }) => {
      const shots = [box(0, 0, 4, 4), box(0, 50, 4, 4), box(0, 100, 4, 4)];
      shots[1].body.setCircle(2);
      for (const { body } of shots) body.setVelocityX(9000);
      physics.add.collider(shots, [wall(200, -10, 1, 80), layer(["1"], 200, 96).setCollision(1)]);
      step(5);
      return shots.map(({ x }) => x);
    },
    [196, 196, 196],
  ],

  "a fast bullet overlaps what it passes, and nothing behind a wall": [
    ({ physics, box, wall, step }) => {
      const [bullet, hit] = [box(0, 4, 4, 4), []];
      const targets = [box(70, 0, 8, 16, "near"), box(120, 0, 8, 16, "hidden")];
      physics.add.overlap(bullet, targets, (_, { name }) => hit.push(name));
      physics.add.collider(bullet, wall(100, 0, 2, 16), () => bullet.destroy());
      bullet.body.setVelocityX(9000);
      step(5);
      return [hit, bullet.active];
    },
    [["near"], false],
  ],

  "a bounce gets lower and settles, and a bounce of 1 keeps its height": [
    ({ physics, box, wall, step }) => {
      physics.world.gravity.y = 900;
      const balls = [0.3, 0.8, 0.95, 1].map((bounce, index) => {
        const ball = box(30 * index, 0);
        ball.body.setBounce(bounce).setCircle(index % 2 ? 8 : 0);
        return ball;
      });
      physics.add.collider(balls, wall(-50, 200, 300, 50));
      step(1800);
      const last = step(120, () => balls.map(({ y, body }) => [y, body.velocity.y]));
      const isStill = (ball) => last.every((all) => Math.abs(all[ball][0] - 184) < 1e-6 && all[ball][1] === 0);
      return [[0, 1, 2].map(isStill), Math.abs(Math.min(...last.map((all) => all[3][0]))) < 2];
    },
    [[true, true, true], true],
  ],

  "a stack does not sink, and rides a lift down and up": [
    ({ physics, box, platform, step }) => {
      physics.world.gravity.y = 900;
      const lift = platform(0, 200, 64, 8);
      const crates = physics.add.group([0, 1, 2, 3, 4, 5].map((index) => box(10, 180 - 20 * index)));
      physics.add.collider(crates);
      physics.add.collider(crates, lift);
      step(90);
      const gaps = step(120, (frame) => {
        lift.body.setVelocityY(frame < 60 ? 200 : -200);
        return crates.getChildren().map(({ y }, index) => Math.abs(lift.y - y - 16 * (index + 1)));
      });
      return Math.max(...gaps.flat()) < 0.001;
    },
    true,
  ],

  "a platform that a tween moves carries its rider": [
    ({ physics, box, platform, step, at }) => {
      physics.world.gravity.y = 600;
      return [(body) => body.setDirectControl(true), (body) => Object.assign(body, { moves: false })].map((setUp) => {
        const [lift, hero] = [platform(0, 100, 64, 8), box(20, 84)];
        setUp(lift.body);
        physics.add.collider(hero, lift);
        step(5);
        step(30, () => void lift.setPosition(lift.x + 2, lift.y + 3));
        step();
        return [at(hero), hero.body.touching.down];
      });
    },
    [
      [[80, 174], true],
      [[80, 174], true],
    ],
  ],

  "the seams of a wall of sprites catch nothing": [
    ({ physics, box, wall, step, at }) => {
      physics.world.gravity.y = 600;
      const bricks = physics.add.staticGroup([0, 1, 2, 3, 4, 5, 6, 7].map((row) => wall(50, 16 * row, 16, 16)));
      const hero = box(34, 110);
      hero.body.setVelocityY(-300);
      physics.add.collider(hero, bricks);
      step(30, () => void hero.body.setVelocityX(120));
      return at(hero);
    },
    [34, 37.5],
  ],

  "a crush is reported": [
    ({ physics, box, wall, platform, step }) => {
      const [hero, press, floor] = [box(20, 84, 16, 16, "hero"), platform(0, 50, 64, 16), wall(0, 100, 64, 16)];
      physics.add.collider(hero, [press, floor]);
      press.body.setVelocityY(60);
      let first;
      physics.world.on("crush", (...three) => {
        first ??= [...three.map(({ name }) => name), Math.round(press.body.bottom)];
      });
      step(30);
      return first;
    },
    ["hero", "platform", "wall", 85],
  ],

  "slopes drawn on tiles are walked at full speed, flipped or not, and steps are climbed": [
    ({ scene, physics, box, wall, layer, step, at }) => {
      physics.world.gravity.y = 600;
      const ground = layer(["..212....", "111111111"]).setCollision([1, 2]);
      const polygon = [0, 1, 2].map((corner) => ({ x: corner ? 16 : 0, y: corner === 1 ? 0 : 16 }));
      ground.tileset[0].tileData[2] = { objectgroup: { objects: [{ x: 0, y: 0, polygon }] } };
      ground.getTileAt(4, 0).flipX = true;
      const hero = box(0, 8, 8, 8);
      scene.hydrant?.useTileShapes(ground);
      scene.hydrant?.configure(hero, { platformer: { snap: 4, stepHeight: 4 } });
      physics.add.collider(hero, [ground, wall(110, 13, 30, 3)]);
      hero.body.setVelocityX(120);
      const trail = step(60, () => [...at(hero), hero.body.blocked.down]);
      return [trail[15], trail[35], trail[59], trail.every(([, , isDown]) => isDown)];
    },
    [[32, 0, true], [72, 0, true], [120, 5, true], true],
  ],

  "a brawl of bodies of all sorts never overlaps or leaves its pen": [
    ({ physics, box, wall, layer, step }) => {
      const random = new Phaser.Math.RandomDataGenerator(["brawl"]);
      physics.world.setBounds(0, 0, 240, 200);
      physics.world.gravity.y = 300;
      const scenery = [wall(60, 150, 2, 50), layer(["1.11"], 120, 150).setCollision(1)];
      const boxes = Array.from({ length: 40 }, (_, index) =>
        box(24 * (index % 10), 24 * Math.floor(index / 10), random.between(6, 22), random.between(6, 22)),
      );
      const group = physics.add.group(boxes);
      for (const { body } of boxes) {
        body
          .setCollideWorldBounds(true)
          .setBounce(random.pick([0, 0.5, 1]))
          .setMass(random.between(1, 5));
        body.pushable = random.frac() < 0.8;
      }
      physics.add.collider(group, group);
      physics.add.collider(group, scenery);
      const fixed = [scenery[0], { x: 120, y: 150, width: 16, height: 16 }, { x: 152, y: 150, width: 32, height: 16 }];
      const shared = (a, b, at, size) => Math.min(a[at] + a[size], b[at] + b[size]) - Math.max(a[at], b[at]);
      const overlap = (a, b) => a !== b && shared(a, b, "x", "width") > 0.001 && shared(a, b, "y", "height") > 0.001;
      const isOut = ({ x, y, width, height }) => Math.min(x, y, 240 - x - width, 200 - y - height) < -0.001;
      const faults = step(200, () => {
        random.pick(boxes).body.setVelocity(random.between(-2000, 2000), random.between(-2000, 2000));
        return boxes.filter((one) => isOut(one) || [...boxes, ...fixed].some((other) => overlap(one, other)));
      });
      return faults.flat().length;
    },
    0,
  ],
};
