// Baseball, the daily, duels, puzzles and one's own game in a race.

import { h, VERBATIM } from "../../drawing/dom.js";
import { scoreText, t } from "../../language.js";
import { withAwaitedMarks } from "../../messages/marks.js";
import { coverOf, raceOf, sidesOf } from "../../parts.js";
import { board, sizeFor } from "../../widgets/board.js";
import { clock } from "../../widgets/clock.js";
import { button } from "../../widgets/controls.js";
import { hasEnded, headerOf, scoreLine } from "../../widgets/game.js";
import { memoGrid } from "../../widgets/memo.js";
import { helpCard, wayOutOfKakao } from "../../widgets/panels.js";
import { spokenStep, stepList } from "../../widgets/reasons.js";
import { closeRoomQuestion, roomNews } from "../../widgets/room.js";
import { shareAtOnce, sharedText } from "../../widgets/sharing.js";
import { playControls } from "./dock.js";
import { endingCards, endingControls } from "./ending.js";
import { coverCard, sideBoards } from "./one-screen.js";

/** @import { Child } from "../../drawing/dom.js" */
/** @import { Board, CodesScreen, Hint, RaceScreen } from "../../protocol.js" */
/** @import { View } from "../view.js" */

/**
 * @param {CodesScreen} answered
 * @returns {View}
 */
export function codesView(answered) {
  const screen = { ...answered, memo: { ...answered.memo, keys: withAwaitedMarks(answered.memo.keys) } };
  const { game } = screen;
  const race = raceOf(screen);
  const help = helpCard(`${game.help}\n${t("page_help")}`);
  const closing = closeRoomQuestion(game.room?.closingQuestion);
  const controls = hasEnded(game) ? endingControls(screen) : [playControls(screen)];
  return {
    ...headerOf(game),
    banner: race && raceStrip(race),
    body: help ? [help] : body(screen),
    dock: [...roomNews(game), ...(closing ? [closing] : controls)],
    steppingOutQuestion: (race ?? game.room)?.steppingOutQuestion,
    said: summary(screen),
    projection: screen.particulars.type === "oneScreen" ? "game" : null,
  };
}

/**
 * @param {CodesScreen} screen
 * @returns {Child[]}
 */
function body(screen) {
  const { game, board: own, memo, entry, coach, particulars } = screen;
  const cover = coverOf(screen);
  if (cover) return [coverCard(cover, sidesOf(screen))];
  const isOver = hasEnded(game);
  const isExplaining = (coach.hint?.steps.length ?? 0) > 0;
  const secret =
    particulars.type === "duel" && particulars.mySecret && h("b.code", VERBATIM, particulars.mySecret);
  const isRoomy = entry.length <= 4 && particulars.type !== "duel" && sidesOf(screen).length === 0;
  return [
    game.ticket.turn === 0 && !isOver && wayOutOfKakao(),
    scoreLine(game),
    ...endingCards(screen),
    isOver && sharedText(),
    secret && h("p.note.own", {}, `${t("your_secret")} `, secret),
    own.guessesLeft && h("p.note.own.left", { "data-last": own.guessesLeft.isLast }, own.guessesLeft.text),
    h(
      "div.field-of-play",
      {
        "data-key": "play",
        "data-beside": isRoomy,
        "data-over": isOver,
        "data-hinted": coach.hint !== null,
        "data-explains": isExplaining,
      },
      boards(screen),
      !isOver && memoGrid(memo, own.rows),
    ),
    ...puzzleParts(screen),
  ];
}

/**
 * @param {RaceScreen} race
 * @returns {Element}
 */
function raceStrip(race) {
  const progress = h("span", {}, `${race.title} · ${race.headline}`);
  return h("div.race-strip", { "data-key": "race" }, progress, clock(race));
}

/**
 * @param {CodesScreen} screen
 * @returns {Element}
 */
