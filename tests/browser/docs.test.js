// The API's own page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support.js";

/** Opens an operation, and gives its block. */
async function operation(user, path) {
  const block = user.find(`.opblock:has([data-path="${path}"])`);
  await block.locator(".opblock-summary-control").click();
  return block;
}

async function execute(user, block, path) {
  const response = user.page.waitForResponse((each) => new URL(each.url()).pathname === path);
  await block.getByRole("button", { name: "Execute" }).click();
  return (await response).status();
}

test("the docs open with a closing slash, and send a real request", async (t) => {
  const user = await open(t, "/docs/");
  assert.equal(await execute(user, await operation(user, "/mate-count"), "/mate-count"), 200);
  await user.sees(".live-responses-table", /"summary": "White has two mates in one/);
});

test("a picture that is tried is shown", async (t) => {
  const user = await open(t, "/docs");
  const block = await operation(user, "/board.png");
  assert.equal(await execute(user, block, "/board.png"), 200);
  await user.page.waitForFunction(
    () => document.querySelector(".live-responses-table img")?.naturalWidth > 0,
  );
});

test("each judge problem's example works as it stands", async (t) => {
  const user = await open(t, "/docs");
  for (const problem of ["mate-count", "knight-escapes", "checkmate-check"]) {
    const path = `/judge/${problem}`;
    assert.equal(await execute(user, await operation(user, path), path), 200);
  }
});
