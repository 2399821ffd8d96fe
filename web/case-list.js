// The judge's cases as a list, a page at a time, and the ways to move among them.

import { withVisibleSpaces } from "./compare.js";
import { button, make } from "./dom.js";
import { PAGE_CASES } from "./judged.js";
import { stepButton, stepper } from "./stepper.js";
import { amend } from "./store.js";
import { numeral } from "./wording.js";

/** @import { Case } from "./wire.js" */

const MOST_LINES_SHOWN = 3;

/** @param {number} number */
const openCase = (number) => amend({ case: number });

/**
 * @param {number[]} wrong The cases that differ, ascending.
 * @param {number} open
 */
export const differenceControls = (wrong, open) => stepper("Difference", wrong, open, openCase);

/** @param {string[]} lines */
function yourLines(lines) {
  if (!lines.length) return make("em", {}, "no line");
  const shown = lines.slice(0, MOST_LINES_SHOWN).map(withVisibleSpaces);
  if (lines.length > MOST_LINES_SHOWN) shown.push("…");
  return make("code", {}, shown.join("↵") || "↵");
}

/**
 * @typedef {object} CasePage
 * @property {number} first The number of its first case.
 * @property {Case[]} cases
 * @property {string[]} outputs Of every case, on this page or not.
 * @property {Map<number, string[]>} wrong
 * @property {number} open
 */

/** @param {CasePage} page */
export function caseRows({ first, cases, outputs, wrong, open }) {
  const rows = cases.map(({ line }, index) => {
    const number = first + index;
    const yours = wrong.get(number);
    const properties = {
      id: `case-${number}`,
      className: yours ? "differs" : "",
      ariaCurrent: String(number === open),
      onclick: () => openCase(number),
    };
    return button(
      properties,
      make("span", {}, `Case ${numeral(number)} `, make("small", {}, `line ${numeral(line)} `)),
      make("code", {}, outputs[number - 1]),
      ...(yours ? [make("span", {}, " yours: ", yourLines(yours))] : []),
    );
  });
  const items = rows.map((row) => make("li", {}, row));
  return make("ol", { className: "rows cases", ariaLabel: "Cases" }, ...items);
}

/** @param {CasePage} page */
export function pageControls({ first, cases, outputs, open }) {
  const total = outputs.length;
  if (total <= PAGE_CASES) return [];
  const last = first + cases.length - 1;
  const box = make("input", { id: "case", type: "number", min: "1", value: String(open) });
  box.onchange = () => openCase(Math.max(1, Math.trunc(Number(box.value))));
  const row = make(
    "p",
    { className: "row hint" },
    make("span", {}, `Cases ${numeral(first)} to ${numeral(last)} of ${numeral(total)}`),
    stepButton("earlier-cases", "Earlier", first > 1 ? first - 1 : undefined, openCase),
    stepButton("later-cases", "Later", last < total ? last + 1 : undefined, openCase),
    make("label", {}, "Go to case ", box),
  );
  return [row];
}
