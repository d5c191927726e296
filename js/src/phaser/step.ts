// One step's moves: first the solids, which carry and push, and then the actors.

import type { Body, Contact, Crush, Displaced, Moved, MoveOptions, Part, Rect, Vector } from "../index.js";
import { DIRECTIONS, type Direction } from "./arcade.js";
import { collide, type Pace } from "./impact.js";
import { SPRITE_LAYERS } from "./layers.js";
import { type Meeting, meet } from "./meetings.js";
import { addScaled, directionOf, dot, OPPOSITE, UNIT } from "./sides.js";
import { SpriteTwin } from "./sprite-twin.js";
import type { Twin } from "./twin.js";

type Obstacle = Pick<Part<Twin>, "body" | "cell">;

/** Bounds that are no further apart than this touch. */
const TOUCH = 0.01;
/** Lets a floor that is exactly as steep as the limit count, whatever the rounding. */
const SLOPE_SLACK = 1e-3;

export class Step {
  /** Those that touched, in the order in which they did. */
  readonly meetings: Meeting[] = [];
  readonly contacts: Contact<Twin>[] = [];
  readonly crushes: Crush<Twin>[] = [];

  constructor(
    sprites: readonly SpriteTwin[],
    private readonly pace: Pace,
  ) {
    for (const twin of sprites) if (twin.mayBeInside) this.warnNeighbours(twin);
    for (const twin of sprites) if (twin.solid) this.moveSolid(twin, twin.solid);
    for (const twin of sprites) if (!twin.solid && !twin.hasSetOut) this.moveInTurn(twin);
    for (const twin of sprites) twin.lead();
  }

  /** What a body was put inside does not know that it is inside anything. */
  private warnNeighbours(twin: SpriteTwin): void {
    if (twin.wasPlaced && twin.mask & SPRITE_LAYERS) {
      const inside = (twin.solid ?? twin.actor)?.probe(0, 0, { kinds: ["actor"] }) ?? [];
      for (const { userData } of inside) suspect(userData);
    }
    if (!twin.actor) twin.mayBeInside = false;
  }

  private moveSolid(twin: SpriteTwin, solid: Body<Twin>): void {
    const from = twin.at;
    if (twin.actor) this.tryMove(twin, twin.actor);
    const delta = twin.actor ? { x: twin.at.x - from.x, y: twin.at.y - from.y } : twin.wish;
    if (delta.x !== 0 || delta.y !== 0) {
      const spared = this.spare(twin, solid, delta);
      const moved = solid.moveBy(delta.x, delta.y);
      for (const body of spared) body.enabled = true;
      twin.at = moved.position;
      for (const displaced of moved.displaced) this.displace(twin, solid, displaced);
      for (const crush of moved.crushes) suspect(crush.actor.userData);
      this.crushes.push(...moved.crushes);
    }
    // Two immovable bodies pass through each other, but a collider still reports them.
    if (twin.body.moves && twin.mask & SPRITE_LAYERS) {
      for (const part of solid.probe(0, 0, { mask: twin.mask & SPRITE_LAYERS, kinds: ["solid"], oneWays: "solid" }))
        this.record(meet(twin, part, undefined));
    }
  }

  /** Disables, for one move of a solid, the bodies that the game does not want it to push or to crush against. */
  private spare(twin: SpriteTwin, solid: Body<Twin>, delta: Vector): Body<Twin>[] {
    const spared: Body<Twin>[] = [];
    while (twin.mask & SPRITE_LAYERS) {
      const { displaced, crushes } = solid.dryRun(delta.x, delta.y);
      const isExempt = (actor: Body<Twin>, obstacle: Body<Twin>) => {
        const [mover, other] = [actor.userData, obstacle.userData];
        if (!(mover instanceof SpriteTwin && other instanceof SpriteTwin)) return false;
        const { side, gap } = nearestSide(obstacle.bounds, actor.bounds);
        const isInside = gap < -TOUCH && !mover.body.isCircle && !other.body.isCircle;
        return !meet(mover, { body: obstacle, cell: undefined }, isInside ? undefined : UNIT[side]);
      };
      const isDirect = ({ body, by }: Displaced<Twin>) =>
        nearestSide(shifted(solid.bounds, delta), shifted(body.bounds, by)).gap <= TOUCH;
      const exempt =
        displaced.find((it) => isDirect(it) && isExempt(it.body, solid))?.body ??
        crushes.find(({ actor }) => isExempt(actor, solid))?.actor ??
        crushes.find(({ actor, against }) => isExempt(actor, against))?.against;
      if (!exempt || exempt === solid) break;
      exempt.enabled = false;
      suspect(exempt.userData);
      spared.push(exempt);
    }
    return spared;
  }

  private displace(pusher: SpriteTwin, solid: Body<Twin>, { body, by }: Displaced<Twin>): void {
    const twin = body.userData as SpriteTwin;
    twin.at = body.position;
    const { side, gap } = nearestSide(pusher.bounds, twin.bounds);
    const normal = UNIT[side];
    if (side === twin.up) {
      // A platform takes its riders sideways only as far as its friction says.
      const axis = normal.x === 0 ? "x" : "y";
      twin.wish[axis] -= by[axis] * (1 - (pusher.body.friction?.[axis] ?? 0));
      return;
    }
    // What it was pushed counts toward the way that it was going anyway.
    addScaled(twin.wish, normal, -Math.max(Math.min(dot(by, normal), dot(twin.wish, normal)), 0));
    if (gap <= TOUCH && this.record(meet(twin, { body: solid, cell: undefined }, normal)))
      collide(twin, pusher, { normal, fraction: 1, isFloor: false }, this.pace);
  }

