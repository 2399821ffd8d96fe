// Judge text: its output, where yours differs, and any case on the board.

import { showAnswer, showNotes, showSummary } from "./answers.js";
import { Refusal, post } from "./api.js";
import { byId, copy, make } from "./dom.js";
import { state } from "./state.js";

/** Cases listed on each side of the open one. */
const LISTED = 50;

/**
 * @param {import("./board.js").Board} board
 * @param {AbortSignal} signal
 * @param {() => void} onOpen Called when another case is opened.
 */
export async function showJudged(board, signal, onOpen) {
  const path = `judge/${state.problem}`;
  /** @type {{cases: import("./api.js").Case[], warnings: import("./api.js").Note[]}} */
  let explained;
  try {
    explained = await (await post(path, state.text, "application/json", signal)).json();
  } catch (error) {
    if (!(error instanceof Refusal && error.problem.code === "too_large")) throw error;
    const output = await (await post(path, state.text, "text/plain", signal)).text();
    showNotes(undefined, [error.problem]);
    showSummary("Too many cases to open on the board, but here is the output.");
    byId("cases", HTMLElement).replaceChildren(make("h2", {}, "Output"), copyButton(output), make("pre", { tabIndex: 0 }, output));
    return;
  }
  const { cases, warnings } = explained;
  showNotes(undefined, warnings);
  byId("cases", HTMLElement).replaceChildren();
  if (!cases.length) return showSummary("Paste the judge's input.", "waiting");

  const yours = state.yours.trim() ? state.yours.trim().split("\n").map((line) => line.trim()) : undefined;
  const differs = (/** @type {import("./api.js").Case} */ each) => Boolean(yours) && yours?.[each.case - 1] !== each.output;
  const list = make("ol", { className: "case-list", ariaLabel: "Cases" });
  const number = make("input", { type: "number", min: "1", max: String(cases.length), onchange: () => open(Number(number.value)) });

  /** @param {number} wanted */
  function open(wanted) {
    const opened = cases[Math.max(1, Math.min(cases.length, Math.trunc(wanted) || 1)) - 1];
    const hadFocus = list.contains(document.activeElement);
    const listed = cases.slice(Math.max(0, opened.case - 1 - LISTED), opened.case + LISTED);
    const rows = listed.map((each) => {
      const yourLine = differs(each) ? [` yours: ${yours?.[each.case - 1] ?? "nothing"}`] : [];
      const look = { className: differs(each) ? "differs" : "", ariaCurrent: String(each === opened) };
      const parts = [make("span", {}, `Case ${each.case}, line ${each.line} `), make("code", {}, each.output), ...yourLine];
      return make("button", { type: "button", ...look, onclick: () => open(each.case) }, ...parts);
    });
    list.replaceChildren(...rows.map((row) => make("li", {}, row)));
    const row = rows[listed.indexOf(opened)];
    list.scrollTop = row.offsetTop - rows[0].offsetTop - list.clientHeight / 2 + row.clientHeight / 2;
    if (hadFocus) row.focus({ preventScroll: true });
    state.case = number.value = String(opened.case);
    showAnswer(board, opened.answer, opened.board);
    onOpen();
  }

  const tools = [make("label", {}, "Case", number), copyButton(cases.map(({ output }) => `${output}\n`).join(""))];
  const wrong = cases.filter(differs);
  if (wrong.length) {
    const onclick = () => open((wrong.find((each) => each.case > Number(state.case)) ?? wrong[0]).case);
    tools.push(make("button", { type: "button", onclick }, "Next difference"));
  }
  const extra = yours && yours.length > cases.length ? `; yours has ${yours.length} lines` : "";
  const title = `Output: ${cases.length} ${cases.length === 1 ? "case" : "cases"}${yours ? `, ${wrong.length} unlike yours` : ""}${extra}`;
  byId("cases", HTMLElement).append(make("h2", {}, title), make("div", { className: "row" }, ...tools), list);
  open(Number(state.case));
}

/** @param {string} output */
function copyButton(output) {
  return make("button", { type: "button", onclick: () => copy(output, "Output") }, "Copy output");
}
