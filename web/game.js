// The game that a state describes, as the server reads it, and the changes that moves make to it.

import { Failure, ask } from "./api.js";
import { isFen } from "./fen.js";

/** @import { Setup } from "./fen.js" */
/** @import { Changes, State } from "./state.js" */
/** @import { GameStatus, Move, Note } from "./wire.js" */

/**
 * @typedef {object} Game
 * @property {string} firstFen
 * @property {Move[]} pasted The moves of the pasted game.
 * @property {Move[]} moves The pasted moves up to `branch`, then those played on the board.
 * @property {number} branch
 * @property {number} ply The one on the board.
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
  let moves = pasted;
  let branch = pasted.length;
  if (state.moves) {
    const kept = uciOf(pasted.slice(0, state.branch ?? undefined));
    try {
      const played = positionAfter(firstFen, [...kept, state.moves]);
      moves = (await ask("game-status", played, signal)).answer.moves;
      branch = kept.length;
    } catch (error) {
      // A link can hold any move. The pasted game is still worth showing.
      if (!(error instanceof Failure) || error.mayPass) throw error;
      warnings.push(error.problem);
    }
  }
  const ply = Math.min(state.ply ?? Infinity, moves.length);
  return { firstFen, pasted, moves, branch, ply, warnings };
}

/** @param {Game} game Whether the moves on the board left the pasted game before its end. */
export const hasLeftPasted = (game) => game.branch < game.pasted.length;

/**
 * @param {Game} game
 * @param {string[]} line In UCI. It replaces whatever followed the position on the board.
 * @param {number} shown How many of its moves the board shows.
 * @returns {Changes}
 */
export function withLine(game, line, shown) {
  const branch = Math.min(game.branch, game.ply);
  const own = uciOf(game.moves.slice(branch, game.ply));
  return { branch, moves: [...own, ...line].join(" "), ply: game.ply + shown };
}

/**
 * @param {Game} game
 * @param {number} ply
 * @returns {Changes} Back in the pasted game.
 */
export function backInPasted(game, ply = game.branch) {
  return { branch: null, moves: "", ply, start: ply };
}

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
