// Moves the sandbox's dog by the sweep or by `blockRectangle`, and says what came of it.

globalThis.Driver = class {
  facing = 1;
  /** The last move that the player asked for, and what it met: each `{ point, normal }`. */
  wish = { x: 0, y: 0 };
  contacts = [];
  #scene;
  #settings;
  /** With gravity: the sweep's controller, and the other way's speed. */
  #controller;
  #fall = 0;
  /** What it last jumped through, which is told for long enough to be read. */
  #passage = { name: "", ticksLeft: 0 };

  constructor(scene) {
    this.#scene = scene;
  }

  /** `speed` is in pixels a tick. */
  configure({ sweeps, gravity, speed }) {
    const { dog } = this.#scene;
    const jumpHeight = 4 * dog.width;
    this.#settings = { sweeps, gravity, speed, jumpHeight };
    dog.platformer = gravity;
    const runSpeed = speed * Page.TICKS_PER_SECOND;
    this.#controller = gravity ? new Hydrant.Controller(dog, { jumpHeight, runSpeed, wallJumps: false }) : undefined;
    this.#fall = 0;
    this.contacts = [];
  }

  /** Gives an account of the move, or nothing if the dog was left alone. */
  tick(buttons) {
    const { dog, crates } = this.#scene;
    const { sweeps, gravity, speed } = this.#settings;
    if (gravity) for (const crate of crates) crate.moveBy(0, 4);
    const isAsked = buttons.x !== 0 || buttons.y !== 0;
    if (!isAsked && !gravity) return undefined;
    this.facing = buttons.x || this.facing;

    const from = dog.position;
    const way = gravity ? { x: buttons.x, y: 0 } : heading(dog, buttons);
    const wish = { x: way.x * speed, y: way.y * speed };
    const { contacts, notes } = sweeps ? this.#sweep(wish, buttons) : this.#moveThenPushOut(wish, buttons);
    const went = { x: dog.x - from.x, y: dog.y - from.y };
    if (!isAsked && went.x === 0 && went.y === 0) return undefined;

    if (isAsked) this.wish = wish;
    this.contacts = [...contacts];
    for (const part of dog.sensorsOverlapping()) notes.push(`It is in the sensor ${this.#scene.nameOf(part)}.`);
    const headline = gravity
      ? `The dog went ${pair(went)}.`
      : `The dog asked for ${pair(wish)} and went ${pair(went)}.`;
    return [headline, ...(notes.length > 0 ? notes : ["Nothing was in the way."])].join("\n");
  }

  /** The world follows the whole way, and stops the dog at the first thing on it. */
  #sweep(wish, { x, y, up, action }) {
    const scene = this.#scene;
    const moved =
      this.#controller?.update({ x, y: Math.max(y, 0), jump: up || action }) ?? scene.dog.moveBy(wish.x, wish.y);
    const { contacts, displaced, overlapping, touching } = moved;
    if (this.#controller) wish.y = touching.floor ? 1 : moved.delta.y;

    const notes = contacts.map((contact) => {
      const when = contact.fraction > 0 ? `${Math.round(100 * contact.fraction)}% of the way along` : "from the start";
      return `Blocked ${whereIs(contact.normal)} by ${scene.nameOf(contact)}, ${when}.`;
    });
    for (const pushed of displaced) notes.push(`It pushed ${scene.nameOf(pushed)} by ${pair(pushed.by)}.`);
    if (overlapping) notes.push("It is stuck inside something: drag it out.");
    return { contacts, notes };
  }

  /** The classic way: jump to the end of the move, and then back out of each rectangle there. */
  #moveThenPushOut(wish, { up, action }) {
    const scene = this.#scene;
    const { gravity, jumpHeight } = this.#settings;
    const pull = jumpHeight / 200;
    if (gravity) wish.y = this.#fall = Math.min(this.#fall + pull, 30 * pull);

    const box = { ...scene.dog.bounds, x: scene.dog.x + wish.x, y: scene.dog.y + wish.y };
    const [contacts, notes] = [[], []];
    for (const { part, rectangle } of this.rectangles(box)) {
      const side = Hydrant.blockRectangle(box, rectangle);
      if (side === "none") continue;
      const normal = { x: (side === "left") - (side === "right"), y: (side === "top") - (side === "bottom") };
      const point = { x: box.x + ((1 - normal.x) * box.width) / 2, y: box.y + ((1 - normal.y) * box.height) / 2 };
      contacts.push({ point, normal });
      notes.push(`It ended inside ${scene.nameOf(part)}, and blockRectangle pushed it out, giving "${side}".`);
      if (normal.y * this.#fall < 0) this.#fall = side === "bottom" && (up || action) ? -20.5 * pull : 0;
    }

    const passed = scene.world.castShape(scene.dog.bounds, box.x - scene.dog.x, box.y - scene.dog.y, {
      exclude: scene.dog,
    });
    scene.dog.teleport(box.x, box.y);
    const isThrough = passed && passed.normal.x * wish.x + passed.normal.y * wish.y < -scene.dog.height / 2;
    if (isThrough) this.#passage = { name: scene.nameOf(passed), ticksLeft: 120 };
    if (this.#passage.ticksLeft-- > 0)
      notes.push(`It went through ${this.#passage.name}, which the sweep would have met.`);
    return { contacts, notes };
  }

  /** All that `blockRectangle` can know of the things in a region: the box round each piece. */
  rectangles(region) {
    const { world, dog } = this.#scene;
    return world.outlines(region, { exclude: dog, oneWays: "solid" }).map(({ part, border }) => {
      const [xs, ys] = [border.map(({ x }) => x), border.map(({ y }) => y)];
      const [x, y] = [Math.min(...xs), Math.min(...ys)];
      // A level or upright line has no thickness, and a rectangle must have some.
      const [width, height] = [Math.max(...xs) - x || 0.01, Math.max(...ys) - y || 0.01];
      return { part, rectangle: { x, y, width, height } };
    });
  }
};

function pair({ x, y }) {
  return `(${Number(x.toFixed(2))}, ${Number(y.toFixed(2))})`;
}

/** Where a surface is, as the dog sees it. */
function whereIs({ x, y }) {
  const across = x < 0 ? "on the right" : "on the left";
  const upright = y < 0 ? "below" : "above";
  if (x === 0 || y === 0) return x === 0 ? upright : across;
  return `${upright} and ${across}`;
}
