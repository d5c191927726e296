import { World } from "../index.js";
import {
  type ArcadeBody,
  type ArcadeWorld,
  bodyOf,
  type Collider,
  dynamicBodies,
  STATIC,
  type Target,
  type TileLayer,
} from "./arcade.js";
import { FenceTwin } from "./fence-twin.js";
import { LayerTwin } from "./layer-twin.js";
import { follower } from "./layers.js";
import { link, Party, sidesOf } from "./parties.js";
import type { SpriteSettings } from "./plugin.js";
import { SpriteTwin } from "./sprite-twin.js";
import type { Twin } from "./twin.js";

/** Hydrant refuses a body with no size, such as an empty text's. */
const SMALLEST = 0.001;
/** A body that is further off, or at NaN, meets nothing in Arcade. Here it would throw, and end the game. */
const FARTHEST = 1e9;

/** World bounds act as a collider with no callbacks. */
const FENCING: Collider = {
  active: true,
  overlapOnly: false,
  object1: undefined,
  object2: undefined,
  collideCallback: null,
  processCallback: null,
  callbackContext: undefined,
};

/**
 * Keeps a Hydrant world in step with an Arcade one. Whatever takes part in a step has a twin, and a twin that takes no
 * part is removed. So nothing need be told when a sprite is destroyed, disabled or taken out of its group.
 */
export class Mirror {
  readonly world = new World<Twin>();
  readonly settings = new WeakMap<object, SpriteSettings>();
  readonly shapedLayers = new WeakSet<object>();
  sprites: SpriteTwin[] = [];
  layers: LayerTwin[] = [];
  private readonly twins = new Map<object, Twin>();
  private parties: Party[] = [];

  constructor(private readonly arcade: ArcadeWorld) {}

  update(colliders: readonly Collider[]): void {
    for (const twin of this.twins.values()) {
      twin.parties = [];
      twin.meetings = [];
    }
    this.parties = [];
    this.enlistFences();
    this.enlistColliders(colliders);
    const follow = follower(this.parties);

    // The dynamic bodies are first, since where they are going decides which of the rest matter.
    const movers: SpriteTwin[] = [];
    for (const twin of this.twins.values()) if (isDynamic(twin) && twin.parties.length > 0) movers.push(twin);
    movers.forEach(follow);
    const solidTravel = movers.reduce((most, twin) => (twin.solid ? Math.max(most, twin.travel) : most), 0);
    for (const twin of movers) this.enlistStaticsNear(twin, solidTravel);

    this.sprites = [];
    this.layers = [];
    for (const [source, twin] of this.twins) {
      if (twin.parties.length === 0) {
        twin.remove();
        this.twins.delete(source);
        continue;
      }
      if (!isDynamic(twin)) follow(twin);
      if (twin instanceof SpriteTwin) this.sprites.push(twin);
      if (twin instanceof LayerTwin) this.layers.push(twin);
    }
    for (const layer of this.layers) for (const twin of movers) if (twin.actor) layer.refresh(twin.reach(solidTravel));
  }

  /** A level may be thousands of static sprites, so those that nothing is near are left in Arcade's own tree. */
  private enlistStaticsNear(twin: SpriteTwin, solidTravel: number): void {
    if (!twin.parties.some(({ staticGroups }) => staticGroups.size > 0)) return;
    // Room for a step or a snap, and for a body that was just placed to be put out of the ground.
    const margin = Math.max(twin.body.width, twin.body.height) * (twin.wasPlaced ? 4 : 1);
    const { x, y, width, height } = twin.reach(solidTravel + margin);
    for (const body of this.arcade.staticTree.search({ minX: x, minY: y, maxX: x + width, maxY: y + height })) {
      for (const party of twin.parties) {
        for (const group of party.staticGroups) {
          const isKnown = this.twins.get(body)?.parties.includes(group);
          if (!isKnown && !body.checkCollision.none && group.source.contains?.(body.gameObject))
            this.enlistBody(body, group);
        }
      }
    }
  }

  private enlistColliders(colliders: readonly Collider[]): void {
    const named = new Map<Target, Party>();
    const partyOf = (target: Target) => {
      const party = named.get(target) ?? this.enlist(target);
      named.set(target, party);
      return party;
    };
    for (const [order, collider] of colliders.entries()) {
      // Overlaps with tiles are left to Arcade, which reports tiles that do not collide too.
      const takesPart = (target: Target) => !(collider.overlapOnly && target.isTilemap);
      const [ones, others] = sidesOf(collider).map((side) => side.filter(takesPart).map(partyOf));
      for (const one of ones) for (const other of others) link(one, other, collider, order);
    }
  }

  private enlistFences(): void {
    const heldBy = new Map<object, Party>();
    for (const body of dynamicBodies(this.arcade)) {
      if (!body.collideWorldBounds || !body.moves) continue;
      const bounds = body.customBoundsRectangle;
      let held = heldBy.get(bounds);
      if (!held) {
        const fence = this.addParty({}, true);
        this.twin(bounds, () => new FenceTwin(this.world, bounds, this.arcade.checkCollision)).parties.push(fence);
        held = this.addParty({}, false);
        heldBy.set(bounds, held);
        link(held, fence, FENCING, -1);
      }
      this.enlistBody(body, held);
    }
  }

  private enlist(target: Target): Party {
    const party = this.addParty(target, target.isTilemap === true);
    if (party.isStaticGroup) return party;
    if (!target.isTilemap) {
      const members = target.isParent && target.children ? target.getChildren?.() : undefined;
      for (const member of members ?? [target]) {
        const body = bodyOf(member);
        if (body && !body.checkCollision.none) this.enlistBody(body, party);
      }
    } else if (target.layer) {
      this.twin(target, () => new LayerTwin(this.world, target as TileLayer, this.shapedLayers)).parties.push(party);
    }
    return party;
  }

  private enlistBody(body: ArcadeBody, party: Party): void {
    const { enable, width, height, position } = body;
    const isInRange = Math.abs(position.x) + Math.abs(position.y) < FARTHEST;
    if (!enable || !isInRange || !(width >= SMALLEST && height >= SMALLEST)) return;
    this.twin(body, () => new SpriteTwin(this.world, body, this.arcade, this.settings)).parties.push(party);
  }

  private addParty(source: Target, isScenery: boolean): Party {
    const party = new Party(this.parties.length, source, isScenery);
    this.parties.push(party);
    return party;
  }

  private twin(source: object, create: () => Twin): Twin {
    let twin = this.twins.get(source);
    if (!twin) {
      twin = create();
      this.twins.set(source, twin);
    }
    return twin;
  }
}

function isDynamic(twin: Twin): twin is SpriteTwin & { body: { moves: boolean } } {
  return twin instanceof SpriteTwin && twin.body.physicsType !== STATIC;
}
