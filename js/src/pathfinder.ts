import type { Body } from "./body.js";
import { finite, isGiven, options, refuse } from "./check.js";
import { RawPathfinder } from "./generated/hydrant_wasm.js";
import type { Link } from "./link.js";
import { FILTER_KEYS } from "./request.js";
import { numbersAt } from "./runtime.js";
import type { Filter, Vector } from "./types.js";
import { World } from "./world.js";

/** A way for one actor. */
export interface Path {
  /** Places for the actor's origin. The first is where it is, or is freed to. `moveBy` from each reaches the next. */
  readonly points: Vector[];
  /** From the first point to the last. */
  readonly length: number;
  /** Whether it ends at the goal. Otherwise it ends at the nearest place that the actor can reach. */
  readonly complete: boolean;
}

/**
 * The keys of a filter choose what to go round. `kinds` is `["solid"]` unless it is given. Nothing is remembered of a
 * search with any of those keys, so each costs as much as a first one.
 */
export interface PathOptions<Data = unknown> extends Filter<Data> {
  /** No path is longer than this, and the search goes no further. */
  readonly maxLength?: number;
}

/**
 * Finds the way round whatever blocks an actor. There is nothing to bake, and each call sees the world as it is then.
 * No answer depends on what was asked before, so a game need not save it or roll it back.
 */
export class Pathfinder<Data = unknown> {
  /** @internal */
  private readonly link: Link<Data>;
  /** @internal */
  private raw: RawPathfinder | undefined;

  /** One that knows nothing yet. Keep it, since it remembers its work. */
  constructor(world: World<Data>) {
    if (!(world instanceof World)) refuse(world, "world", "a world");
    this.link = world.link;
  }

  /** A path for an actor's origin to (x, y), within 1% of the shortest, round the solids in its mask. */
  find(actor: Body<Data>, x: number, y: number, settings: PathOptions<Data> = {}): Path {
    options(settings, "options", ["maxLength", ...FILTER_KEYS]);
    const { maxLength, ...filter } = settings;
    const request = this.link
      .request()
      .filter({ ...filter, kinds: filter.kinds ?? ["solid"] })
      .add(Number(Object.values(filter).some(isGiven)))
      .add(!isGiven(maxLength) || maxLength === Infinity ? Infinity : finite(maxLength, "maxLength"))
      .id(actor, "actor")
      .pair(x, "x", y, "y");
    const world = this.link.open();
    const reply = this.link.filtered(filter, (keep) => this.open().find(world, request.numbers, keep));
    return { points: reply.list(() => reply.vector()), length: reply.number(), complete: reply.flag() };
  }

  /**
   * The unit vector along which an actor should go to get to (x, y), or to the nearest place that it can reach. It is zero
   * once the actor is there. Actors of one shape and mask with one goal share the work, so it suits a horde.
   */
  toward(actor: Body<Data>, x: number, y: number): Vector {
    const { link } = this;
    if (actor?.link !== link) link.request().id(actor, "actor");
    const at = this.open().toward(link.open(), actor.slot, actor.generation, finite(x, "x"), finite(y, "y"));
    const numbers = numbersAt(at);
    return { x: numbers[at], y: numbers[at + 1] };
  }

  /** Gives back its memory now. This is optional, and it can still be used. */
  free(): void {
    if (this.raw !== undefined) this.link.idle();
    this.raw?.free();
    this.raw = undefined;
  }

  /** @internal */
  private open(): RawPathfinder {
    this.raw ??= new RawPathfinder();
    return this.raw;
  }
}
