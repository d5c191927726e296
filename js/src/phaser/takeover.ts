import type { Contact, Rect } from "../index.js";
import { type ArcadeBody, type ArcadeWorld, type Collider, dynamicBodies } from "./arcade.js";
import { drawDebug } from "./debug.js";
import { DirectCalls } from "./direct-calls.js";
import { Mirror } from "./mirror.js";
import { report, reportCrush, reportHiddenOverlaps } from "./reports.js";
import { Step } from "./step.js";
import type { Twin } from "./twin.js";

/**
 * Takes over the collisions of one Arcade world, for as long as that lives. Arcade still keeps time, works out
 * velocities, finds plain overlaps and moves the sprites. Only this world's own methods are replaced, not its class's.
 */
export class Takeover {
  readonly mirror: Mirror;
  private readonly calls = new DirectCalls();
  private readonly arcadeCollide: ArcadeWorld["collideObjects"];
  private contacts: readonly Contact<Twin>[] = [];
  private seconds = 0;

  constructor(private readonly arcade: ArcadeWorld) {
    this.mirror = new Mirror(arcade);
    const { add, updateMotion, colliders } = arcade;
    const listColliders = colliders.update.bind(colliders);
    this.arcadeCollide = arcade.collideObjects.bind(arcade);

    for (const body of dynamicBodies(arcade)) takeBoundsFrom(body);
    arcade.add = (body) => add.call(arcade, takeBoundsFrom(body));
    arcade.updateMotion = (body, seconds) => {
      this.seconds = seconds;
      updateMotion.call(arcade, body, seconds);
    };
    // Arcade asks for its colliders once a step, just after it has added each velocity to its body's position.
    colliders.update = () => {
      this.step(listColliders().filter(({ active }) => active));
      return [];
    };
    arcade.collideObjects = (object1, object2, collideCallback, processCallback, callbackContext, overlapOnly) => {
      const call = { active: true, object1, object2, collideCallback, processCallback, callbackContext, overlapOnly };
      return (overlapOnly ? undefined : this.calls.answer(arcade, call)) ?? this.leaveToArcade(call);
    };
  }

  endFrame(view: Rect | undefined): void {
    this.calls.endFrame();
    if (this.arcade.drawDebug && view) drawDebug(this.arcade, this.mirror, this.contacts, view);
  }

  private step(colliders: readonly Collider[]): void {
    const { arcade, mirror, calls, seconds } = this;
    mirror.update([...colliders, ...calls.standing]);
    const { meetings, contacts, crushes } = new Step(mirror.sprites, { gravity: arcade.gravity, seconds });
    this.contacts = contacts;

    // Overlaps are first, since a bullet passes through its target before the wall behind destroys it.
    reportHiddenOverlaps(arcade, mirror.world, mirror.sprites, meetings);
    for (const collider of colliders) if (collider.overlapOnly && collider.active) this.leaveToArcade(collider);
    for (const meeting of meetings) {
      for (const link of meeting.links) if (!calls.hold(meeting, link)) report(arcade, meeting, link);
    }
    for (const crush of crushes) reportCrush(arcade, crush);
  }

  private leaveToArcade(collider: Collider): boolean {
    const { object1, object2, collideCallback, processCallback, callbackContext, overlapOnly } = collider;
    return this.arcadeCollide(object1, object2, collideCallback, processCallback, callbackContext, overlapOnly);
  }
}

/** Arcade would bounce a body off the world's bounds before anything had the chance to stop it short of them. */
function takeBoundsFrom(body: ArcadeBody): ArcadeBody {
  body.checkWorldBounds = () => false;
  return body;
}
