// The package gives the same bits in each of the three browser engines as in Node, which `saving.test.js` ties to Rust.
// Each browser is started on a page of this test's own server, and posts its checksums back.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { build } from "esbuild";
import { parse } from "smol-toml";
import { checksums } from "./browsers/checksums.js";
import { findProgram, inRepo, launchBrowser } from "./support.js";

const scenarios = Object.fromEntries(
  readdirSync(inRepo("scenarios"), { recursive: true })
    .filter((name) => name.endsWith(".toml"))
    .map((name) => [name, parse(readFileSync(inRepo("scenarios", name), "utf8"))])
    .filter(([, { level }]) => !level),
);
const expected = await checksums(scenarios);
assert.ok(new Set(Object.values(expected)).size > 100);

const contents = `import { checksums } from "./browsers/checksums.js";
  checksums(${JSON.stringify(scenarios)})
    .catch((error) => ({ error: String(error) }))
    .then((sums) => fetch("/", { method: "POST", body: JSON.stringify(sums) }));`;
// Only a scenario with a level needs `node:path`.
const noPaths = {
  name: "no paths",
  setup(on) {
    on.onResolve({ filter: /^node:path$/ }, ({ path }) => ({ path, namespace: "empty" }));
    on.onLoad({ filter: /^/, namespace: "empty" }, () => ({ contents: "module.exports = {}" }));
  },
};
const stdin = { contents, resolveDir: inRepo("js/test") };
const bundled = await build({ stdin, bundle: true, write: false, ignoreAnnotations: true, plugins: [noPaths] });

/** `start` opens an address in a browser, and may reject if that ends early. */
async function compareIn(context, start) {
  const server = createServer().listen(0, "127.0.0.1");
  context.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  const posted = new Promise((resolve) => {
    server.on("request", async (request, response) => {
      if (request.method === "POST" && request.url === "/") resolve(await json(request));
      if (request.url === "/test.js") return response.end(bundled.outputFiles[0].text);
      response.setHeader("content-type", "text/html").end('<script src="test.js"></script>');
    });
  });
  const failed = start(new URL(`http://127.0.0.1:${server.address().port}/`)).then(() => posted);
  assert.deepEqual(await Promise.race([posted, failed]), expected);
}

/** Runs a browser in a home of its own until the test ends. `prepare` is given that folder, and gives the command. */
async function launch(context, prepare) {
  const home = mkdtempSync(join(tmpdir(), "hydrant-"));
  const [program, ...args] = prepare(home);
  const child = spawn(program, args, { env: { ...process.env, HOME: home }, stdio: "ignore", detached: true });
  const ended = once(child, "exit");
  context.after(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });
  throw new Error(`${program} ended with ${await ended}`);
}

/** CI has every browser. Elsewhere, one that is missing is skipped. */
const needing = (...programs) => ({
  timeout: 180_000,
  skip: !process.env.HYDRANT_ALL_BROWSERS && !programs.every(Boolean) && "it is not installed",
});

test("Chromium", async (context) => {
  const browser = await launchBrowser();
  context.after(() => browser.close());
  await compareIn(context, async (url) => void (await (await browser.newPage()).goto(url.href)));
});

const firefox = findProgram("firefox-esr", "firefox");
test("Firefox", needing(firefox), (context) =>
  compareIn(context, ({ href, hostname, port }) =>
    launch(context, (home) => {
      // With this server as its proxy, its calls home go nowhere.
      const proxy = {
        type: 1,
        http: hostname,
        http_port: +port,
        ssl: hostname,
        ssl_port: +port,
        failover_direct: false,
        allow_bypass: false,
      };
      const services = ["captive-portal-service", "connectivity-service"];
      const preferences = [
        ...Object.entries(proxy).map(([key, value]) => [`network.proxy.${key}`, value]),
        ...services.map((service) => [`network.${service}.enabled`, false]),
      ];
      writeFileSync(
        join(home, "user.js"),
        preferences.map((pair) => `user_pref(${pair.map((it) => JSON.stringify(it))});`).join("\n"),
      );
      return [firefox, "--headless", "--no-remote", "--profile", home, href];
    }),
  ),
);

const libraries = existsSync("/usr/lib") ? readdirSync("/usr/lib") : [];
const webkit = libraries.map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);
const xvfb = findProgram("xvfb-run");
test("WebKit", needing(webkit, xvfb), (context) =>
  compareIn(context, ({ href }) => launch(context, () => [xvfb, "--auto-servernum", webkit, href])),
);
