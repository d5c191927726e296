import type { Body, Figure, Part, Rect, Side, Vector, World } from "../index.js";
import type { ArcadeBody, ArcadeWorld, Direction } from "./arcade.js";
import { SCENERY_LAYERS } from "./layers.js";
import type { SpriteSettings } from "./plugin.js";
import { directionOf, OPPOSITE, onlySide, SIDE } from "./sides.js";
import { Twin } from "./twin.js";

/** A sprite's position comes back from Phaser with rounding errors, which are no teleport. */
const NOISE = 1e-6;

function isNear(first: Vector, second: Vector): boolean {
  return Math.abs(first.x - second.x) < NOISE && Math.abs(first.y - second.y) < NOISE;
}

/** What a twin's bodies were built for. When any of it changes, they are built again. */
interface Form {
  width: number;
  height: number;
  isCircle: boolean;
  /** Other bodies block it. */
  yields: boolean;
  /** Something blocks it, if only scenery. */
  isBlockable: boolean;
  oneWay: Side | undefined;
  up: Direction | undefined;
  settings: SpriteSettings | undefined;
}

/**
 * An Arcade body. One that other bodies block is an actor, and any other is a solid. Scenery stops even an immovable
 * body, so that has an actor too, which nothing sees, and which goes first to find how far the solid may go.
 */
export class SpriteTwin extends Twin {
  readonly isScenery = false;
  actor: Body<Twin> | undefined;
  solid: Body<Twin> | undefined;
  mask = 0;
  /** Against its gravity, if it has any. */
  up: Direction | undefined;
  /** Its top-left corner in Hydrant's world, now and at the start of the step. */
  at: Readonly<Vector> = { x: 0, y: 0 };
  start = this.at;
  /** The move that it asks for in this step. */
  readonly wish: Vector = { x: 0, y: 0 };
  /** How far other actors have shoved it, which it goes in the next step; and what that came to in this one. */
  shove: Vector = { x: 0, y: 0 };
  shoved = this.shove;
  hasSetOut = false;
  /** What the game lets it pass through in this step, though its mask does not. */
  passing: Pick<Part<Twin>, "body" | "cell">[] = [];
  /** It was placed or passed something, so it must look round before it moves. */
  mayBeInside = true;
  wasPlaced = true;
  private layer = 0;
  private form: Form | undefined;
  /** Where Arcade would have put it. */
  private readonly goal: Vector = { x: 0, y: 0 };

  constructor(
    world: World<Twin>,
    readonly body: ArcadeBody,
    private readonly arcade: ArcadeWorld,
    private readonly settings: WeakMap<object, SpriteSettings>,
  ) {
    super(world);
  }

  /** What callbacks are given. */
  get sprite(): object {
    return this.body.gameObject ?? this.body;
  }

  get bounds(): Rect {
    return { x: this.at.x, y: this.at.y, width: this.body.width, height: this.body.height };
  }

  /** No less than the length of its move. */
  get travel(): number {
    return Math.abs(this.wish.x) + Math.abs(this.wish.y);
  }

  /** All that it could touch in this step, if it were also pushed `extra` far. A slide may turn its move any way ahead. */
  reach(extra: number): Rect {
    const { at, wish, body } = this;
    const margin = this.travel / 2 + extra;
    const [x, y] = [at.x + wish.x / 2 - margin, at.y + wish.y / 2 - margin];
    return { x, y, width: body.width + 2 * margin, height: body.height + 2 * margin };
  }

  /** Arcade has just added the velocity to the body's position. That becomes the wish. */
  follow(layer: number, mask: number): void {
    const { body, wish, goal } = this;
    const from = body.moves ? body.prev : body.position;
    this.wasPlaced = false;
    this.hasSetOut = false;
    if (this.passing.length > 0) this.passing = [];

    const isJump = !this.form || (!isNear(from, this.at) && !this.glidesTo(from));
    if (isJump) this.place(from);
    goal.x = body.position.x;
    goal.y = body.position.y;
    const origin = isNear(from, this.at) ? from : this.at;
    wish.x = goal.x - origin.x + this.shove.x;
    wish.y = goal.y - origin.y + this.shove.y;
    this.shoved = this.shove;
    this.shove = { x: 0, y: 0 };
    if (body.moves && body.collideWorldBounds) this.enterBounds();

    const isRebuilt = this.takeForm();
    if (isRebuilt || layer !== this.layer || mask !== this.mask) this.setLayers(layer, mask);
    this.start = this.at;
  }

