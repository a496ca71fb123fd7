// Puts the current view on the page, and looks after the focus and what a screen reader is told.

import { language, t } from "../language.js";
import { outbox } from "../messages/outbox.js";
import { fallBackHome, goAside, goBack } from "../navigation/navigate.js";
import { gameOf } from "../parts.js";
import { currentView } from "../screens/any.js";
import { setPanel, state } from "../state.js";
import { FILES } from "../urls.js";
import { button } from "../widgets/controls.js";
import { fullScreenButton } from "../widgets/full-screen.js";
import { confirmation, undeliveredBar, warningBar } from "../widgets/panels.js";
import { keepBeat } from "./beat.js";
import { h, patchChildren } from "./dom.js";
import { focusEntryAfterTap, focusFirstControl } from "./focus.js";
import { noteTap, settle } from "./settling.js";

/** @import { Child } from "./dom.js" */
/** @import { View } from "../screens/view.js" */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));

/**
 * What is scrolled into view when there is something new to say. Where not all fit, the last on the page wins.
 * A puzzle's clues are all given at once, so its last is no news.
 */
const NEWS = [
  ".boards:not(.finished) [data-pointed-at]",
  ":is(.boards:not(.finished) .latest, [data-projected] .latest, .lesson):not([data-given] *)",
  ".reasons",
  ".report:not(:empty)",
].join();

let lastScene = "";

app.addEventListener("click", noteTap, { capture: true });
app.addEventListener("click", focusEntryAfterTap);
// What is read out may hold a code.
spoken.translate = false;

export function draw() {
  keepBeat();
  const view = currentView();
  const hadFocus = app.contains(document.activeElement);
  document.documentElement.lang = language();
  document.title = view.title === t("app_name") ? view.title : `${view.title} · ${t("app_name")}`;
  if (view.projection) app.dataset.projected = view.projection;
  else delete app.dataset.projected;
  patchChildren(app, [header(view), main(view)]);

  const scene = currentScene();
  const isNewScene = scene !== lastScene;
  const hasLostFocus = hadFocus && !app.contains(document.activeElement);
  const said = view.said ?? "";
  lastScene = scene;
  if (isNewScene || said !== spoken.textContent) announce(said);
  if (isNewScene) app.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
  if (isNewScene || hasLostFocus) focusFirstControl();
  if (isNewScene) settle();
}

/**
 * @param {View} view
 * @returns {Element}
 */
function header({ title, details, setup, isPractice, corner, banner, steppingOutQuestion, projection }) {
  const icon = h("img", { src: new URL("icon.svg", FILES).href, alt: "", width: 40, height: 40 });
  const subtitle = [!setup && details, isPractice && t("practise")].filter(Boolean).join(" · ");
  // What lies behind a room in the history is a review of one of its earlier games, or the way into it.
  const goOut = state.route.type === "room" ? fallBackHome : goBack;
  const leave = steppingOutQuestion ? () => setPanel("stepOut") : goOut;
  const back = button("←", leave, ".quiet.back", { "aria-label": t("back") });
  return h(
    "header",
    {},
    state.route.type === "home" ? icon : back,
    h("h1", { tabindex: -1 }, title, subtitle && h("small", {}, ` ${subtitle}`)),
    setup &&
      button(withWholeRanges(details ?? ""), () => goAside(setup), ".chip", {
        "aria-label": `${t("change_rules")}: ${details}`,
      }),
    corner,
    projection && fullScreenButton(),
    h("div.offline", { role: "alert" }, offlineNews()),
    warningBar(),
    undeliveredBar(),
    banner,
  );
}

/**
 * @param {string} text
 * @returns {Child[]} in which a line cannot break within a range such as "1-9"
 */
function withWholeRanges(text) {
  return text.split(/(\w-\w)/).map((part, index) => (index % 2 === 1 ? h("span.range", {}, part) : part));
}

/**
 * @param {View} view
 * @returns {Element}
 */
function main({ title, body, dock, steppingOutQuestion }) {
  const question = state.draft.panel === "stepOut" && steppingOutQuestion;
  const controls = question ? [confirmation(question, t("step_out"), fallBackHome)] : dock;
  return h(
    "main",
    { "data-key": screenType() },
    h("div.body", { tabindex: 0, role: "region", "aria-label": title }, body),
    controls && h("div.dock", {}, controls),
  );
}

/** @returns {string} nothing while there is a connection */
function offlineNews() {
  if (state.offline === null) return "";
  const promise = outbox().length > 0 && t("sent_once_connected");
  return [t("connecting"), state.offline, promise].filter(Boolean).join(" ");
}

/** @returns {string} that of the screen which is drawn */
function screenType() {
  if (state.draft.records) return "records";
  return state.screen?.type ?? "waiting";
}

/** @returns {string} a name that changes whenever other controls take the place of those before */
function currentScene() {
  const replacement = app.querySelector("#question, #ended") ?? app.querySelector("#countdown, #cover");
  return [state.route.type, screenType(), gameOf(state.screen), replacement?.id].join();
}

/** @param {string} said */
function announce(said) {
  spoken.textContent = said;
  for (const news of app.querySelectorAll(NEWS)) news.scrollIntoView({ block: "nearest" });
}
