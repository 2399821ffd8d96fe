// The board while playing: only legal moves are made, and the pasted text is never touched.

import { Failure, ask } from "./api.js";
import { EXPLAINING, setMode } from "./board-input.js";
import { board } from "./board.js";
import { byId } from "./dom.js";
import { colorOf, piecesAfter, sideName } from "./fen.js";
import { atPly, withMoves } from "./game-changes.js";
import { askPromotion, closePromotion } from "./promotion.js";
import { amend, commit, currentState } from "./store.js";
import { inPageWords } from "./wording.js";

/** @import { Mode } from "./board-input.js" */
/** @import { Game } from "./game.js" */
/** @import { GameStatus } from "./wire.js" */

const moveBox = byId("move", HTMLInputElement);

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
    if (from && this.#movesFrom(from + square).length) return this.drop(from, square);
    board.lift(undefined);
    board.explain(square);
    if (from === square) return;
    const isLifted = this.grab(square);
    if (chooseKnight(square) || isLifted || board.holdOn(square)) return;
    if (from) this.drop(from, square);
    else if (board.scene.setup.pieces.has(square)) board.say(this.#whyNotLifted());
  }

  /** @param {string} square */
  grab(square) {
    const { pieces, turn } = board.scene.setup;
    const piece = pieces.get(square);
    if (!piece || colorOf(piece) !== turn || !this.#status.legal_moves.length) return false;
    const targets = this.#movesFrom(square).map(({ uci }) => uci.slice(2, 4));
    board.lift(square, targets);
    return true;
  }

  /**
   * @param {string} from
   * @param {string | undefined} to
   */
  drop(from, to) {
    board.lift(undefined);
    if (!to) return;
    const moves = this.#movesFrom(from + to);
    if (moves.length === 0) this.playText(from + to);
    else if (moves.length === 1) this.#play(moves[0].uci);
    else askPromotion(board.scene.setup.turn, (role) => this.#play(from + to + role));
  }

  /**
   * The server reads the move, or says why it cannot be played.
   * @param {string} text
   */
  async playText(text) {
    const input = { fen: this.#status.fen, moves: [text], piece_letters: currentState().letters };
    try {
      const { answer } = await ask("game-status", input, this.#signal);
      this.#play(...answer.moves.map(({ uci }) => uci));
    } catch (error) {
      if (this.#signal.aborted) return;
      if (!(error instanceof Failure)) throw error;
      moveBox.ariaInvalid = String(text === moveBox.value);
      board.say(inPageWords(error.problem).replace(/^Move \d+\.+ /, ""));
    }
  }

  /** @param {string} start The first square of a move, or both. */
  #movesFrom(start) {
    return this.#status.legal_moves.filter(({ uci }) => uci.startsWith(start));
  }

  #whyNotLifted() {
    if (!this.#status.legal_moves.length) return "The game is over. Step back, or choose Edit.";
    return `It is ${sideName(board.scene.setup.turn)}'s move.`;
  }

  /** @param {string[]} line In UCI. */
  #play(...line) {
    if (!line.length) return;
    const game = this.#game;
    const state = currentState();
    const from = line[0].slice(0, 2);
    const to = line[0].slice(2, 4);
    // The piece lands at once. What else the move does shows when the server has answered.
    const { setup } = board.scene;
    board.show({ setup: { ...setup, pieces: piecesAfter(setup, from, to) }, lastMove: line[0] });
    moveBox.value = "";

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
  moveBox.oninput = () => (moveBox.ariaInvalid = "false");
  moveBox.onkeydown = ({ key }) => {
    if (key === "Enter" && moveBox.value.trim()) playing.playText(moveBox.value);
  };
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
  moveBox.onkeydown = null;
  moveBox.ariaInvalid = "false";
}
