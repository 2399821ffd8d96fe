// Draws the board, and says what is on it.

import { byId, make } from "./dom.js";
import { FILES, RANKS, pieceImage, pieceName } from "./fen.js";
import { NO_MARKS, drawMarks } from "./marks.js";

/** @type {Record<string, string>} */
const REASONS = {
  own_piece: "is taken by its own piece",
  enemy_king: "holds the enemy king",
  exposes_king: "would leave its king in check from",
  attacked: "is attacked by",
  pinned: "is pinned by",
};

export class Board {
  grid = byId("board", HTMLElement);
  /** @type {import("./fen.js").Setup} */
  setup = { pieces: new Map(), turn: "w", castling: "-" };
  #flipped = false;
  #marks = NO_MARKS;
  /** @type {import("./api.js").Hold[]} */
  #holds = [];
  #cells = Array.from({ length: 64 }, () => make("div", { role: "gridcell", tabIndex: -1, className: "square" }));

  constructor() {
    this.grid.append(...RANKS.map((_, row) => make("div", { role: "row" }, ...this.#cells.slice(8 * row, 8 * row + 8))));
    this.#cells[56].tabIndex = 0;
    this.#draw();
  }

  /**
   * @param {import("./fen.js").Setup} setup
   * @param {import("./marks.js").Marks} marks
   * @param {import("./api.js").Hold[]} holds The squares that have something to explain.
   */
  show(setup, marks = NO_MARKS, holds = []) {
    [this.setup, this.#marks, this.#holds] = [setup, marks, holds];
    byId("turn", HTMLSelectElement).value = setup.turn;
    this.#draw();
  }

  /** @param {boolean} flipped */
  orient(flipped) {
    this.#flipped = flipped;
    this.#draw();
  }

  /** @param {string | undefined} square The one whose piece is in hand. */
  select(square) {
    for (const cell of this.#cells) cell.ariaSelected = String(cell.dataset.square === square);
  }

  /**
   * Moves the keyboard's focus, as the board is seen.
   * @param {HTMLElement} cell
   * @param {number} across
   * @param {number} down
   */
  focusFrom(cell, across, down) {
    const index = this.#cells.findIndex((each) => each === cell);
    const within = (/** @type {number} */ line) => Math.max(0, Math.min(7, line));
    const next = this.#cells[8 * within((index >> 3) + down) + within((index & 7) + across)];
    for (const each of this.#cells) each.tabIndex = each === next ? 0 : -1;
    next.focus({ preventScroll: !across && !down });
  }

  /** @param {string | undefined} square Shows who holds it, if anyone does. */
  point(square) {
    const hold = this.#holds.find((each) => each.square === square);
    this.highlight(hold?.by.map((by) => `B${by}${square}`) ?? []);
    this.say(hold ? `${this.#explain(hold)}.` : this.#holds.length ? "Point at a marked square to see why." : "");
  }

  /** @param {string[]} arrows Drawn on top of the answer's own. */
  highlight(arrows) {
    const marks = { ...this.#marks, arrows: [...this.#marks.arrows, ...arrows] };
    byId("marks", SVGSVGElement).replaceChildren(...drawMarks(marks, this.#flipped));
  }

  /** @param {string} text */
  say(text) {
    const status = byId("board-status", HTMLElement);
    if (status.textContent !== text) status.textContent = text;
  }

  /** @param {import("./api.js").Hold} hold */
  #explain({ square, reason = "pinned", by }) {
    const pieces = by.map((from) => `the ${pieceName(this.setup.pieces.get(from) ?? "p")} on ${from}`);
    return `${square} ${REASONS[reason]} ${pieces.join(" and ")}`.trim();
  }

  #draw() {
    this.#cells.forEach((cell, seen) => {
      const index = this.#flipped ? 63 - seen : seen;
      const [file, rank] = [FILES[index & 7], RANKS[index >> 3]];
      const square = file + rank;
      const piece = this.setup.pieces.get(square);
      const hold = this.#holds.find((each) => each.square === square);
      cell.dataset.square = square;
      if (seen >= 56) cell.dataset.file = file;
      if (seen % 8 === 7) cell.dataset.rank = rank;
      cell.ariaLabel = `${square}, ${piece ? pieceName(piece) : "empty"}${hold ? `; ${this.#explain(hold)}` : ""}`;
      cell.classList.toggle("dark", ((index >> 3) + index) % 2 === 1);
      cell.classList.toggle("check", this.#marks.check === square);
      cell.classList.toggle("last", this.#marks.lastMove?.includes(square) ?? false);
      const image = piece && pieceImage(piece);
      if (image !== cell.querySelector("img")?.getAttribute("src")) {
        cell.replaceChildren(...(image ? [make("img", { src: image, alt: "" })] : []));
      }
    });
    this.point(undefined);
  }
}
