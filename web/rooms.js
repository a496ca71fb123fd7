// Playing a friend: waiting for one, taking a seat, and what a room adds to a game.

import { askOnce, edit, go, state, t } from "./app.js";
import { h } from "./dom.js";
import { keep, kept } from "./kept.js";
import { form } from "./keypad.js";
import { button, confirmation, errorLine, linkCard, paragraphs } from "./parts.js";

/** @import { Child } from "./dom.js" */
/** @import { View } from "./parts.js" */
/** @import { Link, Seating } from "./protocol.js" */

/** @returns {string} */
export function nickname() {
  return kept("nickname", "");
}

/** @returns {Element} */
export function nicknameField() {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ event) => keep("nickname", event.target.value);
  return h(
    "label.field",
    {},
    t("nickname"),
    h("input", { value: nickname(), maxlength: 12, autocomplete: "nickname", oninput }),
  );
}

/**
 * @param {{ code: string, game: string, link: Link }} screen
 * @returns {View}
 */
export function lobby({ code, game, link }) {
  return {
    title: t("with_a_friend"),
    details: game,
    body: [
      h("p.room-code", {}, h("small", {}, t("room_code")), ` ${code.slice(0, 4)} ${code.slice(4)}`),
      linkCard(link),
    ],
    dock: closeQuestion() ?? [
      h("p.status", {}, t("waiting_for_friend")),
      errorLine(),
      button(t("close_room"), () => edit({ asking: "close" }), ".quiet"),
    ],
    said: t("waiting_for_friend"),
  };
}

/**
 * Only a tap takes the seat, since chat apps load links for their previews.
 * @param {{ headline: string, game: string, rules: string }} screen
 * @returns {View}
 */
export function invitation({ headline, game, rules }) {
  const join = () => askOnce({ type: "join", nickname: nickname() });
  return {
    title: t("with_a_friend"),
    body: [
      h("div.banner", {}, h("h2", {}, headline), h("p", {}, game)),
      h("section.card.prose", {}, paragraphs(rules)),
    ],
    dock: [
      form(join, [nicknameField(), errorLine(), h("button.primary", { type: "submit" }, t("take_seat"))]),
    ],
  };
}

/**
 * @param {Seating} seating
 * @returns {Element}
 */
export function roomNews({ room }) {
  const news =
    room &&
    (room.closed ? "room_closed" : !room.friendHere ? "friend_away" : room.rematch[1] && "friend_ready");
  return h("p.news", { role: "status" }, news && t(news));
}

/**
 * @param {Seating} seating
 * @returns {Element}
 */
export function againButton({ room, game }) {
  if (room?.closed) return button(t("home"), () => go({ type: "home" }), ".primary");
  const label = t(room?.rematch[0] ? "rematch_asked" : "again");
  return button(
    label,
    () => askOnce(room ? { type: "rematch", game } : { type: "again" }),
    ".primary.again.first",
  );
}

/**
 * @param {Seating} seating
 * @returns {Child}
 */
export function closeButton({ room }) {
  return room && !room.closed && button(t("close_room"), () => edit({ asking: "close" }), ".quiet");
}

/**
 * @param {boolean} [forfeits]
 * @returns {Child[] | null}
 */
export function closeQuestion(forfeits = false) {
  if (state.draft.asking !== "close") return null;
  return confirmation(t(forfeits ? "really_forfeit" : "really_close"), t("close_room"), () =>
    askOnce({ type: "closeRoom" }),
  );
}
