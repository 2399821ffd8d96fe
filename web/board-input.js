// Turns the mouse, touch and the keyboard on the board into taps, drops and keys.

import { board } from "./board.js";

/**
 * What the board does with them: playing, editing, or only explaining.
 * @typedef {object} Mode
 * @property {(square: string) => void} tap
 * @property {(square: string) => boolean} grab Lifts the piece, if it may be dragged.
 * @property {(from: string, to: string | undefined) => void} drop No `to` is off the board.
 * @property {(square: string, key: string) => boolean} [press] True if the key meant something.
 */

const DRAG_PIXELS = 6;

/** @type {Record<string, [across: number, down: number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
};

/** @type {Mode} */
export const EXPLAINING = {
  tap: (square) => board.explain(square),
  grab: () => false,
  drop: () => {},
};

let mode = EXPLAINING;
/** Whether the next click is only the end of a drag. */
let isDragEnding = false;

/** @param {Mode} next */
export function setMode(next) {
  mode = next;
  board.grid.classList.toggle("movable", next !== EXPLAINING);
}

/** @param {EventTarget | null} target */
function cellOf(target) {
  const cell = target instanceof Element ? target.closest(".square") : null;
  return cell instanceof HTMLElement ? cell : undefined;
}

// A screen reader activates a square with a click alone, so taps are clicks.
/** @param {MouseEvent} event */
function onClick(event) {
  const cell = cellOf(event.target);
  if (!cell?.dataset.square || isDragEnding) return;
  board.focusFrom(cell, 0, 0);
  mode.tap(cell.dataset.square);
}

/** @param {PointerEvent} down */
function onPointerDown(down) {
  // On a busy machine, the next press can overtake the timer that ends a drag.
  isDragEnding = false;
  const cell = cellOf(down.target);
  const from = cell?.dataset.square;
  const image = cell?.querySelector("img");
  if (!from || !image || down.button !== 0 || !down.isPrimary) return;
  const gesture = new AbortController();
  let isDragging = false;

  /** @param {PointerEvent} event */
  const follow = (event) => {
    const x = event.clientX - down.clientX;
    const y = event.clientY - down.clientY;
    isDragging ||= Math.hypot(x, y) > DRAG_PIXELS && mode.grab(from);
    image.classList.toggle("dragged", isDragging);
    if (isDragging) image.style.translate = `${x}px ${y}px`;
  };

  /** @param {PointerEvent} event */
  const release = (event) => {
    gesture.abort();
    image.style.translate = "";
    image.classList.remove("dragged");
    if (!isDragging) return;
    // The click that ends a drag comes before this timer.
    isDragEnding = true;
    setTimeout(() => (isDragEnding = false));
    const to = cellOf(document.elementFromPoint(event.clientX, event.clientY))?.dataset.square;
    // The piece is no longer in hand if the position changed during the drag.
    if (event.type === "pointerup" && to !== from && board.lifted === from) mode.drop(from, to);
  };

  addEventListener("pointermove", follow, { signal: gesture.signal });
  addEventListener("pointerup", release, { signal: gesture.signal });
  addEventListener("pointercancel", release, { signal: gesture.signal });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const cell = cellOf(event.target);
  const square = cell?.dataset.square;
  if (!cell || !square || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in STEPS) board.focusFrom(cell, ...STEPS[event.key]);
  else if (event.key === "Enter" || event.key === " ") mode.tap(square);
  else if (event.key === "Escape") board.lift(undefined);
  else if (!mode.press?.(square, event.key)) return;
  event.preventDefault();
}

export function listenToBoard() {
  /** @param {Event} event */
  const explain = (event) => board.explain(cellOf(event.target)?.dataset.square);
  board.grid.addEventListener("click", onClick);
  board.grid.addEventListener("pointerdown", onPointerDown);
  board.grid.addEventListener("keydown", onKey);
  board.grid.addEventListener("focusin", explain);
  board.grid.addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse" && board.marks.holds.length) explain(event);
  });
  board.grid.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse" && board.marks.holds.length) board.explain(undefined);
  });
}
