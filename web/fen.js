// Only where the pieces stand. What they may do is for the server to say.

/** @typedef {{pieces: Map<string, string>, turn: string, castling: string}} Setup */

export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
export const FILES = [..."abcdefgh"];
export const RANKS = [..."87654321"];

/** @type {Record<string, string>} */
const ROLES = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

/** @param {string} piece A FEN letter. */
const isWhite = (piece) => piece === piece.toUpperCase();

/** @param {string} piece */
export const pieceName = (piece) => `${isWhite(piece) ? "white" : "black"} ${ROLES[piece.toLowerCase()]}`;

/** @param {string} piece */
export const pieceImage = (piece) => `assets/${isWhite(piece) ? "w" : "b"}${piece.toUpperCase()}.svg`;

/**
 * The first board in a text, so that one the server refuses can still be shown and mended.
 * @param {string} text
 * @returns {Setup | undefined}
 */
export function findSetup(text) {
  const plain = text.replace(/%2F/gi, "/").replace(/%20|[+_]/g, " ");
  const found = /((?:[1-8pnbrqk]{1,8}\/){7}[1-8pnbrqk]{1,8})\/?(?: +([wb]))?(?: +([a-hkq]{1,4})\b)?/i.exec(plain);
  if (!found) return undefined;
  const pieces = new Map();
  found[1].split("/").forEach((row, rank) => {
    const cells = [...row.replace(/\d/g, (count) => ".".repeat(Number(count)))].slice(0, 8);
    cells.forEach((piece, file) => piece !== "." && pieces.set(FILES[file] + RANKS[rank], piece));
  });
  return { pieces, turn: found[2]?.toLowerCase() ?? "w", castling: found[3] ?? "-" };
}

/** @param {Setup} setup */
export function writeFen({ pieces, turn, castling }) {
  const rows = RANKS.map((rank) => FILES.map((file) => pieces.get(file + rank) ?? ".").join(""));
  return `${rows.join("/").replace(/\.+/g, (gap) => String(gap.length))} ${turn} ${castling} - 0 1`;
}

/**
 * The request field for pasted text: a link or a board is a `fen`, anything else a game.
 * @param {string} text
 */
export function positionField(text) {
  const isLink = /^\W*(https?:|www\.|lichess\.org|chess\.com)/i.test(text);
  const isBoard = /^[^[{.]*(\/|%2F)[1-8a-z]{1,8}(\/|%2F)/i.test(text);
  return isLink || isBoard || text.trim() === "" ? { fen: text } : { pgn: text };
}
