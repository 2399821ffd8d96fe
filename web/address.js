// The state as the fragment of an address, and back.

import { keepText, keptText } from "./long-texts.js";
import { DEFAULTS, FLAGGED, LETTERS, PROBLEMS, TABS } from "./state.js";
import { toast } from "./toast.js";

/** @import { Changes, State } from "./state.js" */

const LONGEST_VALUE = 4000;
/** Ends the name of a parameter whose value is the key of a long text. */
const KEPT = ".kept";

/**
 * The fields that take one of a few values, as the keys of an object.
 * @type {Record<string, object>}
 */
const CHOICES = {
  question: Object.assign({}, ...Object.values(TABS)),
  problem: PROBLEMS,
  letters: LETTERS,
  flagged: FLAGGED,
};

/**
 * @param {Changes} state
 * @returns {[string, string][]}
 */
function parametersOf(state) {
  return Object.entries(state)
    .filter(([name, value]) => value !== Reflect.get(DEFAULTS, name))
    .map(([name, value]) => [name, value === true ? "yes" : String(value)]);
}

/**
 * A short fragment that brings back the whole state, in this browser.
 * @param {State} state
 */
export function writeAddress(state) {
  const warn = () => toast("This browser will not store so long a text: a reload would lose it.");
  const parameters = parametersOf(state).map(([name, value]) =>
    value.length > LONGEST_VALUE ? [name + KEPT, keepText(value, warn)] : [name, value],
  );
  return `#${new URLSearchParams(parameters)}`;
}

/**
 * An address that opens what is on show in any browser. It leaves out the tabs that are not.
 * @param {State} state
 */
export function linkTo(state) {
  const { problem, text, yours, case: openCase, ...game } = state;
  const judged = { question: "judge", problem, text, yours, case: openCase, flipped: game.flipped };
  const shown = state.question === "judge" ? judged : { ...game, editing: false };
  return new URL(`#${new URLSearchParams(parametersOf(shown))}`, location.href).href;
}

/**
 * @param {string} name
 * @param {string} text
 */
function readValue(name, text) {
  const fallback = Reflect.get(DEFAULTS, name);
  if (name in CHOICES) return Object.hasOwn(CHOICES[name], text) ? text : fallback;
  if (fallback === null) return /^\d{1,9}$/.test(text) ? Number(text) : null;
  return fallback === false ? text !== "" : text;
}

/**
 * Links from version 0.1 hold one `move` to judge, as a mate in one unless they say otherwise,
 * and the knight's square as it was typed. A link to another question than a puzzle may lack the
 * puzzle's `start`.
 * @param {URLSearchParams} parameters
 */
function upgrade(parameters) {
  const move = parameters.get("move");
  if (move && parameters.get("question") === "move-check") {
    parameters.set("moves", move);
    parameters.set("mateIn", parameters.get("mateIn") || "1");
  }
  const ply = parameters.get("ply");
  if (ply && !parameters.has("start") && parameters.get("question") !== "move-check") {
    parameters.set("start", ply);
  }
  const knight = parameters.get("knight")?.trim().toLowerCase();
  if (knight) parameters.set("knight", knight.replace(/^(\d)(\D)$/, "$2$1"));
}

/**
 * @param {string} fragment
 * @returns {Promise<{state: State, whole: boolean}>} Not whole if a long text is not to be had.
 */
export async function readAddress(fragment) {
  const parameters = new URLSearchParams(fragment.slice(1));
  upgrade(parameters);
  const state = { ...DEFAULTS };
  let whole = true;
  for (const name of Object.keys(DEFAULTS)) {
    const key = parameters.get(name + KEPT);
    const text = key ? await keptText(key) : parameters.get(name);
    if (text === undefined) whole = false;
    if (text !== null) Reflect.set(state, name, readValue(name, text ?? ""));
  }
  return { state, whole };
}
