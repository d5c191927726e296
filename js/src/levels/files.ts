// Gets a level's files from wherever the game has them.

import { isGiven, refuse } from "../check.js";
import type { Files } from "./types.js";

function toBytes(contents: unknown, path: string): Uint8Array {
  if (contents instanceof ArrayBuffer) return new Uint8Array(contents);
  if (ArrayBuffer.isView(contents)) return new Uint8Array(contents.buffer, contents.byteOffset, contents.byteLength);
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  if (typeof contents === "object" && !(contents instanceof Promise)) return toBytes(JSON.stringify(contents), path);
  return refuse(contents, path, "bytes, text or parsed JSON");
}

/** What the WebAssembly reads through. An exception must not unwind through it, so each becomes a message. */
export function reader(files: Files) {
  let failure = "";
  return {
    failure: () => failure,
    read(path: string): Uint8Array | undefined {
      try {
        const contents =
          typeof files === "function" ? files(path) : Object.hasOwn(files, path) ? files[path] : undefined;
        if (isGiven(contents)) return toBytes(contents, path);
        const given = typeof files === "function" ? "" : Object.keys(files).join(", ");
        failure = `no such file was given${given && `, only ${given}`}`;
      } catch (error) {
        failure = error instanceof Error ? error.message : String(error);
      }
      return undefined;
    },
  };
}

/** Node's own modules, reached in a way that bundlers leave alone. */
interface NodeModules {
  getBuiltinModule?(name: "node:url"): { pathToFileURL(path: string): URL };
  getBuiltinModule?(name: "node:fs/promises"): { readFile(url: URL): Promise<Uint8Array> };
}
const node = (globalThis as { process?: NodeModules }).process;

export function locate(place: string | URL): URL {
  if (place instanceof URL || /^[a-z]{2,}:/.test(place)) return new URL(place);
  return (
    node?.getBuiltinModule?.("node:url").pathToFileURL(place) ??
    new URL(place, globalThis.document?.baseURI ?? location.href)
  );
}

export async function download(url: URL): Promise<Uint8Array> {
  if (url.protocol === "file:") {
    const bytes = node?.getBuiltinModule?.("node:fs/promises").readFile(url);
    if (bytes) return bytes;
    throw new Error("a page opened from disk cannot read files: serve it, or give the level to Level.load");
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
