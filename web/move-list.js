// The game's moves, and the ways to step through them.

import { button, byId, make, reveal } from "./dom.js";
import { atPly, backInGame, backInPasted } from "./game-changes.js";
import { moveLabel, uciOf } from "./game.js";
import { amend, commit } from "./store.js";

/** @import { Game } from "./game.js" */
/** @import { Finding } from "./wire.js" */

const list = byId("moves", HTMLElement);
const returnButton = byId("return", HTMLButtonElement);

/** How far each button steps. */
const STEPS = { first: -Infinity, previous: -1, next: 1, last: Infinity };

/**
 * Nothing while the list may be out of date.
 * @type {Game | undefined}
 */
let listed;
/** Tells one line of moves from another, so that a step does not build the list again. */
let listedKey = "";

/** @param {number} ply */
function goTo(ply) {
  if (!listed) return;
  const within = Math.max(0, Math.min(listed.moves.length, ply));
  if (within !== listed.ply) amend(atPly(listed, within));
}

/** @param {number} plies */
export const step = (plies) => goTo((listed?.ply ?? 0) + plies);

export function listenToMoveList() {
  for (const [id, plies] of Object.entries(STEPS)) {
    byId(id, HTMLElement).onclick = () => step(plies);
  }
  returnButton.onclick = () => {
    if (listed) commit(listed.fork === null ? backInPasted(listed) : backInGame(listed));
  };
}

/** @param {Game} game The last ply before any moves that are an aside: a line's, or a side line's. */
function lastMainPly({ pasted, branch, fork }) {
  return Math.min(pasted.length ? branch : Infinity, fork ?? Infinity);
}

/** @param {Game | undefined} game */
function offerReturn(game) {
  const hasLine = game !== undefined && game.fork !== null;
  returnButton.hidden = !game || !(hasLine || game.moves.length > lastMainPly(game));
  returnButton.textContent = hasLine ? "Back to the game" : "Back to the pasted game";
}

/** @param {Game} game */
function build(game) {
  const labels = game.moves.map((move, ply) => moveLabel(game, ply, move, ply === 0));
  const items = document.createDocumentFragment();
  ["Start", ...labels].forEach((label, ply) => {
    const className = ply > lastMainPly(game) ? "aside" : "";
    const onclick = () => goTo(ply);
    items.append(make("li", {}, button({ className, tabIndex: -1, onclick }, label)));
  });
  list.replaceChildren(items);
}

/** @param {Game | undefined} game Nothing if there is no game to list. */
export function showMoves(game) {
  listed = game;
  for (const [id, plies] of Object.entries(STEPS)) {
    const end = plies < 0 ? 0 : game?.moves.length;
    byId(id, HTMLElement).ariaDisabled = String(!game || game.ply === end);
  }
  offerReturn(game);
  const hadFocus = list.contains(document.activeElement);
  const key = game ? [game.firstFen, lastMainPly(game), ...uciOf(game.moves)].join() : "";
  if (!game) list.replaceChildren();
  else if (key !== listedKey) build(game);
  listedKey = key;
  markFindings([]);

  // The list is one stop for Tab, and the arrow keys move within it.
  const previous = list.querySelector("[aria-current]");
  if (previous) Object.assign(previous, { ariaCurrent: null, tabIndex: -1 });
  const current = game && list.children[game.ply].querySelector("button");
  if (!current) return;
  Object.assign(current, { ariaCurrent: "step", tabIndex: 0 });
  reveal(list, current);
  if (hadFocus) current.focus({ preventScroll: true });
}

/** Until the next `showMoves`, the list leads nowhere. */
export function freezeMoves() {
  listed = undefined;
}

/** @param {Finding[]} findings */
export function markFindings(findings) {
  for (const item of list.querySelectorAll("[data-finding]")) item.removeAttribute("data-finding");
  for (const { ply, kind } of findings) list.children[ply + 1].setAttribute("data-finding", kind);
  // The marks widen their moves, which can push the current one out of sight.
  const current = list.querySelector("[aria-current]");
  if (current instanceof HTMLElement) reveal(list, current);
}
