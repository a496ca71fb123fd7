// Muk-jji-ppa.

import { edit, play, state, t } from "./app.js";
import { h } from "./dom.js";
import { errorLine, helpButton, helpCard, scoreLine } from "./parts.js";
import { againButton, closeButton, closeQuestion, roomNews } from "./rooms.js";

/** @import { View } from "./parts.js" */
/** @import { HandsScreen, NamedHand } from "./protocol.js" */

const BEAT_MS = 230;
let beatTimer = 0;
/** How things stood before the throw that is being chanted. @type {HandsScreen | null} */
let beforeThrow = null;

/**
 * For each finger: its top, and its tilt.
 * @type {Record<string, [number, number][]>}
 */
const FINGERS = {
  rock: [
    [40, 0],
    [36, 0],
    [38, 0],
    [43, 0],
  ],
  scissors: [
    [6, -14],
    [3, 8],
    [38, 0],
    [43, 0],
  ],
  paper: [
    [10, -9],
    [3, -2],
    [7, 5],
    [19, 13],
  ],
};

/**
 * @param {string} hand
 * @returns {Element}
 */
export function picture(hand) {
  const finger = (/** @type {[number, number]} */ [top, tilt], /** @type {number} */ index) => {
    const x = 24 + 15 * index;
    return h("rect", {
      x,
      y: top,
      width: 15,
      height: 72 - top,
      rx: 7.5,
      transform: `rotate(${tilt} ${x + 7.5} 64)`,
    });
  };
  const thumb = hand === "paper" ? "translate(-3 3) rotate(-137 30 76)" : "rotate(-6 26 70)";
  return h(
    "svg.hand",
    { viewBox: "-4 0 108 108", "aria-hidden": true },
    h("path", { d: "M24 62h60v14c0 12-6 18-14 22v7H40v-7c-10-4-16-12-16-22z" }),
    (FINGERS[hand] ?? []).map(finger),
    hand === "paper" && h("rect.palm", { x: 26, y: 58, width: 56, height: 18 }),
    h("rect", { x: 19, y: hand === "paper" ? 68 : 64, width: 42, height: 16, rx: 8, transform: thumb }),
  );
}

/** Starts the chant if the screen that has just arrived shows one more throw. */
export function beginChant() {
  const { before, screen } = state;
  if (
    before.type !== "hands" ||
    screen.type !== "hands" ||
    matchMedia("(prefers-reduced-motion: reduce)").matches
  )
    return;
  if (before.seating.game !== screen.seating.game || screen.throws !== before.throws + 1) return;
  beforeThrow = before;
  state.draft.beat = 1;
  clearInterval(beatTimer);
  beatTimer = setInterval(
    () => (state.draft.beat % 3 ? edit({ beat: state.draft.beat + 1 }) : endChant()),
    BEAT_MS,
  );
}

function endChant() {
  clearInterval(beatTimer);
  if (state.draft.beat) edit({ beat: 0 });
}

/**
 * @param {HandsScreen} screen
 * @param {NamedHand | undefined} choice
 */
function choose({ seating }, choice) {
  if (state.draft.beat) endChant();
  else if (choice && seating.myMove) play(seating, { type: "throw", hand: choice.hand });
}

/**
 * 1, 2 and 3 throw, and any key skips the chant.
 * @param {KeyboardEvent} event
 * @param {HandsScreen} screen
 */
export function handsKey(event, screen) {
  if (state.draft.beat && event.key !== "Tab") event.preventDefault();
  if (!event.repeat) choose(screen, screen.choices[Number(event.key) - 1]);
}

/**
 * @param {HandsScreen} arrived
 * @returns {View}
 */
export function hands(arrived) {
  const { beat } = state.draft;
  const screen = beat && beforeThrow ? beforeThrow : arrived;
  const { seating, leader, choices } = screen;
  const sent = state.move?.type === "move" && state.move.play.type === "throw" ? state.move.play.hand : null;
  const chosen = screen.chosen ?? (state.offline === null ? null : sent);
  const faces = chosen ? [choices.find(({ hand }) => hand === chosen)] : screen.last;
  const side = (/** @type {0 | 1} */ index) => {
    const shown = beat ? undefined : faces?.[index];
    return h(
      "figure.side",
      {
        "data-side": index,
        "data-leads": leader === index,
        "data-shown": Boolean(shown),
        "data-chanting": beat > 0,
      },
      leader === index && !seating.over && h("span.turn", {}, t("holds_turn")),
      picture(shown?.hand ?? "rock"),
      h("figcaption", {}, h("bdi", {}, seating.names[index]), h("b", {}, ` ${shown?.label ?? "…"}`)),
    );
  };
  const choice = (/** @type {NamedHand} */ named, /** @type {number} */ index) =>
    h(
      "button.choice",
      {
        type: "button",
        "data-first": index === 0,
        "aria-pressed": chosen === named.hand,
        "aria-disabled": !seating.myMove,
        onclick: () => choose(arrived, named),
      },
      picture(named.hand),
      h("span", {}, h("kbd", { "aria-hidden": true }, String(index + 1)), named.label),
    );
  const table = h(
    "div.stack.table",
    { onclick: endChant },
    h("div.banner", { "data-side": leader }, h("h2", {}, screen.headline), h("p", {}, screen.advice)),
    h("div.sides", {}, side(0), side(1)),
    h(beat ? "p.said.chant" : "p.said", {}, beat ? arrived.chant.slice(0, beat).join(" ") : seating.status),
  );
  const controls =
    seating.over || seating.room?.closed
      ? h("div.stack", { id: "ended" }, screen.habit && h("p.card", {}, screen.habit), againButton(seating))
      : h("div.choices", {}, choices.map(choice));
  return {
    title: seating.title,
    details: seating.details,
    body: [scoreLine(seating), helpCard(seating.rules) || table],
    dock: [
      roomNews(seating),
      ...(closeQuestion() ?? [errorLine(), controls, h("div.tools", {}, helpButton(), closeButton(seating))]),
    ],
    said: [`${screen.throws || ""}`, seating.status, screen.headline, screen.habit].join(" "),
  };
}
