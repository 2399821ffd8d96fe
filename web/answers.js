// Shows one answer: on the board, as a sentence, and as lists to point at.

import { askAll } from "./api.js";
import { byId, make } from "./dom.js";
import { findSetup } from "./fen.js";
import { marksOf } from "./marks.js";

/**
 * @typedef {import("./api.js").Answer} Answer
 * @typedef {import("./api.js").Move} Move
 * @typedef {import("./api.js").Note} Note
 * @typedef {import("./board.js").Board} Board
 */

/** @type {Record<string, string>} */
const FIELD_OF_POINTER = { fen: "position", pgn: "position", knight: "knight", move: "move", max_moves: "maxMoves", mate_in: "mateIn" };

/**
 * @param {Note | undefined} error
 * @param {Note[]} warnings
 */
export function showNotes(error, warnings = []) {
  const name = FIELD_OF_POINTER[error?.pointer?.split("/").pop() ?? ""] ?? (error?.line ? "text" : "");
  for (const input of document.querySelectorAll("[aria-describedby=notes]")) input.ariaInvalid = String(input.id === name);
  const place = name === "position" && error?.line ? `Line ${error.line}, column ${error.column}: ` : "";
  byId("notes", HTMLElement).replaceChildren(
    ...(error ? [make("p", { className: "error" }, place + error.detail)] : []),
    ...warnings.map(({ detail }) => make("p", { className: "warning" }, detail)),
  );
}

/**
 * Clears the answer, and puts a sentence in its place.
 * @param {string} text
 * @param {string} tone
 */
export function showSummary(text, tone = "") {
  const summary = byId("summary", HTMLElement);
  summary.textContent = text;
  summary.dataset.tone = tone;
  byId("details", HTMLElement).replaceChildren();
  byId("picture", HTMLElement).hidden = true;
}

/**
 * @param {Board} board
 * @param {Answer} answer
 * @param {string} fen
 */
function draw(board, answer, fen = answer.fen ?? "") {
  const holds = [...(answer.pinned_defenders ?? []), ...(answer.ruled_out ?? [])];
  board.show(findSetup(fen) ?? board.setup, marksOf(answer), holds);
}

/**
 * @param {Board} board
 * @param {Answer} answer
 * @param {string} [fen] The board, where the answer may lack one.
 */
export function showAnswer(board, answer, fen) {
  const succeeds = answer.correct ?? (answer.checkmate || Boolean((answer.mates ?? answer.keys)?.length));
  showSummary(answer.summary, succeeds ? "good" : answer.correct === false ? "bad" : "");
  draw(board, answer, fen);
  Object.assign(byId("picture", HTMLAnchorElement), { hidden: !answer.diagram, href: answer.diagram?.replace(/^\//, "") });

  /**
   * @param {string} label
   * @param {string | undefined} remark
   * @param {() => void} point
   */
  const chip = (label, remark, point) => {
    const leave = () => board.point(undefined);
    const events = { onmouseenter: point, onfocus: point, onclick: point, onmouseleave: leave, onblur: leave };
    return make("button", { type: "button", ...events }, label, ...(remark ? [" ", make("small", {}, remark)] : []));
  };
  const moveChip = (/** @type {Move | string} */ move) =>
    typeof move === "string"
      ? chip(move, undefined, () => board.highlight([`B${move}`]))
      : chip(move.san, move.kind, () => board.highlight([`B${move.uci.slice(0, 4)}`]));
  const holdChip = (/** @type {import("./api.js").Hold} */ { square, reason, by }) =>
    chip(square, by.length ? `by ${by.join(", ")}` : reason?.replace("_", " "), () => board.point(square));
  addChips("Mates", answer.mates?.map(moveChip));
  addChips("Escapes", answer.escapes?.map(moveChip));
  addChips("Pinned defenders", answer.pinned_defenders?.map(holdChip));
  addChips("Ruled out", answer.ruled_out?.map(holdChip));
  addChips("First moves", answer.keys?.map((key) => chip(key.san, undefined, () => {
    draw(board, answer);
    board.highlight([`B${key.uci.slice(0, 4)}`]);
  })));
}

/**
 * @param {string} title
 * @param {HTMLElement[]} chips
 */
function addChips(title, chips = []) {
  if (!chips.length) return;
  const list = make("ul", { className: "chips", ariaLabel: title }, ...chips.map((chip) => make("li", {}, chip)));
  byId("details", HTMLElement).append(make("h2", {}, title), list);
}

/**
 * Adds the answer's line, if it has one, to step through. The server plays the moves.
 * @param {Board} board
 * @param {Answer} answer
 * @param {AbortSignal} signal
 */
export async function showLine(board, answer, signal) {
  const line = answer.line ?? [answer.move, answer.reply].flatMap((move) => move ?? []);
  if (!line.length) return;
  const after = (/** @type {number} */ plies) => ({ fen: answer.fen, moves: line.slice(0, plies).map(({ uci }) => uci) });
  const results = await askAll(line.map((_, ply) => ({ question: "checkmate-check", input: after(ply + 1) })), signal);
  const positions = [answer, ...results.flatMap((result) => result.answer ?? [])];
  const [, turn, , , , firstNumber] = answer.fen?.split(" ") ?? [];
  const labels = line.map(({ san }, index) => {
    const ply = index + Number(turn === "b");
    const number = Number(firstNumber) + (ply >> 1);
    return ply % 2 === 0 ? `${number}. ${san}` : index === 0 ? `${number}… ${san}` : san;
  });

  let shown = 0;
  const steps = ["Start", ...labels].map((label, index) => make("button", { type: "button", onclick: () => go(index) }, label));
  const back = make("button", { type: "button", onclick: () => go(shown - 1) }, "← Back");
  const next = make("button", { type: "button", onclick: () => go(shown + 1) }, "Next →");
  /** @param {number} index */
  function go(index) {
    shown = Math.max(0, Math.min(positions.length - 1, index));
    const reached = positions[shown];
    // Until the mate, only the move itself is marked.
    if (shown === 0 || reached.checkmate) draw(board, reached);
    else board.show(findSetup(reached.fen ?? "") ?? board.setup, { ...marksOf(reached), arrows: [], crosses: [] });
    if (shown > 0) board.say(`After ${labels[shown - 1]}`);
    steps.forEach((step, each) => (step.ariaCurrent = String(each === shown)));
    back.ariaDisabled = String(shown === 0);
    next.ariaDisabled = String(shown === positions.length - 1);
  }
  addChips("Line", steps);
  byId("details", HTMLElement).append(make("div", { className: "row" }, back, next));
  go(0);
}
