import { Body } from "./body.js";
import { callable, finite, flag, isGiven, isObject, list, object, options, refuse, refuseValue } from "./check.js";
import { CONTROLLER_SETTINGS, readSettings } from "./controller-settings.js";
import { controller_at_rest, speed_to_rise } from "./generated/hydrant_wasm.js";
import { Moved } from "./moved.js";
import { Reply } from "./reply.js";
import { Request } from "./request.js";
import type { Buttons, ControllerOptions, ControllerSettings, Vector } from "./types.js";

const BUTTONS = ["x", "y", "jump", "dash"];
const MATERIALS: readonly unknown[] = ["plain", "ice", "ladder"];
/** As in `hydrant-controller`, which would refuse every update after it. */
const MAX_SPEED = 1e12;
const JUMPS = [undefined, "floor", "wall", "air"] as const;
/** Places in the state of `hydrant-controller`, whose first two numbers are the velocity. */
const [CROUCHING, CLIMBING, JUMPED, FACES_LEFT, DASHING] = [2, 3, 4, 5, 6];

const readState = (reply: Reply) => reply.list(() => reply.number());

/**
 * Runs, jumps, dashes, climbs and crouches one platformer actor. The world decides where a move ends; this decides which
 * move to ask for. It is the Rust crate `hydrant-controller`, and gives the same bits.
 */
export class Controller<Data = unknown> {
  /** The actor that it moves. */
  readonly body: Body<Data>;
  /** @internal */
  private readonly material: ControllerOptions<Data>["material"];
  /** @internal As they are sent. */
  private readonly shapes: readonly number[];
  /** @internal */
  private tuning: ReturnType<typeof readSettings>;
  /** @internal The state as the library left it. */
  private numbers: readonly number[] = [];
  /** @internal The game may change it. Each update makes a new one, so one that the game has kept stays as it was. */
  private ownVelocity: Vector = { x: 0, y: 0 };

  /** A controller at rest. */
  constructor(actor: Body<Data>, settings: ControllerOptions<Data> = {}) {
    if (!(actor instanceof Body)) refuse(actor, "actor", "a body");
    if (!actor.platformer) refuseValue("unsuitable", undefined, "actor.platformer", "true, or its settings");
    const fields = options(settings, "settings", [...CONTROLLER_SETTINGS, "material", "shapes"]);
    this.body = actor;
    this.material = isGiven(settings.material) ? callable(settings.material, "material") : undefined;
    this.shapes = isGiven(fields.shapes) ? writeShapes(fields.shapes) : [0];
    this.tuning = readSettings(fields);
    this.adopt(readState(new Reply(controller_at_rest())));
  }

  /** All its settings. Assigning replaces them all, and those left out go back to their defaults. */
  get settings(): Readonly<Required<ControllerSettings>> {
    return this.tuning.all;
  }
  set settings(settings: ControllerSettings) {
    this.tuning = readSettings(options(settings, "settings", CONTROLLER_SETTINGS));
  }

  /**
   * In units a second, along the world's axes. On a lift or a conveyor, it is measured from that. Assign it, or its `x`
   * or `y`, which ends a dash or a climb. A rise that is set here is not cut short by the jump button, as suits a spring.
   */
  get velocity(): Vector {
    return this.ownVelocity;
  }
  set velocity(velocity: Readonly<Vector>) {
    this.ownVelocity = checkedVelocity(velocity);
  }

  /** All that changes as it plays. For rollback, keep this beside the world's copy, and assign it back. It suits JSON. */
  get state(): readonly number[] {
    const { x, y } = checkedVelocity(this.ownVelocity);
    return [x, y, ...this.numbers.slice(2)];
  }
  set state(state: readonly number[]) {
    const { length } = this.numbers;
    if (list(state, "state").length !== length) refuseValue("out-of-range", state.length, "state.length", `${length}`);
    this.adopt(Array.from(state, (number, index) => finite(number, `state[${index}]`)));
  }

  /** 1 if the actor last went toward its own right, and -1 if toward its left. */
  get facing(): 1 | -1 {
    return this.numbers[FACES_LEFT] ? -1 : 1;
  }

  /** The jump that the last update began, for a sound or a puff of dust. */
  get jumped(): "floor" | "wall" | "air" | undefined {
    return JUMPS[this.numbers[JUMPED]];
  }

