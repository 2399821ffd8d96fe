// The service writes its errors for programs that call it. This puts them in the page's terms.

import { PROBLEMS } from "./state.js";

/** @import { Note } from "./wire.js" */

/**
 * Advice about a request, and what it comes to on the page.
 * @type {[RegExp, string][]}
 */
const REWORDINGS = [
  [/, which goes to POST [^.]*/, ", not a judge's input"],
  [/, or use \/batch/, ""],
  [/, or an analysis link in fen/, " instead"],
  [/Send those in the field moves/, "Paste the FEN alone, or the game as PGN"],
  [/Send it in fen/, "Paste it alone"],
  [/send "moves": \[\]/, "empty the box"],
  [/set chess960 to true/, "tick Chess960"],
  [/set piece_letters[^.]*/, "set Piece letters"],
  [/put [wb] after the board/, "change the side to move under Edit"],
  [/Add (w or b to choose|\w+ or - after the side to move)/, "Edit can change that"],
  [/^The body is over/, "The text is over"],
  [/, or raise --.*/, "."],
  [/\bSend\b/, "Paste"],
];

/** A judge's problem as its route names it, unless that is quoted from the visitor's text. */
const PROBLEM_ROUTE = new RegExp(`(?<= )(${Object.keys(PROBLEMS).join("|")})\\b`, "g");

/** A flag, a route or a field's name, outside quotation marks. */
const API_TALK = /^(?:[^"]|"[^"]*")*?(?:--[a-z]|\s\/[a-z]|\b[a-z]+_[a-z]|\b(?:fen|pgn|curl)\b)/;

/** @param {Note} note */
export function inPageWords({ detail, pointer }) {
  if (pointer === "/max_moves" || pointer === "/mate_in") {
    const most = /1 to (\d+)/.exec(detail)?.[1];
    return `Give a whole number of moves, from 1${most ? ` to ${most}` : " up"}.`;
  }
  const reworded = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), detail);
  const renamed = reworded.replace(PROBLEM_ROUTE, (route) => `“${PROBLEMS[route]}”`);
  const [cause, ...advice] = renamed.split(/(?<=\.) (?=[A-Z])/);
  return [cause, ...advice.filter((sentence) => !API_TALK.test(sentence))].join(" ");
}

/**
 * "1 case", "2,000 cases".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} count */
export const numeral = (count) => count.toLocaleString("en");
