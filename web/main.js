// Starts the page, and draws it again after every change of its state.

import { Failure, pause } from "./api.js";
import { listenToBoard } from "./board-input.js";
import { board } from "./board.js";
import { listenToEditor, putPaletteAway, stopEditing } from "./editing.js";
import { restoreFocus } from "./focus.js";
import { listenToForm, showForm } from "./form.js";
import { previewGame, showGame } from "./game-view.js";
import { showJudge } from "./judge-view.js";
import { NO_MARKS } from "./marks.js";
import { freezeMoves, listenToMoveList, step } from "./move-list.js";
import { stopPlaying } from "./playing.js";
import { showFailure, showWaiting } from "./report.js";
import { listenToShares, offerShares } from "./share.js";
import { travel, watchState } from "./store.js";
import { showTabs } from "./tabs.js";
import { forgetTypedMoves, listenToTypedMoves } from "./typed-moves.js";

/** @import { State } from "./state.js" */

const TYPING_PAUSE_MS = 250;
const UNFORESEEN = new Failure({ detail: "The page could not show the answer." }, true);

let drawing = new AbortController();
/** @type {State | undefined} */
let drawn;

/**
 * Takes away all that was about the state before, at once: no answer outlives its position.
 * @param {State} state
 */
function clear(state) {
  showWaiting("Waiting for the server…");
  offerShares();
  stopPlaying();
  stopEditing();
  freezeMoves();
  board.mark(NO_MARKS);
  if (!state.editing) putPaletteAway();
  const isSameScene = drawn?.position === state.position && drawn.question === state.question;
  if (!isSameScene) forgetTypedMoves();
  if (!isSameScene || drawn?.editing !== state.editing) board.lift(undefined);
}

/**
 * @param {State} state
 * @param {boolean} isTyping
 */
async function draw(state, isTyping) {
  drawing.abort();
  drawing = new AbortController();
  const { signal } = drawing;
  const isJudge = state.question === "judge";
  clear(state);
  drawn = state;
  showTabs(state);
  showForm(state);
  board.orient(state.flipped);
  if (!isJudge) previewGame(state);
  try {
    if (isTyping) await pause(TYPING_PAUSE_MS, signal);
    await (isJudge ? showJudge(state, signal) : showGame(state, signal));
  } catch (error) {
    if (signal.aborted) return;
    const isForeseen = error instanceof Failure;
    if (!isForeseen) reportError(error);
    showFailure(isForeseen ? error : UNFORESEEN, isTyping);
  }
  restoreFocus();
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
  /** @param {string} selector */
  const isIn = (selector) => target instanceof Element && target.closest(selector) !== null;
  if (event.defaultPrevented || altKey || isIn("textarea, [type=text], [type=number], dialog"))
    return;
  const key = event.key.toLowerCase();
  const isCommand = ctrlKey || metaKey;
  if (isCommand && key === "z") travel(shiftKey ? 1 : -1);
  else if (isCommand && key === "y") travel(1);
  else if (isCommand || isIn("input, select") || drawn?.editing) return;
  else if (key === "arrowleft") step(-1);
  else if (key === "arrowright") step(1);
  else return;
  event.preventDefault();
}

listenToBoard();
listenToEditor();
listenToForm();
listenToMoveList();
listenToShares();
listenToTypedMoves();
addEventListener("keydown", onShortcut);
watchState(draw);
