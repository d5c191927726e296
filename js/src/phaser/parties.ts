// Arcade collides only the pairs that a game names. This reads its colliders, afresh each step, into who meets whom.

import { type Collider, STATIC, type Target, type Targets } from "./arcade.js";
import type { Twin } from "./twin.js";

/** One collider's tie between two parties, in the order in which its callbacks are given them. */
export interface Link {
  collider: Collider;
  /** The collider's place among them all. */
  order: number;
  first: Party;
  second: Party;
}

/** One thing that a collider names: a sprite, a group or a layer. World bounds, and those that they hold, are two more. */
export class Party {
  /** The links of `collider` and of `overlap`, by the other party. */
  readonly blockers = new Map<Party, Link[]>();
  readonly watchers = new Map<Party, Link[]>();
  /** The static groups among those. */
  readonly staticGroups = new Set<Party>();
  meetsScenery = false;

  constructor(
    readonly id: number,
    readonly source: Target,
    readonly isScenery: boolean,
  ) {}

  /** One that has been destroyed has no children. */
  get isStaticGroup(): boolean {
    return this.source.physicsType === STATIC && Boolean(this.source.children);
  }

  /** Arcade gives callbacks a lone sprite before a physics group's member, and either before a tile. */
  get rank(): number {
    if (this.isScenery) return 2;
    return this.source.isParent && this.source.physicsType !== undefined ? 1 : 0;
  }
}

export function flatten(targets: Targets): Target[] {
  if (!targets) return [];
  return Array.isArray(targets) ? targets.flatMap(flatten) : [targets as Target];
}

/** With no second object, a collider is for the first one's members among themselves. */
export function sidesOf({ object1, object2 }: Pick<Collider, "object1" | "object2">): [Target[], Target[]] {
  return [flatten(object1), flatten(object2 ?? object1)];
}

export function link(one: Party, other: Party, collider: Collider, order: number): void {
  const [first, second] = one.rank > other.rank ? [other, one] : [one, other];
  const tie = { collider, order, first, second };
  const note = (from: Party, to: Party) => {
    const links = collider.overlapOnly ? from.watchers : from.blockers;
    const known = links.get(to);
    if (!known) links.set(to, [tie]);
    else if (known.at(-1)?.collider !== collider) known.push(tie);
    if (to.isStaticGroup) from.staticGroups.add(to);
    from.meetsScenery ||= to.isScenery && !collider.overlapOnly;
  };
  note(one, other);
  note(other, one);
}

/** The links between two twins, one for each collider. */
export function linksBetween(one: Twin, other: Twin, kind: "blockers" | "watchers"): Link[] {
  const links: Link[] = [];
  for (const party of one.parties) {
    for (const otherParty of other.parties) {
      for (const tie of party[kind].get(otherParty) ?? []) {
        if (!links.some(({ collider }) => collider === tie.collider)) links.push(tie);
      }
    }
  }
  return links;
}
