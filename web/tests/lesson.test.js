// Pupils do the subtraction, collect games, and see the proof.

import assert from "node:assert/strict";
import {
  PHONE,
  cell,
  click,
  clickAround,
  members,
  pageTest,
  press,
  said,
  sheets,
  shows,
  stopTime,
  twoPeople,
  type,
} from "./browser.js";

const rows = (page) =>
  page.locator("#games tr").evaluateAll((all) =>
    all.map((row) =>
      row.innerText
        .split("\t")
        .map((text) => text.trim())
        .join("|"),
    ),
  );

pageTest(
  "the pupil subtracts, and a wrong sum costs no turn and tells no answer",
  "12,42",
  async (page) => {
    await twoPeople(page);
    await page.getByLabel("Players do the subtraction").check();
    assert.match(page.url(), /#12,42&subtract&two-people$/);
    await page.reload();
    await click(page, 12, 42);
    await shows(page, "#message", "What is 42 − 12?");
    await click(page, 20);
    assert.equal(await page.locator("#message").textContent(), "Try again: 42 − 12 is not 20.");
    await shows(page, "#headline", "Alice to move");
    assert.equal(await page.locator(".cell[aria-pressed=true]").count(), 2);
    await click(page, 30);
    assert.deepEqual(await members(page), [12n, 30n, 42n]);
    await press(page, "3, 8");
    assert.match(page.url(), /#3,8&subtract&two-people$/);
  },
);

pageTest("a question stays until it is taken back", "12,42&subtract", async (page) => {
  await click(page, 42, 12);
  for (const name of ["Bob", "Why?", "Why?"]) await press(page, name);
  assert.equal(await said(page), "What is 42 − 12? Pick the answer.");
  await press(page, "Undo");
  assert.equal(await said(page), "Let go of 42 and 12.");
  assert.equal(await page.locator(".cell[aria-pressed=true]").count(), 0);
});

pageTest("a new opening pair starts with nothing given away", "pick-30", async (page) => {
  await twoPeople(page);
  await click(page, 12, 18);
  for (const name of ["Bob", "Why?", "Why?", "Undo"]) await press(page, name);
  await click(page, 20);
  assert.deepEqual(await rows(page), [
    "Start|Numbers at the end|Moves|Winner",
    "12, 20||0 so far|",
  ]);
  await shows(page, "#reasons", "Make a guess");
});

for (const [screen, options] of [
  ["laptop", {}],
  ["phone", PHONE],
]) {
  pageTest(
    `a row takes a click during Play it out, on a ${screen}`,
    "2,3",
    async (page) => {
      await stopTime(page);
      await click(page, 1);
      await press(page, "25, 36");
      await press(page, "Play it out");
      await page.clock.runFor(1000);
      await clickAround(page, page.getByRole("button", { name: "Reopen 2, 3" }), () =>
        page.clock.runFor(4000),
      );
      assert.deepEqual(await members(page), [1n, 2n, 3n]);
    },
    options,
  );
}

pageTest("the guess is fixed once the answer is out", "12,42", async (page) => {
  for (const name of ["Bob", "Why?", "Why?"]) await press(page, name);
  await page.reload();
  await page.locator("#guess-Alice").click({ force: true });
  await press(page, "Why?");
  await shows(page, "#reasons", "You guessed Bob, which is wrong.");
});

pageTest("the end of the game fixes the guess, even after Undo", "2,3", async (page) => {
  await press(page, "Alice");
  await click(page, 1);
  await shows(page, "#reasons", "You guessed Alice, which is right.");
  await press(page, "Undo");
  assert.ok(await page.locator("#guess-Bob").isDisabled());
});

pageTest("the table keeps every game, and a row reopens one", "2,3", async (page) => {
  assert.ok(await page.locator("#games").isHidden());
  await twoPeople(page);
  await click(page, 1);
  await press(page, "12, 42");
  await click(page, 30);
  await page.goBack();
  await type(page, "Starting numbers", "6 9");
  await click(page, 3);
  assert.deepEqual(await rows(page), [
    "Start|Numbers at the end|Moves|Winner",
    "6, 9|3|1|Alice",
    "12, 42||1 so far|",
    "2, 3|3|1|Alice",
  ]);
  for (const name of ["Why?", "Why?"]) await press(page, name);
  await page.reload();
  await page.locator("#games").getByText("12, 42").click();
  assert.deepEqual(await members(page), [12n, 30n, 42n]);
  assert.deepEqual(
    (await rows(page)).map((row) => row.split("|")[4]),
    ["gcd", "3", "", ""],
  );
});

pageTest("a table of 90 games prints on one sheet", "", async (page) => {
  await page.evaluate(() => {
    for (let k = 1; k <= 90; k++) {
      const game = {
        transcript: `{${k}, ${2 * k}, ${3 * k}}`,
        choices: { computer: null, guess: null, showsWhy: true },
      };
      sessionStorage.setItem(`diffgame-1:${k}`, JSON.stringify(game));
    }
  });
  await page.reload();
  await page.evaluate(() => (window.print = () => {}));
  assert.deepEqual(await sheets(page, () => press(page, "Print table")), [1, 1, 1]);
  await press(page, "Print table");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("#game-rows tr:visible").count(), 90);
  assert.ok(await page.locator("#board").isHidden());
});

pageTest(
  "an answer past the grid is typed at once, and again after a refusal",
  "120,420&subtract",
  async (page) => {
    await twoPeople(page);
    await click(page, 420, 120);
    assert.equal(await said(page), "What is 420 − 120? Type the answer.");
    await page.keyboard.type("310\n");
    assert.equal(await said(page), "Try again: 420 − 120 is not 310.");
    assert.equal(await page.getByLabel("Your answer").inputValue(), "310");
    await page.keyboard.type("300\n");
    assert.equal(await said(page), "Alice played 420 − 120 = 300.");

    // Neither a double click nor the Enter button takes the focus from the field.
    await click(page, 300);
    await cell(page, 120).dblclick();
    await page.keyboard.type("170");
    await press(page, "Enter");
    await page.keyboard.type("180\n");
    assert.equal(await said(page), "Bob played 300 − 120 = 180.");

    await click(page, 180, 120);
    await page.keyboard.type("50\n");
    await press(page, "Hint");
    assert.equal(await page.getByLabel("Or type a move").inputValue(), "");
  },
);

pageTest("Why? in the opening leaves the guess for the start open", "pick-30", async (page) => {
  await twoPeople(page);
  await press(page, "Why?");
  await click(page, 12);
  await shows(page, ".verdict", "With the best picks, Bob will win.");
  await click(page, 20);
  await shows(page, "#reasons", "Make a guess");
  assert.equal(await page.locator(".lit").count(), 0);
  await press(page, "Bob");
  await press(page, "Why?");
  await shows(page, "#reasons", "You guessed Bob, which is wrong.");
});

pageTest("an open Why? waits while a subtraction is asked", "12,24,42&subtract", async (page) => {
  await press(page, "Why?");
  const place = await cell(page, 12).boundingBox();
  await click(page, 24, 12);
  await shows(page, "#reasons", /Bob will win.*come back once the subtraction is answered/);
  assert.deepEqual(await cell(page, 12).boundingBox(), place);
  await click(page, 12);
  assert.match(await said(page), /^Right, 24 − 12 = 12\. But/);
  await shows(page, "#reasons", "42 − 6 = 36");
});
