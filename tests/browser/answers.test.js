// The questions, their failures, and the words that they come in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, pauseServer } from "./support.js";

test("a FEN, a PGN or a link is pasted, and repairs are shown", async (t) => {
  const user = await open(t);
  await user.reads("two mates in one: Ra8# and Re8#");
  assert.equal(await user.find("#marks .arrow.G").count(), 2);
  await user.paste('[Event "a/b/c"]\n\n1. f3 e5 2. g4 1/2-1/2');
  await user.reads("Black mates in one with Qh4#");
  await user.paste("https://lichess.org/analysis/6nb/5Ppk/7p/5K2/8/8/8/8_w_K_-_0_1");
  await user.reads("f8=N#");
  await user.sees(".warning", "Castling K was dropped");
  await user.paste("1. e4 e5\n2. Ke3");
  await user.sees(".error", "the king on e1 cannot reach e3");
  assert.equal(await user.find("#position").evaluate((box) => box.selectionStart), 12);
});

test("a mate is found and named, and its line goes into the move list", async (t) => {
  const user = await open(t);
  await user.example("Smothered mate in four");
  await user.reads("mates in four with Nf7+");
  await user.sees(".badge", "smothered mate");
  assert.match((await user.image("GIF of this line", "image/gif")).get("moves"), /^g5f7,.*h6f7$/);
  await user.press("2. Nh6+");
  await user.finds("white knight", "h6");
  await user.reads("Not mate");
  await user.press("Last position");
  await user.reads("Checkmate");
  await user.sees(".badge", "smothered mate");
});

test("a longer mate is one tap away", async (t) => {
  const user = await open(t, { question: "mate-search", maxMoves: "1" });
  await user.paste("7k/8/8/8/8/8/R7/1R4K1 w");
  await user.reads("no ");
  await user.press("Look for a longer mate");
  await user.reads("mates in two");
  await user.holds("30", "#maxMoves");
});

test("a mate that is not proved the shortest is shown with its line", async (t) => {
  const user = await open(t);
  // Only a search that runs out of time gives this, so a real answer is cut down to it.
  await user.page.route("**/mate-search", async (route) => {
    const answer = await (await route.fetch()).json();
    const cut = { status: "unknown", mate_in: null, keys: [], summary: "Within four." };
    await route.fulfill({ json: { ...answer, ...cut } });
  });
  await user.example("Smothered mate in four");
  await user.reads("Within four.");
  await user.button("4. Nf7#").waitFor();
  await user.choose("Solve it yourself");
  await user.reads("White to play and mate in 4");
});

test("the status gives claims and repetitions, and leads to them", async (t) => {
  const user = await open(t, { question: "game-status" });
  await user.paste("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1");
  await user.sees("#caption", "may claim a draw");
  await user.button("Ng8 threefold repetition").waitFor();
  await user.move("f6", "g8");
  await user.sees(".badge", "Threefold repetition");
  await user.press("After 2… Ng8");
  await user.sees("#moves [aria-current]", "Ng8");
  await user.sees("#caption", /^White to move\.$/);
  await user.example("Is it a repetition?");
  await user.sees("#details small", "other castling rights");
  await user.paste("8/8/4k3/8/8/4K3/8/8 w");
  await user.sees("#caption", "½-½ by insufficient material");
});

test("a fallen flag is ruled on, with a line that ends in mate", async (t) => {
  const user = await open(t);
  const request = user.nextRequest("mate-possible");
  await user.example("A flag falls against a knight");
  assert.equal((await request).flagged, "black");
  await user.page.getByLabel("How White could still mate").getByRole("button").last().click();
  await user.sees("#caption", "1-0 by checkmate");
  await user.example("A flag falls in a blockade");
  await user.page.getByLabel("Out of time").selectOption("nobody");
  await user.reads(/blockade/);
});

