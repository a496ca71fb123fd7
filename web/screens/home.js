// The first screen, and the menus behind it.

import { h, VERBATIM } from "../drawing/dom.js";
import { t } from "../language.js";
import { link } from "../widgets/controls.js";
import { face } from "../widgets/faces.js";
import { icon } from "../widgets/icons.js";
import { wayOutOfKakao } from "../widgets/panels.js";

/** @import { Child } from "../drawing/dom.js" */
/** @import { Animal, HomeScreen, MenuScreen, Shortcut, Tile } from "../protocol.js" */
/** @import { View } from "./view.js" */

/**
 * @param {HomeScreen} screen
 * @returns {View}
 */
export function homeView({ unfinished, rooms, tiles, opponent }) {
  const shortcuts = [
    ...rooms.map((room) => shortcutLink(t("back_to_room"), room)),
    ...unfinished.map((game) => shortcutLink(t("continue_game"), game)),
  ];
  const tileLinks = tiles.map((tile) => tileLink(tile, emblemOf(tile, opponent), `.${tile.key}`));
  return {
    title: t("app_name"),
    corner: [
      link(icon("records"), { type: "records" }, ".icon", { "aria-label": t("records") }),
      link(icon("settings"), { type: "settings" }, ".icon", { "aria-label": t("settings") }),
    ],
    body: [
      wayOutOfKakao(),
      shortcuts.length > 0 && h("div.shortcuts", { "data-key": "shortcuts" }, shortcuts),
      h("nav.tiles", {}, tileLinks),
    ],
  };
}

/**
 * @param {MenuScreen} screen
 * @returns {View}
 */
export function menuView({ title, tiles }) {
  return {
    title,
    body: [h("nav.menu", {}, tiles.map(menuRow))],
  };
}

/**
 * @param {Tile} tile
 * @returns {Element} the tile, and beside one that begins a game, the way to its rules
 */
function menuRow(tile) {
  const { route, name } = tile;
  const label = { "aria-label": `${t("change_rules")}: ${name}` };
  const rules =
    route.type === "play" &&
    link(icon("settings"), { type: "setup", purpose: route.purpose }, ".icon", label);
  return h("div", {}, tileLink(tile, emblemOf(tile, "fox")), rules);
}

/**
 * @param {Tile} tile
 * @param {Animal} opponent
 * @returns {Child | Child[]}
 */
function emblemOf({ key }, opponent) {
  /** @param {string} code */
  const inSlots = (code) => [...code].map((symbol) => h("i", {}, symbol));
  switch (key) {
    case "today":
      return inSlots("????");
    case "digits":
      return inSlots("123");
    case "letters":
      return inSlots("abc");
    case "hands":
      return face(opponent, "calm");
    default:
      return icon(key);
  }
}

/**
 * @param {Tile} tile
 * @param {Child | Child[]} emblem
 * @param {string} [classes]
 * @returns {Element}
 */
function tileLink({ route, name, blurb }, emblem, classes = "") {
  const parts = [
    h("span.emblem", { ...VERBATIM, "aria-hidden": true }, emblem),
    h("b", {}, name),
    h("span.blurb", {}, ` ${blurb}`),
  ];
  return link(parts, route, `.tile${classes}`);
}

/**
 * @param {string} action
 * @param {Shortcut} shortcut
 * @returns {Element}
 */
function shortcutLink(action, { route, text }) {
  return link([h("b", {}, action), h("span", {}, ` ${text}`)], route, ".tile.resume");
}
