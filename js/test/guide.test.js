// Runs every JavaScript example in the guide, as one program. A line that ends `// a === b` is also checked.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inRepo } from "./support.js";

test("the guide's examples run, and give what their comments say", async () => {
  const guide = readFileSync(inRepo("docs/javascript.md"), "utf8");
  const built = (name) => JSON.stringify(pathToFileURL(inRepo("js/dist", name)));
  const code = [...guide.matchAll(/^```js\r?\n(.*?)^```/gms)]
    .map(([, example]) => example)
    .join("")
    .replaceAll('"hydrant"', built("hydrant.js"))
    .replaceAll('"hydrant/levels"', built("levels.js"))
    .replace(/\/\/ (.+) === (.+)$/gm, "assert.deepEqual($1, $2);");
  assert.ok(code.split("assert.deepEqual").length > 10);
  process.chdir(inRepo("crates/hydrant-levels/tests/fixtures"));
  await import(`data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";${code}`)}`);
});
