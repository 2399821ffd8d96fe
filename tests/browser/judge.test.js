// A judge's text, and an output compared with it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support.js";

const THREE_CASES = "f7 e4 h8\na1 a1 h8\ne3 f5 b6\n";
const THREE_OUTPUTS = ["2", "-1", "0"];

/** The three cases over and over, as a text and the lines of its output. */
function cases(count) {
  const each = (lines) => Array.from({ length: count }, (_, index) => lines[index % 3]);
  return { text: each(THREE_CASES.split("\n")).join("\n"), outputs: each(THREE_OUTPUTS) };
}

const openCase = (user, text) => user.sees(".cases [aria-current=true]", text);

test("the empty tab offers each problem's sample", async (t) => {
  const user = await open(t, { question: "judge" });
  const outputs = {
    "Mate count": "2\n-1\n0\n",
    "Knight escapes": "Caso de Teste #1: 6 movimento(s).\n",
    Checkmate: "SIM\nNAO\nNAO\n",
  };
  for (const [problem, output] of Object.entries(outputs)) {
    await user.choose(problem);
    const sample = await user.find("#text").getAttribute("placeholder");
    await user.press("Use the sample");
    await user.holds(sample, "#text");
    assert.equal(await user.copy("Copy output"), output);
    await user.paste("", "#text");
  }
});

test("a missing line is one difference, and the page says where", async (t) => {
  const { text, outputs } = cases(2000);
  const user = await open(t, { question: "judge" });
  await user.pasteLong(text, "#text");
  await user.pasteLong(outputs.toSpliced(499, 1).join("\n"), "#yours");
  await user.reads("Yours has 1,999 lines, not 2,000; they part at line 500.");
  await user.sees("#details", "Difference 1 of 1");
  await openCase(user, /Case 500 .* yours: no line/);
});

test("stray spaces and blank lines are flagged, and can be seen", async (t) => {
  const user = await open(t, { question: "judge", text: THREE_CASES });
  const outputs = [
    ["2\n-1 \n0\n", "differs in 1 of 3", /Case 2 .* yours: -1␣$/],
    ["\t2\n-1\n0", "differs in 1 of 3", /Case 1 .* yours: ⇥2$/],
    ["2\n-1\n0\u00a0", "differs in 1 of 3", /Case 3 .* yours: 0‹U\+00A0›$/],
    ["\n\n2\n-1\n0\n", "5 lines, not 3; they part at line 1", /Case 1 .* yours: ↵↵2$/],
    ["2\n-1\n0\n\n", "4 lines, not 3; they part at line 4", /Case 3 .* yours: 0↵$/],
    ["2\r\n-1\r\n0", "agrees in all 3 cases", /Case 1 .*2$/],
  ];
  for (const [yours, verdict, row] of outputs) {
    await user.paste(yours, "#yours");
    await openCase(user, row);
    await user.reads(verdict);
  }
});

test("a new output opens its first difference, and the rest are a tap away", async (t) => {
  const { text, outputs } = cases(300);
  const user = await open(t, { question: "judge", text, case: "7" });
  await openCase(user, "Case 7 ");
  await user.sees("#details", "Cases 1 to 100 of 300");
  await user.paste(outputs.with(59, "9").with(61, "9").with(250, "9").join("\n"), "#yours");
  await openCase(user, "Case 60 ");
  await user.sees("#details", "Difference 1 of 3");
  await user.finds("black king", "b6");
  const colorOf = (id) => user.find(id).evaluate((row) => getComputedStyle(row).color);
  const colors = await Promise.all(["#case-60", "#case-61", "#case-62"].map(colorOf));
  assert.deepEqual(colors, ["rgb(155, 28, 28)", "rgb(36, 33, 29)", "rgb(155, 28, 28)"]);

  await user.button("Next").press("Enter");
  await user.sees("#details", "Difference 2 of 3");
  await user.keys("Enter");
  await openCase(user, "Case 251 line 251");
  await user.sees("#case-summary", "share a square");
  await user.press("Previous");
  await openCase(user, "Case 62 ");
  await user.press("Later");
  await user.sees("#details", "Cases 101 to 200 of 300");
});

test("more cases than the server explains at once are compared, and opened", async (t) => {
  const { text, outputs } = cases(12_000);
  const user = await open(t, { question: "judge" });
  await user.pasteLong(text, "#text");
  await user.pasteLong(outputs.with(11_499, "1").join("\n"), "#yours");
  await user.reads("Yours differs in 1 of 12,000 cases.");
  await openCase(user, "Case 11,500 line 11,500");
  await user.sees("#case-summary", "Qh1# and Qh4#");
});

test("a later page holds the right cases, however the text is spaced", async (t) => {
  const knight = (square) => `${square}\n2b 2c 3d 4f5d7a7d7g\n`;
  const texts = [
    ["mate-count", `${"f7e4h8".repeat(100)}e3 f5\nb6`, "no mate in one"],
    ["knight-escapes", `${knight("4c").repeat(100)}${knight("h1")}0\nmore`, "knight on h1"],
    ["checkmate-check", `${"2Rb2Wc3Wa1 0 Wh1".repeat(50)} 1 Th8 Wh4`, "Kg3"],
  ];
  for (const [problem, text, summary] of texts) {
    const user = await open(t, { question: "judge", problem, text });
    if (problem === "knight-escapes") await user.sees(".warning", "ignored");
    await user.paste("101", "#case");
    await user.keys("Enter");
    await openCase(user, "Case 101 ");
    await user.sees("#case-summary", summary);
  }
});

test("an error on line 9,123 takes the caret there", async (t) => {
  const text = cases(9500).text.split("\n").with(9122, "f7 e4 h9").join("\n");
  const user = await open(t, { question: "judge" });
  const caret = () =>
    user.find("#text").evaluate((box) => {
      const line = box.value.slice(0, box.selectionStart).split("\n").length;
      const top = (box.scrollHeight * line) / 9500 - box.scrollTop;
      const selected = box.value.slice(box.selectionStart, box.selectionEnd);
      return { line, selected, isInView: top > 0 && top < box.clientHeight };
    });
  await user.pasteLong(text, "#text");
  await user.sees(".error", "Line 9123");
  assert.deepEqual(await caret(), { line: 9123, selected: "h9", isInView: true });
  await user.keys("Control+Home");
  await user.press("Go to line 9,123");
  assert.deepEqual(await caret(), { line: 9123, selected: "h9", isInView: true });
  await user.page.keyboard.insertText("h8");
  await user.reads("9,500 cases");
});

test("a text for another problem is pointed to it by the page's name for it", async (t) => {
  const user = await open(t, { question: "judge", text: "2\nRb2 Wc3\nWa1\n" });
  await user.sees(".error", "input for “Checkmate”");
  await user.paste('{"fen": ""}', "#text");
  await user.sees(".error", "JSON, not a judge's input");
  await user.choose("Knight escapes");
  await user.paste("f7 e4 h8\na2 a3 a1\ne3 f5 b6\n", "#text");
  await user.sees(".warning", /input for “Mate count”.* If “Knight escapes” is meant/);
});
