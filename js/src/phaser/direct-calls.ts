import type { ArcadeWorld, Collider, Target } from "./arcade.js";
import type { Meeting } from "./meetings.js";
import { type Link, sidesOf } from "./parties.js";
import { report } from "./reports.js";

/**
 * A game may call `physics.collide` on every frame in place of adding a collider. By then the step is over, so each
 * call reports what met in that step, and stands as a collider for the next frame.
 */
export class DirectCalls {
  /** The calls of the last frame. */
  standing: Collider[] = [];
  private made: Collider[] = [];
  private readonly known = new WeakSet<Collider>();
  /** Each thing that the last frame's calls named, with what has since met it as a link's first party. */
  private results = new Map<Target, [Meeting, Link][]>();

  /** Keeps a meeting for the call that will ask about it. Gives `false` if the link is an ordinary collider's. */
  hold(meeting: Meeting, link: Link): boolean {
    if (!this.known.has(link.collider)) return false;
    this.results.get(link.first.source)?.push([meeting, link]);
    return true;
  }

  /** Whether anything collided, or `undefined` if the last frame had no such call, so that Hydrant did not block. */
  answer(arcade: ArcadeWorld, call: Collider): boolean | undefined {
    this.made.push(call);
    this.known.add(call);
    const [ones, others] = sidesOf(call);
    if (![...ones, ...others].every((target) => this.results.has(target))) return undefined;

    const isNamed = ({ first, second }: Link) =>
      (ones.includes(first.source) && others.includes(second.source)) ||
      (others.includes(first.source) && ones.includes(second.source));
    const results = [...new Set([...ones, ...others])].flatMap((target) => this.results.get(target) ?? []);
    const reported = results.filter(
      ([meeting, link]) => isNamed(link) && report(arcade, meeting, { ...link, collider: call }),
    );
    return reported.length > 0;
  }

  endFrame(): void {
    this.standing = this.made;
    this.made = [];
    this.results = new Map(this.standing.flatMap(sidesOf).flatMap((side) => side.map((target) => [target, []])));
  }
}
