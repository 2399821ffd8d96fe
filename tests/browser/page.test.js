import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { root, start } from "./support.js";

const { url, open, stop } = await start();
after(stop);

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const square = (page, name) => page.locator(`[data-square=${name}]`);
const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const says = (page, text) => shows(page, "#summary", text);
const holds = (page, name, piece) => page.getByRole("gridcell", { name: `${name}, ${piece}` }).waitFor();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const example = (page, label) => page.getByLabel("Examples").selectOption({ label });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("it opens with an answer drawn on the board", async (t) => {
  const page = await open(t);
  await says(page, "two mates in one: Ra8# and Re8#");
  assert.equal(await page.locator("#marks .arrow.G").count(), 2);
  const picture = await page.request.get(await page.getByRole("link", { name: "Picture" }).evaluate((link) => link.href));
  assert.equal(picture.headers()["content-type"], "image/png");
});

test("a board is set up by mouse", async (t) => {
  const page = await open(t);
  await says(page, "two mates");
  await square(page, "e1").dragTo(square(page, "f1"));
  await says(page, "mates in one with Ra8#");
  await button(page, "Place a black bishop").click();
  await square(page, "d6").click();
  await says(page, "no mate in one");
  await button(page, "Remove pieces").click();
  await square(page, "g8").click();
  await shows(page, "#notes", "Black has no king");
  assert.equal(await page.locator("#position").getAttribute("aria-invalid"), "true");
  await holds(page, "d6", "black bishop");
  await button(page, "Start").click();
  await holds(page, "d1", "white queen");
  await button(page, "Clear").click();
  await holds(page, "d1", "empty");
});

test("a board is set up by touch, at phone width", async (t) => {
  const page = await open(t, PHONE);
  await says(page, "two mates");
  await square(page, "e1").tap();
  await square(page, "e8").tap();
  await shows(page, "#notes", "if it is Black's turn");
  await page.getByLabel("Side to move").selectOption("b");
  await says(page, "Black is checkmated");
});

test("a board is set up by keyboard", async (t) => {
  const page = await open(t);
  await says(page, "two mates");
  await square(page, "a1").focus();
  for (const key of ["Enter", "ArrowRight", "Enter", "ArrowUp", "Q", "End", "n"]) await page.keyboard.press(key);
  await holds(page, "h2", "black knight");
  await page.keyboard.press("Delete");
  await says(page, "Qb8#");
  assert.equal(await page.locator("#position").inputValue(), "6k1/5ppp/8/8/8/8/1Q6/1R2R1K1 w - - 0 1");
});

test("a FEN, a PGN or a link is pasted, and repairs are shown", async (t) => {
  const page = await open(t);
  await page.locator("#position").fill('[Event "a/b/c"]\n\n1. f3 e5 2. g4 1/2-1/2');
  await says(page, "Black mates in one with Qh4#");
  await holds(page, "g4", "white pawn");
  await page.locator("#position").fill("https://lichess.org/analysis/6nb/5Ppk/7p/5K2/8/8/8/8_w_K_-_0_1");
  await says(page, "f8=N#");
  await shows(page, ".warning", "Castling K was dropped");
  await page.locator("#position").fill("1. e4 e5\n2. Ke3");
  await shows(page, ".error", "Line 2, column 4: Move 2.");
});

test("pointing at a ruled-out square shows who attacks it, either way up", async (t) => {
  const page = await open(t);
  await example(page, "A knight among pawns");
  await says(page, "six safe moves");
  assert.deepEqual([await page.locator(".ring.G").count(), await page.locator(".cross").count()], [6, 2]);
  await button(page, "Flip").click();
  assert.equal(await page.locator(".square").first().getAttribute("data-square"), "h1");
  await square(page, "b6").hover();
  await shows(page, "#board-status", "b6 is attacked by the black pawn on a7");
  assert.match(await page.locator(".arrow.B").getAttribute("transform"), /^translate\(750 650\)/);
  await button(page, "e3 by f4").focus();
  await shows(page, "#board-status", "e3 is attacked by the black pawn on f4");
});

test("one of several knights is chosen by a tap", async (t) => {
  const page = await open(t, { path: "/#question=knight-escapes&position=1.+e4+e5" });
  await shows(page, ".error", "b1 or g1");
  await square(page, "b8").click();
  await says(page, "The knight on b8");
});

test("a pin is explained", async (t) => {
  const page = await open(t);
  await example(page, "Mate, thanks to a pin");
  await says(page, "Checkmate");
  await square(page, "h7").hover();
  await shows(page, "#board-status", "h7 is pinned by the white rook on h1");
  assert.equal(await page.locator(".square.check").getAttribute("data-square"), "h8");
});

