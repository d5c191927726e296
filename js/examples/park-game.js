// The platformer that platformer.html and phaser.html both draw. It knows nothing of canvases, keys or Phaser.

globalThis.ParkGame = class {
  constructor() {
    // A page opened from disk cannot fetch, so park.js is in Tiled's JavaScript format, which fills `TileMaps`.
    // With a server, this would be `await Level.open("park.tmj")`.
    this.level = HydrantLevels.Level.load("park.tmj", { "park.tmj": TileMaps.park });
    this.world = new Hydrant.World();
    const placed = this.level.insertInto(this.world, {
      solid: "layer=Ground",
      oneWay: ["class=plank", "class=lift"],
      sensor: "class=bone",
    });
    const bodiesOf = (type) =>
      this.level.objects.filter((it) => it.class === type).flatMap((it) => placed.bodiesOf(it));
    this.bones = bodiesOf("bone");
    [this.lift] = bodiesOf("lift");
    this.liftStart = this.lift.y;

    const { x, y, width, height } = this.level.bounds;
    for (const side of [x - 16, x + width])
      this.world.addSolid({ x: side, y: y - 500, width: 16, height: height + 500 });

    const { spawn } = this.level;
    if (!spawn) throw new Error('The level needs an object named "Player".');
    this.dog = this.world.addActor({ at: spawn.position, width: 14, height: 12, origin: "feet", platformer: true });
    this.controller = new Hydrant.Controller(this.dog, { jumpHeight: 58, runSpeed: 120, wallJumps: false });

    this.start = this.world.clone();
    this.ticks = 0;
    this.wasJumping = false;
  }

  tick({ x, up, down, action }) {
    const { world, dog, lift, controller } = this;
    const jump = up || action;
    if (this.bonesLeft.length === 0 && jump && !this.wasJumping) this.playAgain();
    this.wasJumping = jump;

    // A solid that moves carries whoever stands on it.
    this.ticks++;
    lift.moveBy(0, this.liftStart - 56 * (1 - Math.cos(this.ticks / 60)) - lift.y);

    // The controller drops through a plank on down with jump. Here, down is enough.
    const drops = down && dog.touching.floor && dog.probe(0, 1, { oneWays: "ignore" }).length === 0;
    controller.update({ x, y: drops ? 1 : 0, jump: jump || drops });

    for (const { kind, sensor } of world.events()) {
      if (kind === "enter") sensor.remove();
    }
    const { bounds, spawn } = this.level;
    if (dog.y > bounds.y + bounds.height + 64) dog.teleport(spawn.position.x, spawn.position.y);
  }

  /** The bones that were removed come back, as the same objects. */
  playAgain() {
    this.world.cloneFrom(this.start);
    this.controller.reset();
    this.ticks = 0;
  }

  get bonesLeft() {
    return this.bones.filter((bone) => bone.exists);
  }

  /** The part of the level that a screen of this size shows: round the dog, in whole pixels, and inside the level. */
  view(width, height) {
    const { bounds } = this.level;
    const follow = (dog, size, start, length) =>
      Math.max(start, Math.min(Math.round(dog) - size / 2, start + length - size));
    const x = follow(this.dog.x, width, bounds.x, bounds.width);
    const y = follow(this.dog.y, height, bounds.y, bounds.height);
    return { x, y, width, height };
  }

  /** Each thing that moves or goes, as a frame of park.png and its top-left corner, in whole pixels. */
  sprites() {
    const [BONE, LIFT, DOG] = [6, 7, 9];
    const { dog, lift } = this;
    const sprite = (frame, x, y) => ({ frame, x: Math.round(x), y: Math.round(y) });
    return [
      ...this.bonesLeft.map(({ center }) => sprite(BONE, center.x - 8, center.y - 8)),
      sprite(LIFT, lift.x, lift.y),
      sprite(LIFT + 1, lift.x + 16, lift.y),
      sprite(this.controller.facing > 0 ? DOG : DOG + 1, dog.x - 8, dog.y - 16),
    ];
  }

  get status() {
    const { length } = this.bonesLeft;
    return length > 0 ? `Bones left: ${length}` : "Good dog! Jump to play again.";
  }
};
