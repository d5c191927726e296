import { isObject, options, refuse } from "../check.js";
import { failure } from "../errors.js";
import { type Platformer, World } from "../index.js";
import { bodyOf, type Scene, type Target } from "./arcade.js";
import { Takeover } from "./takeover.js";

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
export class HydrantPlugin {
  /** @internal */
  private takeover: Takeover | undefined;
  /** @internal */
  private readonly sys: Scene["sys"];

  /** Phaser calls this for each scene, when the game's `plugins.scene` lists the class. */
  constructor(scene: object) {
    this.sys = (scene as Scene).sys;
    // Not before, so that Arcade hears of each start first, and has made its world.
    this.sys.events.once("boot", this.boot, this);
  }

  /** @internal Phaser calls this itself if the plugin is installed in a scene that is already running. */
  boot(): void {
    const { events, settings } = this.sys;
    events.on("start", this.start, this);
    events.on("shutdown", this.stop, this);
    events.once("destroy", this.stop, this);
    if (settings.isBooted) this.start();
  }

  /** How many bodies Hydrant held for the last step. Of a static group, it holds only those near something that moves. */
  get bodyCount(): number {
    return this.takeover?.mirror.world.size ?? 0;
  }

  /** Makes a tilemap layer's colliding tiles block with the shapes drawn on them in Tiled, such as slopes. */
  useTileShapes(layer: object): void {
    if (!isObject(layer) || !(layer as Target).isTilemap) refuse(layer, "layer", "a tilemap layer");
    this.running().mirror.shapedLayers.add(layer);
  }

  /** Gives a sprite these settings in place of any that it had. */
  configure(sprite: object, settings: SpriteSettings): void {
    const body = isObject(sprite) ? bodyOf(sprite) : undefined;
    if (!body) refuse(sprite, "sprite", "a game object with an Arcade body");
    options(settings, "settings", ["platformer", "cornerAssist"]);
    // Tried now, so that a mistake is thrown at the line that made it.
    const trial = new World();
    trial.addActor({ x: 0, y: 0, radius: 1, ...settings });
    trial.free();
    this.running().mirror.settings.set(body.gameObject ?? body, structuredClone(settings));
  }

  /** @internal */
  private start(): void {
    const world = this.sys.arcadePhysics?.world;
    if (!world || this.takeover) return;
    this.takeover = new Takeover(world);
    this.sys.events.on("postupdate", this.endFrame, this);
  }

  /** @internal */
  private endFrame(): void {
    this.takeover?.endFrame(this.sys.cameras.main?.worldView);
  }

  /** @internal A callback may stop its scene in the middle of a step, so the world is left to the garbage collector. */
  private stop(): void {
    this.sys.events.off("postupdate", this.endFrame, this);
    this.takeover = undefined;
  }

  /** @internal */
  private running(): Takeover {
    if (!this.takeover) throw failure(Error, "unsuitable", "the scene must be running, and have Arcade physics");
    return this.takeover;
  }
}
