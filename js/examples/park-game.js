// The platformer that platformer.html and phaser.html both draw. It knows nothing of canvases, keys or Phaser.

const TICK = 1000 / 60; // milliseconds
// Pixels and ticks.
const RUN = 2;
const JUMP = 6;
const GRAVITY = 0.3;

globalThis.ParkGame = class {
  constructor() {
    // A page opened from disk cannot fetch, so park.js is in Tiled's JavaScript format, which fills `TileMaps`.
    // With a server, this would be `await Level.open("park.tmj")`.
    this.level = HydrantLevels.Level.load("park.tmj", { "park.tmj": TileMaps.park });
    this.world = new Hydrant.World();
    const placed = this.level.insertInto(this.world, {
      solid: ["layer=Ground", "class=fence"],
      oneWay: ["class=plank", "class=lift"],
      sensor: "class=bone",
    });
    const bodiesOf = (type) =>
      this.level.objects.filter((it) => it.class === type).flatMap((it) => placed.bodiesOf(it));
    this.bones = new Set(bodiesOf("bone"));
    [this.lift] = bodiesOf("lift");
    this.liftStart = this.lift.y;

    const { x, y } = this.level.spawn.position;
    this.dog = this.world.addActor({ x: x - 7, y: y - 12, width: 14, height: 12, origin: "feet", platformer: true });
    this.velocity = { x: 0, y: 0 };
    this.facing = 1;
    this.ticks = 0;
    this.owed = 0;
  }

  /** Plays as many whole ticks as the time allows, so that the game is the same at any frame rate. */
  update(milliseconds, input) {
    for (this.owed += Math.min(milliseconds, 100); this.owed >= TICK; this.owed -= TICK) this.tick(input);
  }

  tick({ left, right, up, down }) {
    const { dog, lift, velocity } = this;
    // A solid that moves carries whoever stands on it.
    this.ticks++;
    lift.moveBy(0, this.liftStart - 56 * (1 - Math.cos(this.ticks / 60)) - lift.y);

    velocity.x = RUN * (right - left);
    velocity.y = up && dog.touching.floor ? -JUMP : velocity.y + GRAVITY;
    const moved = dog.moveBy(velocity.x, velocity.y, { dropThrough: down });
    this.velocity = moved.clip(velocity);
    this.facing = right - left || this.facing;

    for (const { kind, sensor } of this.world.events()) {
      if (kind === "enter" && this.bones.delete(sensor)) sensor.remove();
    }
  }

  get status() {
    return this.bones.size > 0 ? `Bones left: ${this.bones.size}` : "Good dog!";
  }
};
