// Checks a horde's rays, blasts and bullets by brute force, and lists the enemies' moves for `src/check`.

/** An answer is wrong from this far off. */
const DEPTH = 0.01;

export class Judge {
  steps = [];
  wrongHits = 0;
  wrongCounts = 0;
  tunnels = 0;
  #asked = 0;
  #went = 0;
  #scene;
  #before;

  constructor(scene) {
    this.#scene = scene;
  }

  get share() {
    return this.#went / this.#asked;
  }

  beforeStep(enemies, bullets) {
    const copy = ({ x, y, dx, dy }) => ({ x, y, dx, dy });
    this.#before = { enemies: enemies.map(copy), bullets: bullets.map(copy) };
  }

  afterStep(enemies, bullets) {
    const { radius } = this.#scene;
    for (const [index, { x, y, dx, dy }] of enemies.entries()) {
      const from = this.#before.enemies[index];
      this.steps.push(dx, dy, x - radius, y - radius, 0);
      this.#asked += Math.hypot(dx, dy);
      this.#went += Math.hypot(x - from.x, y - from.y);
    }
    for (const [index, { x, y, dx, dy }] of this.#before.bullets.entries())
      this.tunnels += !bullets[index].isSpent && this.#clearPart(x, y, dx, dy) < 1;
  }

  blast(enemies, x, y, radius, count) {
    const within = (reach) =>
      enemies.filter((it) => Math.hypot(it.x - x, it.y - y) < reach + this.#scene.radius).length;
    this.wrongCounts += count < within(radius - DEPTH) || count > within(radius + DEPTH);
  }

  look(x, y, dx, dy, clear) {
    this.wrongHits += Math.abs(clear - this.#clearPart(x, y, dx, dy)) * Math.hypot(dx, dy) > DEPTH;
  }

  #clearPart(x, y, dx, dy) {
    let first = 1;
    for (const [left, top, width, height] of this.#scene.solids) {
      const [x1, x2, y1, y2] = [(left - x) / dx, (left + width - x) / dx, (top - y) / dy, (top + height - y) / dy];
      const enter = Math.max(Math.min(x1, x2), Math.min(y1, y2), 0);
      if (enter < Math.min(Math.max(x1, x2), Math.max(y1, y2))) first = Math.min(first, enter);
    }
    return first;
  }
}
