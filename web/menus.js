// Home, the choices before a game, and moving to another browser.

import { adopt, askOnce, edit, go, state, t } from "./app.js";
import { h } from "./dom.js";
import { LEVELS, RANGES } from "./given.js";
import { picture } from "./hands.js";
import { keep, kept } from "./kept.js";
import { form } from "./keypad.js";
import { button, errorLine, linkCard, paragraphs } from "./parts.js";
import { nickname, nicknameField } from "./rooms.js";
import { addressOf, calculatorAt } from "./routes.js";

/** @import { Child } from "./dom.js" */
/** @import { View } from "./parts.js" */
/** @import { HomeScreen, Link } from "./protocol.js" */
/** @import { Purpose, Route } from "./routes.js" */

const USUAL = {
  symbols: "1-9",
  length: 3,
  zero: "allowed",
  duel: "normal",
  mukjjippa: "normal",
  friend: "duel",
};

/**
 * @param {string} classes
 * @param {Route} route
 * @param {string} name
 * @param {string} blurb
 * @param {Child} [emblem]
 * @returns {Element}
 */
function tile(classes, route, name, blurb, emblem) {
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    go(route);
  };
  const decoration = emblem && h("span.emblem", { "aria-hidden": true }, emblem);
  return h(
    `a.tile${classes}`,
    { href: addressOf(route), onclick },
    decoration,
    h("b", {}, name),
    blurb && h("span", {}, ` ${blurb}`),
  );
}

/**
 * @param {HomeScreen} screen
 * @returns {View}
 */
export function home({ unfinished, room, daily }) {
  const menu = (/** @type {Purpose} */ purpose) => /** @type {Route} */ ({ type: "setup", purpose });
  const lamps = h("span.lamps", {}, h("i.strike", {}, "S"), h("i.ball", {}, "B"), h("i.ball", {}, "B"));
  const tiles = [
    room && tile(".wide.resume", room.place, t("back_to_room"), room.text),
    unfinished && tile(".wide.resume", unfinished.place, t("continue_game"), unfinished.text),
    tile(".wide.today", { type: "daily" }, t("daily"), daily ?? t("daily_blurb"), "? ? ? ?"),
    tile(".green", menu("baseball"), t("baseball"), t("baseball_blurb"), lamps),
    tile(
      ".blue",
      menu("mukjjippa"),
      t("mukjjippa"),
      t("mukjjippa_blurb"),
      h("span", {}, ["rock", "scissors", "paper"].map(picture)),
    ),
    tile("", menu("duel"), t("duel"), t("duel_blurb")),
    tile("", menu("friend"), t("with_a_friend"), t("friend_blurb")),
    tile("", menu("calculator"), t("calculator"), t("calculator_blurb")),
    tile("", { type: "records" }, t("records"), t("records_blurb")),
  ];
  return {
    title: t("app_name"),
    body: [
      h("p.tagline", {}, t("tagline")),
      h("nav.tiles", {}, tiles),
      button(t("elsewhere"), () => go({ type: "elsewhere" }), ".quiet"),
    ],
  };
}

/** @param {Partial<typeof USUAL>} changes */
function choose(changes) {
  keep("choices", { ...kept("choices", {}), ...changes });
  edit({});
}

/**
 * @param {string} legend
 * @param {keyof typeof USUAL} name
 * @param {[string, string][]} options each value with its label
 * @param {string} chosen
 * @returns {Element}
 */
function radios(legend, name, options, chosen) {
  const option = (/** @type {[string, string]} */ [value, label]) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name,
        value,
        checked: value === chosen,
        onchange: () => choose({ [name]: value }),
      }),
      h("span", {}, label),
    );
  return h("fieldset", { id: name }, h("legend", {}, legend), h("div.options", {}, options.map(option)));
}

/**
 * @param {string} label
 * @param {number} value
 * @param {[number, number]} bounds
 * @param {(value: number) => void} onChange
 * @returns {Element}
 */
