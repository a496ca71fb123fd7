// A server and real browsers. With SCREENSHOTS set to a folder, each checked screen is also saved there.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const BINARY = process.env.HANPAN ?? fileURLToPath(new URL("../../target/debug/hanpan", import.meta.url));
const CHROMIUM =
  process.env.CHROMIUM ??
  execSync("command -v chromium || command -v chromium-browser || command -v google-chrome")
    .toString()
    .trim();
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export async function launch() {
  const browser = await chromium.launch({
    executablePath: CHROMIUM,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
    ],
  });
  after(() => browser.close());
  return browser;
}

export async function serve(test) {
  const home = mkdtempSync(join(tmpdir(), "hanpan-"));
  let child;
  const server = {
    url: "http://127.0.0.1:0",
    async start() {
      const env = { ...process.env, HANPAN_HOME: home, HANPAN_NO_SAVE: "" };
      child = spawn(BINARY, ["serve", "--port", new URL(server.url).port], {
        env,
        stdio: ["ignore", "pipe", "inherit"],
      });
      const [line] = await once(createInterface(child.stdout), "line");
      server.url = line.match(/http:\S+/)[0];
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  await server.start();
  test.after(() => server.kill().then(() => rmSync(home, { recursive: true })));
  return server;
}

/** A visitor with a browser profile of their own. Any script error or outside request fails the test. */
export async function visit(test, browser, url, options) {
  const context = await browser.newContext({ locale: "en-GB", ...PHONE, ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "console",
    (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
  );
  page.on(
    "request",
    (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()),
  );
  test.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(url);
  return page;
}

export const tap = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const follow = (page, name) => page.getByRole("link", { name }).click();
export const see = (page, text) => page.locator("#app").getByText(text).first().waitFor();

/** Holds the screen to axe-core's rules, and to fitting the window's width. */
export async function check(page, name) {
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter((a) => a.effect.getTiming().iterations === 1)
        .map((a) => a.finished),
    ),
  );
  const { width } = page.viewportSize();
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${width}-${name}.png`) });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${name}: ${id}: ${node.html} ${node.failureSummary}`),
    ),
    [],
  );
  const overflowing = await page
    .locator("html, main, .body, .dock")
    .evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).length);
  assert.equal(overflowing, 0, `${name} is too wide`);
}

export async function guess(page, code) {
  await page.locator("#entry").fill(code);
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => !document.getElementById("entry")?.value);
}
