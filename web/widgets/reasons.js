// Steps of reasoning, and facts that open into them.

import { h, VERBATIM } from "../drawing/dom.js";
import { t } from "../language.js";
/** @import { ExplainedFact, StepWords } from "../protocol.js" */

/**
 * @param {StepWords[]} steps
 * @returns {Element}
 */
export function stepList(steps) {
  const items = steps.map(({ technique, text, inner, conclusion }) =>
    h(
      "li",
      {},
      h("b.technique", {}, technique),
      ` ${withWholeReplies(text)}`,
      inner.length > 0 && stepList(inner),
      conclusion && h("b", {}, ` ${withWholeReplies(conclusion)}`),
    ),
  );
  return h("ol.step-list", VERBATIM, items);
}

/**
 * @param {string} text
 * @returns {string} in which a line cannot break within a reply such as "1S 0B"
 */
function withWholeReplies(text) {
  return text.replace(/(\dS) (\d+B)/g, "$1\u00a0$2");
}

/**
 * @param {ExplainedFact} fact
 * @returns {Element}
 */
export function explainedFact({ text, steps }) {
  if (steps.length === 0) return h("p", VERBATIM, text);
  const summary = h(
    "summary",
    { onclick: ignoreRepeat },
    h("span", VERBATIM, text),
    h("b", {}, ` ${t("why")}`),
  );
  return h("details.why", { "data-key": text, ontoggle: showIfOpen }, summary, stepList(steps));
}

/**
 * The second click of a double click would shut what the first has opened.
 * @param {Event} event
 */
function ignoreRepeat(event) {
  if (event instanceof MouseEvent && event.detail > 1) event.preventDefault();
}

/**
 * Steps that open at the foot of the screen would otherwise stay out of sight.
 * @param {Event} event
 */
function showIfOpen({ target }) {
  if (target instanceof HTMLDetailsElement && target.open) target.scrollIntoView({ block: "nearest" });
}

/**
 * @param {StepWords} step
 * @returns {string} all of it, to be read aloud
 */
export function spokenStep({ text, inner, conclusion }) {
  return [text, ...inner.map(spokenStep), conclusion ?? ""].join(" ");
}
