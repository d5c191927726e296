import { type Platformer } from "../index.js";
/** What Hydrant can do for a sprite that Arcade cannot. */
export interface SpriteSettings {
    /** For a body with gravity, which also decides its up. `snap` is 0 by default. */
    platformer?: Omit<Platformer, "up">;
    /** For a body without gravity: how far it is steered round a corner that it clips. */
    cornerAssist?: number;
}
/**
 * A scene plugin for Phaser 3 and 4, with which Hydrant does the colliding in each scene that has Arcade physics. The
 * game goes on using `this.physics`.
 */
export declare class HydrantPlugin {
    /** Phaser calls this for each scene, when the game's `plugins.scene` lists the class. */
    constructor(scene: object);
    /** How many bodies Hydrant held for the last step. Of a static group, it holds only those near something that moves. */
    get bodyCount(): number;
    /** Makes a tilemap layer's colliding tiles block with the shapes drawn on them in Tiled, such as slopes. */
    useTileShapes(layer: object): void;
    /** Gives a sprite these settings in place of any that it had. */
    configure(sprite: object, settings: SpriteSettings): void;
}
