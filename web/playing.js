// The board while playing: only legal moves are made, and the pasted text is never touched.

import { Failure, ask } from "./api.js";
import { EXPLAINING, setMode } from "./board-input.js";
import { board } from "./board.js";
import { colorOf, piecesAfter, sideName } from "./fen.js";
import { atPly, withMoves } from "./game-changes.js";
import { uciOf } from "./game.js";
import { askPromotion, closePromotion } from "./promotion.js";
import { amend, commit, currentState } from "./store.js";
import { sendTypedMovesTo } from "./typed-moves.js";
import { inPageWords } from "./wording.js";

/** @import { Mode } from "./board-input.js" */
/** @import { Game } from "./game.js" */
/** @import { GameStatus, Move } from "./wire.js" */

/**
 * The squares that a piece may be put on to make a move. A king castles on its rook's square too.
 * @param {Move} move
 */
function targetsOf({ uci, san }) {
  const to = uci.slice(2, 4);
  // In Chess960, UCI already has the king go to its rook.
  if (!san.startsWith("O-O") || board.scene.setup.pieces.has(to)) return [to];
  return [to, (san.startsWith("O-O-O") ? "a" : "h") + to[1]];
}

/** @param {string} square Makes its piece the knight asked about, if that is the question. */
function chooseKnight(square) {
  const { question, knight } = currentState();
  const isKnight = board.scene.setup.pieces.get(square)?.toLowerCase() === "n";
  const chooses = question === "knight-escapes" && isKnight;
  if (chooses && knight !== square) amend({ knight: square });
  return chooses;
}

/** @implements {Mode} */
class Playing {
  #game;
  #status;
  #signal;

  /**
   * @param {Game} game
   * @param {GameStatus} status Of the position on the board.
   * @param {AbortSignal} signal Aborted when the state changes.
   */
  constructor(game, status, signal) {
    this.#game = game;
    this.#status = status;
    this.#signal = signal;
  }

  /** @param {string} square */
  tap(square) {
    const from = board.lifted;
    if (from && this.#movesBetween(from, square).length) return this.drop(from, square);
    board.lift(undefined);
    board.explain(square);
    if (from === square) return;
    const isLifted = this.grab(square);
    if (chooseKnight(square) || isLifted || board.holdOn(square)) return;
    if (from) this.drop(from, square);
    else if (board.scene.setup.pieces.has(square)) board.refuse(this.#whyNotLifted());
  }

  /** @param {string} square */
  grab(square) {
    const { pieces, turn } = board.scene.setup;
    const piece = pieces.get(square);
    if (!piece || colorOf(piece) !== turn || !this.#status.legal_moves.length) return false;
    const moves = this.#status.legal_moves.filter(({ uci }) => uci.startsWith(square));
    board.lift(square, moves.flatMap(targetsOf));
    return true;
  }

  /**
   * @param {string} from
   * @param {string | undefined} to
   */
  drop(from, to) {
    board.lift(undefined);
    if (!to) return;
    const moves = this.#movesBetween(from, to);
    if (moves.length === 0) this.read(from + to).then((line) => this.play(line));
    else if (moves.length === 1) this.play([moves[0].uci]);
    else askPromotion(board.scene.setup.turn, (role) => this.play([from + to + role]));
  }

  /**
   * The server reads the moves, or says why they cannot be played.
   * @param {string} text
   * @returns {Promise<string[]>} In UCI.
   */
  async read(text) {
    const input = { fen: this.#status.fen, moves: text, piece_letters: currentState().letters };
    try {
      return uciOf((await ask("game-status", input, this.#signal)).answer.moves);
    } catch (error) {
      if (this.#signal.aborted) return [];
      if (!(error instanceof Failure)) throw error;
      board.refuse(inPageWords(error.problem).replace(/^Move \d+\.+ /, ""));
      return [];
    }
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #movesBetween(from, to) {
    return this.#status.legal_moves.filter(
      (move) => move.uci.startsWith(from) && targetsOf(move).includes(to),
    );
  }

  #whyNotLifted() {
    if (!this.#status.legal_moves.length) return "The game is over. Step back, or choose Edit.";
    return `It is ${sideName(board.scene.setup.turn)}'s move.`;
  }

  /** @param {string[]} line In UCI. */
  play(line) {
    if (!line.length) return;
    const game = this.#game;
    const state = currentState();
    const from = line[0].slice(0, 2);
    const to = line[0].slice(2, 4);
    // The piece lands at once. What else the move does shows when the server has answered.
    const { setup } = board.scene;
    board.show({ setup: { ...setup, pieces: piecesAfter(setup, from, to) }, lastMove: line[0] });

    const knight = state.knight === from ? to : state.knight;
    // The list's own next move leaves the rest of the list, except where that is a puzzle's answer.
    const isStep = game.puzzleStart === null && line.join() === game.moves[game.ply]?.uci;
    if (isStep) amend({ ...atPly(game, game.ply + 1), knight });
    else commit({ ...withMoves(game, line), knight });
  }
}

/**
 * @param {Game} game
 * @param {GameStatus} status Of the position on the board.
 * @param {AbortSignal} signal Aborted when the state changes.
 */
export function startPlaying(game, status, signal) {
  const playing = new Playing(game, status, signal);
  setMode(playing);
  sendTypedMovesTo(playing);
}

/** For a board that is not legal chess, such as a drill without kings. */
export function startDrill() {
  setMode({
    ...EXPLAINING,
    tap(square) {
      board.explain(square);
      if (chooseKnight(square) || board.holdOn(square)) return;
      board.say("No game can be played from here. Choose Edit to move pieces.");
    },
  });
}

export function stopPlaying() {
  setMode(EXPLAINING);
  closePromotion();
  sendTypedMovesTo(undefined);
}
