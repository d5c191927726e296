// What the pointer does in the sandbox.

globalThis.Tools = class {
  static HINTS = {
    drag: "Drag a shape or the dog. A solid pushes what it meets. Drag the background to look round.",
    erase: "Click a shape.",
    box: "Drag from corner to corner.",
    circle: "Drag from the middle outward.",
    capsule: "Drag from corner to corner.",
    line: "Drag from end to end.",
    polygon: "Click each corner, and then the first one again.",
  };

  /** The shape that a drag from `a` to `b` makes. */
  static SHAPES = {
    box: (a, b) => ({ x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), ...Tools.#size(a, b) }),
    circle: (a, b) => ({ ...a, radius: Math.round(Math.hypot(b.x - a.x, b.y - a.y)) }),
    capsule: (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, ...Tools.#size(a, b), capsule: true }),
    line: (a, b) => ({ polyline: [a, b].map(({ x, y }) => [x, y]) }),
  };

  static #size(a, b) {
    return { width: Math.abs(b.x - a.x) || 1, height: Math.abs(b.y - a.y) || 1 };
  }

  /** The points of the shape that is being drawn. */
  sketch = [];
  /** The body that is being dragged. */
  held;
  #scene;
  #view;
  #tool;
  #role;
  /** What the pointer that is down does when it moves, and when it lifts. */
  #gesture;

  constructor(scene, view) {
    [this.#scene, this.#view] = [scene, view];
    const { canvas } = view;
    const handle = (action) => (event) => event.isPrimary && Page.attempt(() => action(view.pointAt(event), event));
    canvas.onpointerdown = handle((point, { button, pointerId }) => {
      if (button !== 0) return;
      canvas.setPointerCapture(pointerId);
      Page.complain();
      this.#gesture = this.#begin(point);
    });
    canvas.onpointermove = handle((point) => this.#gesture?.move(point));
    canvas.onpointerup = canvas.onpointercancel = handle(() => {
      const gesture = this.#gesture;
      this.#gesture = undefined;
      gesture?.end?.();
    });
  }

  choose(tool, role) {
    if (tool !== this.#tool) this.sketch = [];
    [this.#tool, this.#role] = [tool, role];
  }

  #begin(point) {
    const reach = 8 * this.#view.pixel;
    const body = this.#scene.bodyNear(point, reach);
    if (this.#tool === "drag") return body ? this.#drag(body, point) : this.#pan(point);
    if (this.#tool === "erase") return this.#scene.erase(body);
    if (this.#tool === "polygon") return this.#addCorner(whole(point), 1.5 * reach);
    return this.#stretch(whole(point));
  }

  #drag(body, grabbed) {
    const start = body.position;
    this.held = body;
    const move = (point) => {
      if (!body.exists) return;
      const by = whole({ x: point.x - grabbed.x, y: point.y - grabbed.y });
      const [x, y] = [start.x + by.x, start.y + by.y];
      if (body.kind === "actor") return body.teleport(x, y);
      for (const { actor, against } of body.moveBy(x - body.x, y - body.y).crushes) {
        const [victim, anvil] = [actor, against].map((it) => this.#scene.nameOf({ body: it }));
        Page.say(`It crushed ${victim} against ${anvil}.`);
      }
    };
    const end = () => {
      this.held = undefined;
      this.#scene.settle(body.exists ? body : undefined);
    };
    return { move, end };
  }

  #pan(grabbed) {
    const { center } = this.#view;
    const move = (point) => {
      center.x += grabbed.x - point.x;
      center.y += grabbed.y - point.y;
    };
    return { move };
  }

  #stretch(start) {
    const tool = this.#tool;
    let shape;
    const move = (point) => {
      const end = whole(point);
      const isClick = Math.hypot(end.x - start.x, end.y - start.y) < 3 * this.#view.pixel;
      shape = isClick ? undefined : Tools.SHAPES[tool](start, end);
      this.sketch = shape ? borderOf(shape) : [];
    };
    const end = () => {
      this.sketch = [];
      if (shape) this.#scene.draw(tool, shape, this.#role);
    };
    return { move, end };
  }

  #addCorner(corner, reach) {
    const { sketch } = this;
    const isAt = (other) => Math.hypot(corner.x - other.x, corner.y - other.y) <= reach;
    if (sketch.length >= 3 && (isAt(sketch[0]) || isAt(sketch.at(-1)))) {
      this.sketch = [];
      this.#scene.draw("polygon", { polygon: sketch.map(({ x, y }) => [x, y]) }, this.#role);
    } else if (!sketch.some(isAt)) {
      sketch.push(corner);
    }
  }
};

function whole({ x, y }) {
  return { x: Math.round(x), y: Math.round(y) };
}

function borderOf(shape) {
  const scratch = new Hydrant.World();
  const { x, y, width, height } = scratch.addSolid(shape).bounds;
  const [{ border }] = scratch.outlines({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 });
  scratch.free();
  return border;
}
