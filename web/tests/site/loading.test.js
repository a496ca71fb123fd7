// The static page opens under any folder, on a slow or broken network, and then with none.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { FOLDER, hostSite, SITE } from "../static-host.js";
import { follow, launch, see, tap, visit } from "../support.js";
import {
  buildSite,
  NO_SERVICE_WORKER,
  play,
  seeGuess,
  startLetters,
  untilDownloaded,
  untilKeptOffline,
} from "./support.js";

const browser = await launch();

/** @param {string} path */
const isSearchModule = (path) => /search-\w+\.wasm$/.test(path);

test("one visit takes at most 920 KB from its own folder, and the page then works offline", async (t) => {
  const host = await hostSite(t);
  const page = await visit(t, browser, `${host.url}/`);
  await untilKeptOffline(page);
  t.diagnostic(`${host.bytes} bytes`);
  assert.ok(host.bytes <= 920_000);
  assert.ok(host.paths.every((path) => path.startsWith(`${FOLDER}/`)));

  host.stop();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
  await page.goto(`${host.url}/index.html?from=chat`);
  await startLetters(page);
  await play(page, "abcde");
  await page.reload();
  await seeGuess(page, "abcde");
  await tap(page, "Hint");
  await page.locator(".status", { hasText: "Hint 1/3" }).waitFor();
});