export function stepper(label, value, [least, most], onChange) {
  const step = (/** @type {number} */ next, /** @type {string} */ sign) => {
    const barred = next < least || next > most;
    return h(
      "button",
      {
        type: "button",
        "aria-label": `${label} ${sign}1`,
        "aria-disabled": barred,
        onclick: () => barred || onChange(next),
      },
      sign,
    );
  };
  return h(
    "fieldset",
    {},
    h("legend", {}, label),
    h("div.stepper", {}, step(value - 1, "−"), h("output", {}, String(value)), step(value + 1, "+")),
  );
}

/** @returns {Element} */
function joinByCode() {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ event) => edit({ typed: event.target.value });
  const field = h("input", {
    value: state.draft.typed,
    inputmode: "numeric",

    autocomplete: "off",
    oninput,
  });
  const find = () => {
    // The whole link may have been pasted.
    const code = state.draft.typed
      .normalize("NFKC")
      .replace(/.*\/r\//, "")
      .replace(/\D/g, "");
    if (code) go({ type: "room", code });
  };
  return form(find, [
    h(
      "div.row.finder",
      {},
      h("label.field", {}, t("room_code"), field),
      h("button", { type: "submit" }, t("join_by_code")),
    ),
  ]);
}

/**
 * @param {Purpose} purpose
 * @returns {View}
 */
export function setup(purpose) {
  const choices = { ...USUAL, ...kept("choices", {}) };
  const kind = purpose === "friend" ? (choices.friend === "duel" ? "duel" : "mukjjippa") : purpose;
  const range = RANGES.find(({ name }) => name === choices.symbols) ?? RANGES[0];
  const length = Math.min(choices.length, range.count);
  const rules = `${range.name}:${length}${range.hasZero && choices.zero === "barred" ? ":no-leading-zero" : ""}`;
  const levelled = purpose === "duel" || purpose === "mukjjippa";
  const level = levelled ? choices[purpose] : USUAL.duel;
  const begin = () => {
    if (purpose === "calculator") go(calculatorAt(rules), "replaceState");
    else if (purpose === "friend") askOnce({ type: "makeRoom", kind, rules, nickname: nickname() });
    else askOnce({ type: "start", kind, rules, level });
  };
  const coded = kind !== "mukjjippa";
  const fields = [
    purpose === "friend" &&
      radios(
        t("game_label"),
        "friend",
        [
          ["duel", t("duel")],
          ["mukjjippa", t("mukjjippa")],
        ],
        kind,
      ),
    coded &&
      radios(
        t("symbols_label"),
        "symbols",
        RANGES.map(({ name }) => [name, name]),
        range.name,
      ),
    coded && stepper(t("length_label"), length, [2, range.count], (next) => choose({ length: next })),
    coded &&
      range.hasZero &&
      radios(
        t("leading_zero_label"),
        "zero",
        [
          ["allowed", t("allowed")],
          ["barred", t("barred")],
        ],
        choices.zero,
      ),
    levelled &&
      radios(
        t("level_label"),
        purpose,
        LEVELS.map(({ name, label }) => [name, label[state.lang]]),
        level,
      ),
    purpose === "friend" && nicknameField(),
  ];
  const submit = h(
    "button.primary",
    { type: "submit", "data-first": true },
    t(purpose === "friend" ? "make_room" : "start"),
  );
  return {
    title: t(purpose === "friend" ? "with_a_friend" : purpose),
    body: [
      purpose === "friend" && h("section.card", {}, joinByCode()),
      h(
        "section.card.prose",
        {},
        paragraphs(t(`${kind}_rules`)),
        purpose === "mukjjippa" && paragraphs(t("thrower_levels")),
      ),
    ],
    dock: [form(begin, [h("div.stack", {}, fields), errorLine(), submit])],
  };
}

/**
 * @param {Link} link
 * @returns {View}
 */
export function elsewhere(link) {
  return { title: t("elsewhere"), body: [h("p", {}, t("elsewhere_advice")), linkCard(link)] };
}

/**
 * @param {string} token
 * @returns {View}
 */
export function adoption(token) {
  if (!token) return { title: t("elsewhere"), body: [h("p.card", {}, t("damaged_link"))] };
  return {
    title: t("elsewhere"),
    body: [h("p.card", {}, t("adopt_question"))],
    dock: [
      button(t("cancel"), () => go({ type: "home" }, "replaceState")),
      button(t("adopt"), () => adopt(token), ".primary"),
    ],
  };
}
