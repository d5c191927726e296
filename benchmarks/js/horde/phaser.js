// Phaser's Arcade physics. Enemies and bullets are round bodies. Arcade has no rays, so a ray is tested by Phaser's own
// geometry against the walls that Arcade finds in its bounds.

import { Body, DYNAMIC_BODY, FPS, group, phaser, STATIC_BODY, StaticBody, scene, World } from "../engines/phaser.js";

const [overlapCirc, overlapRect] = ["Circ", "Rect"].map((name) => phaser(`physics/arcade/components/Overlap${name}`));
const [Line, Rectangle] = ["line/Line", "rectangle/Rectangle"].map((name) => phaser(`geom/${name}`));
const [crosses, crossings] = ["LineToRectangle", "GetLineToRectangle"].map((name) => phaser(`geom/intersects/${name}`));

function circles(world, centres, radius) {
  const boxes = centres.map(({ x, y }) => [x - radius, y - radius, 2 * radius, 2 * radius]);
  const made = group(world, Body, DYNAMIC_BODY, boxes);
  for (const { body } of made.getChildren())
    Object.assign(body.setCircle(radius), { allowRotation: false, allowGravity: false, allowDrag: false });
  return made;
}

export function create({ solids, starts, radius, bulletCount, bulletRadius }) {
  const world = new World(scene, { fps: FPS });
  const walls = group(world, StaticBody, STATIC_BODY, solids);
  const horde = circles(world, starts, radius);
  const shots = circles(world, starts.slice(0, bulletCount), bulletRadius);
  const spend = (shot) => {
    shot.bullet.isSpent = true;
  };
  world.addCollider(horde);
  world.addCollider(horde, walls);
  world.addOverlap(shots, walls, spend);
  world.addOverlap(shots, horde, spend);

  const steer = (sprites, movers) => {
    for (const [index, { dx, dy }] of movers.entries()) sprites[index].body.velocity.set(dx * FPS, dy * FPS);
  };
  const read = (sprites, movers) => {
    for (const [index, mover] of movers.entries()) {
      mover.x = sprites[index].body.center.x;
      mover.y = sprites[index].body.center.y;
    }
  };
  const [line, box] = [new Line(), new Rectangle()];
  return {
    step(enemies, bullets) {
      for (const [index, bullet] of bullets.entries()) {
        const { x, y, isNew } = bullet;
        if (isNew) Object.assign(shots.getChildren()[index], { x: x - bulletRadius, y: y - bulletRadius, bullet });
      }
      steer(horde.getChildren(), enemies);
      steer(shots.getChildren(), bullets);
      world.singleStep();
      read(horde.getChildren(), enemies);
      read(shots.getChildren(), bullets);
    },
    blast: (x, y, radius) =>
      overlapCirc(world, x, y, radius).filter(({ gameObject }) => horde.contains(gameObject)).length,
    look(x, y, dx, dy) {
      line.setTo(x, y, x + dx, y + dy);
      let nearest = 1;
      for (const wall of overlapRect(world, line.left, line.top, Math.abs(dx), Math.abs(dy), false, true)) {
        if (!crosses(line, wall)) continue;
        for (const point of crossings(line, box.setTo(wall.x, wall.y, wall.width, wall.height)))
          nearest = Math.min(nearest, ((point.x - x) * dx + (point.y - y) * dy) / (dx * dx + dy * dy));
      }
      return nearest;
    },
  };
}
