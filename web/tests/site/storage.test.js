// Games are kept in the browser, safely between tabs, and what is played during an outage is saved after it.
//
// samples/indexeddb-1.json is what format 1 stored in Chromium for a game with a memo. samples/indexeddb-2.json
// is what format 2 stored for six kinds of game, a memo, a result, clues, a drill and a setting. Never change them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FOLDER, hostSite } from "../static-host.js";
import { open } from "../steps.js";
import { check, follow, launch, see, seeMarks, tap, visit } from "../support.js";
import {
  NO_SERVICE_WORKER,
  openTab,
  play,
  prependToWorker,
  readSample,
  seeGuess,
  startLetters,
} from "./support.js";

const browser = await launch();
const DATABASE = `hanpan ${FOLDER}/`;
const AWAY = "storage is not answering";

/** A page of the same origin that runs nothing. */
function visitBlank(t, host) {
  return visit(t, browser, `${host.url}/icon-192.png`, NO_SERVICE_WORKER);
}

/** Makes the database as docs/static-page.md describes it. */
function createDatabase(page, version, entries) {
  const create = ([name, version, entries]) =>
    new Promise((resolve) => {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = ({ oldVersion }) => {
        if (oldVersion > 0) return;
        const store = request.result.createObjectStore("entries", { keyPath: "key" });
        store.createIndex("revision", "revision");
        for (const entry of entries) store.put(entry);
      };
      request.onsuccess = () => resolve(request.result.close());
    });
  return page.evaluate(create, [DATABASE, version, entries]);
}

/** Keeps every other transaction waiting, until `window.release()`. */
function holdDatabase(page) {
  const hold = (name) =>
    new Promise((resolve) => {
      let isHeld = true;
      window.release = () => (isHeld = false);
      indexedDB.open(name).onsuccess = ({ target }) => {
        const store = target.result.transaction("entries", "readwrite").objectStore("entries");
        const keepBusy = () => {
          resolve();
          if (isHeld) store.count().onsuccess = keepBusy;
        };
        store.count().onsuccess = keepBusy;
      };
    });
  return page.evaluate(hold, DATABASE);
}

/** Runs in the session's worker, and gives it the faults that `setFault` names. */
function injectFaults() {
  let fault = null;
  const channel = new BroadcastChannel("faults");
  channel.onmessage = ({ data }) => {
    fault = data;
    channel.postMessage("set");
  };
  const failIfLost = (owner, name, errorName) => {
    const original = owner[name];
    owner[name] = function (...values) {
      if (fault === "lost") throw new DOMException("Connection to Indexed Database server lost.", errorName);
      return original.apply(this, values);
    };
  };
  failIfLost(IDBFactory.prototype, "open", "UnknownError");
  failIfLost(IDBDatabase.prototype, "transaction", "InvalidStateError");
  // A browser reports full storage by aborting the transaction that writes.
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (entry) {
    put.call(this, entry).onsuccess = () => fault === "full" && this.transaction.abort();
  };
  const repeat = setInterval;
  self.setInterval = (tick, pause) => repeat(tick, fault === "fast clock" ? 1 : pause);
}

function setFault(page, fault) {
  const tell = (name) =>
    new Promise((resolve) => {
      window.faults = new BroadcastChannel("faults");
      window.faults.onmessage = () => resolve();
      window.faults.postMessage(name);
    });
  return page.evaluate(tell, fault);
}

/** A game with the guess `abcde`, whose storage then has a fault. A reload ends that. */
async function gameWithFault(t, fault) {
  const { host, page } = await gameWithAGuess(t);
  await prependToWorker(page, "session", `(${injectFaults})()`);
  await seeGuess(page, "abcde");
  await setFault(page, fault);
  return { host, page };
}

const untilRecovered = (page) => page.locator(".warning").waitFor({ state: "detached" });