  /** Gives Arcade the true position, unless a callback has put the body elsewhere. */
  lead(): void {
    const { body, at, goal } = this;
    if (!body.moves || !isNear(body.position, goal)) return;
    body.position.x = at.x;
    body.position.y = at.y;
    body.updateCenter();
  }

  shapeAt({ x, y }: Vector): Figure {
    const { width, height, isCircle } = this.body;
    return isCircle ? { x: x + width / 2, y: y + width / 2, radius: width / 2 } : { x, y, width, height };
  }

  remove(): void {
    this.actor?.remove();
    this.solid?.remove();
    this.actor = this.solid = undefined;
  }

  /** A tween moves a platform a little each step, which must carry and push. A platform that is reused jumps. */
  private glidesTo(place: Vector): boolean {
    const { body, at, solid } = this;
    if (body.directControl) return !isNear(place, body.autoFrame);
    return solid !== undefined && Math.hypot(place.x - at.x, place.y - at.y) <= Math.max(body.width, body.height);
  }

  private place({ x, y }: Vector): void {
    this.actor?.teleport(x, y);
    this.solid?.teleport(x, y);
    this.at = { x, y };
    this.wasPlaced = this.mayBeInside = true;
  }

  private enterBounds(): void {
    const { customBoundsRectangle: bounds, width, height } = this.body;
    const closed = this.arcade.checkCollision;
    let { x, y } = this.at;
    if (closed.right) x = Math.min(x, bounds.x + bounds.width - width);
    if (closed.down) y = Math.min(y, bounds.y + bounds.height - height);
    if (closed.left) x = Math.max(x, bounds.x);
    if (closed.up) y = Math.max(y, bounds.y);
    if (!isNear({ x, y }, this.at)) this.place({ x, y });
  }

  /** Builds its bodies again if it has to, and says whether it did. */
  private takeForm(): boolean {
    const { body, form: old } = this;
    const moves = body.moves === true;
    const yields = moves && !body.immovable && this.parties.some((party) => party.blockers.size > 0);
    const isBlockable = yields || (moves && this.parties.some((party) => party.meetsScenery));
    const oneWay = yields ? undefined : onlySide(body.checkCollision);
    const up = isBlockable ? this.findUp() : undefined;
    const settings = isBlockable ? this.settings.get(this.sprite) : undefined;
    const { width, height, isCircle } = body;
    const hasSameShape = old?.width === width && old.height === height && old.isCircle === isCircle;
    const hasSameRole = old?.yields === yields && old.isBlockable === isBlockable && old.oneWay === oneWay;
    if (hasSameShape && hasSameRole && old.up === up && old.settings === settings) return false;

    this.remove();
    const origin = isCircle ? { x: -width / 2, y: -width / 2 } : "shape";
    const common = { ...this.shapeAt(this.at), origin, userData: this } as const;
    // Arcade has no snapping, and a ball should roll down what a box can stand on.
    const platformer = up && { snap: 0, maxSlope: isCircle ? 0 : 45, ...settings?.platformer, up: SIDE[up] };
    const cornerAssist = settings?.cornerAssist ?? 0;
    if (isBlockable) this.actor = this.world.addActor({ ...common, platformer: platformer ?? false, cornerAssist });
    if (!yields) this.solid = this.world.addSolid({ ...common, oneWay: oneWay ?? false });
    this.form = { width, height, isCircle, yields, isBlockable, oneWay, up, settings };
    this.up = up;
    this.wasPlaced = true;
    return true;
  }

  private findUp(): Direction | undefined {
    const { allowGravity, gravity } = this.body;
    const pull = { x: gravity.x + this.arcade.gravity.x, y: gravity.y + this.arcade.gravity.y };
    return allowGravity && (pull.x !== 0 || pull.y !== 0) ? OPPOSITE[directionOf(pull)] : undefined;
  }

  private setLayers(layer: number, mask: number): void {
    this.solid?.setInfo({ layer, mask });
    this.actor?.setInfo(this.solid ? { layer: 0, mask: mask & SCENERY_LAYERS } : { layer, mask });
    this.layer = layer;
    this.mask = mask;
    this.mayBeInside = true;
  }
}
