import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { declarations, listApi } from "../build/api.js";
import * as hydrant from "../dist/hydrant.js";
import * as levels from "../dist/levels.js";
import * as phaser from "../dist/phaser.js";
import { inRepo } from "./support.js";

const listed = readFileSync(inRepo("js/api.txt"), "utf8").replaceAll("\r\n", "\n");

test("the public API is as api.txt lists it; after an addition, and never a break, run `npm run api`", () => {
  assert.equal(listApi(), listed);
});

test("the modules export the listed values and no others", () => {
  const values = [...listed.matchAll(/^export \{ (.+) \} from/gm)].flatMap(([, names]) => names.split(", "));
  assert.deepEqual([hydrant, levels, phaser].flatMap(Object.keys).sort(), values.sort());
});

test("every public item is documented", () => {
  const item = /^(export (declare|interface|type \w)| {4}\w)/;
  // A setter shares its getter's comment, and a coordinate that of its type.
  const exempt = /^ {4}(set |private |(readonly )?(x|y|width|height|column|row|\[name): )/;
  const bare = declarations().flatMap(([name, text]) =>
    text
      .split("\n")
      .filter((line, at, lines) => item.test(line) && !exempt.test(line) && !lines[at - 1]?.endsWith("*/"))
      .map((line) => `${name}: ${line}`),
  );
  assert.deepEqual(bare, []);
});
