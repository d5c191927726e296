// The sandbox's camera, and its drawing.

globalThis.View = class {
  static FILLS = { solid: "#9aa1ad", oneWay: "#8fd18a", actor: "#e6b566", sensor: "#7fd6e866" };

  center = { x: 240, y: 160 };
  zoom = 1;

  constructor(canvas) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
  }

  /** What the canvas shows. */
  get region() {
    const [width, height] = [480 / this.zoom, 320 / this.zoom];
    return { x: this.center.x - width / 2, y: this.center.y - height / 2, width, height };
  }

  /** How much of the world one pixel of the page covers. */
  get pixel() {
    return this.region.width / this.canvas.clientWidth;
  }

  pointAt({ offsetX, offsetY }) {
    const { region, pixel } = this;
    return { x: region.x + offsetX * pixel, y: region.y + offsetY * pixel };
  }

  /** Keeps a body away from the edges, without showing more than it must of what lies beyond `bounds`. */
  follow(body, bounds) {
    const { region, center } = this;
    const target = body.center;
    const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
    for (const [axis, length] of Object.entries({ x: "width", y: "height" })) {
      const half = region[length] / 2;
      const slack = Math.max(bounds[length] / 2 - half, 0);
      const middle = bounds[axis] + bounds[length] / 2;
      const near = clamp(center[axis], target[axis] - half / 3, target[axis] + half / 3);
      const inside = clamp(near, middle - slack, middle + slack);
      const room = Math.max(half - body[length], 0);
      center[axis] = clamp(inside, target[axis] - room, target[axis] + room);
    }
  }

  /** `sketch` is the shape being drawn, as points; `rectangles` are what `blockRectangle` sees. */
  draw({ world, dog, map }, { facing, contacts, rectangles, sketch }) {
    const { pen, region, pixel } = this;
    const scale = this.canvas.width / region.width;
    pen.setTransform(scale, 0, 0, scale, Math.round(-region.x * scale), Math.round(-region.y * scale));
    pen.fillStyle = map?.level.background ?? "#f3f0e6";
    pen.fillRect(region.x - 1, region.y - 1, region.width + 2, region.height + 2);
    const hasArt = map?.images.some((image) => image?.naturalWidth);
    if (hasArt) Paint.level(pen, map.level, map.images, region);

    pen.lineWidth = 1.25 * pixel;
    for (const { part, border, color } of Paint.outlinesOf(world, region)) {
      const isHydrant = part.userData?.name === "hydrant";
      if (isHydrant) Paint.picture(pen, Paint.HYDRANT, part.body);
      const isPainted = isHydrant || part.body === dog || (hasArt && !part.userData?.shape);
      pen.fillStyle = View.FILLS[part.oneWay ? "oneWay" : part.kind];
      pen.strokeStyle = Page.showsOutlines ? color : pen.fillStyle;
      Paint.trace(pen, border);
      if (!isPainted) pen.fill();
      if (!isPainted || Page.showsOutlines) pen.stroke();
    }
    Paint.picture(pen, Paint.DOG, dog, facing);

    pen.strokeStyle = "#222";
    pen.setLineDash([4 * pixel, 4 * pixel]);
    for (const { rectangle } of rectangles) pen.strokeRect(rectangle.x, rectangle.y, rectangle.width, rectangle.height);
    Paint.trace(pen, sketch);
    pen.stroke();
    pen.setLineDash([]);
    if (sketch.length > 0) this.#dot(sketch[0], "#222");

    pen.lineWidth = 2.5 * pixel;
    for (const { point, normal } of contacts) {
      pen.strokeStyle = "#e01717";
      Paint.trace(pen, [point, { x: point.x + 24 * pixel * normal.x, y: point.y + 24 * pixel * normal.y }]);
      pen.stroke();
      this.#dot(point, "#e01717");
    }
  }

  #dot({ x, y }, color) {
    const { pen } = this;
    pen.fillStyle = color;
    pen.beginPath();
    pen.arc(x, y, 4 * this.pixel, 0, 2 * Math.PI);
    pen.fill();
  }
};
