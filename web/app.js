// The page's state, and its requests. It knows no rules: the server says what each screen holds.

import { Connection } from "./connection.js";
import { LABELS } from "./given.js";
import { keep, kept } from "./kept.js";
import { addressOf, currentRoute } from "./routes.js";

/** @import { Command, Label, Play, Reply, Screen, Seating } from "./protocol.js" */
/** @import { Route } from "./routes.js" */

/** What is being done on one screen, and is forgotten on leaving it. */
const freshDraft = () => ({
  typed: "",
  /** The entry as it stood at each Enter that came while a move was unanswered. @type {string[]} */
  queued: [],
  error: "",
  notice: "",
  /** @type {"" | "help" | "giveUp" | "close"} */
  asking: "",
  marking: false,
  /** The words of the chant that have been said, or 0 when there is none. */
  beat: 0,
  /** The calculator's clue that is being corrected, or −1. */
  correcting: -1,
  reply: [0, 0],
  /** @type {string[][]} */
  earlierClues: [],
});

/** @returns {"ko" | "en"} */
function browserLanguage() {
  return navigator.languages.find((tag) => /^(ko|en)\b/.test(tag))?.startsWith("ko") ? "ko" : "en";
}

export const state = {
  lang: kept("lang", browserLanguage()),
  route: currentRoute(),
  /** @type {Screen} */
  screen: { type: "waiting" },
  /** The screen before this one, which a chant keeps showing. @type {Screen} */
  before: { type: "waiting" },
  draft: freshDraft(),
  /** Why there is no connection, or `null` while there is one. @type {string | null} */
  offline: null,
  /** The move that has not been answered. It is sent again after a lost connection. @type {Command | null} */
  move: null,
};

export const hooks = { redraw() {}, arrived() {} };

/** @type {{ id: number, then?: () => void } | null} */
let awaited = null;
let lastId = 0;

const connection = new Connection({
  opened() {
    const { move } = state;
    open();
    if (move) ask(move, () => accepted(move));
  },
  heard,
  lost(reason) {
    awaited = null;
    state.offline = reason;
    hooks.redraw();
  },
});

/**
 * @param {Label} label
 * @returns {string}
 */
export function t(label) {
  return LABELS[label][state.lang];
}

/** @param {Partial<ReturnType<typeof freshDraft>>} changes */
export function edit(changes) {
  Object.assign(state.draft, { error: "", notice: "" }, changes);
  hooks.redraw();
}

/**
 * @param {Command} command
 * @param {() => void} [then] runs if it is accepted
 */
export function ask(command, then) {
  if (!connection.isOpen) return;
  awaited = { id: ++lastId, then };
  connection.send({ id: lastId, lang: state.lang, command });
}

/**
 * For what a double tap must not do twice.
 * @param {Command} command
 */
export function askOnce(command) {
  if (!awaited) ask(command);
}

/**
 * @param {Seating} seating
 * @param {Play} move
 */
export function play({ game, turn }, move) {
  if (state.move) {
    if (move.type === "code") state.draft.queued.push(move.text);
    return;
  }
  const command = (state.move = { type: "move", game, turn, play: move });
  ask(command, () => accepted(command));
  edit({ asking: "" });
}

/**
 * Whatever was typed after a code that has been accepted belongs to the next ones.
 * @param {Command} command
 */
function accepted(command) {
  const { draft, screen } = state;
  const entered = command.type === "move" && command.play.type === "code" ? command.play.text : "";
  const rest = (/** @type {string} */ text) => (text.startsWith(entered) ? text.slice(entered.length) : text);
  const [next, ...later] = draft.queued.map(rest).filter((text) => text.trim());
  Object.assign(draft, { typed: rest(draft.typed), queued: [] });
  if (!next || screen.type !== "codes" || !screen.seating.myMove) return;
  draft.queued = later;
  play(screen.seating, { type: "code", text: next });
}

/**
 * @param {Route} route
 * @param {"pushState" | "replaceState"} [how]
 */
export function go(route, how = "pushState") {
  history[how](how === "pushState" ? "visited" : history.state, "", addressOf(route));
  arrive(route);
}

export function goBack() {
  if (history.state === "visited") history.back();
  else go({ type: "home" }, "replaceState");
}

export function switchLanguage() {
  state.lang = state.lang === "ko" ? "en" : "ko";
  keep("lang", state.lang);
  open();
  edit({});
}

/**
 * Becomes whoever sent a "continue elsewhere" link.
 * @param {string} token
 */
export function adopt(token) {
  connection.newToken = token;
  connection.connect();
  go({ type: "home" }, "replaceState");
}

export function start() {
  addEventListener("popstate", () => arrive(currentRoute()));
  // A phone that slept may hold a dead socket without knowing it, and a request finds that out.
  const wake = () => (connection.isOpen ? awaited || open() : connection.connect());
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  connection.connect();
  hooks.redraw();
}

/** @param {Route} route */
function arrive(route) {
  Object.assign(state, { route, screen: { type: "waiting" }, draft: freshDraft(), move: null });
  open();
  hooks.redraw();
}

export function open() {
  const { route } = state;
  ask({
    type: "open",
    place: route.type === "setup" || route.type === "continue" ? { type: "home" } : route,
  });
}

/**
 * @param {Screen} screen
 * @returns {number | undefined}
 */
export function gameOf(screen) {
  return "seating" in screen ? screen.seating.game : undefined;
}

/** @param {Reply} reply */
function heard(reply) {
  const answered = reply.type !== "beat" && reply.id === awaited?.id ? awaited : null;
  // Anything sent before the awaited answer is about to be out of date.
  if (reply.type === "beat" || (awaited && !answered)) return;
  const { move } = state;
  awaited = state.move = state.offline = null;
  if (reply.type === "refused") {
    // The move may have been made on a screen that was out of date.
    if (move) open();
    return edit({ error: reply.message, queued: [] });
  }

  const { route } = state;
  if (route.type === "continue" && route.token && reply.screen.type === "home") {
    if (!reply.screen.hasRecords || route.token === connection.token) return adopt(route.token);
  }
  // A menu is replaced by what it starts, and a game by the next one.
  const inMenu = (route.type === "setup" || route.type === "continue") && reply.place.type === "home";
  if (!inMenu && addressOf(reply.place) !== addressOf(route)) {
    history.replaceState(history.state, "", addressOf(reply.place));
  }
  if (gameOf(reply.screen) !== gameOf(state.screen)) state.draft = freshDraft();
  Object.assign(state, { route: inMenu ? route : reply.place, before: state.screen, screen: reply.screen });
  answered?.then?.();
  hooks.arrived();
  hooks.redraw();
}
