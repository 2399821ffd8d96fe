// The parts of the service's answers that the page reads. openapi.yaml has them whole.

/**
 * @typedef {{uci: string, san: string, kind?: string}} Move
 * @typedef {{square: string, reason?: string, by: string[]}} Hold A square, and who holds it.
 *
 * @typedef {object} Note An error or a warning.
 * @property {string} detail
 * @property {string} [code]
 * @property {string} [pointer]
 * @property {number} [line]
 * @property {number} [column]
 *
 * @typedef {{summary: string, fen: string, diagram: string | null, warnings: Note[]}} Answer
 *
 * @typedef {Answer & {mates: Move[]}} MateCount
 * @typedef {Answer & {knight: string, escapes: string[], ruled_out: Hold[]}} KnightEscapes
 *
 * @typedef {object} CheckmateFields
 * @property {boolean} checkmate
 * @property {boolean} check
 * @property {boolean} stalemate
 * @property {Move[]} escapes
 * @property {Hold[]} ruled_out
 * @property {Hold[]} pinned_defenders
 * @property {Hold[]} stalemate_pins
 * @property {string[]} patterns
 * @typedef {Answer & CheckmateFields} CheckmateCheck
 *
 * @typedef {object} SearchFields
 * @property {"mate" | "no_mate" | "unknown"} status
 * @property {number | null} mate_within
 * @property {Move[]} keys
 * @property {Move[]} line
 * @property {string[]} patterns
 * @typedef {Answer & SearchFields} MateSearch
 *
 * @typedef {Answer & {verdict: string, correct: boolean | null, reply: Move | null}} MoveCheck
 *
 * @typedef {object} StatusFields
 * @property {string} first_fen
 * @property {Move[]} moves
 * @property {string | null} result
 * @property {string | null} reason
 * @property {"white" | "black"} turn
 * @property {boolean} check
 * @property {Move[]} legal_moves
 * @property {{rule: string, move: Move | null}[]} claims
 * @property {number[]} repetitions
 * @property {{ply: number, differs: string}[]} lookalikes
 * @property {number} halfmove_clock
 * @typedef {Answer & StatusFields} GameStatus
 *
 * @typedef {{possible: boolean | null, line: Move[]} | null} Chance
 * @typedef {Answer & {white: Chance, black: Chance}} MatePossible
 *
 * @typedef {object} Finding
 * @property {"missed" | "slower" | "allowed"} kind
 * @property {number} ply
 * @property {string} fen
 * @property {Move} played
 * @property {Move[]} line
 * @property {Move[]} better
 * @property {string[]} patterns
 * @property {string} summary
 * @property {string} diagram
 * @typedef {Answer & {findings: Finding[], complete: boolean}} GameReview
 *
 * @typedef {{line: number, board: string, answer: any}} Case Its answer is its problem's.
 * @typedef {{cases: Case[], warnings: Note[]}} Explained
 *
 * @typedef {object} Answers By route.
 * @property {MateCount} mate-count
 * @property {KnightEscapes} knight-escapes
 * @property {CheckmateCheck} checkmate-check
 * @property {MateSearch} mate-search
 * @property {MoveCheck} move-check
 * @property {GameStatus} game-status
 * @property {MatePossible} mate-possible
 * @property {GameReview} game-review
 */

export {};
