// Sends a whole crowd across the boundary in one call.

import type { Body } from "./body.js";
import { finite, list, refuse, refuseValue } from "./check.js";
import { badArgument, removed } from "./errors.js";
import type { Link } from "./link.js";
import { numbersAt } from "./runtime.js";

export function moveCrowd<Data>(link: Link<Data>, actors: readonly Body<Data>[], deltas: ArrayLike<number>): void {
  const count = list(actors, "actors").length;
  if (!Array.isArray(deltas) && !ArrayBuffer.isView(deltas)) refuse(deltas, "deltas", "an array or a typed array");
  if (deltas.length !== 2 * count)
    refuseValue("unsuitable", deltas.length, "deltas.length", `${2 * count}: a dx and a dy for each actor`);

  const request = new Float64Array(4 * count);
  for (let index = 0; index < count; index++) {
    const actor = actors[index];
    const dx = deltas[2 * index];
    const dy = deltas[2 * index + 1];
    if (actor?.link !== link || !Number.isFinite(dx) || !Number.isFinite(dy)) blame(link, actors, deltas);
    request[4 * index] = actor.slot;
    request[4 * index + 1] = actor.generation >>> 0;
    request[4 * index + 2] = dx;
    request[4 * index + 3] = dy;
  }
  // The binding takes any list of numbers, and copies a typed one fastest.
  const reply = link.open().move_crowd(request as unknown as number[]);
  try {
    numbersAt(reply);
  } catch (error) {
    blame(link, actors, deltas);
    throw error;
  }
}

/** Throws an error that says which member is bad, if one is. */
function blame<Data>(link: Link<Data>, actors: readonly Body<Data>[], deltas: ArrayLike<number>): void {
  const indices = new Map<Body<Data>, number>();
  for (const [index, actor] of actors.entries()) {
    const name = `actors[${index}]`;
    link.request().id(actor, name);
    if (!actor.exists) throw removed(name);
    if (actor.kind !== "actor")
      throw badArgument(RangeError, "unsuitable", name, `is a ${actor.kind}, but must be an actor`);
    if (indices.has(actor)) throw badArgument(RangeError, "repeated", name, `is also actors[${indices.get(actor)}]`);
    indices.set(actor, index);
    for (const at of [2 * index, 2 * index + 1]) finite(deltas[at], `deltas[${at}]`);
  }
}
