// What a world and its bodies share: the way to the library's world.

import type { Body } from "./body.js";
import { callable, choice, finite, flag, isGiven, options } from "./check.js";
import { QUERIES, type Query, RESPONSES } from "./codes.js";
import { failure } from "./errors.js";
import { RawWorld } from "./generated/hydrant_wasm.js";
import { Moved } from "./moved.js";
import { Reply } from "./reply.js";
import { Request } from "./request.js";
import { type Entries, type Entry, fromBits, Roster } from "./roster.js";
import type { Filter, MoveOptions, Part } from "./types.js";

const MOVE_OPTIONS = ["response", "respond", "dropThrough", "snap", "turn"];

type Callback = { ask(part: number): number };

export class Link<Data> {
  readonly roster: Roster<Data>;
  /** Who was who in the latest saves of this world and its clones, the oldest first. */
  saves = new Map<string, Entries>();
  /** Holds the user data of bodies that have none, if the game has chosen any. */
  defaults: { userData: unknown } | undefined = undefined;
  private raw: RawWorld | undefined;
  private isCallingBack = false;

  constructor(yUp: boolean, create: (slot: number, entry: Entry) => Body<Data>) {
    this.raw = new RawWorld(yUp);
    this.roster = new Roster(create);
  }

  /** For plain reads, which a callback may make. */
  read(): RawWorld {
    if (this.raw === undefined) throw failure(Error, "freed-world", "this world has been freed");
    return this.raw;
  }

  /** For everything else. */
  open(): RawWorld {
    this.idle();
    return this.read();
  }

  /** Throws during a callback. */
  idle(): void {
    if (this.isCallingBack) {
      const message = "a callback cannot move, change or query its world; it can only read the properties of bodies";
      throw failure(Error, "in-callback", message);
    }
  }

  free(): void {
    if (this.raw !== undefined) this.open().free();
    this.raw = undefined;
  }

  /** The user data of a body that is known only from bytes. */
  userDataFrom(bits: bigint): unknown {
    return bits === 0n && this.defaults ? this.defaults.userData : fromBits(bits);
  }

  request(): Request {
    return new Request(this);
  }

  /** `write` adds the query's own arguments. */
  query(name: Query, filter: Filter<Data> | undefined, write: (request: Request) => void): Reply {
    const request = this.request().filter(filter);
    write(request);
    return this.filtered(filter, (keep) => this.open().query(QUERIES.indexOf(name), request.numbers, keep));
  }

  /** Makes a call with the filter's callback, if it has one. */
  filtered(filter: Filter<Data> | undefined, ask: (keep?: Callback) => number): Reply {
    const matching = filter?.matching;
    if (!isGiven(matching)) return new Reply(ask());
    callable(matching, "filter.matching");
    return new Reply(this.callingBack((part) => (matching(part) ? 1 : 0), ask));
  }

  move(
    { slot, generation }: Body<Data>,
    dx: number,
    dy: number,
    given: MoveOptions<Data>,
    isReal: boolean,
  ): Moved<Data> {
    options(given, "options", MOVE_OPTIONS);
    const { respond, dropThrough, snap } = given;
    const response = choice(given.response ?? "slide", "options.response", RESPONSES);
    const code =
      4 * response +
      (flag(dropThrough ?? false, "options.dropThrough") ? 2 : 0) +
      (flag(snap ?? true, "options.snap") ? 0 : 1);
    const turn = finite(given.turn ?? 0, "options.turn");
    const raw = this.open();
    const plan = (ask?: Callback) => raw.dry_run(slot, generation, dx, dy, turn, code, ask);
    const make = (ask?: Callback) => raw.move_with(slot, generation, dx, dy, turn, code, ask);
    if (!isGiven(respond)) return new Moved(isReal ? make() : plan(), this.roster);

    callable(respond, "options.respond");
    const answers = new Map<string, number>();
    const answer = (part: Part<Data>) => {
      const key = [part.body.slot, part.cell?.column, part.cell?.row, part.tag, part.layer, part.oneWay].join();
      const known = answers.get(key) ?? choice(respond(part) ?? RESPONSES[response], "what respond gave", RESPONSES);
      answers.set(key, known);
      return known;
    };
    // The game is asked during a dry run: it can then read the world, and if it throws, nothing has moved.
    const planned = this.callingBack(answer, plan);
    return new Moved(isReal && planned > 0 ? this.callingBack(answer, make) : planned, this.roster);
  }

  /** An exception must not unwind through WebAssembly, so it is held until the call is over. */
  private callingBack(answer: (part: Part<Data>) => number, call: (callback: Callback) => number): number {
    const thrown: unknown[] = [];
    const ask = (part: number) => {
      this.isCallingBack = true;
      try {
        return thrown.length === 0 ? answer(new Reply(part).part(this.roster)) : 0;
      } catch (error) {
        thrown.push(error);
        return 0;
      } finally {
        this.isCallingBack = false;
      }
    };
    const reply = call({ ask });
    if (thrown.length > 0) throw thrown[0];
    return reply;
  }
}
