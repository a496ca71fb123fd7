// Sheets, printed to PDF.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { check, follow, goTo, launch, serve, tap, visit } from "./support.js";

const browser = await launch();

/** Prints what is showing, and counts the pages. */
async function print(page, name) {
  const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, `${name}.pdf`);
  const pdf = await page.pdf({ path, preferCSSPageSize: true });
  return pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;
}

/** The pages that are printed without the sheets that match `selector`. */
async function printWithout(page, selector) {
  const display = (all, value) => all.forEach((sheet) => (sheet.style.display = value));
  await page.locator(selector).evaluateAll(display, "none");
  const pages = await print(page, "part-of-a-sheet");
  await page.locator(selector).evaluateAll(display, "");
  return pages;
}

test("six puzzles fit a page under any rules, and the key starts on a page of its own @worker", async (t) => {
  const server = await serve(t);
  const page = await visit(t, browser, `${server.url}/#practice`, { colorScheme: "dark" });
  await follow(page, /^Print puzzles/);
  await tap(page, "Make the sheet");
  await page.locator(".printed").first().waitFor();
  await check(page, "sheet");
  // The puzzles are random, and the key is as long as their reasoning.
  assert.equal(await printWithout(page, ".sheet:not(.whole)"), 1);
  assert.equal(await print(page, "sheet"), 1 + (await printWithout(page, ".sheet.whole")));

  for (const key of ["0-9:4,hard,12,1", "a-z:3,easy,2,1", "1-9:7,easy,2,1"]) {
    await goTo(page, `#sheet/${key}`);
    await page
      .locator(".printed")
      .nth(Number(key.split(",")[2]) - 1)
      .waitFor();
    await page.emulateMedia({ media: "print" });
    await page.setViewportSize({ width: 718, height: 1046 });
    const overflows = (all) =>
      all.filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth).length;
    assert.equal(await page.locator(".printed").evaluateAll(overflows), 0, key);
    assert.ok((await print(page, `sheet-${key[0]}`)) > (await page.locator(".sheet.whole").count()));
    await goTo(page, "#practice");
    await page.locator(".menu").waitFor();
  }
});

test("the score sheet for two is one page", async (t) => {
  const server = await serve(t);
  const page = await visit(t, browser, `${server.url}/#together`, { locale: "ko-KR" });
  await page.locator(".menu").waitFor();
  await check(page, "together-ko");
  await follow(page, /^기록지/);
  await page.locator(".half").first().waitFor();
  await check(page, "score-sheet");
  assert.equal(await print(page, "score-sheet"), 1);
});
