// Gets a level's files from wherever the game has them.

import { isGiven, refuse } from "../check.js";
import type { Store } from "./loading.js";
import type { Files } from "./types.js";

function toBytes(contents: unknown, path: string): Uint8Array {
  if (contents instanceof ArrayBuffer) return new Uint8Array(contents);
  if (ArrayBuffer.isView(contents)) return new Uint8Array(contents.buffer, contents.byteOffset, contents.byteLength);
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  if (typeof contents === "object" && !(contents instanceof Promise)) return toBytes(JSON.stringify(contents), path);
  return refuse(contents, path, "bytes, text or parsed JSON");
}

/** Files that the game already has. */
export function inMemory(files: Files): Store<Uint8Array, string[]> {
  return {
    read(path) {
      const contents = typeof files === "function" ? files(path) : Object.hasOwn(files, path) ? files[path] : undefined;
      if (isGiven(contents)) return toBytes(contents, path);
      const given = typeof files === "function" ? "" : Object.keys(files).join(", ");
      throw new Error(`no such file was given${given && `, only ${given}`}`);
    },
    list(folder) {
      if (typeof files === "function") throw new Error("a function cannot list them; give an object of files by path");
      const start = folder === "" || folder.endsWith("/") ? folder : `${folder}/`;
      const within = Object.keys(files).filter((path) => path.startsWith(start));
      return [...new Set(within.map((path) => path.slice(start.length).split("/")[0]))];
    },
  };
}

/** Files on a server or, in Node, on disk. `named` has the URLs of those that the game named itself, by path. */
export function atUrls(base: URL, named: Map<string, URL>): Store<Promise<Uint8Array>, Promise<string[]>> {
  const urlOf = (path: string) => named.get(path) ?? new URL(path.split("/").map(encodeURIComponent).join("/"), base);
  return {
    read: async (path) => download(urlOf(path)),
    async list(folder) {
      const disk = base.protocol === "file:" ? node?.getBuiltinModule?.("node:fs/promises") : undefined;
      if (!disk) throw new Error("a server cannot list them; fetch the files, and give them to Level.load");
      return disk.readdir(urlOf(folder));
    },
  };
}

/** Node's own modules, reached in a way that bundlers leave alone. */
interface NodeModules {
  getBuiltinModule?(name: "node:url"): { pathToFileURL(path: string): URL };
  getBuiltinModule?(name: "node:fs/promises"): {
    readFile(url: URL): Promise<Uint8Array>;
    readdir(url: URL): Promise<string[]>;
  };
}
const node = (globalThis as { process?: NodeModules }).process;

export function locate(place: string | URL): URL {
  if (place instanceof URL || /^[a-z]{2,}:/.test(place)) return new URL(place);
  return (
    node?.getBuiltinModule?.("node:url").pathToFileURL(place) ??
    new URL(place, globalThis.document?.baseURI ?? location.href)
  );
}

async function download(url: URL): Promise<Uint8Array> {
  if (url.protocol === "file:") {
    const bytes = node?.getBuiltinModule?.("node:fs/promises").readFile(url);
    if (bytes) return bytes;
    throw new Error("a page opened from disk cannot read files: serve it, or give the level to Level.load");
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
