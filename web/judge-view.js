// Shows a judge's input answered: its output, where yours differs, and any case on the board.

import { checkmateReport, knightReport, mateCountReport } from "./ask-position.js";
import { board } from "./board.js";
import { caseRows, differenceControls, pageControls } from "./case-list.js";
import { compare, linesOf } from "./compare.js";
import { button, make } from "./dom.js";
import { SAMPLES } from "./examples.js";
import { EMPTY, readFen, squaresOf } from "./fen.js";
import { PAGE_CASES, judge } from "./judged.js";
import { NO_MARKS, withHint } from "./marks.js";
import { showReport } from "./report.js";
import { copy, offerShares } from "./share.js";
import { commit } from "./store.js";
import { counted, numeral } from "./wording.js";

/** @import { Report } from "./report.js" */
/** @import { State } from "./state.js" */
/** @import { Case } from "./wire.js" */

/** @type {Record<string, (answer: any) => Report>} */
const CASE_REPORTS = {
  "mate-count": mateCountReport,
  "knight-escapes": knightReport,
  "checkmate-check": checkmateReport,
};

/** @param {State} state */
function offerSample({ problem }) {
  const onclick = () => commit({ text: SAMPLES[problem], case: null });
  const details = [make("p", { className: "row" }, button({ onclick }, "Use the sample"))];
  board.show({ setup: EMPTY });
  showReport({ summary: "Paste the judge's input to get its output.", tone: "prompt", details });
}

/**
 * Puts a case on the board.
 * @param {string} problem
 * @param {number} number
 * @param {Case} opened
 * @returns {HTMLElement[]} What there is to say about it.
 */
function showCase(problem, number, { board: fen, answer }) {
  const { summary, marks = NO_MARKS, details = [] } = CASE_REPORTS[problem](answer);
  const setup = readFen(fen);
  board.show({ setup, check: answer.check ? squaresOf(setup, "K")[0] : undefined });
  board.mark(marks, withHint(`Case ${numeral(number)}.`, marks));
  const title = make("h2", {}, `Case ${numeral(number)}`);
  return [title, make("p", { id: "case-summary" }, summary), ...details];
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export async function showJudge(state, signal) {
  board.fade();
  if (!state.text.trim()) return offerSample(state);
  const judged = await judge(state.problem, state.text, signal);
  const { lines: outputs, output, request } = judged;
  const warnings = await judged.warnings(signal);
  signal.throwIfAborted();
  if (!outputs.length) return showReport({ summary: "The input has no cases.", warnings });

  const comparison = state.yours ? compare(outputs, linesOf(state.yours)) : undefined;
  const wrong = comparison?.wrong ?? new Map();
  const wrongCases = [...wrong.keys()];
  const open = Math.max(1, Math.min(outputs.length, state.case ?? wrongCases[0] ?? 1));
  const pageIndex = Math.floor((open - 1) / PAGE_CASES);
  const { cases } = await judged.explain(pageIndex, signal);
  signal.throwIfAborted();

  const page = { first: pageIndex * PAGE_CASES + 1, cases, outputs, wrong, open };
  const copyButton = button({ onclick: () => copy(output, "Output") }, "Copy output");
  showReport({
    summary: comparison?.verdict ?? `${counted(outputs.length, "case")} answered.`,
    tone: comparison && (wrong.size ? "bad" : "good"),
    warnings,
    details: [
      make("p", { className: "row" }, ...differenceControls(wrongCases, open), copyButton),
      caseRows(page),
      ...pageControls(page),
      ...showCase(state.problem, open, cases[open - page.first]),
    ],
  });
  offerShares({ request });
}
