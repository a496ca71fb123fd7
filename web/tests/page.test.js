// What holds on every screen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { check, DESKTOP, follow, guess, launch, see, serve, tap, visit } from "./support.js";

const browser = await launch();

async function lettersGame(t, server) {
  const page = await visit(t, browser, server.url, DESKTOP);
  await follow(page, /^Baseball/);
  await page.getByLabel("a-z").check();
  await tap(page, "Length +1");
  await tap(page, "Start");
  await page.locator("#entry").waitFor();
  return page;
}

test("the first load is under 150 KB, and the language switch is kept", async (t) => {
  const page = await visit(t, browser, (await serve(t)).url);
  await see(page, "Daily puzzle");
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
  );
  t.diagnostic(`first load: ${bytes} bytes`);
  assert.ok(bytes > 50_000 && bytes < 150_000);
  await tap(page, "한국어");
  await page.reload();
  await see(page, "오늘의 문제");
});

test("one Enter during Hangul composition submits exactly once", async (t) => {
  const page = await lettersGame(t, await serve(t));
  const ime = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    window.moves = 0;
    WebSocket.prototype.send = function (text) {
      window.moves += text.includes('"move"');
      send.call(this, text);
    };
  });
  // Some systems send Enter again once the syllable is done, and some do not.
  for (const [turn, echoes] of [false, true].entries()) {
    await ime.send("Input.insertText", { text: "략" });
    await ime.send("Input.imeSetComposition", { text: "ㄷ", selectionStart: 1, selectionEnd: 1 });
    await ime.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Process",
      code: "Enter",
      windowsVirtualKeyCode: 229,
    });
    await ime.send("Input.insertText", { text: "ㄷ" });
    if (echoes) await page.keyboard.press("Enter");
    await page.locator(".board li", { hasText: "fire" }).nth(turn).waitFor();
    await page.waitForTimeout(300);
    assert.deepEqual(
      [await page.evaluate(() => window.moves), await page.locator("#entry").inputValue()],
      [turn + 1, ""],
    );
  }
});

test("a lost connection is shown, and a guess made meanwhile counts once it mends", async (t) => {
  const server = await serve(t);
  const page = await lettersGame(t, server);
  await guess(page, "abcd");
  await server.kill();
  await see(page, "Reconnecting");
  await check(page, "offline");
  await page.keyboard.type("efgh\n");
  await server.start();
  await page.locator(".board li", { hasText: "efgh" }).waitFor();
  assert.deepEqual(
    [await page.locator(".board li").count(), await page.locator(".offline").innerText()],
    [2, ""],
  );
});

test("neither fast typing nor a double tap does what was not meant", async (t) => {
  const page = await lettersGame(t, await serve(t));
  await page.keyboard.type("abcd\nefgh\nijkl\nmnop\n\n");
  await page.locator(".board li", { hasText: "mnop" }).waitFor();
  const secondTapLands = await page.evaluate(() => {
    const giveUp = () => [...document.querySelectorAll("button")].find((it) => it.textContent === "Give up");
    giveUp().click();
    const { x, y } = giveUp().getBoundingClientRect();
    return document.elementFromPoint(x + 20, y + 20) === giveUp();
  });
  assert.equal(secondTapLands, false);
  await page.keyboard.press("Escape");
  await guess(page, "qrst");
  assert.equal(await page.locator(".board li").count(), 5);
});

test("a page from another version reloads itself", async (t) => {
  const server = await serve(t);
  const page = await lettersGame(t, server);
  await page.route("**/page/visit", (route) => route.fulfill({ json: { token: "", version: "next" } }), {
    times: 1,
  });
  const reloaded = page.waitForEvent("load");
  await server.kill();
  await server.start();
  await reloaded;
  await see(page, "a-z, length 4");
});

test("a private link carries a game elsewhere, and asks before replacing records", async (t) => {
  const server = await serve(t);
  const page = await lettersGame(t, server);
  await guess(page, "abcd");
  await tap(page, "Back");
  await tap(page, "Continue elsewhere");
  const link = await page.locator("#shareable").innerText();
  await check(page, "elsewhere");

  const fresh = await visit(t, browser, link);
  await follow(fresh, /^Continue/);
  await fresh.reload();
  await fresh.locator(".board li", { hasText: "abcd" }).waitFor();

  const used = await lettersGame(t, server);
  const oldTab = await used.context().newPage();
  await oldTab.goto(server.url);
  await used.goto(link.slice(0, -3));
  await see(used, "cut short");
  await used.goto(link);
  await see(used, "already has records");
  await check(used, "adoption");
  await tap(used, "Switch to the link's records");
  await see(used, "a-z, length 4");
  await server.kill();
  await see(oldTab, "Reconnecting");
  await server.start();
  await oldTab.locator(".offline:empty").waitFor({ state: "attached" });
  await used.reload();
  await follow(used, /^Continue/);
  await used.locator(".board li", { hasText: "abcd" }).waitFor();
});