/** The guesses of the page's game, as a new tab reads them from IndexedDB alone. */
async function storedGuesses(page) {
  const copies = await page.evaluate(() => Object.keys(localStorage).filter((key) => /unsaved/.test(key)));
  assert.deepEqual(copies, []);
  const reader = await openTab(page, page.url());
  await reader.locator("#entry").waitFor();
  return reader.locator(".board .code").allTextContents();
}

async function gameWithAGuess(t) {
  const host = await hostSite(t);
  const page = await visit(t, browser, host.url, NO_SERVICE_WORKER);
  await startLetters(page);
  await play(page, "abcde");
  return { host, page };
}

/** What an export's line must keep in every later version. */
function gistOfGame(line) {
  const { id, spec, started, moves, outcome } = JSON.parse(line);
  return JSON.stringify([id, spec, started, moves, outcome]);
}

test("the sample of format 1 opens, beside a damaged entry", async (t) => {
  const host = await hostSite(t);
  const page = await visitBlank(t, host);
  await createDatabase(page, 1, [...readSample("indexeddb-1.json"), { key: "game/9", text: 5, revision: 1 }]);
  await page.goto(host.url);
  await follow(page, /^Continue/);
  await seeGuess(page, "abcde");
  await seeMarks(page, "a, out");
});

test("the sample of format 2 opens whole", async (t) => {
  const host = await hostSite(t);
  const page = await visitBlank(t, host);
  const sample = readSample("indexeddb-2.json");
  await createDatabase(page, 2, sample);

  await page.goto(`${host.url}/#settings`);
  await page.getByRole("radio", { name: "Out", checked: true }).waitFor();
  await tap(page, "Export as text");
  const lines = (await page.locator("#shareable").textContent()).split("\n");
  const exported = lines.filter((line) => line.includes('"moves"'));
  const stored = sample.filter(({ key }) => key.startsWith("game/")).map(({ text }) => text);
  assert.deepEqual(exported.map(gistOfGame).sort(), stored.map(gistOfGame).sort());

  await open(page, "#game/6");
  await seeGuess(page, "abcd");
  await seeMarks(page, "a: out", "b, 2nd: not here");
  await open(page, "#records");
  await see(page, "Found in 2 guesses · 1 result received");
  await open(page, "#course");
  await see(page, "1 of 3 drills");
  await open(page, "#calculator/1-9:3");
  await page.locator(".clues").waitFor();
  assert.deepEqual(await page.locator(".clue .code").allTextContents(), ["123", "456"]);
});

test("a verdict shows only once its move is stored", async (t) => {
  const { page } = await gameWithAGuess(t);
  await holdDatabase(page);
  await page.locator("#entry").fill("fghij");
  await page.keyboard.press("Enter");
  await page.waitForTimeout(700);
  assert.equal(await page.locator(".board .lamps").count(), 1);
  await page.evaluate(() => window.release());
  await page.locator(".board .lamps").nth(1).waitFor();
  await page.reload();
  await seeGuess(page, "fghij");
});

test("two tabs that start and play at once lose nothing", async (t) => {
  const host = await hostSite(t);
  const first = await visit(t, browser, host.url);
  const tabs = [first, await openTab(first, host.url)];
  await startLetters(first);
  await tap(first, "Back");
  await Promise.all(tabs.map(startLetters));
  assert.notEqual(tabs[0].url(), tabs[1].url());
  const codes = [
    ["abcde", "fghij", "klmno"],
    ["pqrst", "uvwxy", "zabcd"],
  ];
  for (const turn of [0, 1, 2]) await Promise.all(tabs.map((tab, index) => play(tab, codes[index][turn])));
  for (const [index, tab] of tabs.entries()) {
    const reader = await openTab(first, tab.url());
    await seeGuess(reader, codes[index][2]);
    assert.deepEqual(await reader.locator(".board .code").allTextContents(), codes[index]);
  }
});

test("with IndexedDB refused from the start, the game goes on and outlasts a reload", async (t) => {
  const page = await visit(t, browser, (await hostSite(t)).url, NO_SERVICE_WORKER);
  await prependToWorker(
    page,
    "session",
    `indexedDB.open = () => { throw new DOMException("", "SecurityError") }`,
  );
  await see(page, AWAY);
  await startLetters(page);
  await play(page, "abcde");
  await page.reload();
  await seeGuess(page, "abcde");
});

