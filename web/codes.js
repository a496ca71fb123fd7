// Baseball, the daily puzzle and duels.

import { edit, go, play, state, t } from "./app.js";
import { h } from "./dom.js";
import { keep, kept } from "./kept.js";
import { entry, form, keypad, submitKey } from "./keypad.js";
import {
  button,
  confirmation,
  errorLine,
  helpButton,
  helpCard,
  reply,
  scoreLine,
  shareable,
} from "./parts.js";
import { againButton, closeButton, closeQuestion, roomNews } from "./rooms.js";

/** @import { Child } from "./dom.js" */
/** @import { Marks } from "./keypad.js" */
/** @import { View } from "./parts.js" */
/** @import { CodesScreen, Row } from "./protocol.js" */

const MEMOS_KEPT = 10;

/**
 * @param {number} game
 * @returns {{ marks: Marks, onMark(symbol: string): void }}
 */
function memoOf(game) {
  const memos = kept("memos", /** @type {[number, Marks][]} */ ([]));
  const marks = memos.find(([of]) => of === game)?.[1] ?? {};
  const onMark = (/** @type {string} */ symbol) => {
    marks[symbol] = marks[symbol] === "out" ? "in" : marks[symbol] === "in" ? undefined : "out";
    keep("memos", [[game, marks], ...memos.filter(([of]) => of !== game)].slice(0, MEMOS_KEPT));
    edit({});
  };
  return { marks, onMark };
}

/**
 * @param {Child[]} heading
 * @param {Row[]} rows
 * @param {Marks} marks
 * @param {number} mostLamps
 * @param {Child} [invitation]
 * @returns {Element}
 */
function board(heading, rows, marks, mostLamps, invitation) {
  const line = (/** @type {Row} */ row, /** @type {number} */ index) =>
    h(
      index === rows.length - 1 ? "li.latest" : "li",
      {},
      h("span.number", { "aria-hidden": true }, String(index + 1)),
      h(
        "span.code",
        {},
        [...row.guess].map((symbol) => h("span", { "data-mark": marks[symbol] }, symbol)),
      ),
      reply(row, mostLamps),
    );
  return h(
    "section.board",
    {},
    h("h2", {}, heading),
    rows.length > 0 ? h("ol", {}, rows.map(line)) : invitation,
  );
}

/**
 * @param {CodesScreen} screen
 * @param {Marks} marks
 * @returns {Element}
 */
function boards({ seating, mine, theirs, length, outcome }, marks) {
  const size = { "data-size": length > 8 ? "long" : length > 4 ? "middling" : "short" };
  if (!theirs) {
    const invitation = !outcome && h("p", {}, t("invitation"), h("br"), t("reply_legend"));
    return h("div.boards", size, board([t("scoreboard")], mine, marks, 5, invitation));
  }
  return h(
    "div.boards.two",
    size,
    board([h("bdi", {}, seating.names[0])], mine, marks, 0, h("p", {}, t("short_legend"))),
    board([h("bdi", {}, seating.names[1])], theirs, {}, 0),
  );
}

/**
 * @param {CodesScreen} screen
 * @returns {Child[]}
 */
function controls(screen) {
  const { seating, theirs, mustHide } = screen;
  const { typed, marking, asking } = state.draft;
  if (asking === "giveUp")
    return confirmation(t("really_give_up"), t("give_up"), () => play(seating, { type: "giveUp" }));
  const submit = () => {
    if (seating.myMove && state.draft.typed.trim()) play(seating, { type: "code", text: state.draft.typed });
  };
  const markTyped = (/** @type {string} */ typed) => {
    if (typed.length === 1 && screen.symbols.includes(typed)) memoOf(seating.game).onMark(typed);
    else edit({});
  };
  const tools = [
    h(
      "button.quiet",
      { type: "button", "aria-pressed": marking, onclick: () => edit({ marking: !marking }) },
      t("memo_pad"),
    ),
    !theirs && button(t("get_hint"), () => play(seating, { type: "hint" }), ".quiet"),
    button(t("give_up"), () => edit({ asking: "giveUp" }), ".quiet"),
    helpButton(),
    closeButton(seating),
  ];
  return [
    form(submit, [
      h("div.message", {}, errorLine(), h("p.status", {}, marking ? t("memo_advice") : seating.status)),
      entry(t(mustHide ? "your_secret" : "your_guess"), screen.length, marking ? markTyped : undefined),
      keypad(
        screen,
        submitKey(t(mustHide ? "submit_secret" : "submit"), seating.myMove && typed !== ""),
        memoOf(seating.game),
      ),
      h("div.tools", {}, tools),
    ]),
  ];
}

/**
 * @param {CodesScreen} screen
 * @returns {Child[]}
 */
function ending({ seating, outcome, share, mine }) {
  const review =
    outcome &&
    mine.length > 0 &&
    button(t("review"), () => go({ type: "review", game: seating.game }), ".first");
  return [
    outcome &&
      h(
        "div.outcome",
        { "data-won": outcome.won },
        h("h2", {}, outcome.headline),
        h("p", {}, outcome.secret),
      ),
    share && shareable(share),
    errorLine(),
    h(
      "div.row",
      { id: "ended" },
      review,
      share ? button(t("home"), () => go({ type: "home" }), ".primary") : againButton(seating),
    ),
    closeButton(seating),
  ];
}

/**
 * @param {CodesScreen} screen
 * @returns {View}
 */
export function codes(screen) {
  const { seating, outcome, mine, theirs } = screen;
  const latest = (/** @type {Row[] | null} */ rows, /** @type {string} */ name) =>
    rows
      ?.slice(-1)
      .map(({ guess, verdict }) => `${name} ${rows.length}. ${[...guess].join(" ")}: ${verdict}.`) ?? [];
  return {
    title: seating.title,
    details: seating.details,
    body: [
      scoreLine(seating),
      screen.mySecret && h("p.note.own", {}, `${t("your_secret")} `, h("b.code", {}, screen.mySecret)),
      helpCard(seating.rules) || boards(screen, memoOf(seating.game).marks),
    ],
    dock: [
      roomNews(seating),
      ...(closeQuestion(Boolean(seating.room?.friendHere) && !seating.over) ??
        (outcome || seating.room?.closed ? ending(screen) : controls(screen))),
    ],
    said: [
      ...latest(mine, seating.names[0]),
      ...latest(theirs, seating.names[1]),
      seating.status,
      outcome?.headline,
      outcome?.secret,
    ].join(" "),
  };
}
