import type { Body, Cell, Rect, Tile, Vector, World } from "../index.js";
import type { ArcadeTile, Sides, TileLayer } from "./arcade.js";
import { onlySide } from "./sides.js";
import { tileShapes } from "./tile-shapes.js";
import { Twin } from "./twin.js";

const ORTHOGONAL = 0;

export function collidingSides(tile: ArcadeTile): Sides {
  return { up: tile.collideUp, down: tile.collideDown, left: tile.collideLeft, right: tile.collideRight };
}

/**
 * A tilemap layer, as one grid. Phaser does not say when a tile or its flags change, so the cells round each moving
 * body are read again before it moves.
 */
export class LayerTwin extends Twin {
  readonly isScenery = true;
  private grid: Body<Twin> | undefined;
  private builtFor = "";
  private corner: Vector = { x: 0, y: 0 };
  private cellSize: Vector = { x: 1, y: 1 };
  private cells = new Uint16Array();
  private palette: (Tile | "empty")[] = [];
  /** The palette's index for each look of a tile. */
  private kinds = new Map<number, number>();
  private hasShapes = false;

  constructor(
    world: World<Twin>,
    readonly source: TileLayer,
    private readonly shapedLayers: WeakSet<object>,
  ) {
    super(world);
  }

  follow(layer: number): void {
    const { source } = this;
    const { name, orientation, width, height, baseTileWidth, baseTileHeight } = source.layer;
    if (orientation !== ORTHOGONAL) throw new RangeError(`the tilemap layer "${name}" must be orthogonal to collide`);
    const { x, y } = source.tileToWorldXY(0, 0);
    const hasMoved = x !== this.corner.x || y !== this.corner.y;
    this.corner = { x, y };
    this.cellSize = { x: baseTileWidth * source.scaleX, y: baseTileHeight * source.scaleY };
    this.hasShapes = this.shapedLayers.has(source);

    const wanted = [width, height, this.cellSize.x, this.cellSize.y, this.hasShapes].join();
    if (!this.grid || wanted !== this.builtFor) {
      this.palette = ["empty"];
      this.kinds.clear();
      this.cells = new Uint16Array(width * height).map((_, at) => this.kindAt(at % width, Math.floor(at / width)));
      this.build(layer);
      this.builtFor = wanted;
    } else {
      if (hasMoved) this.grid.teleport(x, y);
      if (this.grid.layer !== layer) this.grid.layer = layer;
    }
  }

  /** Reads the cells in a region again, and those next to it. */
  refresh({ x, y, width, height }: Rect): void {
    const { corner, cellSize, cells, palette, grid } = this;
    const { width: columns, height: rows } = this.source.layer;
    const left = Math.max(Math.floor((x - corner.x) / cellSize.x) - 1, 0);
    const top = Math.max(Math.floor((y - corner.y) / cellSize.y) - 1, 0);
    const right = Math.min(Math.ceil((x + width - corner.x) / cellSize.x) + 1, columns);
    const bottom = Math.min(Math.ceil((y + height - corner.y) / cellSize.y) + 1, rows);
    const knownKinds = palette.length;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const kind = this.kindAt(column, row);
        if (kind === cells[row * columns + column]) continue;
        cells[row * columns + column] = kind;
        if (kind < knownKinds) grid?.setTile(column, row, kind);
      }
    }
    if (grid && palette.length > knownKinds) this.build(grid.layer);
  }

  tileAt({ column, row }: Cell): ArcadeTile | undefined {
    return this.source.layer?.data[row][column] ?? undefined;
  }

  remove(): void {
    this.grid?.remove();
    this.grid = undefined;
  }

  private build(layer: number): void {
    const { corner, cells: tiles, cellSize, palette } = this;
    const columns = this.source.layer.width;
    const grid = this.world.addSolid({ ...corner, tiles, columns, cellSize, palette, layer, userData: this });
    this.remove();
    this.grid = grid;
  }

  private kindAt(column: number, row: number): number {
    const tile = this.source.layer.data[row][column];
    if (!tile || tile.index === -1) return 0;
    const sides = +tile.collideUp + 2 * +tile.collideDown + 4 * +tile.collideLeft + 8 * +tile.collideRight;
    if (sides === 0) return 0;
    const look = this.hasShapes ? sides + 16 * pose(tile) : sides;
    let kind = this.kinds.get(look);
    if (kind === undefined) {
      kind = this.palette.push(this.describe(tile)) - 1;
      this.kinds.set(look, kind);
    }
    return kind;
  }

  private describe(tile: ArcadeTile): Tile {
    const { layer, scaleX, scaleY } = this.source;
    const size = { x: layer.baseTileWidth, y: layer.baseTileHeight };
    const shapes = this.hasShapes ? tileShapes(tile, size, { x: scaleX, y: scaleY }) : [];
    const oneWay = onlySide(collidingSides(tile)) ?? false;
    return shapes.length > 0 ? { shapes, oneWay } : { oneWay };
  }
}

/** A number for a tile's picture, with its flips and quarter turns. */
function pose({ index, flipX, flipY, rotation }: ArcadeTile): number {
  return +flipX + 2 * +flipY + 4 * (Math.round(rotation / (Math.PI / 2)) & 3) + 16 * index;
}
