// A judge's input, answered: the whole output, and any page of its cases explained.

import { post } from "./api.js";
import { linesOf } from "./compare.js";

/** @import { Explained } from "./wire.js" */

/** The server explains only so many cases at once, so a long text is cut into pages. */
export const PAGE_CASES = 100;

/**
 * One case of each problem. These only find where cases start, in a text that the server has read.
 * @type {Record<string, RegExp>}
 */
const CASES = {
  "mate-count": /(?:\p{L}\d[^\p{L}\d]*){3}/gu,
  "knight-escapes": /(?:(?:\p{L}\d|\d\p{L})[^\p{L}\d]*){9}/gu,
  "checkmate-check": /\d+[^\p{L}\d]*(?:\p{L}{2}\d[^\p{L}\d]*)+/gu,
};

export class Judged {
  /** @type {Map<number, Explained>} */
  #pages = new Map();
  /** @type {number[]} */
  #pageStarts = [0];

  /**
   * @param {string} problem
   * @param {string} text
   * @param {string} output
   */
  constructor(problem, text, output) {
    this.problem = problem;
    this.request = { path: `judge/${problem}`, body: text };
    this.output = output;
    this.lines = linesOf(output);
    let count = 0;
    for (const { index } of text.matchAll(CASES[problem])) {
      if (count === this.lines.length) break;
      if (count > 0 && count % PAGE_CASES === 0) this.#pageStarts.push(index);
      count++;
    }
  }

  /**
   * @param {number} page From 0.
   * @param {AbortSignal} signal
   */
  async explain(page, signal) {
    const known = this.#pages.get(page);
    if (known) return known;
    const { path, body: text } = this.request;
    const start = this.#pageStarts[page];
    // The line breaks before the page stay, so that its lines keep their numbers.
    const lineBreaks = text.slice(0, start).replace(/[^\n]+/g, "");
    const body = lineBreaks + text.slice(start, this.#pageStarts[page + 1]);
    /** @type {Explained} */
    const explained = JSON.parse(await post({ path, body }, "application/json", signal));
    this.#pages.set(page, explained);
    return explained;
  }

  /**
   * Warnings are about how a text starts, or how it ends.
   * @param {AbortSignal} signal
   */
  async warnings(signal) {
    const first = await this.explain(0, signal);
    const last = await this.explain(this.#pageStarts.length - 1, signal);
    return [...first.warnings, ...last.warnings];
  }
}

/** @type {Judged | undefined} */
let latest;

/**
 * @param {string} problem
 * @param {string} text
 * @param {AbortSignal} signal
 */
export async function judge(problem, text, signal) {
  if (latest?.problem === problem && latest.request.body === text) return latest;
  const output = await post({ path: `judge/${problem}`, body: text }, "text/plain", signal);
  latest = new Judged(problem, text, output);
  return latest;
}