  /** Whoever is in the way and leaving moves first, so that a queue keeps together and a stack falls as one. */
  private moveInTurn(first: SpriteTwin): void {
    const waiting = [first];
    for (let twin = waiting.pop(); twin?.actor; twin = waiting.pop()) {
      const ahead = this.tryMove(twin, twin.actor);
      if (ahead) waiting.push(twin, ahead);
    }
  }

  /**
   * Moves an actor, or gives the one that must move first. The game is asked only about what the move really meets:
   * if that is not to block, the move is taken back and made again without it.
   */
  private tryMove(twin: SpriteTwin, actor: Body<Twin>): SpriteTwin | undefined {
    if (!twin.hasSetOut && twin.mayBeInside) this.lookInside(twin, actor);
    twin.hasSetOut = true;
    for (;;) {
      const moved = actor.moveBy(twin.wish.x, twin.wish.y, moveOptions(twin));
      const contacts = withFloor(twin, actor, moved);
      const doubt = contacts.find((contact) => isLeaving(contact) || !meet(twin, contact, contact.normal));
      if (!doubt) {
        twin.at = moved.position;
        for (const contact of contacts) this.land(twin, actor, contact);
        return undefined;
      }
      actor.teleport(twin.at.x, twin.at.y);
      if (isLeaving(doubt)) return doubt.body.userData as SpriteTwin;
      pass(twin, doubt);
    }
  }

  private lookInside(twin: SpriteTwin, actor: Body<Twin>): void {
    const inside = actor.probe(0, 0, { oneWays: "ignore" });
    twin.mayBeInside = inside.length > 0;
    for (const part of inside) if (!this.record(meet(twin, part, undefined))) pass(twin, part);
    // A move frees an actor only from a shallow overlap, and a hero is often spawned deep in the floor.
    const isInGround = inside.length > 0 && inside.every(({ kind }) => kind === "solid");
    if (twin.wasPlaced && isInGround && twin.passing.length === 0) twin.at = actor.separate().position;
  }

  private land(twin: SpriteTwin, actor: Body<Twin>, contact: Contact<Twin>): void {
    const { normal, fraction, body } = contact;
    const rise = twin.up ? dot(normal, UNIT[twin.up]) : 0;
    const leastRise = () => Math.cos(((actor.platformer?.maxSlope ?? 0) * Math.PI) / 180) - SLOPE_SLACK;
    const isFloor = rise === 1 || (rise > 0 && !twin.body.isCircle && rise >= leastRise());
    this.record(meet(twin, contact, normal));
    this.contacts.push(contact);
    collide(twin, body.userData, { normal, fraction, isFloor }, this.pace);
  }

  private record(meeting: Meeting | undefined): boolean {
    if (meeting && !meeting.isDue) {
      meeting.isDue = true;
      this.meetings.push(meeting);
    }
    return meeting !== undefined;
  }
}

function shifted(bounds: Rect, by: Vector): Rect {
  return { ...bounds, x: bounds.x + by.x, y: bounds.y + by.y };
}

/** The side of `bounds` that `other` lies on, and how far off it is. */
function nearestSide(bounds: Rect, other: Rect): { side: Direction; gap: number } {
  const gaps = {
    up: bounds.y - other.y - other.height,
    down: other.y - bounds.y - bounds.height,
    left: bounds.x - other.x - other.width,
    right: other.x - bounds.x - bounds.width,
  };
  const side = DIRECTIONS.reduce((widest, next) => (gaps[next] > gaps[widest] ? next : widest));
  return { side, gap: gaps[side] };
}

function suspect(twin: Twin): void {
  if (twin instanceof SpriteTwin) twin.mayBeInside = true;
}

function pass(twin: SpriteTwin, obstacle: Obstacle): void {
  twin.passing.push(obstacle);
  twin.mayBeInside = true;
  const other = obstacle.body.userData;
  if (other instanceof SpriteTwin && !other.solid) suspect(other);
}

function isPassing({ passing }: SpriteTwin, { body, cell }: Obstacle): boolean {
  return passing.some((it) => it.body === body && it.cell?.column === cell?.column && it.cell?.row === cell?.row);
}

function moveOptions(twin: SpriteTwin): MoveOptions<Twin> | undefined {
  if (twin.passing.length === 0) return undefined;
  return { respond: (part) => (isPassing(twin, part) ? "ignore" : undefined) };
}

function isLeaving({ body, normal }: Contact<Twin>): boolean {
  const other = body.userData;
  return other instanceof SpriteTwin && !other.solid && !other.hasSetOut && dot(other.wish, normal) < 0;
}

/** An actor that follows a slope down is never stopped by it, but stands on it all the same. */
function withFloor(twin: SpriteTwin, actor: Body<Twin>, { contacts, touching }: Moved<Twin>): readonly Contact<Twin>[] {
  const { up, wish } = twin;
  if (!up || !touching.floor || dot(wish, UNIT[OPPOSITE[up]]) <= 0) return contacts;
  if (contacts.some(({ normal }) => directionOf(normal) === up)) return contacts;
  const { floor } = actor;
  return floor && !isPassing(twin, floor) ? [...contacts, { ...floor, fraction: 1 }] : contacts;
}
