// Reviews and records.

import { go, t } from "./app.js";
import { h } from "./dom.js";
import { button, reply } from "./parts.js";

/** @import { View } from "./parts.js" */
/** @import { Chart, PastGame, RecordsScreen, ReviewPart, ReviewTurn } from "./protocol.js" */

/**
 * @param {string} label
 * @param {number[]} shares of the full width: a solid part, and perhaps a hollow one after it
 * @param {string} figure
 * @returns {Element}
 */
function bar(label, [solid = 0, hollow = 0], figure) {
  const percent = (/** @type {number} */ share) => `${100 * share}%`;
  const picture = h(
    "svg",
    { "aria-hidden": true },
    h("rect", { width: percent(solid), height: "100%", rx: 3 }),
    h("rect.hollow", { x: percent(solid), width: percent(hollow), height: "100%", rx: 3 }),
  );
  return h("li", {}, h("span", {}, `${label} `), picture, h("span", {}, figure));
}

/**
 * @param {ReviewPart} part
 * @returns {Element}
 */
function reviewed({ name, conclusion, start, columns, turns, notes }) {
  const rows = (/** @type {ReviewTurn} */ { row, cost, luck, remark }, /** @type {number} */ index) =>
    h(
      "tbody",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "row" }, String(index + 1)),
        h("td.code", {}, row.guess),
        h("td", {}, reply(row)),
        h("td", {}, cost),
        h("td", {}, luck),
      ),
      remark && h("tr.remark", {}, h("td", { colspan: 5 }, remark)),
    );
  const headings = ["#", columns[0], columns[1], columns[3], columns[4]].map((column) =>
    h("th", { scope: "col" }, column),
  );
  // One secret is still a bar.
  const left = turns.map((turn, index) => bar(String(index + 1), [0.02 + 0.98 * turn.share], turn.left));
  return h(
    "section.card.stack",
    {},
    h("h2", {}, name && `${name}: `, conclusion),
    h("h3", {}, t("secrets_chart")),
    h("ul.bars", {}, bar(t("at_the_start"), [1], start), left),
    turns.length > 0 && h("table", {}, h("thead", {}, h("tr", {}, headings)), turns.map(rows)),
    notes.map((note) => h("p.note", {}, note)),
  );
}

/**
 * @param {ReviewPart[]} parts
 * @returns {View}
 */
export function review(parts) {
  return { title: t("review"), body: parts.map(reviewed), said: parts[0]?.conclusion };
}

/**
 * @param {Chart} chart
 * @returns {Element}
 */
function spread({ title, bars, notes }) {
  const longest = Math.max(1, ...bars.map(({ unaided, helped }) => unaided + helped));
  const drawn = bars.map(({ label, count, unaided, helped }) =>
    bar(label, [unaided / longest, helped / longest], count),
  );
  return h(
    "section.card.stack",
    {},
    h("h2", {}, title),
    h("ul.bars", {}, drawn),
    notes.map((note) => h("p.note", {}, note)),
  );
}

/**
 * @param {RecordsScreen} screen
 * @returns {View}
 */
export function records({ totals, habit, charts, latest }) {
  const past = (/** @type {PastGame} */ { game, outcome, place }) =>
    h(
      "li",
      {},
      h("span", {}, h("b", {}, game), h("span.note", {}, ` ${outcome}`)),
      place && button(t(place.type === "review" ? "review" : "continue_game"), () => go(place), ".quiet"),
    );
  return {
    title: t("records"),
    body: [
      h(
        "dl.card.totals",
        {},
        totals.flatMap(([name, figures]) => [h("dt", {}, name), h("dd", {}, figures)]),
      ),
      habit && h("p.card", {}, habit),
      ...charts.map(spread),
      latest.length > 0 &&
        h("section.card.stack", {}, h("h2", {}, t("recent_games")), h("ul.list", {}, latest.map(past))),
    ],
  };
}
