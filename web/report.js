// The answer's panel. It shows one of three things: waiting, a report, or a failure.

import { placeCaret } from "./caret.js";
import { button, byId, make, reveal } from "./dom.js";
import { amend } from "./store.js";
import { inPageWords, numeral } from "./wording.js";

/** @import { Failure, Request } from "./api.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Note } from "./wire.js" */

/**
 * An answer, ready to show.
 * @typedef {object} Report
 * @property {string} summary
 * @property {"good" | "bad" | "prompt"} [tone]
 * @property {HTMLElement[]} [details]
 * @property {Marks} [marks] For the board.
 * @property {Note[]} [warnings]
 * @property {Request} [request] The one that gave the answer.
 */

/**
 * The field that an error's pointer blames.
 * @type {Record<string, string>}
 */
const FIELDS = {
  "/fen": "position",
  "/pgn": "position",
  "/max_moves": "maxMoves",
  "/mate_in": "mateIn",
};

const panel = byId("answer", HTMLElement);
const summary = byId("summary", HTMLElement);
const notes = byId("notes", HTMLElement);
const details = byId("details", HTMLElement);

/** The text whose error the caret last went to. It goes there once, not at every redraw. */
let pointedInto = "";
/** Where an answer's long list was scrolled to, so that a tap on a row leaves the list as it is. */
let listScroll = 0;

/**
 * @param {string} text
 * @param {string} tone
 */
function reset(text, tone) {
  const isWaiting = tone === "waiting";
  // A page that shrank while it waited would scroll away from under the finger.
  panel.style.minHeight = isWaiting ? `${panel.offsetHeight}px` : "";
  panel.dataset.tone = tone;
  summary.textContent = text;
  notes.replaceChildren();
  details.replaceChildren();
  for (const field of document.querySelectorAll("[aria-describedby=notes]")) {
    field.ariaInvalid = "false";
  }
}

/** @param {string} text */
export const showWaiting = (text) => reset(text, "waiting");

function revealOpenRow() {
  const list = details.querySelector(".rows");
  if (!(list instanceof HTMLElement)) return;
  list.scrollTop = listScroll;
  list.onscroll = () => (listScroll = list.scrollTop);
  const row = list.querySelector("[aria-current=true]");
  if (row instanceof HTMLElement) reveal(list, row);
}

/** @param {Report} report */
export function showReport(report) {
  reset(report.summary, report.tone ?? "plain");
  // The page chooses the search time, so a lower one is no news to its user.
  const warnings = report.warnings?.filter(({ code }) => code !== "timeout_lowered");
  const texts = new Set(warnings?.map(inPageWords));
  notes.append(...[...texts].map((text) => make("p", { className: "warning" }, text)));
  details.append(...(report.details ?? []));
  revealOpenRow();
}

/**
 * @param {Failure} failure
 * @param {boolean} isTyping Whether the caret is in use, and must be left alone.
 */
export function showFailure({ problem, mayPass }, isTyping) {
  reset("", "failed");
  const { code, pointer, line, column } = problem;
  const blamed = code === "invalid_judge_input" ? "text" : FIELDS[pointer ?? ""];
  const field = blamed ? byId(blamed, HTMLElement) : undefined;
  if (field) field.ariaInvalid = "true";
  const error = make("p", { className: "error" }, make("span", {}, inPageWords(problem)));
  notes.append(error);
  if (mayPass) error.append(button({ id: "retry", onclick: () => amend({}) }, "Try again"));
  if (!(field instanceof HTMLTextAreaElement && line)) return;

  const onclick = () => placeCaret(field, line, column ?? 1);
  error.append(button({ onclick }, `Go to line ${numeral(line)}`));
  if (!isTyping && field.value !== pointedInto && field === document.activeElement) onclick();
  pointedInto = field.value;
}
