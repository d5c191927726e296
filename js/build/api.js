// Lists the public API from the built declarations. `npm run api` writes the listing, and a test compares it.

import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../dist/types/", import.meta.url);

/** The name and the text of each file of declarations. */
export function declarations() {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".d.ts"));
  return names
    .map((name) => name.replaceAll("\\", "/"))
    .sort()
    .map((name) => [name, readFileSync(new URL(name, folder), "utf8").replaceAll("\r\n", "\n")]);
}

export function listApi() {
  const bare = (text) => text.replace(/^ *(\/\*\*[\s\S]*?\*\/|import .*|#private;|export \{\};)\n/gm, "");
  return declarations()
    .map(([name, text]) => `// ${name}\n${bare(text)}`)
    .join("\n");
}
