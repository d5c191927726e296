// Rapier's character controller over parentless colliders, with the settings of `src/engines/rapier.rs`.

import RAPIER from "@dimforge/rapier2d-compat";

await RAPIER.init();

const PIXELS_PER_UNIT = 16;
/** With gravity, the controller stalls on flat floors. */
export const noGravityOnFloor = true;

export function create({ solids, actors, actorSize: [width, height], topDown }) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  const add = (box) => {
    const [x, y, width, height] = box.map((pixels) => pixels / PIXELS_PER_UNIT);
    return world.createCollider(
      RAPIER.ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x + width / 2, y + height / 2),
    );
  };
  solids.forEach(add);
  world.step();
  // Only a step puts colliders in its tree, so with no more steps the actors do not block each other.
  const colliders = actors.map(([x, y]) => add([x, y, width, height]));
  const centers = colliders.map((collider) => collider.translation());
  const controller = world.createCharacterController(0.01);
  controller.setUp({ x: 0, y: -1 });
  controller.disableSnapToGround();
  if (topDown) {
    controller.setMaxSlopeClimbAngle(1e30);
    controller.setMinSlopeSlideAngle(-1e30);
    controller.setNormalNudgeFactor(3e-3);
  }
  const delta = { x: 0, y: 0 };
  return ({ dx, dy, x, y, onFloor }) => {
    if (topDown) world.step();
    for (let i = 0; i < colliders.length; i++) {
      delta.x = dx[i] / PIXELS_PER_UNIT;
      delta.y = dy[i] / PIXELS_PER_UNIT;
      controller.computeColliderMovement(colliders[i], delta);
      controller.computedMovement(delta);
      const center = centers[i];
      center.x += delta.x;
      center.y += delta.y;
      colliders[i].setTranslation(center);
      x[i] = center.x * PIXELS_PER_UNIT - width / 2;
      y[i] = center.y * PIXELS_PER_UNIT - height / 2;
      onFloor[i] = controller.computedGrounded() ? 1 : 0;
    }
  };
}
