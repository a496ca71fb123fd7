// Each screen has an address, so that a reload and the Back button work.

import { kept } from "./kept.js";

/** @import { Place } from "./protocol.js" */
/** @typedef {"baseball" | "duel" | "mukjjippa" | "calculator" | "friend"} Purpose */
/** @typedef {Place | { type: "setup", purpose: Purpose } | { type: "continue", token: string }} Route */

/** @type {Purpose[]} */
const PURPOSES = ["baseball", "duel", "mukjjippa", "calculator", "friend"];

/** @returns {Route} */
export function currentRoute() {
  if (location.pathname.startsWith("/r/"))
    return { type: "room", code: location.pathname.slice(3).replace(/%..|\D/g, "") || "0" };
  const [type, detail = ""] = location.hash.slice(1).split("/");
  const purpose = PURPOSES.find((known) => known === detail);
  if (type === "setup" && purpose) return { type, purpose };
  if ((type === "game" || type === "review") && /^\d{1,15}$/.test(detail))
    return { type, game: Number(detail) };
  if (type === "continue") return { type, token: /^[0-9a-f]{32}$/.test(detail) ? detail : "" };
  if (type === "calculator") return calculatorAt(detail);
  return { type: type === "daily" || type === "records" || type === "elsewhere" ? type : "home" };
}

/**
 * With the clues that were last entered under these rules.
 * @param {string} rules
 * @returns {Place}
 */
export function calculatorAt(rules) {
  return { type: "calculator", rules, clues: kept(`clues.${rules}`, []) };
}

/**
 * @param {Route} route
 * @returns {string}
 */
export function addressOf(route) {
  switch (route.type) {
    case "home":
      return "/";
    case "room":
      return `/r/${route.code}`;
    case "setup":
      return `/#setup/${route.purpose}`;
    case "calculator":
      return `/#calculator/${route.rules}`;
    case "game":
    case "review":
      return `/#${route.type}/${route.game}`;
    default:
      return `/#${route.type}`;
  }
}
