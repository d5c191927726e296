// Phaser's Arcade physics. Its own modules do all the work; the scene, sprites, groups and tile layer that would
// need a browser are stand-ins, with no more than those modules read.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
// Loading tiles loads the module that probes the browser, only to ask whether sorting is stable.
require.cache[require.resolve("../node_modules/phaser/src/device/index.js")] = {
  loaded: true,
  exports: { features: { stableSort: true } },
};
export const phaser = (path) => require(`../node_modules/phaser/src/${path}.js`);
export const [World, Body, StaticBody, { DYNAMIC_BODY, STATIC_BODY }] = ["World", "Body", "StaticBody", "const"].map(
  (name) => phaser(`physics/arcade/${name}`),
);
const parse2DArray = phaser("tilemaps/parsers/Parse2DArray");
const [setCollision, WorldToTileXY, tileToWorldXY] = ["SetCollision", "WorldToTileXY", "TileToWorldXY"].map((name) =>
  phaser(`tilemaps/components/${name}`),
);

export const FPS = 60;
const COLLIDES = { collisionMask: 1, collisionCategory: 1 };
export const scene = { sys: { scale: { width: 4096, height: 4096 } }, cameras: { main: { scrollX: 0, scrollY: 0 } } };

export function group(world, Kind, physicsType, boxes) {
  const sprites = boxes.map(([x, y, displayWidth, displayHeight]) => {
    const origin = { originX: 0, originY: 0, displayOriginX: 0, displayOriginY: 0 };
    const sprite = { x, y, displayWidth, displayHeight, angle: 0, scaleX: 1, scaleY: 1, ...origin, body: null };
    sprite.body = world.add(new Kind(world, sprite));
    return sprite;
  });
  const children = new Set(sprites);
  const members = { children, getChildren: () => sprites, getLength: () => sprites.length };
  return { isParent: true, physicsType, ...COLLIDES, ...members, contains: (sprite) => children.has(sprite) };
}

function tileLayer(tiles, tileSize) {
  const [layer] = parse2DArray("level", tiles, tileSize, tileSize, false).layers;
  const place = { x: 0, y: 0, scaleX: 1, scaleY: 1, scrollFactorX: 1, scrollFactorY: 1 };
  const standIn = { isTilemap: true, ...COLLIDES, ...place, scene, layer, tilemap: { _convert: { WorldToTileXY } } };
  standIn.tileToWorldXY = (x, y) => tileToWorldXY(x, y, undefined, undefined, layer);
  layer.tilemapLayer = standIn;
  setCollision(1, true, true, layer);
  return standIn;
}

export function create({ tiles, tileSize, solids, actors, actorSize, topDown }) {
  const world = new World(scene, { fps: FPS, useTree: topDown });
  const walkers = group(
    world,
    Body,
    DYNAMIC_BODY,
    actors.map((corner) => [...corner, ...actorSize]),
  );
  // A group against itself, with no second argument, visits each pair once.
  if (topDown) world.addCollider(walkers);
  world.addCollider(walkers, topDown ? group(world, StaticBody, STATIC_BODY, solids) : tileLayer(tiles, tileSize));
  const bodies = walkers.getChildren().map((sprite) => sprite.body);
  for (const body of bodies) Object.assign(body, { allowRotation: false, allowGravity: false, allowDrag: false });
  return ({ dx, dy, x, y, onFloor }) => {
    for (let i = 0; i < bodies.length; i++) bodies[i].velocity.set(dx[i] * FPS, dy[i] * FPS);
    world.singleStep();
    for (let i = 0; i < bodies.length; i++) {
      x[i] = bodies[i].x;
      y[i] = bodies[i].y;
      onFloor[i] = bodies[i].blocked.down ? 1 : 0;
    }
  };
}