  /** Whether the last update was part of a dash. */
  get isDashing(): boolean {
    return this.numbers[DASHING] !== 0;
  }

  /** Whether the actor is holding a ladder. */
  get isClimbing(): boolean {
    return this.numbers[CLIMBING] !== 0;
  }

  /** Whether the actor has the crouching shape. */
  get isCrouching(): boolean {
    return this.numbers[CROUCHING] !== 0;
  }

  /** Moves the actor by one tick. Call it after moving the lifts. */
  update(buttons: Buttons = {}): Moved<Data> {
    const { x, y, jump, dash } = options(buttons, "buttons", BUTTONS);
    const { link } = this.body;
    const request = link
      .request()
      .id(this.body, "actor")
      .add(...this.tuning.numbers)
      .pair(x ?? 0, "buttons.x", y ?? 0, "buttons.y")
      .add(Number(flag(jump ?? false, "buttons.jump")), Number(flag(dash ?? false, "buttons.dash")));
    const materials = this.findMaterials(request);
    request.add(...this.state, ...this.shapes, ...materials);
    const reply = new Reply(link.open().control(request.numbers));
    this.adopt(readState(reply));
    return new Moved(reply.at, link.roster);
  }

  /** Changes some settings. Those that were never given follow, as `crawlSpeed` follows `runSpeed`. */
  changeSettings(changes: ControllerSettings): void {
    this.tuning = readSettings({ ...this.tuning.given, ...options(changes, "changes", CONTROLLER_SETTINGS) });
  }

  /** Adds to the velocity: a knock-back, a blast or a gust. */
  impulse(dx: number, dy: number): void {
    this.velocity = { x: this.velocity.x + finite(dx, "dx"), y: this.velocity.y + finite(dy, "dy") };
  }

  /** The upward speed that rises this high: for a spring, or a bounce off an enemy. */
  speedToRise(height: number): number {
    if (finite(height, "height") < 0) refuseValue("out-of-range", height, "height", "0 or more");
    return speed_to_rise(this.tuning.numbers, height);
  }

  /** Brings it to rest, and forgets any jump, dash, ladder or lift: for a respawn. The actor keeps its shape. */
  reset(): void {
    const rest = readState(new Reply(controller_at_rest()));
    this.adopt(rest.map((number, index) => (index === CROUCHING ? this.numbers[index] : number)));
  }

  /** @internal */
  private adopt(state: readonly number[]): void {
    this.numbers = state;
    this.ownVelocity = { x: state[0], y: state[1] };
  }

  /** @internal `start` has the actor, the settings and the buttons. */
  private findMaterials(start: Request): number[] {
    if (this.material === undefined) return [0];
    const { link } = this.body;
    const reply = new Reply(link.open().parts_in_reach(start.numbers));
    const parts = reply.list(() => ({ body: reply.body(link.roster), tag: reply.whole() }));
    const answers = link.request().add(1, parts.length);
    for (const { body, tag } of parts) {
      const material: unknown = this.material({ body, tag, userData: body.userData }) ?? "plain";
      answers.id(body, "body").add(tag);
      if (isObject(material)) answers.add(MATERIALS.length, finite(material.conveyor, "a material's conveyor"));
      else if (MATERIALS.includes(material)) answers.add(MATERIALS.indexOf(material));
      else refuse(material, "what material gave", '"plain", "ice", "ladder", { conveyor } or undefined');
    }
    return answers.numbers;
  }
}

function checkedVelocity(velocity: unknown): Vector {
  const { x, y } = object(velocity, "velocity");
  return { x: checkedSpeed(x, "velocity.x"), y: checkedSpeed(y, "velocity.y") };
}

function checkedSpeed(value: unknown, name: string): number {
  const speed = finite(value, name);
  if (Math.abs(speed) > MAX_SPEED) refuseValue("out-of-range", speed, name, `within ${MAX_SPEED} of 0`);
  return speed;
}

function writeShapes(shapes: unknown): number[] {
  const { standing, crouching } = options(shapes, "shapes", ["standing", "crouching"]);
  return new Request().add(1).figure(standing, "shapes.standing", false).figure(crouching, "shapes.crouching", false)
    .numbers;
}
