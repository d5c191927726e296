// Every error that the package throws for bad input is made here, so that each has a code.

import type { ErrorCode } from "./types.js";

export function failure(Class: ErrorConstructor, code: ErrorCode, message: string, argument?: string): Error {
  return Object.assign(new Class(message), argument === undefined ? { code } : { code, argument });
}

/** An error whose message is the name of an argument, and then the complaint about it. */
export function badArgument(Class: ErrorConstructor, code: ErrorCode, argument: string, complaint: string): Error {
  return failure(Class, code, `${argument} ${complaint}`, argument);
}

export function removed(argument = "body"): Error {
  return badArgument(Error, "stale-handle", argument, "has been removed from its world");
}
