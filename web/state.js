// Everything that a shared link holds. The form and the address mirror it.

import { byId } from "./dom.js";

export const DEFAULTS = {
  question: "mate-count",
  position: "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1",
  knight: "",
  maxMoves: "5",
  move: "",
  mateIn: "1",
  problem: "mate-count",
  text: "",
  yours: "",
  case: "1",
  flipped: "",
};

/** @typedef {typeof DEFAULTS} State */

/** @type {(keyof State)[]} */
export const FIELDS = ["position", "knight", "maxMoves", "move", "mateIn", "problem", "text", "yours"];

/** @type {State} */
export const state = { ...DEFAULTS };

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (byId(name, HTMLElement));

export const questionButtons = () => [...byId("questions", HTMLElement).querySelectorAll("input")];

/** @param {Partial<State>} changes */
export function setState(changes) {
  Object.assign(state, changes);
  if (!questionButtons().some(({ value }) => value === state.question)) state.question = DEFAULTS.question;
  for (const name of FIELDS) {
    if (field(name).value !== state[name]) field(name).value = state[name];
  }
  state.problem = field("problem").value ||= DEFAULTS.problem;
  for (const button of questionButtons()) button.checked = button.value === state.question;
  for (const part of document.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-for")?.split(" ").includes(state.question));
  }
}

export function link() {
  const changed = Object.entries(state).filter(([name, value]) => value !== Reflect.get(DEFAULTS, name));
  return new URL(`#${new URLSearchParams(changed)}`, location.href).href;
}

/** @returns {State} */
export function stateInAddress() {
  const given = [...new URLSearchParams(location.hash.slice(1))].filter(([name]) => Object.hasOwn(DEFAULTS, name));
  return { ...DEFAULTS, ...Object.fromEntries(given) };
}
