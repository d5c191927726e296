// Checks the types of arguments before anything changes. The library checks their ranges.

import { badArgument } from "./errors.js";
import type { ErrorCode } from "./types.js";

export type Fields = Readonly<Record<string, unknown>>;

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return "an array";
  if (value instanceof Promise) return "a promise";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** For a value of the wrong type. */
export function refuse(value: unknown, name: string, needed: string): never {
  throw badArgument(TypeError, "wrong-type", name, mismatch(value, needed));
}

/** For a value that is of the right type, but cannot be used. */
export function refuseValue(code: ErrorCode, value: unknown, name: string, needed: string): never {
  throw badArgument(RangeError, code, name, mismatch(value, needed));
}

function refuseNumber(value: unknown, name: string, needed: string): never {
  if (typeof value !== "number") refuse(value, name, needed);
  refuseValue(Number.isFinite(value) ? "out-of-range" : "not-finite", value, name, needed);
}

function mismatch(value: unknown, needed: string): string {
  return `is ${describe(value)}, but must be ${needed}`;
}

export function isGiven<T>(value: T): value is NonNullable<T> {
  return value !== undefined && value !== null;
}

export function finite(value: unknown, name: string): number {
  return Number.isFinite(value) ? (value as number) : refuseNumber(value, name, "a finite number");
}

export function isWhole(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function whole(value: unknown, name: string, min = 0, max = 2 ** 32 - 1): number {
  return isWhole(value, min, max) ? value : refuseNumber(value, name, `a whole number from ${min} to ${max}`);
}

/** JavaScript's bit operators give signed numbers, so `~WALLS` is negative. */
export function bits(value: unknown, name: string): number {
  return isWhole(value, -(2 ** 31), 2 ** 32 - 1) ? value >>> 0 : refuseNumber(value, name, "a whole number of 32 bits");
}

export function flag(value: unknown, name: string): boolean {
  return typeof value === "boolean" ? value : refuse(value, name, "true or false");
}

export function text(value: unknown, name: string): string {
  return typeof value === "string" ? value : refuse(value, name, "a string");
}

export function callable<T>(value: T, name: string): T {
  return typeof value === "function" ? value : refuse(value, name, "a function");
}

export function list(value: unknown, name: string): readonly unknown[] {
  return Array.isArray(value) ? value : refuse(value, name, "an array");
}

/** An array that a query is to fill. It is checked first, so that a failure cannot leave it half filled. */
export function fillable(into: unknown): void {
  if (!Object.isExtensible(list(into, "into"))) refuse(into, "into", "one that is not frozen or sealed");
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function object(value: unknown, name: string): Fields {
  return isObject(value) ? value : refuse(value, name, "an object");
}

/** Marks bodies, for the other modules too, which have no `Body` class to ask. */
export const IS_BODY: unique symbol = Symbol.for("hydrant.body");

/** A body's `x`, `y`, `width` and `height` are not its shape, nor always its bounds, so it stands for one of those. */
export function shapeFields(value: unknown, name: string, property: "shape" | "bounds" = "shape"): Fields {
  const fields = object(value, name);
  return (fields as { [IS_BODY]?: true })[IS_BODY] ? (fields[property] as Fields) : fields;
}

/** An object of options, in which a misspelt key would otherwise go unnoticed. */
export function options(value: unknown, name: string, keys: readonly string[]): Fields {
  const fields = object(value, name);
  for (const key of Object.keys(fields)) {
    if (!keys.includes(key)) {
      throw badArgument(TypeError, "unknown-key", name, `has no key "${key}"; its keys are ${keys.join(", ")}`);
    }
  }
  return fields;
}

/** The index of one of a few words. */
export function choice(value: unknown, name: string, words: readonly unknown[]): number {
  const index = words.indexOf(value);
  return index >= 0 ? index : refuse(value, name, `one of "${words.join('", "')}"`);
}

export function rect(value: unknown, name: string): [number, number, number, number] {
  const { x, y, width, height } = shapeFields(value, name, "bounds");
  return [
    finite(x, `${name}.x`),
    finite(y, `${name}.y`),
    finite(width, `${name}.width`),
    finite(height, `${name}.height`),
  ];
}
