// Everything that the page remembers. What it shows follows from this and the server's answers.

/**
 * A ply counts the moves played from the game's first position.
 *
 * @typedef {object} State
 * @property {string} question A question's route, or "judge".
 * @property {string} position The FEN, PGN or link as it was pasted. Playing never changes it.
 * @property {string} letters The language of the piece letters in pasted and typed moves.
 * @property {boolean} chess960
 * @property {string} moves The moves played on the board, with spaces between them.
 * @property {number | null} branch The ply at which they leave the pasted game; null is its end.
 * @property {string} line An answer's line, which is laid over the game and changes none of it.
 * @property {number | null} fork The ply at which that line leaves the game; null if there is none.
 * @property {number | null} ply The ply on the board; null is the last.
 * @property {boolean} editing
 * @property {boolean} flipped
 * @property {string} knight The square of the knight asked about.
 * @property {string} maxMoves
 * @property {string} mateIn The length of the puzzle; empty for the shortest mate there is.
 * @property {number | null} start The puzzle's first ply; null is the pasted game's end.
 * @property {string} flagged "mover", "white", "black" or "nobody".
 * @property {string} problem The judge's problem.
 * @property {string} text The judge's input.
 * @property {string} yours The output to compare.
 * @property {number | null} case The open case, from 1; null is the first that differs.
 */

/** @typedef {Partial<State>} Changes */

/**
 * Links leave out what equals these, so to change one is to change what old links mean.
 * @type {Readonly<State>}
 */
export const DEFAULTS = {
  question: "mate-count",
  position: "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1",
  letters: "en",
  chess960: false,
  moves: "",
  branch: null,
  line: "",
  fork: null,
  ply: null,
  editing: false,
  flipped: false,
  knight: "",
  maxMoves: "5",
  mateIn: "",
  start: null,
  flagged: "mover",
  problem: "mate-count",
  text: "",
  yours: "",
  case: null,
};

/** @type {Changes} */
export const NO_LINE = { line: "", fork: null };

/**
 * What belonged to the old position, and must not outlive it.
 * @type {Changes}
 */
export const NEW_GAME = {
  ...NO_LINE,
  moves: "",
  branch: null,
  ply: null,
  knight: "",
  mateIn: "",
  start: null,
};

/** The questions under each tab, and their names. */
export const TABS = {
  Position: {
    "mate-count": "Mates in one",
    "checkmate-check": "Is it mate?",
    "knight-escapes": "Knight escapes",
  },
  Puzzle: { "mate-search": "Find a mate", "move-check": "Solve it yourself" },
  Game: { "game-status": "Status", "mate-possible": "Fallen flag", "game-review": "Review" },
  Judge: { judge: "Judge text" },
};

/** @type {Record<string, string>} */
export const PROBLEMS = {
  "mate-count": "Mate count",
  "knight-escapes": "Knight escapes",
  "checkmate-check": "Checkmate",
};

/** @type {Record<string, string>} */
export const LETTERS = {
  en: "English KQRBN",
  nl: "Dutch KDTLP",
  fr: "French RDTFC",
  de: "German KDTLS",
  it: "Italian RDTAC",
  pt: "Portuguese RDTBC",
  ru: "Russian КрФЛСК",
  es: "Spanish RDTAC",
};

/** @type {Record<string, string>} */
export const FLAGGED = {
  mover: "The side to move",
  white: "White",
  black: "Black",
  nobody: "Nobody: is it dead?",
};
