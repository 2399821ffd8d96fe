// The mates that a game missed and allowed: the open finding first, and then the list of them all.

import { SEARCH_MS, ask } from "./api.js";
import { board } from "./board.js";
import { chipRow, lineRow, moveChip, patternRow } from "./chips.js";
import { button, make } from "./dom.js";
import { atPly, backInGame, backInPasted } from "./game-changes.js";
import { hasLeftPasted, positionAfter, uciOf } from "./game.js";
import { marksOf } from "./marks.js";
import { markFindings } from "./move-list.js";
import { stepper } from "./stepper.js";
import { amend, commit } from "./store.js";

/** @import { Game, GameContext } from "./game.js" */
/** @import { Report } from "./report.js" */
/** @import { Finding } from "./wire.js" */

/**
 * @param {Game} game
 * @param {number} ply Of the game under review.
 */
function openAt(game, ply) {
  if (hasLeftPasted(game)) commit(backInPasted(game, ply));
  else if (game.fork !== null) commit(backInGame(game, ply));
  else amend(atPly(game, ply));
  board.bringIntoView();
}

/**
 * @param {Game} game
 * @param {Finding} finding
 * @param {boolean} isOpen
 */
function findingItem(game, { ply, kind, summary }, isOpen) {
  const onclick = () => openAt(game, ply);
  const properties = { id: `finding-${ply}-${kind}`, ariaCurrent: String(isOpen), onclick };
  const badge = make("span", { className: `badge ${kind}` }, kind);
  return make("li", {}, button(properties, badge, " ", make("span", {}, summary)));
}

/**
 * @param {Game} game
 * @param {Finding} finding
 */
function findingDetails(game, { ply, fen, kind, summary, played, line, better, patterns }) {
  const isAllowed = kind === "allowed";
  const from = { game: { ...game, ply }, fen, line: isAllowed ? [played, ...line] : line };
  // Their arrows would be wrong on any other position than the finding's.
  const betterMoves = ply === game.ply ? better.map((move) => moveChip(move)) : [];
  return [
    make("p", { className: "finding" }, summary),
    ...lineRow(isAllowed ? "The mate it allowed" : "The mate", from),
    ...chipRow(isAllowed ? "Moves that held" : "First moves", betterMoves),
    ...patternRow(patterns),
  ];
}

/**
 * A look at a line or a side line leaves the review standing, and its finding open.
 * @param {GameContext} context
 * @returns {Promise<Report>}
 */
export async function askReview({ game, signal }) {
  const moves = hasLeftPasted(game) ? game.pasted : game.played;
  if (!moves.length) {
    return { summary: "Paste a game, or play one, to see the mates it missed.", tone: "prompt" };
  }
  const input = { ...positionAfter(game.firstFen, uciOf(moves)), timeout_ms: SEARCH_MS };
  const { answer, request } = await ask("game-review", input, signal);
  const { summary, findings } = answer;
  if (!findings.length) return { summary, request };
  const sharedPlies = Math.min(hasLeftPasted(game) ? game.branch : Infinity, game.fork ?? Infinity);
  markFindings(findings.filter(({ ply }) => ply < sharedPlies));

  const here = Math.min(game.ply, sharedPlies);
  const open = findings.filter(({ ply }) => ply === here);
  const plies = findings.map(({ ply }) => ply);
  const items = findings.map((each) => findingItem(game, each, open.includes(each)));
  return {
    summary,
    request,
    marks: open.length && here === game.ply ? marksOf(open[0]) : undefined,
    details: [
      make(
        "p",
        { className: "row stepper" },
        ...stepper("Finding", plies, here, (ply) => openAt(game, ply)),
      ),
      ...open.flatMap((finding) => findingDetails(game, finding)),
      make("ol", { className: "rows findings", ariaLabel: "Findings" }, ...items),
    ],
  };
}
