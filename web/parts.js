// The pieces that several screens share.

import { edit, state, t } from "./app.js";
import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { Link, Row, Seating } from "./protocol.js" */
/**
 * @typedef {object} View
 * @property {string} title
 * @property {string} [details]
 * @property {Child[]} body scrolls
 * @property {Child[]} [dock] stays under the thumb
 * @property {string} [said] is read out when it changes
 */

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [classes]
 * @returns {Element}
 */
export function button(label, onclick, classes = "") {
  return h(`button${classes}`, { type: "button", onclick, "data-first": classes.includes(".first") }, label);
}

/** @returns {Element} */
export function errorLine() {
  return h("p.error", { role: "alert" }, state.draft.error);
}

/**
 * @param {string} text
 * @returns {Element[]}
 */
export function paragraphs(text) {
  return text.split("\n").map((line) => h("p", {}, line));
}

/**
 * A question in place of the dock's usual controls.
 * @param {string} question
 * @param {string} answer
 * @param {() => void} onYes
 * @returns {Child[]}
 */
export function confirmation(question, answer, onYes) {
  const choices = [
    button(t("cancel"), () => edit({ asking: "" }), ".first"),
    button(answer, onYes, ".primary"),
  ];
  return [
    h(
      "div.stack",
      { id: "question", role: "group", "aria-label": question },
      h("p.status", {}, question),
      h("div.row", {}, choices),
    ),
  ];
}

/** @returns {Element} */
export function helpButton() {
  const open = state.draft.asking === "help";
  const onclick = () => edit({ asking: open ? "" : "help" });
  return h("button.quiet", { type: "button", "aria-expanded": open, onclick }, t("how_to_play"));
}

/**
 * @param {string} rules
 * @returns {Child}
 */
export function helpCard(rules) {
  return (
    state.draft.asking === "help" &&
    h(
      "section.card.prose",
      {},
      paragraphs(rules),
      button(t("close"), () => edit({ asking: "" })),
    )
  );
}

/**
 * @param {Seating} seating
 * @returns {Child}
 */
export function scoreLine({ names, wins }) {
  return (
    wins &&
    h("p.score", {}, h("bdi", {}, names[0]), h("b", {}, ` ${wins[0]} : ${wins[1]} `), h("bdi", {}, names[1]))
  );
}

/**
 * A lamp with its letter for each strike and ball, or their counts where those would not fit.
 * @param {Row} row
 * @param {number} [most]
 * @returns {Element}
 */
export function reply({ guess, strikes, balls, verdict }, most = 0) {
  const lamps = (/** @type {number} */ count, /** @type {string} */ kind, /** @type {string} */ letter) =>
    Array.from({ length: count }, () => h(`i.${kind}`, {}, letter));
  const shown =
    guess.length <= most
      ? [
          ...lamps(strikes, "strike", "S"),
          ...lamps(balls, "ball", "B"),
          ...lamps(guess.length - strikes - balls, "unlit", ""),
        ]
      : [
          h(strikes ? "i.strike" : "i.unlit", {}, `${strikes}S`),
          h(balls ? "i.ball" : "i.unlit", {}, `${balls}B`),
        ];
  return h("span.lamps", { role: "img", "aria-label": verdict }, shown);
}

/**
 * Text to pass on. It is always there to select, since plain HTTP and some apps' browsers have no clipboard.
 * @param {string} text
 * @returns {Element}
 */
export function shareable(text) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      edit({ notice: t("copied") });
    } catch {
      const block = document.getElementById("shareable");
      if (block) getSelection()?.selectAllChildren(block);
      edit({ notice: document.execCommand("copy") ? t("copied") : t("copy_by_hand") });
    }
  };
  const share = () =>
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return h(
    "div.stack",
    {},
    h("p.shareable", { id: "shareable" }, text),
    h("div.row", {}, button(t("copy"), copy), "share" in navigator && button(t("share"), share)),
    h("p.note", { role: "status" }, state.draft.notice),
  );
}

/**
 * @param {Link} link
 * @returns {Element}
 */
export function linkCard({ url, reach, qr }) {
  const picture =
    qr &&
    h(
      "svg.qr",
      { viewBox: `-4 -4 ${qr.size + 8} ${qr.size + 8}`, role: "img", "aria-label": t("qr_code") },
      h("path", { d: qr.path }),
    );
  return h("section.card.stack", {}, picture, h("p.note", {}, reach), shareable(url));
}
