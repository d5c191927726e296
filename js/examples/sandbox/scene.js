// What is in the sandbox: the dog, the shapes that were drawn, and perhaps a level.

globalThis.Scene = class {
  world = new Hydrant.World();
  /** Each drawn body's user data is `{ name, role, shape }`. */
  drawn = new Set();
  /** `{ level, path, room, rules, placed, images }`, once a level has been opened. */
  map;
  #starters;
  #made = 0;

  constructor() {
    this.dog = this.world.addActor({ x: 40, y: 200, width: 24, height: 16, userData: { name: "dog" } });
    const corners = (...numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));
    const blocks = [0, 1, 2, 3, 4, 5].map((at) => [
      `block ${at + 1}`,
      { x: 32 + 24 * at, y: 150, width: 24, height: 24 },
    ]);
    const starters = [
      ["floor", { x: 0, y: 288, width: 480, height: 32 }],
      ["ceiling", { x: 0, y: -24, width: 480, height: 32 }],
      ["left wall", { x: -48, y: 8, width: 56, height: 280 }],
      ["right wall", { x: 472, y: 8, width: 56, height: 280 }],
      ["hydrant", { x: 120, y: 252, width: 24, height: 36 }],
      ["thin fence", { x: 240, y: 190, width: 2, height: 98 }],
      ["ramp", { polygon: corners(350, 288, 472, 288, 472, 220) }],
      ["boulder", { x: 390, y: 80, radius: 32 }],
      ["plank", { x: 270, y: 205, width: 70, height: 5 }, "oneWay"],
      ["crate", { x: 290, y: 268, width: 20, height: 20 }, "crate"],
      ["puddle", { x: 130, y: 70, width: 80, height: 36, capsule: true }, "sensor"],
      ...blocks,
    ];
    this.#starters = starters.map(([name, shape, role = "solid"]) => this.#add(name, shape, role));
  }

  /** `form` is a word for its shape. */
  draw(form, shape, role) {
    const body = this.#add(`${form} ${this.#made + 1}`, shape, role);
    this.#made++;
    this.settle(body);
  }

  #add(name, shape, role) {
    const described = { ...shape, userData: { name, role, shape } };
    let body;
    if (role === "crate") body = this.world.addActor({ ...described, pushable: true });
    else if (role === "sensor") body = this.world.addSensor(described);
    else body = this.world.addSolid({ ...described, oneWay: role === "oneWay" });
    this.drawn.add(body);
    return body;
  }

  erase(body) {
    if (this.drawn.delete(body)) body.remove();
  }

  get crates() {
    return [...this.drawn].filter(({ kind }) => kind === "actor");
  }

  /** Takes the actors out of whatever they are inside, starting with the body that was just put down. */
  settle(body) {
    for (const actor of [body, ...this.crates, this.dog]) if (actor?.kind === "actor") actor.separate();
  }

  /** The dog or a drawn shape that is within `reach` of a point. Of several, the smallest. */
  bodyNear(point, reach) {
    const parts = this.world.inShape(
      { ...point, radius: reach },
      { kinds: ["solid", "actor", "sensor"], oneWays: "solid" },
    );
    const bodies = parts.map(({ body }) => body).filter((body) => body === this.dog || this.drawn.has(body));
    return bodies.sort((one, other) => one.width * one.height - other.width * other.height)[0];
  }

  /** Puts in a level in place of the last, or of the first shapes. After an error, the scene is as it was. */
  setMap(map) {
    const hasRules = Object.values(map.rules).flat().length > 0;
    const placed = hasRules ? map.level.insertInto(this.world, map.rules) : undefined;
    for (const body of this.map?.placed?.bodies() ?? []) body.remove();
    for (const body of this.#starters) this.erase(body);
    if (map.level !== this.map?.level) this.#spawnIn(map.level);
    this.map = { ...map, placed };
    this.settle();
  }

  #spawnIn({ tileSize, spawn, bounds }) {
    const width = 0.75 * Math.min(tileSize.x, tileSize.y);
    const height = (width * 2) / 3;
    const around = spawn?.bounds ?? bounds;
    this.dog.forceShape({ width, height });
    this.dog.teleport(around.x + (around.width - width) / 2, around.y + around.height / 2 - height);
  }

  nameOf({ body, cell, tag }) {
    const source = this.map?.placed?.source(body, tag);
    if (!source) return `"${body.userData.name}"`;
    const { object, layer } = source;
    if (cell) return `cell ${cell.column}, ${cell.row} of "${layer.name}"`;
    return `"${object?.name || object?.class || layer.name}"`;
  }
};
