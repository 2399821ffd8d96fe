// Where a program's output differs from the judge's. Every character counts but the line ending.

import { counted, numeral } from "./wording.js";

/**
 * @typedef {object} Comparison
 * @property {Map<number, string[]>} wrong Your lines for each case that differs, by its number.
 * @property {string} verdict
 */

/** @param {string} text */
export function linesOf(text) {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/**
 * Shows spaces at a line's ends or in a run, tabs, and other characters that cannot be seen.
 * @param {string} line
 */
export function withVisibleSpaces(line) {
  return line
    .replace(/^ +| +$| {2,}/g, (spaces) => "␣".repeat(spaces.length))
    .replaceAll("\t", "⇥")
    .replace(/(?! )[\p{C}\p{Z}]/gu, (unseen) => `‹U+${codePoint(unseen)}›`);
}

/** @param {string} character */
function codePoint(character) {
  return character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
}

/**
 * The lines that agree at the start and at the end are set aside first, so that a missing or
 * extra line is one difference, and not one for each line after it.
 * @param {string[]} expected
 * @param {string[]} yours
 * @returns {Comparison}
 */
export function compare(expected, yours) {
  const shorter = Math.min(expected.length, yours.length);
  let head = 0;
  while (head < shorter && expected[head] === yours[head]) head++;
  let tail = 0;
  while (head + tail < shorter && expected.at(-1 - tail) === yours.at(-1 - tail)) tail++;

  const wrong = new Map();
  const middle = yours.slice(head, yours.length - tail);
  const middleCases = expected.length - head - tail;
  for (let index = 0; index < middleCases; index++) {
    const line = middle[index];
    if (line !== expected[head + index])
      wrong.set(head + index + 1, middle.slice(index, index + 1));
  }
  const extra = middle.slice(middleCases);
  if (extra.length && tail) {
    // Extra lines count against the case that follows them, or else against the last.
    wrong.set(expected.length - tail + 1, [...extra, expected[expected.length - tail]]);
  } else if (extra.length) {
    wrong.set(expected.length, yours.slice(expected.length - 1));
  }
  return { wrong, verdict: verdictOf(expected.length, yours.length, head, wrong.size) };
}

/**
 * @param {number} cases
 * @param {number} lines
 * @param {number} head How many lines agree at the start.
 * @param {number} differences
 */
function verdictOf(cases, lines, head, differences) {
  if (lines !== cases) {
    const lengths = `Yours has ${counted(lines, "line")}, not ${numeral(cases)}`;
    return `${lengths}; they part at line ${numeral(head + 1)}.`;
  }
  if (differences) return `Yours differs in ${numeral(differences)} of ${counted(cases, "case")}.`;
  return `Yours agrees in ${cases === 1 ? "the one case" : `all ${counted(cases, "case")}`}.`;
}
