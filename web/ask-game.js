// Questions about a whole game: how it stands, what a fallen flag means, and the mates in it.

import { SEARCH_MS, ask } from "./api.js";
import { board } from "./board.js";
import { chip, chipRow, lineRow, moveChip, patternRow } from "./chips.js";
import { button, make } from "./dom.js";
import { backInPasted, hasLeftPasted, moveLabel, positionAfter, uciOf } from "./game.js";
import { marksOf } from "./marks.js";
import { markFindings } from "./move-list.js";
import { amend, commit } from "./store.js";
import { counted } from "./wording.js";

/** @import { Game, GameContext } from "./game.js" */
/** @import { Report } from "./report.js" */
/** @import { Finding } from "./wire.js" */

/** @type {Record<string, string>} */
const RULES = { fifty_moves: "Fifty moves", threefold_repetition: "Threefold repetition" };

/** @type {Record<string, string>} */
const DIFFERENCES = {
  turn: "other side to move",
  castling: "other castling rights",
  en_passant: "en passant differs",
};

/**
 * @param {Game} game
 * @param {number} ply
 * @param {string} [remark]
 */
function plyChip(game, ply, remark) {
  const label = ply
    ? `After ${moveLabel(game, ply - 1, game.moves[ply - 1], true)}`
    : "At the start";
  return chip(label, remark, { onclick: () => amend({ ply }) });
}

/**
 * @param {GameContext} context
 * @returns {Promise<Report>}
 */
export async function askStatus({ game, position, signal }) {
  const { answer, request } = await ask("game-status", position, signal);
  const claims = answer.claims.map(({ rule, move }) =>
    move
      ? moveChip(move, RULES[rule].toLowerCase())
      : make("span", { className: "badge" }, RULES[rule]),
  );
  const repeats = answer.repetitions.slice(0, -1).map((ply) => plyChip(game, ply));
  const lookalikes = answer.lookalikes.map(({ ply, differs }) =>
    plyChip(game, ply, DIFFERENCES[differs]),
  );
  const legal = counted(answer.legal_moves.length, "legal move");
  const idle = counted(answer.halfmove_clock, "half-move");
  const details = [
    ...chipRow("A draw may be claimed", claims),
    ...chipRow("The same position stood", repeats),
    ...chipRow("Looks the same, but does not count", lookalikes),
    make("p", { className: "hint" }, `${legal}; ${idle} since a capture or a pawn move.`),
  ];
  return { summary: answer.summary, request, details, marks: marksOf(answer) };
}

/**
 * @param {GameContext} context
 * @returns {Promise<Report>}
 */
export async function askMatePossible({ state, game, status, position, signal }) {
  const side = state.flagged === "mover" ? status.turn : state.flagged;
  const flagged = side === "nobody" ? undefined : side;
  const input = { ...position, flagged, timeout_ms: SEARCH_MS };
  const { answer, request } = await ask("mate-possible", input, signal);
  const details = Object.entries({ White: answer.white, Black: answer.black }).flatMap(
    ([name, chance]) => {
      const from = { game, fen: answer.fen, line: chance?.line ?? [] };
      return lineRow(`How ${name} could still mate`, from, { question: "game-status" });
    },
  );
  // With a line, the diagram's arrows join its ends, and here they would be taken for moves.
  const marks = details.length ? undefined : marksOf(answer);
  return { summary: answer.summary, request, details, marks };
}

/**
 * @param {Game} game
 * @param {Finding} finding
 * @param {boolean} isOpen
 */
function findingItem(game, { ply, kind, summary }, isOpen) {
  const onclick = () => {
    if (hasLeftPasted(game)) commit(backInPasted(game, ply));
    else amend({ ply });
    board.bringIntoView();
  };
  const properties = { id: `finding-${ply}-${kind}`, ariaCurrent: String(isOpen), onclick };
  const badge = make("span", { className: `badge ${kind}` }, kind);
  return make("li", {}, button(properties, badge, " ", make("span", {}, summary)));
}

/**
 * @param {GameContext} context
 * @param {Finding} finding One at the position on the board.
 */
function findingDetails({ game, status }, { kind, played, line, better, patterns }) {
  const isAllowed = kind === "allowed";
  const from = { game, fen: status.fen, line: isAllowed ? [played, ...line] : line };
  const betterMoves = better.map((move) => moveChip(move));
  return [
    ...lineRow(isAllowed ? `What ${played.san} allowed` : "The mate", from),
    ...chipRow(isAllowed ? "Moves that held" : "First moves", betterMoves),
    ...patternRow(patterns),
  ];
}

/**
 * A look at a side line leaves the review of the pasted game standing.
 * @param {GameContext} context
 * @returns {Promise<Report>}
 */
export async function askReview(context) {
  const { game, signal } = context;
  const moves = hasLeftPasted(game) ? game.pasted : game.moves;
  if (!moves.length) {
    return { summary: "Paste a game, or play one, to see the mates it missed.", tone: "prompt" };
  }
  const input = { ...positionAfter(game.firstFen, uciOf(moves)), timeout_ms: SEARCH_MS };
  const { answer, request } = await ask("game-review", input, signal);
  const sharedPlies = hasLeftPasted(game) ? game.branch : moves.length;
  markFindings(answer.findings.filter(({ ply }) => ply < sharedPlies));

  const open = answer.findings.filter(({ ply }) => ply === game.ply && ply <= sharedPlies);
  const items = answer.findings.map((each) => findingItem(game, each, open.includes(each)));
  return {
    summary: answer.summary,
    request,
    marks: open.length ? marksOf(open[0]) : undefined,
    details: [
      ...(items.length ? [make("ol", { className: "rows", ariaLabel: "Findings" }, ...items)] : []),
      ...open.flatMap((finding) => findingDetails(context, finding)),
    ],
  };
}
