// The shapes drawn on a tile in Tiled's collision editor, placed as Phaser draws the tile.

import type { Figure, Vector } from "../index.js";
import type { ArcadeTile, TiledShape } from "./arcade.js";

const ELLIPSE_POINTS = 24;

function turned({ x, y }: Vector, radians: number): Vector {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

function pointsOf({ polygon, polyline, ellipse, width, height }: TiledShape): Vector[] {
  const drawn = polygon ?? polyline;
  if (drawn) return drawn;
  if (!(width > 0 && height > 0)) return [];
  if (!ellipse) return [0, 1, 2, 3].map((corner) => ({ x: corner % 3 ? width : 0, y: corner > 1 ? height : 0 }));
  return Array.from({ length: ELLIPSE_POINTS }, (_, index) => {
    const { x, y } = turned({ x: 0.5, y: 0 }, (2 * Math.PI * index) / ELLIPSE_POINTS);
    return { x: (x + 0.5) * width, y: (y + 0.5) * height };
  });
}

/** `size` is the tile's in the map, and `scale` the layer's. */
export function tileShapes(tile: ArcadeTile, size: Vector, scale: Vector): Figure[] {
  const place = (shape: TiledShape, point: Vector): Vector => {
    const inShape = turned(point, ((shape.rotation ?? 0) * Math.PI) / 180);
    const x = (shape.x + inShape.x - size.x / 2) * (tile.flipX ? -1 : 1);
    const y = (shape.y + inShape.y - size.y / 2) * (tile.flipY ? -1 : 1);
    const fromMiddle = turned({ x, y }, tile.rotation);
    return { x: (fromMiddle.x + size.x / 2) * scale.x, y: (fromMiddle.y + size.y / 2) * scale.y };
  };
  return (tile.getCollisionGroup()?.objects ?? []).flatMap((shape): Figure[] => {
    const points = pointsOf(shape).map((point) => place(shape, point));
    if (points.length === 0) return [];
    return [shape.polyline ? { polyline: points } : { polygon: points }];
  });
}
