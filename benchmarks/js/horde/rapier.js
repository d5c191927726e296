// Rapier. The enemies are dynamic bodies that are given a velocity, which is faster than its character controller, and
// a bullet is a shape cast.

import RAPIER from "@dimforge/rapier2d-compat";

await RAPIER.init();

const PIXELS_PER_UNIT = 16;
const FPS = 60;
const { ONLY_FIXED, ONLY_DYNAMIC } = RAPIER.QueryFilterFlags;
const inUnits = (x, y) => ({ x: x / PIXELS_PER_UNIT, y: y / PIXELS_PER_UNIT });

export function create({ solids, starts, radius, bulletRadius }) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  for (const box of solids) {
    const [x, y, width, height] = box.map((pixels) => pixels / PIXELS_PER_UNIT);
    const wall = RAPIER.ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x + width / 2, y + height / 2);
    world.createCollider(wall.setFriction(0));
  }
  const bodies = starts.map((start) => {
    const { x, y } = inUnits(start.x, start.y);
    const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y).lockRotations());
    world.createCollider(RAPIER.ColliderDesc.ball(radius / PIXELS_PER_UNIT).setFriction(0), body);
    return body;
  });
  const shot = new RAPIER.Ball(bulletRadius / PIXELS_PER_UNIT);
  return {
    step(enemies, bullets) {
      for (const [index, { dx, dy }] of enemies.entries()) bodies[index].setLinvel(inUnits(dx * FPS, dy * FPS), true);
      world.step();
      for (const [index, enemy] of enemies.entries()) {
        const { x, y } = bodies[index].translation();
        enemy.x = x * PIXELS_PER_UNIT;
        enemy.y = y * PIXELS_PER_UNIT;
      }
      for (const bullet of bullets) {
        const { x, y, dx, dy } = bullet;
        bullet.isSpent = world.castShape(inUnits(x, y), 0, inUnits(dx, dy), shot, 0, 1, true) !== null;
        bullet.x += dx;
        bullet.y += dy;
      }
    },
    blast(x, y, radius) {
      let count = 0;
      world.intersectionsWithShape(
        inUnits(x, y),
        0,
        new RAPIER.Ball(radius / PIXELS_PER_UNIT),
        () => ++count > 0,
        ONLY_DYNAMIC,
      );
      return count;
    },
    look: (x, y, dx, dy) =>
      world.castRay(new RAPIER.Ray(inUnits(x, y), inUnits(dx, dy)), 1, true, ONLY_FIXED)?.timeOfImpact ?? 1,
  };
}
