// The page's fields and buttons: they mirror the state, and change it.

import { byId, options } from "./dom.js";
import { EXAMPLES, SAMPLES, exampleWith } from "./examples.js";
import { DEFAULTS, FLAGGED, LETTERS, NEW_GAME } from "./state.js";
import { amend, canTravel, commit, currentState, travel, type } from "./store.js";

/** @import { Changes, State } from "./state.js" */
/** @typedef {"position"|"letters"|"maxMoves"|"mateIn"|"flagged"|"text"|"yours"} Field */

/**
 * The fields that hold a string of the state, under its name.
 * @type {Field[]}
 */
const FIELDS = ["position", "letters", "maxMoves", "mateIn", "flagged", "text", "yours"];

/** Where each problem was set. @type {Record<string, string>} */
const SOURCES = {
  "mate-count": "Petrozavodsk 0156",
  "knight-escapes": "beecrowd 1147",
  "checkmate-check": "beecrowd 1206",
};

/** @param {Field} name */
const field = (name) => /** @type {HTMLInputElement} */ (byId(name, HTMLElement));

const chess960Box = byId("chess960", HTMLInputElement);

/**
 * A paste, a cut or a replaced selection is a step of its own, so that Undo brings back what it
 * replaced.
 * @param {Event} event
 * @param {string} before
 * @param {string} after
 */
function isKeystroke(event, before, after) {
  const isTyped = event instanceof InputEvent && !/Paste|Drop|Cut/.test(event.inputType);
  return isTyped && Math.abs(after.length - before.length) === 1;
}

/** @param {string} text */
const wordsOf = (text) => text.trim().split(/\s+/).join(" ");

/**
 * What else changes when a field is given a new value.
 * @param {Field} name
 * @param {string} value
 * @param {boolean} isReplaced Whether the whole of the old value made way for it.
 * @returns {Changes}
 */
function resetsFor(name, value, isReplaced) {
  if (name === "text" || name === "yours") return { case: null };
  if (name !== "position") return {};
  const { position } = currentState();
  if (wordsOf(value) === wordsOf(position)) return { editing: false };
  // An example's piece letters were not the visitor's choice, so they go with it.
  const losesLetters = isReplaced && exampleWith(name, position)?.letters;
  return { ...NEW_GAME, editing: false, ...(losesLetters && { letters: DEFAULTS.letters }) };
}

/** @param {Field} name */
function listenToField(name) {
  const box = field(name);
  let isReplaced = false;
  // Nobody means to paste into the middle of an example.
  box.onpaste = () => exampleWith(name, box.value) && box.select();
  box.onbeforeinput = () => {
    isReplaced = box.selectionStart === 0 && box.selectionEnd === box.value.length;
  };
  box.oninput = (event) => {
    const { value } = box;
    const before = currentState()[name];
    // Chromium reports an insertion of many lines once for each.
    if (value === before) return;
    const changes = { ...resetsFor(name, value, isReplaced), [name]: value };
    if (isKeystroke(event, before, value)) type(name, changes);
    else commit(changes);
  };
}

function listenToExamples() {
  const menu = byId("examples", HTMLSelectElement);
  menu.append(...options(Object.fromEntries(Object.keys(EXAMPLES).map((name) => [name, name]))));
  menu.onchange = () => {
    const example = EXAMPLES[menu.value];
    if (!example) return;
    // An example replaces the game or the judge's text, never both.
    const { letters, chess960, flipped, maxMoves, flagged } = DEFAULTS;
    const settings = { letters, chess960, flipped, maxMoves, flagged };
    commit({ ...(example.position && { ...NEW_GAME, ...settings }), editing: false, ...example });
  };
}

export function listenToForm() {
  field("letters").append(...options(LETTERS));
  field("flagged").append(...options(FLAGGED));
  FIELDS.forEach(listenToField);
  chess960Box.onchange = () => commit({ chess960: chess960Box.checked });
  byId("flip", HTMLElement).onclick = () => amend({ flipped: !currentState().flipped });
  byId("edit", HTMLElement).onclick = () => amend({ editing: !currentState().editing });
  byId("undo", HTMLElement).onclick = () => travel(-1);
  byId("redo", HTMLElement).onclick = () => travel(1);
  listenToExamples();
}

/** @param {State} state */
export function showForm(state) {
  for (const name of FIELDS) {
    if (field(name).value !== state[name]) field(name).value = state[name];
  }
  chess960Box.checked = state.chess960;
  field("text").placeholder = SAMPLES[state.problem];
  byId("problem-source", HTMLElement).textContent = SOURCES[state.problem];
  byId("edit", HTMLElement).textContent = state.editing ? "Done" : "Edit";
  byId("undo", HTMLElement).ariaDisabled = String(!canTravel(-1));
  byId("redo", HTMLElement).ariaDisabled = String(!canTravel(1));

  // The menu names an example only while it is on show, so that it can be picked again.
  const shown = Object.keys(EXAMPLES).find((name) =>
    Object.entries(EXAMPLES[name]).every(([key, value]) => Reflect.get(state, key) === value),
  );
  byId("examples", HTMLSelectElement).value = shown && !state.moves && !state.line ? shown : "";

  const gameMode = state.editing ? "editing" : "playing";
  const mode = state.question === "judge" ? "judging" : gameMode;
  document.body.dataset.mode = mode;
  for (const part of document.querySelectorAll("[data-for]")) {
    const wanted = part.getAttribute("data-for")?.split(" ") ?? [];
    part.toggleAttribute("hidden", !wanted.includes(mode) && !wanted.includes(state.question));
  }
}
