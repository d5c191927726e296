import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { parse } from "smol-toml";
import { play } from "./scenario/play.js";
import { inRepo } from "./support.js";

const names = readdirSync(inRepo("scenarios"), { recursive: true }).filter((name) => name.endsWith(".toml"));
assert.ok(names.length > 100);

for (const name of names.sort()) {
  const path = inRepo("scenarios", name);
  test(name, () => play(parse(readFileSync(path, "utf8")), dirname(path)));
}

test("a scenario with a wrong answer fails", async () => {
  const body = [
    { name: "wall", rect: [10, 0, 5, 5] },
    { name: "dog", kind: "actor", rect: [0, 0, 5, 5] },
  ];
  for (const check of [
    { body: "dog", position: [6, 0] },
    { body: "dog", contacts: ["dog"] },
    { body: "dog", contacts: [{ body: "wall", normal: [1, 0] }] },
    { body: "dog", touching: ["left"] },
    { events: ["crush dog"] },
    { ray: [0, 2, 50, 0], miss: true },
  ]) {
    const step = [{ do: [{ move: "dog", by: [20, 0] }], expect: [check] }];
    await assert.rejects(play({ body, step }), /step 1, tick 1/);
  }
});
