// Entering a code, by the on-screen keys or a real keyboard. The server judges what is typed.

import { edit, state, t } from "./app.js";
import { h } from "./dom.js";

/** @typedef {Record<string, "in" | "out" | undefined>} Marks */

/**
 * Browsers disagree about an Enter that ends a Hangul syllable: it may submit the form after the
 * composition, or not at all. So the composition's end submits, and an echo just after is dropped.
 */
const ECHO_MS = 200;
let echoUntil = 0;

/** @param {KeyboardEvent} event */
function submitAfterComposing(event) {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (!event.isComposing || !(event.key === "Enter" || event.code.endsWith("Enter"))) return;
  const submit = () => {
    field.form?.requestSubmit();
    echoUntil = performance.now() + ECHO_MS;
  };
  field.addEventListener("compositionend", () => setTimeout(submit), { once: true });
}

/**
 * A form that one Enter submits exactly once.
 * @param {() => void} onSubmit
 * @param {import("./dom.js").Child[]} children
 * @returns {Element}
 */
export function form(onSubmit, children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (performance.now() >= echoUntil) onSubmit();
  };
  return h("form.stack", { onsubmit, onkeydown: submitAfterComposing }, children);
}

/**
 * @param {string} label
 * @param {number} length
 * @param {(typed: string) => void} [divert] takes what is typed, instead of the entry
 * @returns {Element}
 */
export function entry(label, length, divert) {
  return h("input.entry", {
    id: "entry",
    "aria-label": label,
    value: state.draft.typed,
    placeholder: "_".repeat(length),
    "data-size": length > 12 ? "long" : "short",
    "data-first": true,
    maxlength: 80,
    // The keypad is there instead of the phone's own.
    inputmode: "none",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: (event) => (divert ? divert(event.data ?? "") : edit({ typed: event.target.value })),
  });
}

/**
 * @param {{ symbols: string, length: number }} rules
 * @param {Element} submit
 * @param {{ marks: Marks, onMark(symbol: string): void }} [memo]
 * @returns {Element}
 */
export function keypad({ symbols, length }, submit, memo) {
  const { typed, marking } = state.draft;
  // After a tap, a real keyboard's Enter should submit, and not press the same key again.
  const refocus = (/** @type {MouseEvent} */ event) =>
    event.detail > 0 && document.getElementById("entry")?.focus();
  const key = (/** @type {string} */ symbol) => {
    const mark = memo?.marks[symbol];
    const spent = !marking && (typed.includes(symbol) || typed.length >= length);
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (marking) memo?.onMark(symbol);
      else if (!spent) edit({ typed: typed + symbol });
      refocus(event);
    };
    const label = mark && `${symbol}, ${t(mark === "in" ? "marked_in" : "marked_out")}`;
    return h(
      "button.key",
      { type: "button", "data-mark": mark, "aria-label": label, "aria-disabled": spent, onclick },
      symbol,
    );
  };
  const erase = (/** @type {MouseEvent} */ event) => {
    edit({ typed: [...typed].slice(0, -1).join("") });
    refocus(event);
  };
  const layout = symbols.length > 10 ? "letters" : symbols.length === 10 ? "ten" : "digits";
  return h(
    `div.keypad.${layout}`,
    { role: "group", "aria-label": t("keypad"), "data-marking": marking },
    [...symbols].map(key),
    h("button.key.erase", { type: "button", "aria-label": t("backspace"), onclick: erase }, "⌫"),
    submit,
  );
}

/**
 * @param {string} label
 * @param {boolean} enabled
 * @returns {Element}
 */
export function submitKey(label, enabled) {
  const face = [h("span.word", {}, label), h("span.sign", { "aria-hidden": true }, "↵")];
  return h(
    "button.key.primary.submit",
    { type: "submit", "aria-label": label, "aria-disabled": !enabled },
    face,
  );
}
