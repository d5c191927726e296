// Carries a controller's settings to and from `crates/hydrant-wasm/src/controller.rs`.

import { type Fields, finite, flag, isGiven, whole } from "./check.js";
import { controller_settings } from "./generated/hydrant_wasm.js";
import { Reply } from "./reply.js";
import type { ControllerSettings } from "./types.js";

const NUMBERS = [
  "jumpHeight",
  "timeToTop",
  "runSpeed",
  "ticksPerSecond",
  "minJumpHeight",
  "maxFallSpeed",
  "timeToRun",
  "timeToRunInAir",
  "timeToRunOnIce",
  "crawlSpeed",
  "climbSpeed",
  "coyoteTime",
  "jumpBufferTime",
  "wallSlideSpeed",
  "wallJumpSpeed",
  "dashDistance",
  "dashTime",
  "dashCooldown",
];
const COUNTS = ["airJumps", "airDashes"];
const FLAGS = ["wallJumps", "aimedDash", "screenRelative"];

export const CONTROLLER_SETTINGS = [...NUMBERS, ...COUNTS, ...FLAGS];

export interface Tuning {
  given: Fields;
  /** As they are sent. */
  numbers: number[];
  /** With the defaults filled in. */
  all: Readonly<Required<ControllerSettings>>;
}

export function readSettings(fields: Fields): Tuning {
  const numbers = CONTROLLER_SETTINGS.flatMap((key) => {
    const check = FLAGS.includes(key) ? flag : COUNTS.includes(key) ? whole : finite;
    return isGiven(fields[key]) ? [1, Number(check(fields[key], key))] : [0];
  });
  const reply = new Reply(controller_settings(numbers));
  const all = CONTROLLER_SETTINGS.map((key) => [key, FLAGS.includes(key) ? reply.flag() : reply.number()]);
  return { given: { ...fields }, numbers, all: Object.freeze(Object.fromEntries(all)) };
}
