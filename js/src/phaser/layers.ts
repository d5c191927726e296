// Turns named pairs into layers and masks, so that Hydrant skips what a body has no collider with.

import type { Party } from "./parties.js";
import type { Twin } from "./twin.js";

const SCENERY_BITS = 8;
export const SCENERY_LAYERS = 2 ** SCENERY_BITS - 1;
export const SPRITE_LAYERS = ~SCENERY_LAYERS;

/**
 * Parties that block the same others share a layer, so a hundred enemies with a collider each need only one. When the
 * bits run out, layers are shared more widely. That costs only time, since every contact is checked against the links.
 */
function shareLayers(parties: Iterable<Party>): Map<Party, number> {
  const sceneryKinds = new Map<string, number>();
  const spriteKinds = new Map<string, number>();
  const layers = new Map<Party, number>();
  for (const party of parties) {
    const kinds = party.isScenery ? sceneryKinds : spriteKinds;
    const key = Array.from(party.blockers.keys(), ({ id }) => id).join();
    const index = kinds.get(key) ?? kinds.size;
    kinds.set(key, index);
    layers.set(party, 1 << (party.isScenery ? index % SCENERY_BITS : SCENERY_BITS + (index % (32 - SCENERY_BITS))));
  }
  return layers;
}

/** Gives a function that has a twin follow its source, with the layers and mask of all its parties. */
export function follower(parties: readonly Party[]): (twin: Twin) => void {
  const shared = shareLayers(parties);
  const layerOf = (party: Party) => shared.get(party) ?? 0;
  const layers = parties.map(layerOf);
  const masks = parties.map((party) => [...party.blockers.keys()].reduce((mask, other) => mask | layerOf(other), 0));
  return (twin) => {
    let layer = 0;
    let mask = 0;
    for (const { id } of twin.parties) {
      layer |= layers[id];
      mask |= masks[id];
    }
    twin.follow(layer, mask);
  };
}
