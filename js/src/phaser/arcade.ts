// What the plugin uses of Phaser, which is the same in versions 3 and 4. It imports nothing, so it serves either.

import type { Rect, Vector } from "../index.js";

/** The `physicsType` of a static body or group. */
export const STATIC = 1;

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];
export type Sides = Record<Direction, boolean>;
export type Flags = Sides & { none: boolean };

export interface Categories {
  collisionCategory?: number;
  collisionMask?: number;
}

export interface ArcadeBody extends Categories {
  physicsType: number;
  gameObject?: object;
  enable: boolean;
  position: Vector;
  width: number;
  height: number;
  isCircle: boolean;
  immovable: boolean;
  pushable: boolean;
  mass: number;
  velocity: Vector;
  gravity: Vector;
  allowGravity: boolean;
  bounce: Vector;
  worldBounce: Vector | null;
  checkCollision: Flags;
  touching: Flags;
  blocked: Flags;
  onCollide: boolean;
  onOverlap: boolean;
  onWorldBounds: boolean;
  collideWorldBounds: boolean;
  updateCenter(): void;
  // A static body has none of the rest. Those that are not optional are read only if it `moves`.
  moves?: boolean;
  directControl?: boolean;
  friction?: Vector;
  slideFactor?: Vector;
  prev: Vector;
  autoFrame: Vector;
  acceleration: Vector;
  customBoundsRectangle: Rect;
  checkWorldBounds(): boolean;
}

/** A shape from Tiled's collision editor. */
export interface TiledShape extends Rect {
  rotation?: number;
  ellipse?: boolean;
  polygon?: Vector[];
  polyline?: Vector[];
}

export interface ArcadeTile {
  index: number;
  flipX: boolean;
  flipY: boolean;
  rotation: number;
  collideUp: boolean;
  collideDown: boolean;
  collideLeft: boolean;
  collideRight: boolean;
  faceTop: boolean;
  faceBottom: boolean;
  faceLeft: boolean;
  faceRight: boolean;
  collisionCallback?: Callback;
  collisionCallbackContext?: unknown;
  getCollisionGroup(): { objects?: TiledShape[] } | null;
}

export interface TileLayer extends Categories {
  scaleX: number;
  scaleY: number;
  layer: {
    name: string;
    orientation: number;
    width: number;
    height: number;
    baseTileWidth: number;
    baseTileHeight: number;
    data: (ArcadeTile | null)[][];
    callbacks: ({ callback: Callback | null; callbackContext: unknown } | undefined)[];
  };
  tileToWorldXY(column: number, row: number): Vector;
}

/** A sprite, a bare body, a group or a tilemap layer. Phaser tells them apart by these fields too. */
export interface Target extends Categories {
  body?: ArcadeBody | null;
  isParent?: boolean;
  isTilemap?: boolean;
  physicsType?: number;
  /** These two are gone once a group or a layer is destroyed. */
  children?: unknown;
  layer?: unknown;
  getChildren?(): Target[];
  contains?(sprite: unknown): boolean;
}

export type Targets = Target | readonly Targets[] | null | undefined;
export type Callback = (first: object, second: object) => unknown;

export interface Collider {
  active: boolean;
  overlapOnly: boolean;
  object1: Targets;
  object2: Targets;
  collideCallback: Callback | null;
  processCallback: Callback | null;
  callbackContext: unknown;
}

export interface Graphics {
  lineStyle(width: number, color: number): void;
  strokePoints(points: readonly Vector[], closeShape: boolean, closePath: boolean): void;
  lineBetween(x1: number, y1: number, x2: number, y2: number): void;
}

export interface ArcadeWorld {
  /** A `Set` in Phaser 4. */
  bodies: Set<ArcadeBody> | { entries: ArcadeBody[] };
  colliders: { update(): Collider[] };
  staticTree: { search(bounds: Record<"minX" | "minY" | "maxX" | "maxY", number>): ArcadeBody[] };
  gravity: Vector;
  checkCollision: Sides;
  drawDebug: boolean;
  debugGraphic?: Graphics;
  defaults: { staticBodyDebugColor: number };
  add(body: ArcadeBody): ArcadeBody;
  updateMotion(body: ArcadeBody, seconds: number): void;
  intersects(first: ArcadeBody, second: ArcadeBody): boolean;
  collideObjects(
    object1: Targets,
    object2: Targets,
    collideCallback: Callback | null,
    processCallback: Callback | null,
    callbackContext: unknown,
    overlapOnly: boolean,
  ): boolean;
  emit(event: string, ...values: unknown[]): void;
}

export interface Scene {
  sys: {
    events: Record<"on" | "once" | "off", (event: string, listener: () => void, context?: unknown) => void>;
    settings: { isBooted: boolean };
    arcadePhysics?: { world: ArcadeWorld | null };
    cameras: { main?: { worldView: Rect } };
  };
}

export function dynamicBodies({ bodies }: ArcadeWorld): Iterable<ArcadeBody> {
  return bodies instanceof Set ? bodies : bodies.entries;
}

/** The body of a sprite, or the target itself if it is a bare body. */
export function bodyOf(target: Target): ArcadeBody | undefined {
  return target.body ?? ("checkCollision" in target ? (target as ArcadeBody) : undefined);
}

export function categoriesMatch(first: Categories, second: Categories): boolean {
  const accepts = (one: Categories, other: Categories) => (one.collisionMask ?? -1) & (other.collisionCategory ?? -1);
  return accepts(first, second) !== 0 && accepts(second, first) !== 0;
}
