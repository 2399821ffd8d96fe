// The game's moves, and the ways to step through them.

import { button, byId, make, reveal } from "./dom.js";
import { backInPasted, hasLeftPasted, moveLabel, uciOf } from "./game.js";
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
  if (within !== listed.ply) amend({ ply: within });
}

/** @param {number} plies */
export const step = (plies) => goTo((listed?.ply ?? 0) + plies);

export function listenToMoveList() {
  for (const [id, plies] of Object.entries(STEPS)) {
    byId(id, HTMLElement).onclick = () => step(plies);
  }
  returnButton.onclick = () => listed && commit(backInPasted(listed));
}

/** @param {Game} game */
function build(game) {
  const labels = game.moves.map((move, ply) => moveLabel(game, ply, move, ply === 0));
  const items = document.createDocumentFragment();
  ["Start", ...labels].forEach((label, ply) => {
    const className = game.pasted.length && ply > game.branch ? "own" : "";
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
  returnButton.hidden = !game || !hasLeftPasted(game);
  const hadFocus = list.contains(document.activeElement);
  const key = game ? [game.firstFen, game.branch, ...uciOf(game.moves)].join() : "";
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
}
