// Runs a load, which stops whenever it needs a file or the names in a folder.

import { flag, isGiven, options, refuse, text } from "../check.js";
import { type RawLevel, RawLoad } from "../generated/hydrant_wasm_levels.js";
import { withLevelErrors } from "./error.js";
import type { LoadOptions } from "./types.js";

/** Where a level's files come from. Its calls may throw. */
export interface Store<Bytes, Names> {
  read(path: string): Bytes;
  list(folder: string): Names;
}

type Question = [isFolder: boolean, path: string, upcoming: string[]];

/** How many files are fetched before they are needed. */
const AHEAD = 16;

function start(path: string, settings: LoadOptions): RawLoad {
  const { level, everyLevel, project } = options(settings, "options", ["level", "everyLevel", "project"]);
  const name = isGiven(level) ? text(level, "options.level") : undefined;
  const isEvery = flag(everyLevel ?? false, "options.everyLevel");
  if (isEvery && name !== undefined) refuse(everyLevel, "options.everyLevel", "left out when a level is named");
  const projectPath = isGiven(project) ? text(project, "options.project") : undefined;
  return withLevelErrors(() => new RawLoad(path, name, isEvery, projectPath));
}

const ask = (load: RawLoad): Question | null => JSON.parse(load.question());

/** What a file or a folder held, or why it could not be read. */
type Answer = Uint8Array | readonly string[] | { failure: string };

const failed = (error: unknown): Answer => ({ failure: error instanceof Error ? error.message : String(error) });

function give(load: RawLoad, answer: Answer): void {
  withLevelErrors(() => {
    if ("failure" in answer) load.answer(new Uint8Array(), answer.failure);
    else load.answer(answer instanceof Uint8Array ? answer : new TextEncoder().encode(answer.join("/")));
  });
}

export function loadNow(path: string, settings: LoadOptions, store: Store<Uint8Array, string[]>): RawLevel {
  const load = start(path, settings);
  const answer = ([isFolder, wanted]: Question) => {
    try {
      return isFolder ? store.list(wanted) : store.read(wanted);
    } catch (error) {
      return failed(error);
    }
  };
  try {
    for (let question = ask(load); question; question = ask(load)) give(load, answer(question));
    return load.take_level();
  } finally {
    load.free();
  }
}

export async function loadInTime(
  path: string,
  settings: LoadOptions,
  store: Store<Promise<Uint8Array>, Promise<string[]>>,
): Promise<RawLevel> {
  const load = start(path, settings);
  const begun = new Map<string, Promise<Answer>>();
  let waiting = new Set<string>();
  try {
    for (let question = ask(load); question; question = ask(load)) {
      const [isFolder, wanted, upcoming] = question;
      // What was named last is needed first: a map's tilesets come before the world's next map.
      if (upcoming.length > 0) waiting = new Set([...upcoming, ...waiting]);
      const answer = isFolder
        ? store.list(wanted).catch(failed)
        : (begun.get(wanted) ?? store.read(wanted).catch(failed));
      begun.delete(wanted);
      waiting.delete(wanted);
      for (const next of waiting) {
        if (begun.size >= AHEAD) break;
        waiting.delete(next);
        begun.set(next, store.read(next).catch(failed));
      }
      give(load, await answer);
    }
    return load.take_level();
  } finally {
    load.free();
  }
}
