// The game that a state describes, as the server reads it.

import { Failure, ask } from "./api.js";
import { isFen } from "./fen.js";

/** @import { Setup } from "./fen.js" */
/** @import { State } from "./state.js" */
/** @import { GameStatus, Move, Note } from "./wire.js" */

/**
 * @typedef {object} Game
 * @property {string} firstFen
 * @property {Move[]} pasted The moves of the pasted game.
 * @property {Move[]} played The pasted moves up to `branch`, then those played on the board.
 * @property {number} branch
 * @property {Move[]} moves Those on show: the played moves up to `fork`, then an answer's line.
 * @property {number | null} fork Null if no line is on show.
 * @property {number} ply The one on the board.
 * @property {number | null} puzzleStart Null unless a puzzle is being solved.
 * @property {Note[]} warnings What was assumed or repaired in reading it.
 */

/**
 * What a question about a game is asked with.
 * @typedef {object} GameContext
 * @property {State} state
 * @property {Game} game
 * @property {GameStatus} status Of the position on the board.
 * @property {Setup} setup That position's pieces.
 * @property {object} position That position, as a request's fields.
 * @property {AbortSignal} signal
 */

/** @param {Move[]} moves */
export const uciOf = (moves) => moves.map(({ uci }) => uci);

/** @param {State} state */
export function pastedPosition({ position, letters, chess960 }) {
  const options = { chess960: chess960 || undefined };
  if (!position.trim()) return { moves: [], ...options };
  if (isFen(position)) return { fen: position, ...options };
  return { pgn: position, piece_letters: letters, ...options };
}

/**
 * The request fields for a position. They hold the moves that led there, since repetitions count.
 * @param {string} fen
 * @param {string[]} moves
 */
export const positionAfter = (fen, moves) => ({ fen, moves: moves.join(" ") || undefined });

/**
 * @param {Game} game
 * @param {number} ply
 */
export function positionAt(game, ply = game.ply) {
  return positionAfter(game.firstFen, uciOf(game.moves.slice(0, ply)));
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function readGame(state, signal) {
  const { answer } = await ask("game-status", pastedPosition(state), signal);
  const { first_fen: firstFen, moves: pasted, warnings } = answer;

  /**
   * @param {Move[]} trunk
   * @param {number | null} ply Where the text's moves leave it; null is its end.
   * @param {string} text
   */
  async function graft(trunk, ply, text) {
    const kept = trunk.slice(0, ply ?? undefined);
    if (!text) return { moves: kept, from: kept.length };
    try {
      const grafted = positionAfter(firstFen, [...uciOf(kept), text]);
      return { moves: (await ask("game-status", grafted, signal)).answer.moves, from: kept.length };
    } catch (error) {
      // A link can hold any move. The rest of the game is still worth showing.
      if (!(error instanceof Failure) || error.mayPass) throw error;
      warnings.push(error.problem);
      return { moves: trunk, from: trunk.length };
    }
  }

  const { moves: played, from: branch } = await graft(
    pasted,
    state.moves ? state.branch : null,
    state.moves,
  );
  const { moves, from } = await graft(played, state.fork, state.line);
  const fork = state.fork === null ? null : from;
  const ply = Math.min(state.ply ?? Infinity, moves.length);
  const isPuzzle = state.question === "move-check";
  const puzzleStart = isPuzzle ? Math.min(state.start ?? pasted.length, ply) : null;
  return { firstFen, pasted, played, branch, moves, fork, ply, puzzleStart, warnings };
}

/** @param {Game} game Whether the moves on the board left the pasted game before its end. */
export const hasLeftPasted = (game) => game.branch < game.pasted.length;

/**
 * @param {Game} game
 * @param {number} ply The one that the move is played from.
 * @returns {{number: number, isWhite: boolean}}
 */
function turnAt({ firstFen }, ply) {
  const [, turn, , , , firstNumber] = firstFen.split(" ");
  const fromWhite = ply + Number(turn === "b");
  return { number: Number(firstNumber) + Math.floor(fromWhite / 2), isWhite: fromWhite % 2 === 0 };
}

/**
 * "12. Nf3", "Nf6", or "12… Nf6" where Black's move has no move of White's before it.
 * @param {Game} game
 * @param {number} ply The one that the move is played from.
 * @param {Move} move
 * @param {boolean} standsFirst
 */
export function moveLabel(game, ply, { san }, standsFirst) {
  const { number, isWhite } = turnAt(game, ply);
  if (isWhite) return `${number}. ${san}`;
  return standsFirst ? `${number}… ${san}` : san;
}
