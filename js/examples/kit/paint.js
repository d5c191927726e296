// Drawing on a canvas, for the pages that share it.

globalThis.Paint = {
  /** Each is a colour and rounded boxes: x, y, width, height and radius, from the middle. */
  DOG: {
    width: 48,
    coats: [
      ["#c98a45", [-20, -6, 34, 14, 6], [5, -16, 14, 14, 5], [12, -11, 12, 8, 3], [-24, -14, 5, 13, 3]],
      ["#c98a45", [-18, 4, 6, 12, 2], [6, 4, 6, 12, 2]],
      ["#4a2f17", [4, -15, 6, 11, 3], [13, -13, 3, 3, 2], [20, -11, 4, 4, 2]],
    ],
  },
  HYDRANT: {
    width: 32,
    coats: [
      ["#d9382e", [-11, -21, 22, 44, [11, 11, 0, 0]], [-16, -4, 32, 10, 2], [-3, -24, 6, 6, 1]],
      ["#9e221b", [-16, 18, 32, 6, 1], [-13, -11, 26, 4, 2], [-4, -3, 8, 8, 4]],
    ],
  },

  /** A pen for a canvas that has more pixels than the game has units, so that it looks sharp. */
  pen(canvas, width) {
    const pen = canvas.getContext("2d");
    pen.scale(canvas.width / width, canvas.width / width);
    return pen;
  },

  /** Draws one of the pictures above over a body, mirrored if `facing` is -1. */
  picture(pen, { width, coats }, body, facing = 1) {
    const scale = body.width / width;
    pen.save();
    pen.transform(facing * scale, 0, 0, scale, body.center.x, body.center.y);
    for (const [color, ...boxes] of coats) {
      pen.fillStyle = color;
      pen.beginPath();
      for (const box of boxes) pen.roundRect(...box);
      pen.fill();
    }
    pen.restore();
  },

  /** Starts a path round these points. */
  trace(pen, points) {
    pen.beginPath();
    for (const { x, y } of points) pen.lineTo(x, y);
    pen.closePath();
  },

  /** Every piece in a region just as it blocks, each with a colour for its kind. */
  outlinesOf(world, region) {
    const colors = { solid: "#1747e0", actor: "#e0179b", sensor: "#00a3a3" };
    const pieces = world.outlines(region, { kinds: Object.keys(colors), oneWays: "solid" });
    return pieces.map(({ part, border }) => ({ part, border, color: part.oneWay ? "#0b7a1e" : colors[part.kind] }));
  },

  outlines(pen, world, region) {
    for (const { border, color } of Paint.outlinesOf(world, region)) {
      pen.strokeStyle = color;
      Paint.trace(pen, border);
      pen.stroke();
    }
  },

  /** Draws a level's art. Going by each sprite's corners takes care of flips and turns. */
  level(pen, level, images, region) {
    pen.imageSmoothingEnabled = false;
    for (const { image, source, corners, opacity } of level.sprites(region)) {
      if (!images[image]?.naturalWidth) continue;
      const [start, across, , down] = corners;
      pen.save();
      pen.globalAlpha = opacity;
      pen.transform(across.x - start.x, across.y - start.y, down.x - start.x, down.y - start.y, start.x, start.y);
      pen.drawImage(images[image], source.x, source.y, source.width, source.height, 0, 0, 1, 1);
      pen.restore();
    }
  },
};
