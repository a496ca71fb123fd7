// The calculator. The page keeps the clues, and the server reads them afresh after each change.

import { ask, edit, state, t } from "./app.js";
import { h } from "./dom.js";
import { keep } from "./kept.js";
import { entry, form, keypad, submitKey } from "./keypad.js";
import { stepper } from "./menus.js";
import { button, errorLine, helpButton, helpCard, reply } from "./parts.js";

/** @import { View } from "./parts.js" */
/** @import { CalculatorScreen, Row } from "./protocol.js" */

/**
 * @param {string[]} clues
 * @param {boolean} [undoing]
 */
function change(clues, undoing = false) {
  const { route, draft } = state;
  if (route.type !== "calculator") return;
  ask({ type: "open", place: { ...route, clues } }, () => {
    keep(`clues.${route.rules}`, clues);
    const earlierClues = undoing ? draft.earlierClues.slice(0, -1) : [...draft.earlierClues, route.clues];
    Object.assign(draft, { typed: "", error: "", correcting: -1, reply: [0, 0], earlierClues });
  });
}

/**
 * @param {CalculatorScreen} screen
 * @returns {View}
 */
export function calculator(screen) {
  const { advice, length } = screen;
  const {
    typed,
    correcting,
    earlierClues,
    reply: [strikes = 0, balls = 0],
  } = state.draft;
  const clues = state.route.type === "calculator" ? state.route.clues : [];
  const submit = () => {
    const text = state.draft.typed.trim();
    // A whole clue, as in `123 1S1B`, can be typed too.
    const symbols = text.replace(/[\s,]/g, "");
    const hasReply = symbols.length > length || (screen.symbols.startsWith("a") && /\d/.test(text));
    const clue = hasReply && /[\s:,]/.test(text) ? text : `${symbols} ${strikes}S${balls}B`;
    if (text)
      change(
        correcting < 0 ? [...clues, clue] : clues.map((old, index) => (index === correcting ? clue : old)),
      );
  };
  const line = (/** @type {Row} */ row, /** @type {number} */ index) => {
    const pick = () =>
      edit(
        index === correcting
          ? { correcting: -1, typed: "" }
          : { correcting: index, typed: row.guess, reply: [row.strikes, row.balls] },
      );
    const remove = () => change(clues.filter((_, other) => other !== index));
    return h(
      "li",
      {},
      h("span.code", {}, h("span.note", {}, `${index + 1} `), row.guess),
      reply(row),
      advice?.suspects.includes(index) && h("b.suspect", {}, t("suspect_mark")),
      h(
        "button.quiet",
        {
          type: "button",
          "aria-pressed": index === correcting,
          "aria-label": `${t("correct")} ${index + 1}`,
          onclick: pick,
        },
        t("correct"),
      ),
      h(
        "button.quiet",
        { type: "button", "aria-label": `${t("remove")} ${index + 1}`, onclick: remove },
        "×",
      ),
    );
  };
  const guess = advice?.next && advice.guess;
  const findings = h(
    "section.card.stack",
    {},
    advice?.next &&
      h(
        "div.row.next",
        {},
        h("h2", {}, advice.next),
        guess && button(t("use_suggestion"), () => edit({ typed: guess, correcting: -1 })),
      ),
    advice
      ? h(
          "div",
          {},
          advice.findings.map((finding) => h("p.finding", {}, finding)),
        )
      : h("p.note", {}, t("thinking")),
  );
  const last = earlierClues.at(-1);
  return {
    title: t("calculator"),
    details: screen.details,
    body: [
      helpCard(t("calculator_rules")) || findings,
      clues.length > 0 && h("ol.card.list", { "aria-label": t("clues") }, screen.clues.map(line)),
    ],
    dock: [
      form(submit, [
        errorLine(),
        entry(t("your_guess"), length),
        h(
          "div.row",
          {},
          stepper(t("strikes_label"), strikes, [0, length], (next) => edit({ reply: [next, balls] })),
          stepper(t("balls_label"), balls, [0, length], (next) => edit({ reply: [strikes, next] })),
        ),
        keypad(screen, submitKey(t(correcting < 0 ? "add" : "correct"), typed !== "")),
        h(
          "div.tools",
          {},
          button(t("undo"), () => last && change(last, true), ".quiet"),
          button(t("clear"), () => clues.length && change([]), ".quiet"),
          helpButton(),
        ),
      ]),
    ],
    said: advice ? [advice.next, advice.findings[0]].join(" ") : "",
  };
}
