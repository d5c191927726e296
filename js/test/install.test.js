// Installs the package outside the checkout, as a user would, and uses it in each way that the guide promises.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build, preview } from "vite";
import { inRepo, launchBrowser, run, visit } from "./support.js";

const MAP = {
  width: 1,
  height: 1,
  tilewidth: 8,
  tileheight: 8,
  orientation: "orthogonal",
  tilesets: [],
  layers: [{ type: "objectgroup", name: "Walls", objects: [{ id: 1, x: 100, y: 100, width: 32, height: 48 }] }],
};
const WALK = `const dog = world.addActor({ x: 0, y: 108, width: 48, height: 32 });
dog.moveBy(500, 0);
console.log(dog.x);
if (globalThis.document) document.title = String(dog.x);`;
const PLAIN = `const world = new World(); world.addSolid({ x: 100, y: 100, width: 32, height: 48 }); ${WALK}`;
const WITH_LEVEL = `const world = new World(); Level.load("map", { map: ${JSON.stringify(MAP)} }).insertInto(world); ${WALK}`;
const IMPORTS = ['import { World } from "hydrant";', 'import { Level } from "hydrant/levels";'];
const FILES = {
  "package.json": '{ "private": true, "type": "module" }',
  "plain.js": IMPORTS[0] + PLAIN,
  "level.js": IMPORTS.join("") + WITH_LEVEL,
  "plugin.js": 'import { HydrantPlugin } from "hydrant/phaser"; console.log(HydrantPlugin.name);',
  "typed.ts": `${IMPORTS.join("")}${WITH_LEVEL}
    const climb = (plugin: import("hydrant/phaser").HydrantPlugin) => plugin.configure({}, { platformer: { stepHeight: 4 } });
    const name: string | undefined = new World<string>().addActor({ x: 0, y: 0, radius: 1 }).moveBy(1, 0).contacts[0]?.body.userData;
    const isFar = (error: import("hydrant").HydrantError) => error.code === "out-of-range" && error.argument === "dx";
    // @ts-expect-error
    dog.x += 5;
    // @ts-expect-error
    world.addActor({ x: 0, y: 0, width: 5 });`,
  "plain.html": '<link rel="icon" href="data:,"><script type="module" src="./plain.js"></script>',
  "level.html": '<link rel="icon" href="data:,"><script type="module" src="./level.js"></script>',
  "tag.html": `<script src="node_modules/hydrant/js/dist/hydrant.global.js"></script>
    <script src="node_modules/hydrant/js/dist/levels.global.js"></script>
    <script>const { World } = Hydrant, { Level } = HydrantLevels; ${WITH_LEVEL}</script>`,
};
const SOURCES = {
  "a git URL": () => `git+${pathToFileURL(inRepo())}#${run(inRepo(), "git", "rev-parse", "HEAD").trim()}`,
  "npm pack": (folder) => `./${run(folder, "npm", "pack", "--silent", inRepo()).trim()}`,
};

let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser.close());

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, () => {
    const root = mkdtempSync(join(tmpdir(), "hydrant-"));
    before(() => {
      for (const [file, text] of Object.entries(FILES)) writeFileSync(join(root, file), text);
      run(root, "npm", "install", "--allow-git=root", "--no-audit", "--no-fund", source(root));
    });
    after(() => rmSync(root, { recursive: true }));

    test("in Node", () => {
      for (const script of ["plain.js", "level.js"]) assert.equal(run(root, process.execPath, script), "52\n");
      assert.equal(run(root, process.execPath, "plugin.js"), "HydrantPlugin\n");
    });

    test("in strict TypeScript", () => {
      run(
        root,
        process.execPath,
        inRepo("js/node_modules/typescript/bin/tsc"),
        "--strict",
        "--noEmit",
        "--module",
        "nodenext",
        "typed.ts",
      );
    });

    test("from script tags on file://", async (context) => {
      assert.equal(await (await visit(context, browser, pathToFileURL(join(root, "tag.html")))).title(), "52");
    });

    test("in a Vite build, which has the level readers only if it imports them", async (context) => {
      const sizes = {};
      for (const entry of ["plain", "level"]) {
        const config = {
          root,
          logLevel: "error",
          build: { outDir: entry, rolldownOptions: { input: join(root, `${entry}.html`) } },
        };
        await build(config);
        const assets = join(root, entry, "assets");
        sizes[entry] = readdirSync(assets).reduce((sum, file) => sum + readFileSync(join(assets, file)).length, 0);
        const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
        context.after(() => server.close());
        assert.equal(
          await (await visit(context, browser, `${server.resolvedUrls.local[0]}${entry}.html`)).title(),
          "52",
        );
      }
      const levels = readFileSync(inRepo("js/dist/levels.js")).length;
      assert.ok(sizes.level - sizes.plain > 0.95 * levels, JSON.stringify(sizes));
    });
  });
}