test("a review marks the move list, and jumps to each finding", async (t) => {
  const user = await open(t, { question: "game-review" });
  await user.reads("Paste a game");
  await user.paste("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 Nxh5");
  const findings = user.page.getByLabel("Findings").getByRole("button");
  await findings.filter({ hasText: "4. d3" }).press("Enter");
  await user.finds("white queen", "h5");
  await user.sees(":focus[aria-current=true]", "4. d3");
  assert.deepEqual(await user.find("[data-finding]").allTextContents(), ["Nf6", "4. d3"]);
  await user.page.getByLabel("The mate").getByRole("button").click();
  await user.finds("white queen", "f7");
  await findings.filter({ hasText: "allowed" }).click();
  await user.finds("black knight", "g8");
  await user.sees("#moves", "Nxh5");
});

test("pasted and typed moves are read in the piece letters chosen", async (t) => {
  const user = await open(t, { position: "1. e4 e5 2. Lc4 Sc6 3. Dh5 Sf6" });
  await user.sees(".error", "Piece letters");
  await user.find("#letters").selectOption("de");
  await user.reads("Qxf7#");
  await user.type("Dxf7");
  await user.sees("#caption", "checkmate");
});

test("messages speak of the page, and not of the API", async (t) => {
  const user = await open(t, { question: "mate-search", maxMoves: "1" });
  const board = "6k1/5ppp/8/8/8/8/8/R3R1K1";
  const texts = [
    `${board} w - - 0 1\n${board} b - - 0 1`,
    `${board} w - - 0 1 moves a1a8`,
    '[Event "a"]\n\n1. e4 1-0\n\n[Event "b"]\n\n1. d4 0-1',
    "https://lichess.org/abcdefgh",
    `https://lichess.org/analysis?fen=${board}&pgn=Ra8`,
    "1. e4 e5 2. Sf3",
    "4k3/8/8/8/8/8/8/RK6 w Q - 0 1",
    board,
    `1. e4 {${"long ".repeat(60_000)}}`,
  ];
  for (const text of texts) {
    await user.pasteLong(text, "#position");
    await user.holds(text);
    await user.sees("#notes", /\w/);
    assert.doesNotMatch(
      await user.find("#notes").innerText(),
      /\b(fen|pgn|Send)\b|\/batch|--|\w_\w/,
    );
  }
  await user.paste(`${board} w`);
  await user.paste("1000", "#maxMoves");
  await user.sees(".error", "Give a whole number of moves, from 1 to 100.");
  assert.equal(await user.find("#maxMoves").getAttribute("aria-invalid"), "true");
});

const STALLS = {
  position: {
    state: {},
    before: "two mates",
    change: (user) => user.paste("6nb/5Ppk/7p/5K2/8/8/8/8 w"),
    after: "f8=N#",
  },
  "judge text": {
    state: { question: "judge", text: "f7 e4 h8", yours: "2" },
    before: "Yours agrees",
    change: (user) => user.paste("a1 a1 h8", "#text"),
    after: "Yours differs",
  },
};

for (const [name, { state, before, change, after }] of Object.entries(STALLS)) {
  test(`a new ${name} takes the old answer away, waits, times out and retries`, async (t) => {
    const user = await open(t, state);
    await user.reads(before);
    await user.page.clock.install();
    const resume = pauseServer(t);
    await change(user);
    await user.reads("Waiting");
    assert.equal(await user.find("#marks *, #details *, #picture[href]").count(), 0);
    assert.equal(await user.find("#curl").textContent(), "");
    await user.page.clock.fastForward("01:00");
    await user.sees(".error", "did not answer in time");
    resume();
    await user.press("Try again");
    await user.reads(after);
  });
}

test("markup stays text", async (t) => {
  const markup = "<img/src=x/onerror=alert(1)><b>";
  const fields = ["position", "question", "problem", "letters", "ply", "yours"];
  const state = Object.fromEntries(fields.map((name) => [name, markup]));
  const user = await open(t, { ...state, text: "f7 e4 h8" });
  await user.sees(".error", "<img/src=x");
  await user.choose("Judge");
  await user.sees(".cases", markup);
  assert.equal(await user.find("#answer :is(img, b)").count(), 0);
  await user.paste(markup, "#text");
  await user.sees(".error", "<img/src=x");
  assert.equal(await user.find("#answer :is(img, b)").count(), 0);
});
