// Shows the game: first its board and its moves, and then the answer to the question about it.

import { Failure, ask } from "./api.js";
import { askMatePossible, askStatus } from "./ask-game.js";
import { askCheckmate, askKnightEscapes, askMateCount, withMateExplained } from "./ask-position.js";
import { askMateSearch, askMoveCheck, isReplyDue } from "./ask-puzzle.js";
import { askReview } from "./ask-review.js";
import { board } from "./board.js";
import { startEditing } from "./editing.js";
import { findSetup, isFen, pieceOf, readFen, sideName, squaresOf, writeFen } from "./fen.js";
import { pastedPosition, positionAt, readGame } from "./game.js";
import { NO_MARKS, withHint } from "./marks.js";
import { showMoves } from "./move-list.js";
import { startDrill, startPlaying } from "./playing.js";
import { showReport, showWaiting } from "./report.js";
import { offerShares } from "./share.js";

/** @import { Setup } from "./fen.js" */
/** @import { Game, GameContext } from "./game.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Report } from "./report.js" */
/** @import { State } from "./state.js" */
/** @import { GameStatus } from "./wire.js" */

/** @type {Record<string, (context: GameContext) => Promise<Report>>} */
const QUESTIONS = {
  "mate-count": askMateCount,
  "checkmate-check": askCheckmate,
  "knight-escapes": askKnightEscapes,
  "mate-search": askMateSearch,
  "move-check": askMoveCheck,
  "game-status": askStatus,
  "mate-possible": askMatePossible,
  "game-review": askReview,
};

const NOTHING_TO_EDIT = "There is no position to edit. Mend the text, or press Clear.";

/** @param {State} state The board of its FEN, which can be drawn without the server. */
const pastedSetup = ({ position, moves, line, ply }) =>
  isFen(position) && !moves && !line && !ply ? findSetup(position) : undefined;

/**
 * Draws what it can at once, so that editing never waits for the server.
 * @param {State} state
 */
export function previewGame(state) {
  const setup = pastedSetup(state);
  if (!setup) return board.fade();
  board.show({ setup });
  mark(state, NO_MARKS);
  if (state.editing) startEditing();
}

/** @param {GameStatus} status */
function standing({ result, reason, claims, check, fen }) {
  if (result) {
    const cause = reason?.replace("seventyfive", "75").replace("_", " ");
    return `${result.replaceAll("1/2", "½")} by ${cause}.`;
  }
  const notes = [...(check ? ["in check"] : []), ...(claims.length ? ["may claim a draw"] : [])];
  return `${[`${sideName(readFen(fen).turn)} to move`, ...notes].join(", ")}.`;
}

/**
 * @param {State} state
 * @param {Marks | undefined} marks
 * @param {string} caption
 */
function mark({ editing }, marks = NO_MARKS, caption = "") {
  board.mark(marks, editing ? "Drag pieces, or pick one to place." : withHint(caption, marks));
}

/**
 * @param {State} state
 * @param {Game} game
 * @param {GameStatus} status
 */
function showPosition(state, game, status) {
  const pasted = pastedSetup(state);
  // The server leaves out an en passant square that no pawn may use; the editor must not.
  const isEdited = pasted && state.editing && state.position === writeFen(pasted);
  const setup = isEdited ? pasted : readFen(status.fen);
  const check = status.check ? squaresOf(setup, pieceOf(setup.turn, "k"))[0] : undefined;
  board.show({ setup, check, lastMove: game.moves[game.ply - 1]?.uci });
  mark(state, NO_MARKS, standing(status));
  return setup;
}

/**
 * A knight has its answer on any board, even one without kings.
 * @param {State} state
 * @param {Setup} setup
 * @param {AbortSignal} signal
 */
async function showDrill(state, setup, signal) {
  const report = await askKnightEscapes({ state, setup, position: pastedPosition(state), signal });
  signal.throwIfAborted();
  mark(state, report.marks);
  showReport(report);
  offerShares({ request: report.request });
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 * @returns {Promise<Game | undefined>} Nothing if it was a drill, which has been shown.
 */
async function readGameOrDrill(state, signal) {
  try {
    return await readGame(state, signal);
  } catch (error) {
    signal.throwIfAborted();
    showMoves(undefined);
    const setup = pastedSetup(state);
    if (!setup && state.editing) board.mark(NO_MARKS, NOTHING_TO_EDIT);
    const isIllegal = error instanceof Failure && error.problem.code === "illegal_position";
    if (!setup || !isIllegal) throw error;
    if (!state.editing) startDrill();
    if (state.question !== "knight-escapes") throw error;
    await showDrill(state, setup, signal);
  }
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export async function showGame(state, signal) {
  const game = await readGameOrDrill(state, signal);
  if (!game) return;
  showMoves(game);
  const position = positionAt(game);
  const { answer: status } = await ask("game-status", position, signal);
  const setup = showPosition(state, game, status);
  if (state.editing) startEditing();
  else if (!isReplyDue(game)) startPlaying(game, status, signal);

  showWaiting("Thinking…");
  const context = { state, game, status, setup, position, signal };
  let report = await QUESTIONS[state.question](context);
  const hasOwnMarks = ["checkmate-check", "knight-escapes"].includes(state.question);
  if (status.reason === "checkmate" && !hasOwnMarks) {
    report = await withMateExplained(report, context);
  }
  signal.throwIfAborted();
  // The server had no defence to play, so the board is the visitor's again.
  if (!state.editing && isReplyDue(game)) startPlaying(game, status, signal);
  mark(state, report.marks, standing(status));
  showReport({ ...report, warnings: [...game.warnings, ...(report.warnings ?? [])] });
  offerShares({ request: report.request, game });
}
