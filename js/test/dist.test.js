import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { hashSources } from "../build/sources.js";
import { inRepo } from "./support.js";

const read = (...path) => readFileSync(inRepo(...path), "utf8");

test("dist was built from the present sources", () => {
  assert.equal(read("js/dist/sources.sha256").trim(), hashSources().trim(), "js/dist is stale: run `cargo xtask js`");
});

test("the main module is at most 300 kB gzipped", () => {
  for (const name of ["hydrant.js", "hydrant.global.js"]) {
    const { length } = gzipSync(read("js/dist", name));
    assert.ok(length <= 300_000, `${name} is ${length} bytes gzipped`);
  }
});

test("the main module has no private fields, which a build for older browsers turns into slow WeakMaps", () => {
  assert.doesNotMatch(read("js/dist/hydrant.js"), /\.#\w/);
});

test("the package has the crates' version, and nothing that makes npm rebuild it", () => {
  const { version, scripts, workspaces, dependencies } = JSON.parse(read("package.json"));
  assert.ok(read("Cargo.toml").includes(`\nversion = "${version}"`));
  assert.deepEqual([scripts, workspaces, dependencies], [undefined, undefined, undefined]);
});
