// A lesson of the course: its idea, a worked example, and drills.

import { h, VERBATIM } from "../drawing/dom.js";
import { settle } from "../drawing/settling.js";
import { deliver } from "../messages/delivery.js";
import { withAwaitedMarks } from "../messages/marks.js";
import { requestOnce } from "../messages/requests.js";
import { goInstead } from "../navigation/navigate.js";
import { draftChanged, state } from "../state.js";
import { board } from "../widgets/board.js";
import { buttonWhen, FIRST } from "../widgets/controls.js";
import { memoGrid } from "../widgets/memo.js";
import { errorLine } from "../widgets/panels.js";
import { spokenStep, stepList } from "../widgets/reasons.js";
/** @import { Attribute, Child } from "../drawing/dom.js" */
/** @import { LessonCommand, LessonScreen, ReplyTable } from "../protocol.js" */
/** @import { View } from "./view.js" */

/**
 * @param {LessonScreen} screen
 * @returns {View}
 */
export function lessonView(screen) {
  const { title, stage, idea, isExample, isAnswered, clues, question, feedback, steps, tables } = screen;
  const memo = screen.memo && { ...screen.memo, keys: withAwaitedMarks(screen.memo.keys) };
  const boards =
    clues.length > 0 &&
    h("div.boards.finished", { "data-size": "short" }, board(title, clues, { legend: stage }));
  const grid = memo && memoGrid(memo, clues, { isLocked: isAnswered });
  const lines = question.map((line) => h("p", {}, line));
  const answer = [
    feedback && h("p", verdictOf(screen), feedback),
    steps.length > 0 && stepList(steps),
    ...tables.map(replyTable),
  ];
  // An example is read from the top, so its answer follows its clues. A drill's must not move the memo.
  const workedAnswer = isExample && h("section.card", {}, answer);
  const drillAnswer = !isExample && isAnswered && h("section.card.reasons", { "data-key": "answer" }, answer);
  const words = h("div.stack.asked", VERBATIM, boards, lines, workedAnswer);
  const layout = { "data-key": `drill ${stage}`, "data-beside": true, "data-explains": isExample };
  return {
    title,
    details: stage,
    body: [
      isExample && h("p.advice", {}, idea),
      h("div.field-of-play.drill", layout, words, grid),
      drillAnswer,
      !isAnswered && h("p.note", {}, idea),
    ],
    dock: [errorLine(), ...controls(screen)],
    said: [
      stage,
      ...question,
      feedback,
      ...steps.map(spokenStep),
      ...tables.map(({ verdict }) => verdict),
    ].join(" "),
  };
}

/**
 * @param {LessonScreen} screen
 * @returns {Record<string, Attribute>} the attributes that mark its feedback as right or wrong
 */
function verdictOf({ wasRight }) {
  if (wasRight === null) return VERBATIM;
  return { ...VERBATIM, "data-verdict": wasRight ? "right" : "wrong" };
}

/**
 * @param {ReplyTable} table
 * @returns {Element}
 */
function replyTable({ caption, columns, verdict }) {
  const secrets = columns.map(({ secret }) => h("th", { scope: "col" }, secret));
  const replies = columns.map(({ reply, isLit }) => h("td", {}, isLit ? h("mark", {}, reply) : reply));
  const rows = h("tbody", {}, h("tr", {}, secrets), h("tr", {}, replies));
  return h("div.replies-to", VERBATIM, h("table", {}, h("caption", {}, caption), rows), h("p", {}, verdict));
}

/**
 * @param {LessonScreen} screen
 * @returns {Child[]}
 */
function controls(screen) {
  const { page, isAnswered, action, showLabel, onward, choices, feedback } = screen;
  // Without a connection these are dimmed, and the header says why.
  const isOnline = state.offline === null;
  if (isAnswered) {
    const goOn = onward ? () => goInstead(onward.route) : () => send({ type: "proceed", page });
    const next = buttonWhen(isOnline, onward?.text ?? action, goOn, ".primary", FIRST);
    return [h("div.stack", { id: "ended" }, next)];
  }
  const picks = choices.map((choice) =>
    buttonWhen(isOnline, choice, () => send({ type: "answer", page, choice }), ".code", VERBATIM),
  );
  const check = buttonWhen(isOnline, action, () => send({ type: "answer", page, choice: null }), ".primary");
  const show = buttonWhen(isOnline, showLabel, () => send({ type: "showAnswer", page }), ".quiet");
  return [
    feedback && h("p.status.feedback", verdictOf(screen), feedback),
    picks.length > 0 && h("div.row.picks", {}, picks),
    h("div.row", {}, show, picks.length === 0 && check),
  ];
}

/** @param {LessonCommand} command */
async function send(command) {
  settle();
  draftChanged();
  // The marks that were made before it go first.
  await deliver();
  requestOnce(command);
}
