// Draws whichever screen is current, and looks after focus and what a screen reader is told.

import { edit, gameOf, go, goBack, hooks, open, start, state, switchLanguage, t } from "./app.js";
import { calculator } from "./calculator.js";
import { codes } from "./codes.js";
import { h, morph } from "./dom.js";
import { beginChant, hands, handsKey } from "./hands.js";
import { adoption, elsewhere, home, setup } from "./menus.js";
import { button, errorLine } from "./parts.js";
import { records, review } from "./reports.js";
import { invitation, lobby } from "./rooms.js";

/** @import { View } from "./parts.js" */

/** @returns {View} */
function currentView() {
  const { route, screen } = state;
  if (route.type === "setup") return setup(route.purpose);
  if (route.type === "continue" && screen.type === "home") return adoption(route.token);
  switch (screen.type) {
    case "home":
      return home(screen);
    case "codes":
      return codes(screen);
    case "hands":
      return hands(screen);
    case "review":
      return review(screen.parts);
    case "records":
      return records(screen);
    case "calculator":
      return calculator(screen);
    case "lobby":
      return lobby(screen);
    case "invitation":
      return invitation(screen);
    case "elsewhere":
      return elsewhere(screen.link);
    case "notice":
      return {
        title: screen.title,
        body: [h("p.card", {}, screen.text)],
        dock: [
          route.type === "room" && button(t("make_room"), () => go({ type: "setup", purpose: "friend" })),
          button(t("home"), () => go({ type: "home" }), ".primary"),
        ],
      };
    case "waiting":
      if (state.draft.error)
        return { title: t("app_name"), body: [errorLine()], dock: [button(t("try_again"), open)] };
      return { title: t("app_name"), body: [h("p.waiting", {}, t("thinking"))] };
  }
}

/**
 * @param {View} view
 * @returns {Element}
 */
function header(view) {
  const atHome = state.route.type === "home";
  const language = button(t("other_language"), switchLanguage, ".quiet");
  language.setAttribute("lang", state.lang === "ko" ? "en" : "ko");
  return h(
    "header",
    {},
    atHome
      ? h("img", { src: "/page/icon.svg", alt: "", width: 40, height: 40 })
      : h("button.quiet.back", { type: "button", "aria-label": t("back"), onclick: goBack }, "←"),
    h("h1", { tabindex: -1 }, view.title, view.details && h("small", {}, ` ${view.details}`)),
    language,
    h("div.offline", { role: "alert" }, state.offline !== null && `${t("connecting")} ${state.offline}`),
  );
}

const app = /** @type {Element} */ (document.getElementById("app"));
const spoken = /** @type {Element} */ (document.getElementById("spoken"));
let stage = "";
let settling = 0;
let lastSaid = "";

/**
 * New buttons ignore taps until the finger has paused, or the second half of a double tap would press
 * whatever has appeared beneath it.
 */
function settle() {
  app.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => app.classList.remove("settling"), 350);
}
addEventListener("pointerdown", () => app.classList.contains("settling") && settle());

hooks.arrived = beginChant;
hooks.redraw = () => {
  const view = currentView();
  const name = `${state.route.type}-${state.route.type === "setup" ? "menu" : state.screen.type}`;
  const hadFocus = app.contains(document.activeElement);
  document.documentElement.lang = state.lang;
  document.title = view.title === t("app_name") ? view.title : `${view.title} · ${t("app_name")}`;
  const body = h("div.body", { tabindex: 0, role: "region", "aria-label": view.title }, view.body);
  morph(app, [header(view), h("main", { id: name }, body, view.dock && h("div.dock", {}, view.dock))]);

  const said = view.said ?? "";
  const now = [name, gameOf(state.screen), app.querySelector("#question, #ended")?.id].join();
  if (said !== lastSaid || now !== stage) {
    spoken.textContent = lastSaid = said;
    app.querySelector(".latest")?.scrollIntoView({ block: "nearest" });
  }
  if (now !== stage || (hadFocus && !app.contains(document.activeElement))) {
    const first = app.querySelector("[data-first]:enabled") ?? app.querySelector("h1");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }
  if (now !== stage) settle();
  stage = now;
};

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape" && state.draft.asking) return edit({ asking: "" });
  if (state.screen.type === "hands") return handsKey(event, state.screen);
  // Typing goes to the guess wherever the focus is.
  const types = /^\S$|^Backspace$|^Process$/.test(event.key);
  if (types && !(event.target instanceof HTMLInputElement)) document.getElementById("entry")?.focus();
});

start();
