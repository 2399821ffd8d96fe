// Mouse, touch and keyboard on the board and the palette.

import { byId, make } from "./dom.js";
import { pieceImage, pieceName } from "./fen.js";

const PIECES = [..."KQRBNPkqrbnp"];
const ERASER = "";
const DRAG_PIXELS = 6;
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [-7, 0], End: [7, 0] };

/**
 * @typedef {object} Actions
 * @property {(square: string, piece: string) => void} place An empty `piece` clears the square.
 * @property {(from: string, to: string) => void} move
 * @property {(square: string) => boolean} choose A piece was tapped. True if that was all the tap was for.
 */

/** @param {EventTarget | null} target */
function cellOf(target) {
  const cell = target instanceof Element ? target.closest(".square") : null;
  return cell instanceof HTMLElement ? cell : undefined;
}

/**
 * @param {import("./board.js").Board} board
 * @param {Actions} actions
 */
export function listen(board, actions) {
  /** @type {string | undefined} */
  let tool;
  /** @type {string | undefined} */
  let lifted;

  /** @param {string | undefined} square */
  function lift(square) {
    lifted = square;
    board.select(square);
  }

  /** @param {string} square */
  function activate(square) {
    const [from, piece] = [lifted, board.setup.pieces.get(square)];
    lift(undefined);
    if (tool !== undefined) actions.place(square, piece === tool ? ERASER : tool);
    else if (from && from !== square) actions.move(from, square);
    else if (!from && piece && !actions.choose(square)) lift(square);
  }

  const buttons = [...PIECES, ERASER].map((piece) => {
    const label = piece ? `Place a ${pieceName(piece)}` : "Remove pieces";
    const face = piece ? make("img", { src: pieceImage(piece), alt: "" }) : "✕";
    const button = make("button", { type: "button", title: label, ariaLabel: label, ariaPressed: "false" }, face);
    button.onclick = () => {
      tool = tool === piece ? undefined : piece;
      lift(undefined);
      for (const each of buttons) each.ariaPressed = String(each === button && tool !== undefined);
      board.say(tool === undefined ? "" : `${label}: tap squares. Tap the button again to stop.`);
    };
    return button;
  });
  byId("palette", HTMLElement).append(...buttons);

  // A screen reader activates a square with a click alone, so taps are clicks and only drags are pointer events.
  let dragged = false;
  board.grid.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    if (!cell?.dataset.square || dragged) return;
    board.focusFrom(cell, 0, 0);
    activate(cell.dataset.square);
  });

  board.grid.addEventListener("pointerdown", (down) => {
    const cell = cellOf(down.target);
    const [from, image] = [cell?.dataset.square, cell?.querySelector("img")];
    if (!from || !image || tool !== undefined || down.button !== 0) return;
    const gesture = new AbortController();
    const follow = (/** @type {PointerEvent} */ event) => {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      dragged ||= Math.hypot(x, y) > DRAG_PIXELS;
      image.classList.toggle("dragged", dragged);
      if (dragged) image.style.translate = `${x}px ${y}px`;
    };
    const drop = (/** @type {PointerEvent} */ event) => {
      gesture.abort();
      image.style.translate = "";
      image.classList.remove("dragged");
      if (!dragged) return;
      // The click that ends a drag comes before this timer.
      setTimeout(() => (dragged = false));
      const to = cellOf(document.elementFromPoint(event.clientX, event.clientY))?.dataset.square;
      if (event.type === "pointercancel" || !to) return;
      if (to === from) return activate(from);
      lift(undefined);
      actions.move(from, to);
    };
    addEventListener("pointermove", follow, { signal: gesture.signal });
    addEventListener("pointerup", drop, { signal: gesture.signal });
    addEventListener("pointercancel", drop, { signal: gesture.signal });
  });

  board.grid.addEventListener("keydown", (event) => {
    const cell = cellOf(event.target);
    const square = cell?.dataset.square;
    if (!cell || !square || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in STEPS) board.focusFrom(cell, ...STEPS[event.key]);
    else if (event.key === "Enter" || event.key === " ") activate(square);
    else if (event.key === "Escape") lift(undefined);
    else if (event.key === "Delete" || event.key === "Backspace") actions.place(square, ERASER);
    else if (PIECES.includes(event.key)) actions.place(square, event.key);
    else return;
    event.preventDefault();
  });

  for (const type of ["pointerover", "focusin"]) {
    board.grid.addEventListener(type, (event) => board.point(cellOf(event.target)?.dataset.square));
  }
  board.grid.addEventListener("mouseleave", () => board.point(undefined));
}
