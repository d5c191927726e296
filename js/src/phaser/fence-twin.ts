import type { Body, Rect, World } from "../index.js";
import { DIRECTIONS, type Sides } from "./arcade.js";
import { Twin } from "./twin.js";

/** How far each wall reaches. A wall goes on past a side that is open, as in Arcade. */
const FAR = 1e7;

/** The world's bounds, or a body's own, as up to four walls. */
export class FenceTwin extends Twin {
  readonly isScenery = true;
  private walls: Body<Twin>[] = [];
  private builtFor = "";

  constructor(
    world: World<Twin>,
    private readonly bounds: Rect,
    private readonly closed: Sides,
  ) {
    super(world);
  }

  follow(layer: number): void {
    const { x, y, width, height } = this.bounds;
    const sides = DIRECTIONS.filter((direction) => this.closed[direction]);
    const wanted = [x, y, width, height, layer, sides].join();
    if (wanted === this.builtFor) return;

    const across = { x: x - FAR, width: width + 2 * FAR, height: FAR };
    const along = { y: y - FAR, width: FAR, height: height + 2 * FAR };
    const shapes = {
      up: { ...across, y: y - FAR },
      down: { ...across, y: y + height },
      left: { ...along, x: x - FAR },
      right: { ...along, x: x + width },
    };
    this.remove();
    this.walls = sides.map((side) => this.world.addSolid({ ...shapes[side], layer, userData: this }));
    this.builtFor = wanted;
  }

  remove(): void {
    for (const wall of this.walls.splice(0)) wall.remove();
  }
}
