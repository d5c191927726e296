// What a collision does to velocities, and to Arcade's `touching` and `blocked`.

import type { Vector } from "../index.js";
import type { ArcadeBody } from "./arcade.js";
import { FenceTwin } from "./fence-twin.js";
import { addScaled, directionOf, dot, OPPOSITE, raise, UNIT } from "./sides.js";
import { SpriteTwin } from "./sprite-twin.js";
import type { Twin } from "./twin.js";

export interface Impact {
  /** Out of the obstacle. */
  normal: Readonly<Vector>;
  /** How much of the step had passed. */
  fraction: number;
  /** The mover stands on the obstacle. */
  isFloor: boolean;
}

/** The world's gravity, and the length of the step in seconds. */
export interface Pace {
  gravity: Vector;
  seconds: number;
}

/** Of a setting that Arcade has for each axis, the value along a unit vector. */
function along(setting: Vector, { x, y }: Readonly<Vector>): number {
  return setting.x * x * x + setting.y * y * y;
}

/** The speed that gravity and acceleration give a body toward a surface in one step. */
function gainToward(body: ArcadeBody, normal: Vector, { gravity, seconds }: Pace): number {
  const pull = body.allowGravity ? dot(gravity, normal) + dot(body.gravity, normal) : 0;
  return Math.max(-(pull + dot(body.acceleration, normal)) * seconds, 0);
}

/**
 * Arcade's velocity is the mean over a step, so to mirror it would add energy, and a ball would hop for ever. This
 * mirrors the speed at the moment of impact, and ends the bouncing once a hop would last under two steps.
 */
function rebound(speed: number, bounce: number, gain: number, fraction: number): number {
  const speedAtImpact = Math.sqrt((speed - gain / 2) ** 2 + 2 * gain * fraction * speed);
  const leaving = bounce * speedAtImpact;
  return leaving > gain ? leaving + gain / 2 : 0;
}

function setSpeed({ velocity }: ArcadeBody, normal: Vector, speed: number): void {
  // In two steps, so that a body that stops has a velocity of exactly 0.
  addScaled(velocity, normal, -dot(velocity, normal));
  addScaled(velocity, normal, speed);
}

/** `otherSpeed` is the obstacle's, along the normal. */
function bounceOff(body: ArcadeBody, bounce: Vector, otherSpeed: number, impact: Impact, pace: Pace): void {
  const { normal, fraction } = impact;
  const speed = -dot(body.velocity, normal);
  if (speed + otherSpeed <= 0) return;
  const leaving = rebound(Math.max(speed, 0), along(bounce, normal), gainToward(body, normal, pace), fraction);
  setSpeed(body, normal, otherSpeed + leaving);
}

/** Shares momentum between two bodies that can both move, and has the other give way by its share of the move. */
function push(mover: SpriteTwin, other: SpriteTwin, { normal, fraction }: Impact): void {
  const [own, others] = [mover.body, other.body];
  const share = own.pushable ? own.mass / (own.mass + others.mass) : 1;
  const blockedPart = -dot(mover.wish, normal) * (1 - fraction) - Math.min(dot(other.shoved, normal), 0);
  addScaled(other.shove, normal, -share * Math.max(blockedPart, 0));

  const [ownSpeed, otherSpeed] = [dot(own.velocity, normal), dot(others.velocity, normal)];
  if (ownSpeed >= otherSpeed) return;
  const common = share * ownSpeed + (1 - share) * otherSpeed;
  const after = ({ bounce, slideFactor }: ArcadeBody, speed: number) =>
    (common + along(bounce, normal) * (common - speed)) * (slideFactor ? along(slideFactor, normal) : 1);
  if (own.pushable) setSpeed(own, normal, after(own, ownSpeed));
  setSpeed(others, normal, after(others, otherSpeed));
}

export function collide(mover: SpriteTwin, other: Twin, given: Impact, pace: Pace): void {
  const { body, up } = mover;
  // A slope that it can stand on takes nothing from its run.
  const impact = given.isFloor && up ? { ...given, normal: UNIT[up] } : given;
  const face = directionOf(impact.normal);
  const toward = OPPOSITE[face];
  if (!(other instanceof SpriteTwin)) {
    raise(body.blocked, toward);
    bounceOff(body, (other instanceof FenceTwin && body.worldBounce) || body.bounce, 0, impact, pace);
    return;
  }

  raise(body.touching, toward);
  raise(other.body.touching, face);
  if (!other.solid && other.body.pushable && !other.body.blocked[toward]) {
    push(mover, other, impact);
  } else {
    raise(body.blocked, toward);
    // A rider is carried, so it needs none of its platform's speed.
    const isCarried = impact.isFloor && other.solid !== undefined;
    const otherSpeed = other.body.moves && !isCarried ? dot(other.body.velocity, impact.normal) : 0;
    // Two that cannot be pushed do not drive each other back.
    bounceOff(body, body.bounce, body.pushable || other.solid ? otherSpeed : Math.min(otherSpeed, 0), impact, pace);
  }
}