test("of two tabs that have given their games one number, the older finds its own after a reload", async (t) => {
  const host = await hostSite(t);
  const older = await visit(t, browser, host.url, NO_SERVICE_WORKER);
  const refusal = `indexedDB.open = () => { throw new DOMException("", "SecurityError") }`;
  await prependToWorker(older, "session", refusal);
  const newer = await openTab(older, host.url);
  await prependToWorker(newer, "session", refusal);
  await see(newer, AWAY);
  await startLetters(older);
  await play(older, "abcde");
  await startLetters(newer);
  await play(newer, "fghij");
  assert.equal(newer.url(), older.url());
  await older.reload();
  await seeGuess(older, "abcde");
});

test("with no storage at all, the page warns, and asks before it is left", async (t) => {
  const { page } = await gameWithFault(t, "lost");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await play(page, "fghij");
  await see(page, "will not store your games");
  await tap(page, "Close");
  const question = page.waitForEvent("dialog");
  // It leaves by a reload. Chromium can crash when a context is closed just after a tab's closing was called off.
  await page.evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await question).type(), "beforeunload");
  await (await question).dismiss();
  await seeGuess(page, "fghij");
});

test("what is played while storage is full is saved once there is room", async (t) => {
  const { page } = await gameWithFault(t, "full");
  await play(page, "fghij");
  await see(page, AWAY);
  await check(page, "storage-away");
  await play(page, "klmno");
  await setFault(page, null);
  await untilRecovered(page);
  assert.deepEqual(await storedGuesses(page), ["abcde", "fghij", "klmno"]);
});

test("what is played while storage is silent is saved once it answers", async (t) => {
  const { page } = await gameWithFault(t, "fast clock");
  await holdDatabase(page);
  await play(page, "fghij");
  await see(page, AWAY);
  await setFault(page, null);
  await play(page, "klmno");
  await page.evaluate(() => window.release());
  await untilRecovered(page);
  assert.deepEqual(await storedGuesses(page), ["abcde", "fghij", "klmno"]);
});

test("a connection that is lost for good gets one reload, which loses no move", async (t) => {
  const { page } = await gameWithFault(t, "lost");
  let loads = 0;
  page.on("load", () => (loads += 1));
  const reloaded = page.waitForEvent("load");
  await page.keyboard.type("fghij\n");
  await reloaded;
  await seeGuess(page, "fghij");

  await setFault(page, "lost");
  await play(page, "klmno");
  await see(page, AWAY);
  await setFault(page, null);
  await untilRecovered(page);
  assert.deepEqual(await storedGuesses(page), ["abcde", "fghij", "klmno"]);
  assert.equal(loads, 1);
});

test("a game that another tab has played otherwise during an outage is kept beside it", async (t) => {
  const { page } = await gameWithAGuess(t);
  const other = await openTab(page, page.url());
  await seeGuess(other, "abcde");
  await prependToWorker(page, "session", `(${injectFaults})()`);
  await seeGuess(page, "abcde");
  await setFault(page, "lost");
  // What is half typed puts off the reload, and must outlast the change of number.
  await page.keyboard.type("fghij\nkl");
  await see(page, AWAY);
  await play(other, "vwxyz");

  await setFault(page, null);
  await page.waitForURL((url) => url.href !== other.url());
  await untilRecovered(page);
  await page.keyboard.type("mno\n");
  await page.locator(".board .lamps").nth(2).waitFor();
  assert.deepEqual(await storedGuesses(page), ["abcde", "fghij", "klmno"]);
  assert.deepEqual(await storedGuesses(other), ["abcde", "vwxyz"]);
});

test("a newer format is left alone, and the game goes on after a warning", async (t) => {
  const { page } = await gameWithAGuess(t);
  await createDatabase(page, 3, []);
  await play(page, "fghij");
  await see(page, "A newer version");
});
