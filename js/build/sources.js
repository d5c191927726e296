// A hash of everything that `dist` is built from, so that a test can tell when it is stale.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

const root = new URL("../../", import.meta.url);
const CRATES = [
  "hydrant",
  "hydrant-controller",
  "hydrant-levels",
  "hydrant-paths",
  "hydrant-wasm",
  "hydrant-wasm-levels",
  "hydrant-wasm-unpack",
];
const FOLDERS = ["js/src", "js/build", ...CRATES.map((name) => `crates/${name}/src`)];
const FILES = [
  "Cargo.toml",
  "js/tsconfig.json",
  "xtask/src/js.rs",
  ...CRATES.map((name) => `crates/${name}/Cargo.toml`),
];

export function hashSources() {
  const within = (folder) => readdirSync(new URL(folder, root), { recursive: true }).map((name) => `${folder}/${name}`);
  const found = FOLDERS.flatMap(within).map((path) => path.replaceAll("\\", "/"));
  const sources = found.filter((path) => /\.(rs|ts|js)$/.test(path) && !path.includes("/generated/"));
  const hash = createHash("sha256");
  for (const path of [...FILES, ...sources].sort()) {
    hash.update(`${path}\0${readFileSync(new URL(path, root), "utf8").replaceAll("\r\n", "\n")}\0`);
  }
  return `${hash.digest("hex")}\n`;
}
