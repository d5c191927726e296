import type { World } from "../index.js";
import type { Meeting } from "./meetings.js";
import type { Party } from "./parties.js";

/** What stands in Hydrant's world for something of Phaser's. It is the user data of its bodies. */
export abstract class Twin {
  /** What the game named it as, in this step's colliders. */
  parties: Party[] = [];
  /** Whom it has met in this step. */
  meetings: Meeting[] = [];

  constructor(protected readonly world: World<Twin>) {}

  /** Tiles and world bounds, which stop even an immovable body. */
  abstract readonly isScenery: boolean;

  /** Takes up whatever the game has changed since the last step. */
  abstract follow(layer: number, mask: number): void;

  abstract remove(): void;
}