test("a cache that the browser has emptied is filled again by the next visit", async (t) => {
  const host = await hostSite(t);
  const page = await visit(t, browser, host.url);
  await untilKeptOffline(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  // Home is stored last.
  await page.evaluate(() => setInterval(async () => (window.stored = await caches.match(location.href)), 50));
  await page.waitForFunction(() => window.stored);

  host.stop();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
  await page.reload();
  await startLetters(page);
  await play(page, "abcde");
});

test("it can be installed", async (t) => {
  const page = await visit(t, browser, (await hostSite(t)).url);
  await untilKeptOffline(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  const errors = installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito");
  assert.deepEqual(errors, []);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
});

test("with no service worker, an open page outlasts its host", async (t) => {
  const host = await hostSite(t);
  const page = await visit(t, browser, host.url, NO_SERVICE_WORKER);
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.reload();
  await startLetters(page);
  await play(page, "abcde");
  await page.reload();
  await seeGuess(page, "abcde");
  await untilDownloaded(page);
  host.stop();
  await tap(page, "Hint");
  await page.locator(".status", { hasText: "Hint 1/3" }).waitFor();
});

test("copies at the root and in a folder keep their own games and caches", async (t) => {
  const host = await hostSite(t);
  host.folders[""] = (await buildSite(t, { salt: "root" })).out;
  const page = await visit(t, browser, host.origin);
  await untilKeptOffline(page);
  await startLetters(page);
  await play(page, "abcde");
  const game = new URL(page.url()).hash;
  await page.goto(`${host.url}/${game}`);
  await see(page, "not found");
  await page.waitForFunction(
    (folder) => navigator.serviceWorker.controller.scriptURL.includes(folder),
    FOLDER,
  );
  await untilKeptOffline(page);
  assert.equal((await page.evaluate(() => caches.keys())).length, 2);
  host.stop();
  await page.goto(`${host.origin}/${game}`);
  await seeGuess(page, "abcde");
});

test("home shows before the WebAssembly has come, and a tap made then is kept", async (t) => {
  const host = await hostSite(t);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.intercept = (path) => path.endsWith(".wasm") && held;
  const page = await visit(t, browser, host.url);
  await follow(page, /^Records/);
  await tap(page, "Back");
  await follow(page, /^Daily puzzle/);
  release();
  await page.locator("#entry").waitFor();
});

test("a failed download is told, and tried again", async (t) => {
  const host = await hostSite(t);
  host.intercept = (path) => path.endsWith(".wasm") && 503;
  const page = await visit(t, browser, `${host.url}/#daily`, NO_SERVICE_WORKER);
  await see(page, "could not be loaded");
  host.intercept = () => {};
  await page.locator("#entry").waitFor();
  assert.equal(await page.locator(".offline").innerText(), "");
});

test("a page that a host sends in place of the WebAssembly counts as a failed download", async (t) => {
  const host = await hostSite(t);
  host.intercept = (path) => path.endsWith(".wasm") && "\n<!doctype html><title>Not here</title>";
  const page = await visit(t, browser, `${host.url}/#daily`, NO_SERVICE_WORKER);
  await see(page, "could not be loaded");
  host.intercept = () => {};
  await page.locator("#entry").waitFor();
});

test("the search module is fetched after the session's, and only a search waits for it", async (t) => {
  const host = await hostSite(t);
  const release = {};
  const held = (name) => new Promise((resolve) => (release[name] = resolve));
  const [session, search] = [held("session"), held("search")];
  host.intercept = (path) => (isSearchModule(path) ? search : path.endsWith(".wasm") && session);
  const page = await visit(t, browser, host.url);
  await see(page, "Daily puzzle");
  assert.equal(host.paths.some(isSearchModule), false);
  release.session();
  await startLetters(page);
  await play(page, "abcde");
  await tap(page, "Hint");
  release.search();
  await page.locator(".status", { hasText: "Hint 1/3" }).waitFor();
  assert.equal(host.paths.filter(isSearchModule).length, 1);
});

for (const [what, answer] of [
  ["an error", 503],
  ["no file", 404],
  ["a page", "<!doctype html>"],
]) {
  test(`${what} in place of the search module fails a search, and the download is tried again`, async (t) => {
    const host = await hostSite(t);
    host.intercept = (path) => isSearchModule(path) && answer;
    const page = await visit(t, browser, host.url);
    await startLetters(page);
    await play(page, "abcde");
    await tap(page, "Hint");
    await see(page, "could not be worked out");
    host.intercept = () => {};
    await untilKeptOffline(page);
    await play(page, "fghij");
    await tap(page, "Hint");
    await page.locator(".status", { hasText: /Hint \d\/3/ }).waitFor();
  });
}

test("a browser without WebAssembly is told so", async (t) => {
  const page = await visit(t, browser, (await hostSite(t)).url);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await see(page, "cannot run hanpan");
});

test("a preview has a picture only where the address was given", async (t) => {
  const index = async (options) =>
    readFileSync(join((await buildSite(t, options)).out, "index.html"), "utf8");
  assert.doesNotMatch(await index({}), /og:image|https?:|\{\w+\}/);
  const published = await index({ address: new URL("https://a.example/games/") });
  assert.match(published, /"og:image" content="https:\/\/a.example\/games\/preview.png"/);
  assert.doesNotMatch(published, /og:url/);
  assert.ok(readFileSync(join(SITE, "preview.png")).length > 0);
});

test("no module names the folder in which its builder keeps Cargo's crates", async (t) => {
  const { out } = await buildSite(t);
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const modules = readdirSync(out, { recursive: true }).filter((name) => name.endsWith(".wasm"));
  assert.ok(modules.length > 0);
  for (const name of modules) assert.ok(!readFileSync(join(out, name)).includes(cargoHome), name);
});

test("WebKit before 17.2 gets the build without SIMD, and later ones the other", async (t) => {
  const userAgent = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148";
  const host = await hostSite(t);
  const page = await visit(t, browser, `${host.url}/#daily`, { ...NO_SERVICE_WORKER, userAgent });
  const hasFetchedPlain = () => host.paths.some((path) => path.endsWith("/search-plain.wasm"));
  await untilDownloaded(page);
  assert.equal(hasFetchedPlain(), false);
  await page.addInitScript(() => delete Error.captureStackTrace);
  await page.reload();
  await untilDownloaded(page);
  assert.equal(hasFetchedPlain(), true);
});