test("a mate is found and its line stepped through", async (t) => {
  const page = await open(t);
  await example(page, "Smothered mate in four");
  await says(page, "mates in four with Nf7+");
  await button(page, "Next →").click();
  await holds(page, "f7", "white knight");
  await button(page, "4. Nf7#").click();
  await holds(page, "g8", "black rook");
  await button(page, "← Back").click();
  await holds(page, "h6", "white knight");
});

test("a move is played or typed, and judged", async (t) => {
  const page = await open(t);
  await page.getByLabel("Try a move").check();
  await says(page, "Play a move");
  await square(page, "e1").dragTo(square(page, "e8"));
  await says(page, "Re8# is checkmate");
  await page.locator("#move").fill("Ra7");
  await says(page, "Ra7 is not mate");
  await page.locator("#move").fill("Rh1");
  await says(page, "blocked by the king on g1");
  await page.locator("#position").fill("6nb/5Ppk/7p/5K2/8/8/8/8 w");
  await page.getByLabel("Promote to").selectOption("n");
  await holds(page, "f7", "white pawn");
  await square(page, "f7").dragTo(square(page, "f8"));
  await says(page, "f8=N# is checkmate");
});

test("judge text is answered, compared and opened case by case", async (t) => {
  const page = await open(t, { allowed: /status of (413|422)/ });
  await page.getByLabel("Judge text").check();
  await page.locator("#text").fill("f7 e4 h8\na1 a1 h8\ne3 f5 b6");
  await page.locator("#yours").fill("2\n-1\n1\n");
  await shows(page, "#cases", "3 cases, 1 unlike yours");
  await button(page, "Next difference").click();
  await holds(page, "b6", "black king");
  await page.getByRole("button", { name: "Case 2" }).click();
  await says(page, "share a square");
  await holds(page, "h8", "black king");
  await button(page, "Copy output").click();
  assert.equal(await clipboard(page), "2\n-1\n0\n");
  await page.locator("#text").fill("f7 e4 h9");
  await shows(page, ".error", "Line 1, column 7");
  await page.locator("#text").fill("f7e4h8".repeat(10_001));
  await says(page, "Too many cases");
});

test("a shared link restores the state, and the curl command gives the same answer", async (t) => {
  const page = await open(t);
  await page.getByLabel("Is it mate?").check();
  await page.locator("#position").fill("1. f3 {it's $HOME `x`} e5 2. g4 Qh4#");
  await says(page, "Checkmate");
  await button(page, "Flip").click();
  await button(page, "Copy curl").click();
  const answer = JSON.parse(execFileSync("sh", ["-c", await clipboard(page)], { stdio: "pipe" }));
  await button(page, "Copy link").click();
  const other = await open(t, { path: (await clipboard(page)).slice(url.length) });
  await says(other, answer.summary);
  assert.equal(await other.locator(".square").first().getAttribute("data-square"), "h1");
});

test("markup stays text", async (t) => {
  const markup = "<img/src=x/onerror=alert(1)><b>";
  const state = new URLSearchParams({ position: markup, question: markup, problem: markup, text: "f7 e4 h8", yours: markup });
  const page = await open(t, { path: `/#${state}`, allowed: /status of 422/ });
  await shows(page, ".error", "<img/src=x");
  await page.getByLabel("Judge text").check();
  await shows(page, "#cases", markup);
  await page.locator("#text").fill(markup);
  await shows(page, ".error", "<img/src=x");
  assert.equal(await page.locator("#asking :is(img, b)").count(), 0);
});

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const colorScheme of ["light", "dark"]) {
    test(`every example is answered, fits and is accessible: ${name}, ${colorScheme}`, async (t) => {
      const page = await open(t, { ...options, colorScheme });
      await page.evaluate(axe.source);
      const count = await page.locator("#examples option").count();
      for (let index = 1; index < count; index++) {
        await page.locator("#details").evaluate((details) => details.replaceChildren());
        await page.getByLabel("Examples").selectOption({ index });
        await page.locator("#details h2").first().waitFor();
        assert.equal(await page.locator("#notes").textContent(), "");
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth));
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
        if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}-${index}.png`), fullPage: true });
      }
    });
  }
}

test("the API docs send a real request", async (t) => {
  const page = await open(t, { path: "/docs" });
  await page.getByText("Count the mates in one").click();
  await button(page, "Execute").click();
  await shows(page, ".live-responses-table", "Qh1# and Qh4#");
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "docs.png") });
});

test("the example clients work", () => {
  for (const [program, file] of [["node", "client.mjs"], ["python3", "client.py"]]) {
    assert.deepEqual(execFileSync(program, [join(root, "examples", file), url], { encoding: "utf8" }).split("\n"), [
      "White mates in one with Qxf7#.",
      "Bxf7+ is not mate: Ke7 answers it.",
      'illegal_move: Move 4. "O-O" is illegal: castling is blocked by the knight on g1.',
      "",
    ]);
  }
});
