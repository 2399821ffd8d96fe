// Forced mates: finding one, and solving one move by move against the best defence.

import { SEARCH_MS, ask, pause } from "./api.js";
import { chipRow, lineRow, moveChip, patternRow } from "./chips.js";
import { button, make } from "./dom.js";
import { readFen, sideName } from "./fen.js";
import { withMoves } from "./game-changes.js";
import { positionAt } from "./game.js";
import { marksOf } from "./marks.js";
import { DEFAULTS } from "./state.js";
import { amend, commit } from "./store.js";
import { counted } from "./wording.js";

/** @import { Game, GameContext } from "./game.js" */
/** @import { Report } from "./report.js" */

/** Long enough to see one's own move land. */
const REPLY_DELAY_MS = 400;
const LONG_MATE_MOVES = 30;

/** @param {HTMLElement[]} buttons */
const actions = (...buttons) => make("p", { className: "row" }, ...buttons);

/**
 * @param {GameContext} context
 * @param {number} ply
 */
function search({ state, game, signal }, ply) {
  const limits = { max_moves: Number(state.maxMoves || DEFAULTS.maxMoves), timeout_ms: SEARCH_MS };
  return ask("mate-search", { ...positionAt(game, ply), ...limits }, signal);
}

/** @param {GameContext} context */
function longerSearch({ state, status }) {
  if (Number(state.maxMoves) >= LONG_MATE_MOVES || !status.legal_moves.length) return [];
  const onclick = () => commit({ maxMoves: String(LONG_MATE_MOVES) });
  return [actions(button({ onclick }, "Look for a longer mate"))];
}

/**
 * @param {GameContext} context
 * @returns {Promise<Report>}
 */
export async function askMateSearch(context) {
  const { state, game } = context;
  const { answer, request } = await search(context, game.ply);
  const { summary, fen, line } = answer;
  if (answer.mate_within === null) {
    return { summary, request, details: answer.status === "no_mate" ? longerSearch(context) : [] };
  }
  // Under a length that is too short for the mate just found, its own moves would be wrong.
  const isPuzzleStart = game.ply === (state.start ?? game.pasted.length);
  if (isPuzzleStart && state.mateIn && Number(state.mateIn) < answer.mate_within) {
    amend({ mateIn: "" });
  }
  const keys = answer.keys.map((key) => moveChip(key));
  const details = [
    ...chipRow("First moves", keys),
    // Along the line, that question tells how each check is met, and why the last is not.
    ...lineRow("Line", { game, fen, line }, { question: "checkmate-check" }),
    ...patternRow(answer.patterns),
  ];
  return { summary, request, details, tone: "good", marks: marksOf(answer) };
}

/**
 * The moves that the puzzle at a ply allows: as many as were typed, else the shortest mate's.
 * @param {GameContext} context
 * @param {number} ply
 * @returns {Promise<{moves: number, noMate?: string}>}
 */
async function puzzleLength(context, ply) {
  const { mateIn, maxMoves } = context.state;
  if (mateIn) return { moves: Number(mateIn) };
  const { answer } = await search(context, ply);
  if (answer.mate_within !== null) return { moves: answer.mate_within };
  return { moves: Number(maxMoves || DEFAULTS.maxMoves), noMate: answer.summary };
}

/**
 * @param {GameContext} context
 * @returns {Promise<Report>}
 */
async function posePuzzle(context) {
  const { game, status } = context;
  if (!status.legal_moves.length) return { summary: status.summary };
  const { moves, noMate } = await puzzleLength(context, game.ply);
  if (noMate) {
    const summary = `${noMate} Play a move to see how it is met.`;
    return { summary, tone: "prompt", details: longerSearch(context) };
  }
  const side = sideName(readFen(status.fen).turn);
  return { summary: `${side} to play and mate in ${moves}. Your move.`, tone: "prompt" };
}

/**
 * @param {Game} game
 * @param {string} label
 * @param {number} ply
 */
function rewindButton(game, label, ply) {
  return button({ onclick: () => commit(withMoves({ ...game, ply }, [])) }, label);
}

/** @param {Game} game Whether the solver has moved, and the next move is the server's to make. */
export function isReplyDue({ puzzleStart, ply, moves }) {
  return puzzleStart !== null && ply === moves.length && (ply - puzzleStart) % 2 === 1;
}

/**
 * Judges the solver's last move, and plays the defence to it.
 * @param {GameContext} context
 * @returns {Promise<Report>}
 */
export async function askMoveCheck(context) {
  const { game, signal } = context;
  const start = game.puzzleStart ?? game.ply;
  if (game.ply === start) return posePuzzle(context);

  const earlierMoves = Math.floor((game.ply - start - 1) / 2);
  const ply = start + 2 * earlierMoves;
  const { moves } = await puzzleLength(context, start);
  // Play may go on after the moves have run out. Only a mate at once is then right.
  const left = earlierMoves ? Math.max(1, moves - earlierMoves) : moves;
  const move = game.moves[ply].uci;
  const input = { ...positionAt(game, ply), move, mate_in: left, timeout_ms: SEARCH_MS };
  const { answer, request } = await ask("move-check", input, signal);

  if (answer.reply && isReplyDue(game)) {
    await pause(REPLY_DELAY_MS, signal);
    amend(withMoves(game, [answer.reply.uci]));
  }

  const { summary, verdict, correct } = answer;
  const takeBack = rewindButton(game, "Take it back", ply);
  const startAgain = rewindButton(game, "Start again", start);
  if (!correct) {
    const details = [actions(takeBack, ...(earlierMoves ? [startAgain] : []))];
    return { summary, request, details, tone: correct === false ? "bad" : undefined };
  }
  const isSolversTurn = verdict === "mate_follows" && game.ply > ply + 1;
  const prompt = isSolversTurn ? ` Your move, with ${counted(left - 1, "move")} left.` : "";
  return { summary: summary + prompt, request, details: [actions(startAgain)], tone: "good" };
}
