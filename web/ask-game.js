// Questions about how a game stands: its result and claims, and what a fallen flag means.

import { SEARCH_MS, ask } from "./api.js";
import { chip, chipRow, lineRow, moveChip } from "./chips.js";
import { make } from "./dom.js";
import { atPly } from "./game-changes.js";
import { moveLabel } from "./game.js";
import { marksOf } from "./marks.js";
import { amend } from "./store.js";
import { counted } from "./wording.js";

/** @import { Game, GameContext } from "./game.js" */
/** @import { Report } from "./report.js" */

/** @type {Record<string, string>} */
const RULES = { fifty_moves: "Fifty moves", threefold_repetition: "Threefold repetition" };

/** @type {Record<string, string>} */
const DIFFERENCES = {
  turn: "other side to move",
  castling: "other castling rights",
  en_passant: "en passant differs",
};

/**
 * @param {Game} game
 * @param {number} ply
 * @param {string} [remark]
 */
function plyChip(game, ply, remark) {
  const label = ply
    ? `After ${moveLabel(game, ply - 1, game.moves[ply - 1], true)}`
    : "At the start";
  return chip(label, remark, { onclick: () => amend(atPly(game, ply)) });
}

/**
 * @param {GameContext} context
 * @returns {Promise<Report>}
 */
export async function askStatus({ game, position, signal }) {
  const { answer, request } = await ask("game-status", position, signal);
  const claims = answer.claims.map(({ rule, move }) =>
    move
      ? moveChip(move, RULES[rule].toLowerCase())
      : make("span", { className: "badge" }, RULES[rule]),
  );
  const repeats = answer.repetitions.slice(0, -1).map((ply) => plyChip(game, ply));
  const lookalikes = answer.lookalikes.map(({ ply, differs }) =>
    plyChip(game, ply, DIFFERENCES[differs]),
  );
  const idle = counted(answer.halfmove_clock, "half-move");
  const details = [
    ...chipRow("A draw may be claimed", claims),
    ...chipRow("The same position stood", repeats),
    ...chipRow("Looks the same, but does not count", lookalikes),
    make("p", { className: "hint" }, `${idle} since a capture or a pawn move.`),
  ];
  return { summary: answer.summary, request, details, marks: marksOf(answer) };
}

/**
 * @param {GameContext} context
 * @returns {Promise<Report>}
 */
export async function askMatePossible({ state, game, status, position, signal }) {
  const side = state.flagged === "mover" ? status.turn : state.flagged;
  const flagged = side === "nobody" ? undefined : side;
  const input = { ...position, flagged, timeout_ms: SEARCH_MS };
  const { answer, request } = await ask("mate-possible", input, signal);
  const details = Object.entries({ White: answer.white, Black: answer.black }).flatMap(
    ([name, chance]) => {
      const from = { game, fen: answer.fen, line: chance?.line ?? [] };
      return lineRow(`How ${name} could still mate`, from, { question: "game-status" });
    },
  );
  // With a line, the diagram's arrows join its ends, and here they would be taken for moves.
  const marks = details.length ? undefined : marksOf(answer);
  return { summary: answer.summary, request, details, marks };
}
