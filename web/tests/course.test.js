// The course, and the reasoning in hints, reviews and the calculator.

import assert from "node:assert/strict";
import { test } from "node:test";

import { cutOff, open, PUZZLE } from "./steps.js";
import { check, follow, goTo, guess, launch, see, serve, tap, visit } from "./support.js";

const browser = await launch();
const HARD_PUZZLE =
  "1xkh4qyz62jizbriwojhlqzl6u4yzkidd4quaryd3gjxusjohatythsjikseoz2bb26jvxuk4xap722msb6fbjzvq";
const SMALL = { viewport: { width: 320, height: 568 } };

test("a lesson shows its example, refutes a wrong mark, and keeps its progress @worker", async (t) => {
  const server = await serve(t);
  const page = await visit(t, browser, `${server.url}/#practice`, SMALL);
  await follow(page, /^Course/);
  await follow(page, /^When nothing hits/);
  await page.locator(".step-list").waitFor();
  await check(page, "lesson-example");
  await page.getByRole("button", { name: "Try it" }).dblclick();
  await see(page, "Drill 1 of 3");

  const guessed = await page.locator(".board .code").textContent();
  const other = [..."123456789"].find((digit) => !guessed.includes(digit));
  await tap(page, `${other}: no mark`);
  await tap(page, "Check");
  await see(page, "is not certain: the secret could be");
  assert.equal(await page.locator('[data-verdict="wrong"]').count(), 1);
  await check(page, "lesson-refuted");
  await tap(page, `${other}: out`);
  await tap(page, `${other}: in`);
  for (const digit of guessed) await tap(page, `${digit}: no mark`);
  await tap(page, "Check");
  await see(page, "Right!");
  assert.equal(await page.locator('[data-verdict="right"]').textContent(), "Right!");
  await check(page, "lesson-solved");
  await page.reload();
  await see(page, "Drill 2 of 3");
  await tap(page, "Back");
  await see(page, "1 of 3 drills");
  await check(page, "course");
});

test("the course opens at its first lesson", async (t) => {
  const server = await serve(t);
  const page = await visit(t, browser, `${server.url}/#practice`, SMALL);
  await follow(page, /^Course/);
  await see(page, "Reading a reply");
  assert.deepEqual(await page.locator(".menu .tile").first().evaluateAll(cutOff), []);
});

test("a drill with choices is answered by picking one", async (t) => {
  const server = await serve(t);
  const page = await visit(t, browser, `${server.url}/#lesson/split`, { locale: "ko-KR" });
  await tap(page, "해 보기");
  await page.locator(".picks").waitFor();
  await check(page, "lesson-split");
  await tap(page, "672");
  await see(page, "맞아요!");
  assert.equal(await page.locator(".replies-to td").count(), 4);
  await check(page, "lesson-replies");
  await open(page, "#lesson/suppose");
  await see(page, "앞뒤가 맞지 않으니");
  await check(page, "lesson-suppose");
});

test("a hint lights its clues and symbols, and a tap puts its facts in the memo", async (t) => {
  const server = await serve(t);
  const page = await visit(t, browser, `${server.url}/#p/${PUZZLE}`, { locale: "ko-KR" });
  await tap(page, "힌트");
  await page.locator(".reasons").waitFor();
  assert.ok((await page.locator("[data-pointed-at] [data-lit]").count()) > 0);
  await check(page, "hint-steps");
  await tap(page, "메모에 적기");
  await page.locator(".memo [data-mark]").first().waitFor();
  await page.locator(".note-hint").waitFor({ state: "detached" });
  await guess(page, "329");
  await check(page, "puzzle-reasoning");
  await tap(page, "다음은 쉬움");
  await page.locator("header", { hasText: "쉬움" }).waitFor();
});

test("the calculator and its review open each fact into its reasoning", async (t) => {
  const server = await serve(t);
  const page = await visit(t, browser, `${server.url}/#calculator/1-9:3`);
  for (const clue of ["123 1S", "124 1S1B", "356 1B"]) await guess(page, clue);
  await page.locator(".why summary", { hasText: "4 is in and 3 is out" }).click();
  await see(page, "has the digit 3, while");
  await check(page, "calculator-why");
  await open(page, "#calculatorReview/1-9:3");
  await page.locator(".why summary", { hasText: "356 could not have been" }).click();
  await page.locator("details[open]", { hasText: "one more secret digit than" }).waitFor();
  await check(page, "review-why");
});

test("on a small phone, a hint's reasoning shows with its clues, and a worked example whole", async (t) => {
  const server = await serve(t);
  const page = await visit(t, browser, `${server.url}/#p/${PUZZLE}`, { ...SMALL, reducedMotion: "reduce" });
  for (const [index, name] of ["Hint", "Next hint", "Next hint"].entries()) {
    await tap(page, name);
    await see(page, `Hint ${index + 1}/`);
    const quotes = await page.locator(".quoted-clues > span:visible").count();
    assert.equal(quotes, await page.locator("[data-pointed-at]").count());
    assert.deepEqual(await page.locator(".reasons > *").evaluateAll(cutOff), []);
  }
  await check(page, "hint-small");

  for (const [topic, title] of [
    ["total", "Counting"],
    ["compare", "Comparing"],
    ["split", "A guess that splits"],
  ]) {
    await goTo(page, `#lesson/${topic}`);
    await page.getByRole("heading", { level: 1, name: title }).waitFor();
    assert.deepEqual(await page.locator(".advice, .asked").evaluateAll(cutOff), []);
  }
});

test("on a phone, a supposition takes the whole width and repeats its clues", async (t) => {
  const server = await serve(t);
  const page = await visit(t, browser, `${server.url}/#p/${HARD_PUZZLE}`, { reducedMotion: "reduce" });
  await tap(page, "Hint");
  await see(page, "Hint 1/");
  for (let number = 2; (await page.locator("[data-supposes]").count()) === 0; number++) {
    await tap(page, "Next hint");
    await see(page, `Hint ${number}/`);
  }
  assert.deepEqual(await page.locator(".quoted-clues").evaluateAll(cutOff), []);
  assert.ok((await page.locator(".reasons").boundingBox()).width > 300);
  await check(page, "hint-supposition");
});

test("on a small phone, a puzzle opens at its first clue", async (t) => {
  const server = await serve(t);
  const page = await visit(t, browser, `${server.url}/#p/${HARD_PUZZLE}`, SMALL);
  await see(page, "You have one answer");
  assert.equal(await page.locator(".body").evaluate((body) => body.scrollTop), 0);
  await check(page, "puzzle-opened");
});

test("a double click on a fact leaves its reasoning open", async (t) => {
  const server = await serve(t);
  const page = await visit(t, browser, `${server.url}/#calculator/1-9:3`, SMALL);
  for (const clue of ["845 1S1B", "792 1B", "579 1S"]) await guess(page, clue);
  await page.locator(".why summary").last().dblclick();
  assert.equal(await page.locator(".why[open]").count(), 1);
  await check(page, "calculator-long-why");
});
