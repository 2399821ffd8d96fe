// Wires the form and the board to the service. Every change asks again.

import { showAnswer, showLine, showNotes, showSummary } from "./answers.js";
import { Refusal, askAll, curl } from "./api.js";
import { listen } from "./board-input.js";
import { Board } from "./board.js";
import { byId, copy, make } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { START, findSetup, positionField, writeFen } from "./fen.js";
import { showJudged } from "./judge.js";
import { DEFAULTS, FIELDS, field, link, questionButtons, setState, state, stateInAddress } from "./state.js";

const TYPING_PAUSE_MS = 250;
const SEARCH_MS = 5000;
const LONGEST_ADDRESS = 20_000;

const board = new Board();
let asking = new AbortController();
let typing = 0;

function input() {
  const position = positionField(state.position);
  const number = (/** @type {string} */ text) => (text === "" ? undefined : Number(text));
  switch (state.question) {
    case "knight-escapes":
      return { ...position, knight: state.knight || undefined };
    case "mate-search":
      return { ...position, max_moves: number(state.maxMoves), timeout_ms: SEARCH_MS };
    case "move-check":
      return { ...position, move: state.move, mate_in: number(state.mateIn), timeout_ms: SEARCH_MS };
    default:
      return position;
  }
}

/** @param {AbortSignal} signal */
async function showQuestion(signal) {
  const { question } = state;
  // The position is read first, so that the board is right while a search runs, or when the question fails.
  const position = positionField(state.position);
  const [read] = await askAll([{ question: "checkmate-check", input: position }], signal);
  const setup = findSetup(read.answer?.fen ?? position.fen ?? "") ?? board.setup;
  if (question === "mate-search" || question === "move-check") {
    const lacksMove = question === "move-check" && !state.move.trim();
    board.show(setup);
    showNotes(read.error, read.answer?.warnings);
    showSummary(read.error ? "" : lacksMove ? "Play a move on the board, or type it." : "Searching…", "waiting");
    if (read.error || lacksMove) return;
  }
  const [{ answer, error }] = question === "checkmate-check" ? [read] : await askAll([{ question, input: input() }], signal);
  showNotes(error, (answer ?? read.answer)?.warnings);
  if (!answer) {
    board.show(setup);
    return showSummary("");
  }
  showAnswer(board, answer);
  await showLine(board, answer, signal);
}

function updateAddress() {
  const address = link();
  history.replaceState(null, "", address.length <= LONGEST_ADDRESS ? address : "#");
}

/** @param {Partial<import("./state.js").State>} changes */
async function update(changes) {
  clearTimeout(typing);
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  setState(changes);
  updateAddress();
  board.orient(Boolean(state.flipped));
  const isJudge = state.question === "judge";
  const command = isJudge ? curl(`judge/${state.problem}`, state.text) : curl(state.question, JSON.stringify(input()));
  byId("curl", HTMLElement).textContent = command;
  byId("copied", HTMLElement).textContent = "";
  byId("cases", HTMLElement).hidden = !isJudge;
  try {
    await (isJudge ? showJudged(board, signal, updateAddress) : showQuestion(signal));
  } catch (error) {
    if (signal.aborted) return;
    showNotes(error instanceof Refusal ? error.problem : { detail: "The server cannot be reached. Check that it runs, and try again." });
    showSummary("");
    byId("cases", HTMLElement).replaceChildren();
  }
}

/** @param {Partial<import("./fen.js").Setup>} changes To the board as it is shown. */
function edit(changes) {
  board.show({ ...board.setup, ...changes });
  const question = state.question === "judge" ? state.problem : state.question;
  const knight = board.setup.pieces.get(state.knight)?.toLowerCase() === "n" ? state.knight : "";
  update({ position: writeFen(board.setup), question, knight, move: "" });
}

listen(board, {
  place(square, piece) {
    const pieces = new Map(board.setup.pieces);
    if (piece) pieces.set(square, piece);
    else pieces.delete(square);
    edit({ pieces });
  },
  move(from, to) {
    const pieces = new Map(board.setup.pieces);
    const piece = pieces.get(from);
    if (!piece) return;
    if (state.question === "move-check") {
      const promotes = (piece === "P" && to[1] === "8") || (piece === "p" && to[1] === "1");
      return void update({ move: from + to + (promotes ? field("promotion").value : "") });
    }
    if (state.knight === from) state.knight = to;
    pieces.delete(from);
    edit({ pieces: pieces.set(to, piece) });
  },
  choose(square) {
    const isOtherKnight = board.setup.pieces.get(square)?.toLowerCase() === "n" && state.knight !== square;
    if (state.question !== "knight-escapes" || !isOtherKnight) return false;
    update({ knight: square });
    return true;
  },
});

for (const name of FIELDS) {
  field(name).oninput = () => {
    state[name] = field(name).value;
    asking.abort();
    clearTimeout(typing);
    typing = window.setTimeout(() => update({}), TYPING_PAUSE_MS);
  };
}
for (const button of questionButtons()) button.onchange = () => update({ question: button.value });
field("turn").onchange = () => edit({ turn: field("turn").value });
field("reset").onclick = () => edit(findSetup(START) ?? {});
field("clear").onclick = () => edit({ pieces: new Map(), castling: "-" });
field("flip").onclick = () => {
  state.flipped = state.flipped ? "" : "yes";
  board.orient(Boolean(state.flipped));
  updateAddress();
};
field("share").onclick = () => copy(link(), "Link");
field("copy-curl").onclick = () => copy(byId("curl", HTMLElement).textContent ?? "", "Command");

const examples = byId("examples", HTMLSelectElement);
examples.append(...EXAMPLES.map(([title], index) => make("option", { value: String(index) }, title)));
examples.onchange = () => examples.value && update({ ...DEFAULTS, ...EXAMPLES[Number(examples.value)][1] });

addEventListener("hashchange", () => update(stateInAddress()));
update(stateInAddress());
