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
    if (move) ask(move, clearEntry);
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
  if (state.move) return;
  state.move = { type: "move", game, turn, play: move };
  edit({ asking: "" });
  const entered = state.draft.typed;
  // Whatever has been typed since is the start of the next guess.
  clearEntry = () => {
    if (move.type === "code" && state.draft.typed.startsWith(entered)) {
      state.draft.typed = state.draft.typed.slice(entered.length);
    }
  };
  ask(state.move, clearEntry);
}

let clearEntry = () => {};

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
  connection.token = token;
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

function open() {
  const { route } = state;
  ask({
    type: "open",
    place: route.type === "setup" || route.type === "continue" ? { type: "home" } : route,
  });
}

/** @param {Reply} reply */
function heard(reply) {
  const answered = reply.type !== "beat" && reply.id === awaited?.id ? awaited : null;
  // Anything sent before the awaited answer is about to be out of date.
  if (reply.type === "beat" || (awaited && !answered)) return;
  awaited = state.move = state.offline = null;
  if (reply.type === "refused") return edit({ error: reply.message });

  const { route } = state;
  if (route.type === "continue" && reply.screen.type === "home") {
    if (!reply.screen.hasRecords || route.token === connection.token) return adopt(route.token);
  }
  // A menu is replaced by what it starts, and a game by the next one.
  const inMenu = (route.type === "setup" || route.type === "continue") && reply.place.type === "home";
  if (!inMenu && addressOf(reply.place) !== addressOf(route)) {
    history.replaceState(history.state, "", addressOf(reply.place));
    state.draft = freshDraft();
  }
  Object.assign(state, { route: inMenu ? route : reply.place, before: state.screen, screen: reply.screen });
  answered?.then?.();
  hooks.arrived();
  hooks.redraw();
}
