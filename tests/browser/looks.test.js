// Every view fits its screen and passes axe. SCREENSHOTS=DIR saves a picture of each.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, open } from "./support.js";

const NARROW_PHONE = { ...PHONE, viewport: { width: 360, height: 740 } };

const LOOKS = {
  "desktop-light": DESKTOP,
  "desktop-dark": { ...DESKTOP, colorScheme: "dark" },
  "phone-light": PHONE,
  "phone-dark": { ...NARROW_PHONE, colorScheme: "dark" },
};

/** Between them they show every kind of control. Each starts where the one before it ended. */
const VIEWS = {
  mate: (user) => user.example("Mate, thanks to a pin"),
  search: (user) => user.example("Smothered mate in four"),
  status: (user) => user.example("Is it a repetition?"),
  flag: (user) => user.example("A flag falls against a knight"),
  async review(user) {
    await user.example("Review a king hunt");
    await user.page.getByLabel("Findings").getByRole("button").last().click();
  },
  async puzzle(user) {
    await user.example("Solve a mate in three");
    await user.move("f6", "f7");
    await user.sees("#moves li:nth-child(3)", /./);
  },
  async editor(user) {
    await user.press("Edit");
    await user.paste("r3k2r/8/8/3pP3/8/8/8/R3K3 w KQkq d6 0 1");
    await user.choose("Position");
    await user.press("Edit");
    await user.press("Place a white queen");
  },
  judge: (user) => user.example("Find a wrong judge case"),
  error: (user) => user.paste("2 Rb2 Wc3 Wa9", "#text"),
  async promotion(user) {
    await user.example("Only a knight mates");
    await user.move("f7", "f8");
  },
};

for (const [look, device] of Object.entries(LOOKS)) {
  test(`every view fits and is accessible: ${look}`, async (t) => {
    const user = await open(t, "/", device);
    const { page } = user;
    await page.evaluate(axe.source);
    for (const [view, reach] of Object.entries(VIEWS)) {
      await reach(user);
      await user.answered();
      if (process.env.SCREENSHOTS) {
        const path = join(process.env.SCREENSHOTS, `${look}-${view}.png`);
        await page.screenshot({ path, fullPage: true });
      }
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, device.viewport.width, view);
      const found = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      const violations = found.violations.map(
        ({ id, nodes }) => `${view}, ${id}: ${nodes[0].html}`,
      );
      assert.deepEqual(violations, []);
    }
  });
}

test("every example is answered without an error or a warning", async (t) => {
  const user = await open(t);
  const [, ...examples] = await user.find("#examples option").allTextContents();
  for (const example of examples) {
    await user.example(example);
    await user.answered();
    assert.equal(await user.find("#notes").textContent(), "", example);
    await user.holds(example, "#examples");
  }
});

test("on a laptop, a full move list and the editor fit on the first screen", async (t) => {
  const user = await open(t, { position: "Nf3 Nf6 Ng1 Ng8 ".repeat(3), moves: "e4" });
  await user.answered();
  await user.find("#moves").evaluate((list) => (list.style.height = "100vh"));
  await user.seesWhole("#return", "#moves");
  await user.press("Edit");
  await user.seesWhole("#castling");
});
