// An answer's line is only looked at, and a review keeps its open finding in sight.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open } from "./support.js";

const PLAYED = "e4 e5 Bc4 Nc6 Qh5 Nf6 d3 g6 Qf3 Bg7 Ne2 O-O";
/** Both sides overlook Qxf7# for ten moves. */
const MANY_FINDINGS =
  "1. e4 e5 2. Bc4 Nc6 3. Qh5 a6 4. a3 a5 5. a4 b6 6. b3 b5 7. h3 b4 8. h4 Rb8 9. g3 Rb7 " +
  "10. c3 Rb6 11. d3 Ra6 12. Ra2 Ra7 13. Rh2 Ra8 14. Qxf7#";

const findings = (user) => user.page.getByLabel("Findings").getByRole("button");

test("a look at a line leaves a played game and its review standing", async (t) => {
  const user = await open(t, { position: "", moves: PLAYED, question: "game-review" });
  await findings(user).first().click();
  await user.sees("#details", "Finding 1 of 2");
  const summary = await user.find("#summary").textContent();
  await user.press("4. Qxf7#");
  await user.finds("white queen", "f7");
  await user.page.reload();
  await user.sees("#details", "Finding 1 of 2");
  await user.reads(summary);

  // Nor does a move that is tried in the line touch the game.
  await user.press("Previous move");
  await user.finds("white queen", "h5");
  await user.move("a2", "a3");
  await user.sees("#moves .aside", "4. a3");
  await user.press("Back to the game");
  await user.sees("#moves", "O-O");
  await user.sees("#moves [aria-current]", "3. Qh5");
});

test("a line from the end of a game is not reviewed as the game", async (t) => {
  const user = await open(t, { position: "1. e4", question: "mate-possible" });
  await user.page.getByLabel("How White could still mate").getByRole("button").last().click();
  await user.sees("#caption", "checkmate");
  const request = user.nextRequest("game-review");
  await user.choose("Review");
  assert.equal((await request).moves, "e2e4");
  await user.press("Back to the game");
  await user.sees("#moves", /^Start1\. e4$/);
});

test("moves played after a pasted game's end have a way back", async (t) => {
  const user = await open(t, { position: "1. e4", moves: "e7e5 g1f3", branch: "1" });
  await user.press("Back to the pasted game");
  await user.sees("#moves", /^Start1\. e4$/);
});

test("a long review shows its open finding first, with Previous and Next", async (t) => {
  const user = await open(t, { position: MANY_FINDINGS, question: "game-review" });
  await findings(user).nth(17).click();
  await user.sees("#details", /Finding 18 of 2\d/);
  await user.seesWhole(".finding", ".line", "#moves");
  await user.button("Next").press("Enter");
  await user.sees("#details", "Finding 19 of");
  await user.keys("Enter");
  await user.sees("#details", "Finding 20 of");
  await user.press("Previous");
  await user.sees(".finding", "12... Ra7 allowed");
});

test("the move strip shows the whole of the current move among marked ones", async (t) => {
  const user = await open(t, { position: MANY_FINDINGS, question: "game-review" }, PHONE);
  for (const number of [20, 9]) {
    await findings(user)
      .nth(number - 1)
      .click();
    await user.sees("#details", `Finding ${number} of`);
    const strip = await user.find("#moves").boundingBox();
    const move = await user.find("#moves [aria-current]").boundingBox();
    assert.ok(move.x >= strip.x && move.x + move.width <= strip.x + strip.width);
  }
});
