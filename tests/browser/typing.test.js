// What is typed and pasted: into the box, and as moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, pauseServer } from "./support.js";

async function pasteAtCaret(user, text, box = "#position") {
  await user.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await user.find(box).click();
  await user.keys("ControlOrMeta+End", "ControlOrMeta+v");
}

async function typeAhead(t, user, ...moves) {
  await user.answered();
  const resume = pauseServer(t);
  for (const move of moves) await user.type(move);
  resume();
}

test("a paste replaces an example, but adds to the visitor's own text", async (t) => {
  const user = await open(t);
  await user.answered();
  await pasteAtCaret(user, "1. f3 e5");
  await user.holds("1. f3 e5");
  await pasteAtCaret(user, " 2. g4");
  await user.reads("Qh4#");
  await user.choose("Judge");
  await user.press("Use the sample");
  await pasteAtCaret(user, "f7 e4 h8", "#text");
  await user.reads("1 case answered");
});

test("an example's piece letters go with it, and the visitor's own stay", async (t) => {
  const user = await open(t);
  await user.example("A game in German");
  await pasteAtCaret(user, "1. e4 e5 2. Nf3");
  await user.sees("#moves", "2. Nf3");
  await user.find("#letters").selectOption("de");
  await user.paste("1. Sc3");
  await user.sees("#moves", "1. Nc3");
});

test("a space in the box, or ticking Chess960, leaves the moves played", async (t) => {
  const user = await open(t, { position: "1. e4 e5", moves: "Nf3 Nf6 Bc4 Bc5 e1g1" });
  await user.sees("#moves", "O-O");
  await user.find("#position").press("Space");
  await user.find("#chess960").check();
  await user.answered();
  assert.match(await user.find("#moves").textContent(), /4\. O-O$/);
  await user.paste("1. d4");
  await user.sees("#moves", /^Start1\. d4$/);
});

test("moves typed ahead of the server are played in order", async (t) => {
  const user = await open(t, { position: "" });
  await typeAhead(t, user, "e4", "e5", "Nf3");
  await user.sees("#moves", "1. e4e52. Nf3");
  await typeAhead(t, user, "Nc6", "Bb6", "a6");
  await user.holds("Bb6 a6", "#move");
  await user.sees("#caption", "b6");
  await user.type("Bb5 a6");
  await user.sees("#moves", "Nc63. Bb5a6");
});

test("in a puzzle, a move typed ahead waits for the defence", async (t) => {
  const user = await open(t);
  await user.example("Solve a mate in three");
  await typeAhead(t, user, "Ra6+", "Bxf6+", "Rxa8#");
  await user.reads("Rxa8# is checkmate");
});