function boards(screen) {
  const { game, board: own, memo, entry, coach, ending, particulars } = screen;
  const attributes = { "data-size": sizeFor(entry.length), "data-given": particulars.type === "puzzle" };
  const classes = ending ? ".finished" : "";
  const keys = ending ? [] : memo.keys;
  const lesson = own.lesson && h("p.lesson", { ...VERBATIM, "data-key": own.rows.length }, own.lesson);
  const sides =
    particulars.type === "duel"
      ? [board(game.names[0], own.rows, { keys, footer: lesson }), board(game.names[1], particulars.theirs)]
      : sideBoards(sidesOf(screen), keys);
  if (sides.length > 0) {
    return h(
      "div.duel",
      {},
      h(`div.boards.two${classes}`, attributes, sides),
      (particulars.type === "oneScreen" && lesson) || h("p.note", {}, t("reply_legend")),
    );
  }
  const isEmpty = own.rows.length === 0;
  const pointedAt = coach.hint?.rows ?? [ending?.keyRow ?? -1];
  // The turns that a hint points at need the room more than the latest reply's meaning does.
  const note = coach.hint?.rows.length ? null : lesson;
  const footer = isEmpty && !ending ? h("p.invitation", {}, own.invitation) : (hintsSteps(screen) ?? note);
  const legend = t("reply_legend");
  return h(
    `div.boards${classes}`,
    attributes,
    board(own.title, own.rows, { keys, pointedAt, lit: coach.hint?.symbols ?? [], legend, footer }),
  );
}

/**
 * @param {CodesScreen} screen
 * @returns {Element | null} the hint's reasoning, which stands under the clues that it is about
 */
function hintsSteps({ board: own, coach: { hint } }) {
  if (!hint || hint.steps.length === 0) return null;
  return h(
    "div.lesson.reasons",
    { "data-key": hint.text, "data-supposes": hint.steps.some(({ inner }) => inner.length > 0) },
    quotedClues(own.rows, hint),
    stepList(hint.steps),
  );
}

/**
 * On a short screen, or above a supposition, the board may be out of sight, so there the lit clues are repeated.
 * @param {Board} rows
 * @param {Hint} hint
 * @returns {Element}
 */
function quotedClues(rows, hint) {
  const quotes = rows.map(({ guess, score }, index) => {
    if (!hint.rows.includes(index)) return null;
    const number = h("small", {}, `${index + 1}${t("turn_suffix")} `);
    const symbols = [...guess].map((symbol) => h(hint.symbols.includes(symbol) ? "mark" : "b", {}, symbol));
    return h("span", {}, number, symbols, ` ${scoreText(score)}`);
  });
  return h("p.quoted-clues", { ...VERBATIM, "aria-hidden": true }, quotes);
}

/**
 * @param {CodesScreen} screen
 * @returns {Child[]} a puzzle's reasoning so far, and the way to pass it on
 */
function puzzleParts({ game, particulars }) {
  if (particulars.type !== "puzzle") return [];
  const { reasoning, share } = particulars;
  // Until the end, the latest step is the hint on the board.
  const steps = game.over ? reasoning : reasoning.slice(0, -1);
  const isShareable = share !== null && !game.over;
  return [
    steps.length > 0 &&
      h("section.card.steps", { "data-key": "steps" }, h("h2", {}, t("reasoning")), stepList(steps)),
    isShareable && button(t("share_puzzle"), () => shareAtOnce(share), ".quiet"),
    isShareable && sharedText(),
  ];
}

/**
 * @param {CodesScreen} screen
 * @returns {string} the latest guesses and how the game stands, for a screen reader
 */
function summary(screen) {
  const { game, board: own, coach, ending, particulars } = screen;
  const cover = coverOf(screen);
  if (cover) return `${cover.headline}. ${cover.advice}`;
  const sides = sidesOf(screen).map(({ name, rows }) => latestGuess(name, rows));
  const theirs = particulars.type === "duel" ? particulars.theirs : [];
  const parts =
    sides.length > 0
      ? [...sides, own.lesson]
      : [latestGuess(game.names[0], own.rows), own.lesson, latestGuess(game.names[1], theirs)];
  const hint = coach.hint && [coach.hint.headline, ...coach.hint.steps.map(spokenStep)].join(" ");
  parts.push(hint ?? game.message, own.guessesLeft?.text ?? null);
  if (ending) parts.push(ending.headline, ...ending.results);
  return parts.filter(Boolean).join(" ");
}

/**
 * @param {string} name
 * @param {Board} rows
 * @returns {string}
 */
function latestGuess(name, rows) {
  const row = rows[rows.length - 1];
  if (!row) return "";
  const spelled = [...row.guess].join(" ");
  return `${name} ${rows.length}. ${spelled}: ${row.verdict}.`;
}
