// Playing on the board, and solving puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support.js";

const MATE_IN_THREE = "r5rk/5p1p/5R2/4B3/8/8/7P/7K w";
const SCHOLARS_MATE = '[White "A"]\n\n1. e4 e5 2. Bc4 {aiming at f7} Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';

test("a puzzle is played on to mate, against the server's defence", async (t) => {
  const user = await open(t);
  await user.paste(MATE_IN_THREE);
  await user.choose("Puzzle", "Solve it yourself");
  await user.paste("3", "#mateIn");
  await user.reads("White to play and mate in 3");
  await user.drag("f6", "a6");
  await user.finds("black pawn", "f6");
  await user.reads("2 moves left");
  await user.move("e5", "f6");
  await user.finds("black rook", "g7");
  await user.move("a6", "a8");
  await user.reads("Rxa8# is checkmate");
  assert.equal(await user.tone(), "good");
  await user.holds(MATE_IN_THREE);
  await user.press("Undo");
  await user.finds("white rook", "a6");
  await user.press("Start again");
  await user.finds("white rook", "f6");
});

test("a mate that was found sets the puzzle's length", async (t) => {
  const user = await open(t, { position: MATE_IN_THREE, question: "move-check", mateIn: "1" });
  await user.choose("Find a mate");
  await user.reads("mates in three with Ra6+");
  await user.choose("Solve it yourself");
  await user.reads("White to play and mate in 3");
  await user.type("Ra6+");
  await user.reads("2 moves left");
  assert.equal(await user.tone(), "good");
});

test("a step to before a puzzle's start moves the start", async (t) => {
  const user = await open(t);
  await user.example("Smothered mate in four");
  await user.press("1. Nf7+");
  await user.reads("Not mate");
  await user.choose("Puzzle", "Solve it yourself");
  await user.reads("Black has no forced mate");
  await user.press("First position");
  await user.reads("White to play and mate in 4");
  await user.press("Next move");
  await user.reads("Nf7+");
  assert.equal(await user.tone(), "good");
  await user.press("Last position");
  await user.reads("Nf7# is checkmate");
  assert.equal(await user.tone(), "good");
});

test("a puzzle outlasts a look at another tab, but not a step there", async (t) => {
  const user = await open(t, { position: MATE_IN_THREE, question: "move-check", mateIn: "4" });
  await user.move("f6", "a6");
  await user.reads("3 moves left");
  await user.choose("Game", "Puzzle", "Find a mate");
  await user.reads("mates in two");
  await user.choose("Solve it yourself");
  await user.reads("3 moves left");
  await user.choose("Position");
  await user.answered();
  await user.press("Previous move");
  await user.choose("Puzzle");
  await user.reads("Black has no forced mate");
  await user.holds("", "#mateIn");
});

test("a wrong move is refuted on the board, and taken back", async (t) => {
  const user = await open(t, { position: "7k/8/8/8/8/8/R7/1R4K1 w", question: "move-check" });
  await user.move("a2", "a8");
  await user.reads("Ra8+ does not force mate in two");
  await user.finds("empty", "h8");
  assert.equal(await user.tone(), "bad");
  await user.press("Take it back");
  await user.reads("White to play and mate in 2");
  await user.finds("white rook", "a2");
});

test("taps on a mated game explain its squares, and change nothing", async (t) => {
  const user = await open(t);
  await user.paste(SCHOLARS_MATE);
  await user.sees("#caption", "1-0 by checkmate. Tap a marked square");
  await user.square("f7").click();
  await user.sees("#caption", "f7 is attacked by the white bishop on c4");
  await user.square("e7").click();
  await user.sees("#caption", "e7 is attacked by the white queen on f7");
  await user.drag("f7", "f5");
  await user.finds("white queen", "f7");
  await user.holds(SCHOLARS_MATE);
});

test("a pin that makes a stalemate is explained", async (t) => {
  const user = await open(t, { position: "kb5R/8/1K6/8/8/8/8/8 b", question: "checkmate-check" });
  await user.sees("#caption", "½-½ by stalemate. Tap a marked square");
  await user.square("b8").click();
  await user.sees("#caption", "b8 is pinned by the white rook on h8");
});

test("a lifted piece shows its legal moves, and an illegal one is explained", async (t) => {
  const user = await open(t, { position: "1. e4 e5 2. Qh5" });
  await user.answered();
  await user.square("g8").click();
  assert.deepEqual(await user.squaresWhere(".target"), ["e7", "f6", "h6"]);
  await user.move("f7", "f5");
  await user.sees("#caption", "the pawn on f7 is pinned by the queen on h5");
  await user.square("d2").click();
  await user.sees("#caption", "It is Black's move");
  assert.deepEqual(await user.lifted(), []);
});

test("a promotion asks for its piece, by keyboard too", async (t) => {
  const user = await open(t, { position: "6nb/5Ppk/7p/5K2/8/8/8/8 w", question: "move-check" });
  await user.move("f7", "f8");
  await user.button("white queen").waitFor();
  await user.keys("Escape");
  await user.finds("white pawn", "f7");
  await user.square("f7").focus();
  await user.keys("Enter", "ArrowUp", "Enter", "Tab", "Tab", "Tab", "Enter");
  await user.reads("f8=N# is checkmate");
  assert.equal(await user.find(":focus").getAttribute("data-square"), "f8");
});

test("a side line leaves the pasted game whole, and the question follows the board", async (t) => {
  const user = await open(t, { position: SCHOLARS_MATE });
  await user.press("Nf6");
  await user.reads("White mates in one with Qxf7#");
  await user.keys("ArrowLeft");
  await user.reads("Black has no mate in one");
  assert.equal(await user.find(":focus").textContent(), "3. Qh5");
  await user.move("g7", "g6");
  await user.reads("White has no mate in one");
  assert.match((await user.image("Picture", "image/png")).get("fen"), /^r1bqkbnr\/pppp1p1p\/2n3p1/);
  assert.match((await user.image("GIF", "image/gif")).get("moves"), /d1h5,g7g6$/);
  await user.press("Back to the pasted game");
  await user.press("Last position");
  await user.finds("white queen", "f7");
  await user.holds(SCHOLARS_MATE);
});

test("castling works in chess and in Chess960", async (t) => {
  const user = await open(t, { position: "4k3/8/8/8/8/8/8/4K2R w K - 0 1" });
  await user.move("e1", "g1");
  await user.finds("white rook", "f1");
  await user.paste("r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
  await user.move("e1", "h1");
  await user.finds("white king", "g1");
  await user.move("e8", "a8");
  await user.finds("black king", "c8");
  await user.paste("4k3/8/8/8/8/8/8/RK6 w A - 0 1");
  await user.move("b1", "a1");
  await user.finds("white rook", "d1");
  await user.sees("#moves", "1. O-O-O");
});

test("an empty box is the starting position", async (t) => {
  const user = await open(t, { position: "", question: "checkmate-check" });
  for (const move of ["f3", "e5", "g4", "Qh4#"]) {
    await user.answered();
    await user.type(move);
    await user.sees("#moves", move);
  }
  await user.reads("Checkmate");
});
