// A game of each kind on the static page, in Firefox and in WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { hostSite } from "../static-host.js";
import { firefox, until, webkit } from "./drivers.js";

/** The spot of a tap that brings up new controls is shielded for a little less than this. */
const SETTLING_MS = 400;

/** What a person does, through a driver. */
class Player {
  constructor(driver, url) {
    this.driver = driver;
    this.url = url;
  }

  /** Loads the page afresh, in English. */
  async open(fragment) {
    await this.driver.open(`${this.url}/icon-192.png`);
    await this.driver.run(() => localStorage.setItem("hanpan.lang", '"en"'));
    await this.driver.open(`${this.url}/${fragment}`);
  }

  texts(selector) {
    return this.driver.run(
      (css) => [...document.querySelectorAll(css)].map((it) => it.textContent),
      selector,
    );
  }

  async count(selector) {
    return (await this.texts(selector)).length;
  }

  /** @returns {Promise<RegExpMatchArray>} */
  see(selector, pattern = /^/) {
    const find = async () => (await this.texts(selector)).map((text) => text.match(pattern)).find(Boolean);
    return until(find, `${selector} ${pattern}`);
  }

  async tap(selector, text = "") {
    const mark = (css, words) => {
      document.querySelector("[data-target]")?.removeAttribute("data-target");
      const target = [...document.querySelectorAll(css)].find((it) => it.textContent.startsWith(words));
      target?.setAttribute("data-target", "");
      return Boolean(target);
    };
    await until(async () => {
      // It would take this for the second half of a double tap.
      if (await this.count(".shield")) return false;
      if (!(await this.driver.run(mark, selector, text))) return false;
      await this.driver.click("[data-target]");
      return true;
    }, `${selector} ${text}`);
  }

  async settle(selector) {
    await this.see(selector);
    await sleep(SETTLING_MS);
  }

  async start(fragment, firstControl) {
    await this.open(fragment);
    await this.settle(".dock button");
    await this.tap("button", "Start");
    await this.settle(firstControl);
  }

  async enter(code) {
    for (const symbol of code) await this.tap(".key", symbol);
    await this.tap(".submit");
  }

  /** A hint has nothing to say before the first guess. */
  async winByHints(opening) {
    for (let turn = 1; !(await this.count(".outcome")); turn++) {
      await this.enter(turn === 1 ? opening : await this.hintedGuess());
      await until(async () => (await this.count(".board .lamps")) === turn, "a verdict");
    }
  }

  async hintedGuess() {
    await this.tap("button", "Hint");
    if (await this.count("#question")) await this.tap("button", "Take the hint");
    for (const step of [1, 2]) {
      await this.see(".status", new RegExp(`Hint ${step}/`));
      await this.tap("button", "Next hint");
    }
    const [, code] = await this.see(".status", /guess is (\w+)/);
    return code;
  }
}

const GAMES = {
  async "number baseball, and its review"(player) {
    await player.start("#baseball/digits", ".key");
    await player.winByHints("123");
    await player.settle(".outcome");
    await player.tap("button, a", "Review");
    await player.see(".review");
  },
  async "the daily, which is still won after a reload"(player) {
    await player.open("#daily");
    await player.settle(".key");
    await player.winByHints("1234");
    await player.open("#daily");
    await player.see(".outcome");
  },
  async "a duel"(player) {
    await player.start("#setup/duel", ".key");
    await player.enter("987");
    await player.see("#app", /987/);
    const isOver = () => player.count(".outcome");
    for (let turn = 1; !(await isOver()); turn++) {
      await sleep(SETTLING_MS);
      await player.enter(`4${5 + (turn % 5)}${1 + (turn % 3)}`);
      const isAnswered = async () => (await player.count(".board .lamps")) >= 2 * turn;
      await until(async () => (await isAnswered()) || isOver(), "the computer's guess");
    }
  },
  async "a puzzle"(player) {
    await player.start("#setup/puzzle", ".key");
    // The puzzle is random, and an answer that is one of its clues would be asked about first.
    const clues = await player.texts(".board .code");
    const answers = ["981", "982", "983", "984", "985", "986", "987"];
    await player.enter(answers.find((code) => !clues.includes(code)));
    await player.see(".steps");
  },
  async "the calculator"(player) {
    await player.open("#calculator/1-9:3");
    await player.settle(".reply small");
    await player.driver.click('.reply[data-key="0S 0B"]');
    await player.see(".next .note", /Secrets left: 120/);
  },
  async "alphabet baseball"(player) {
    await player.start("#baseball/letters", ".key");
    await player.winByHints("abcd");
  },
  async "muk-jji-ppa"(player) {
    await player.start("#setup/mukjjippa", ".choice");
    await until(async () => {
      if (await player.count(".again")) return true;
      if (!(await player.count(".chant"))) await player.driver.click('.choice[data-key="rock"]');
      return false;
    }, "the end of the game");
  },
};

for (const launch of [firefox, webkit]) {
  test(launch.name, async (t) => {
    const host = await hostSite(t);
    const player = new Player(await launch(t), host.url);
    for (const [name, playGame] of Object.entries(GAMES)) {
      await t.test(name, async () => {
        await playGame(player);
        assert.deepEqual(await player.texts(".warning"), []);
      });
    }
  });
}
