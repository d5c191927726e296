import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A path from the top of the checkout. */
export const inRepo = (...path) => join(fileURLToPath(new URL("../..", import.meta.url)), ...path);

export const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** The first of these that is on PATH. */
export function findProgram(...names) {
  return process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}

function findChromium() {
  const found = findProgram("chromium", "chromium-browser", "google-chrome");
  if (!found) throw new Error("the browser tests need Chromium on PATH, or its path in CHROMIUM");
  return found;
}

export async function launchBrowser() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** Opens a page for a test, which fails if the page reports an error. */
export async function visit(test, browser, url, options = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  test.after(async () => {
    await page.close();
    if (errors.length > 0) throw new Error(errors.join("\n"));
  });
  await page.goto(String(url));
  return page;
}
