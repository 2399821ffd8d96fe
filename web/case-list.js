// The judge's cases as a list, a page at a time, and the ways to move among them.

import { withVisibleSpaces } from "./compare.js";
import { button, make } from "./dom.js";
import { PAGE_CASES } from "./judged.js";
import { amend } from "./store.js";
import { numeral } from "./wording.js";

/** @import { Case } from "./wire.js" */

const MOST_LINES_SHOWN = 3;

/**
 * @param {string} id
 * @param {string} label
 * @param {number | undefined} target The case that it opens, if there is one.
 */
function caseButton(id, label, target) {
  const onclick = () => target && amend({ case: target });
  return button({ id, ariaDisabled: String(!target), onclick }, label);
}

/**
 * @param {number[]} wrong The cases that differ, ascending.
 * @param {number} open
 */
export function differenceControls(wrong, open) {
  if (!wrong.length) return [];
  const place = wrong.indexOf(open) + 1;
  const total = numeral(wrong.length);
  const label = place ? `Difference ${numeral(place)} of ${total}` : `Differences: ${total}`;
  const previous = wrong.findLast((each) => each < open);
  const next = wrong.find((each) => each > open);
  return [
    make("strong", {}, label),
    caseButton("previous-difference", "Previous", previous),
    caseButton("next-difference", "Next", next),
  ];
}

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
      onclick: () => amend({ case: number }),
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
  box.onchange = () => amend({ case: Math.max(1, Math.trunc(Number(box.value))) });
  const row = make(
    "p",
    { className: "row hint" },
    make("span", {}, `Cases ${numeral(first)} to ${numeral(last)} of ${numeral(total)}`),
    caseButton("earlier-cases", "Earlier", first > 1 ? first - 1 : undefined),
    caseButton("later-cases", "Later", last < total ? last + 1 : undefined),
    make("label", {}, "Go to case ", box),
  );
  return [row];
}
