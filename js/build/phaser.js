// Bundles the Phaser plugin. It has no WebAssembly of its own, and shares the main module with the game.

import { build } from "esbuild";

/** Has the plugin's import of the main module resolve as `target` says. */
const mainModuleAs = (target) => ({
  name: "main module",
  setup(on) {
    on.onResolve({ filter: /^\.\.\/index\.js$/ }, () => target);
    on.onLoad({ filter: /^/, namespace: "global" }, () => ({ contents: "export const { World } = Hydrant;" }));
  },
});

export async function bundlePhaser(banner) {
  const common = {
    entryPoints: ["src/phaser/index.ts"],
    bundle: true,
    minifySyntax: true,
    minifyWhitespace: true,
    target: "es2022",
    banner: { js: banner },
  };
  const imported = mainModuleAs({ path: "./hydrant.js", external: true });
  await build({ ...common, plugins: [imported], format: "esm", outfile: "dist/phaser.js" });
  const global = mainModuleAs({ path: "Hydrant", namespace: "global" });
  const script = { format: "iife", globalName: "HydrantPhaser", outfile: "dist/phaser.global.js" };
  await build({ ...common, plugins: [global], ...script });
}
