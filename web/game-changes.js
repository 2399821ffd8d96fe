// The changes to the state that step through a game, play in it, and look at a line.

import { uciOf } from "./game.js";
import { NO_LINE } from "./state.js";

/** @import { Game } from "./game.js" */
/** @import { Changes } from "./state.js" */

/**
 * Every move of the board comes through here, so that a puzzle's start keeps up with it. A step to
 * before the start moves the start. Under another question, a step ends the puzzle, and the next
 * one starts from there.
 * @param {Game} game
 * @param {number} ply
 * @returns {Changes}
 */
export function atPly({ puzzleStart }, ply) {
  if (puzzleStart === null) return { ply, start: ply, mateIn: "" };
  return { ply, start: Math.min(puzzleStart, ply) };
}

/**
 * @param {Game} game
 * @param {number} from
 * @param {string[]} next In UCI.
 * @returns {string} The moves on show from that ply to the board's, and then the next ones.
 */
const movesSince = (game, from, next) =>
  [...uciOf(game.moves.slice(from, game.ply)), ...next].join(" ");

/**
 * Lays a line over the game, from the position on the board.
 * @param {Game} game
 * @param {string[]} line In UCI.
 * @param {number} shown How many of its moves the board shows.
 * @returns {Changes}
 */
export function withLine(game, line, shown) {
  const fork = Math.min(game.fork ?? game.ply, game.ply);
  return { fork, line: movesSince(game, fork, line), ...atPly(game, game.ply + shown) };
}

/**
 * Plays moves in place of whatever followed the position on the board. While a line is on show
 * they go into the line, since the game's own moves are out of sight.
 * @param {Game} game
 * @param {string[]} moves In UCI.
 * @returns {Changes}
 */
export function withMoves(game, moves) {
  if (game.fork !== null) return withLine(game, moves, moves.length);
  const branch = Math.min(game.branch, game.ply);
  return {
    branch,
    moves: movesSince(game, branch, moves),
    ...atPly(game, game.ply + moves.length),
  };
}

/**
 * @param {Game} game
 * @param {number} ply
 * @returns {Changes} With no line laid over the game.
 */
export function backInGame(game, ply = game.fork ?? game.ply) {
  return { ...NO_LINE, ...atPly(game, ply) };
}

/**
 * @param {Game} game
 * @param {number} ply
 * @returns {Changes} With no line, and no moves but the pasted ones.
 */
export function backInPasted(game, ply = game.branch) {
  return { ...backInGame(game, ply), branch: null, moves: "" };
}
