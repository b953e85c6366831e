import assert from "node:assert/strict";
import {
  cell,
  click,
  clickAround,
  legalPair,
  members,
  pageTest,
  press,
  said,
  shows,
  stopTime,
  twoPeople,
  type,
} from "./browser.js";

pageTest("a whole game by mouse, against the computer", "6,21", async (page) => {
  for (let pair; (pair = legalPair(await members(page)));) {
    await click(page, ...pair);
    await shows(page, "#headline", /Alice \(you\) (to move|wins)/);
  }
  assert.deepEqual(await members(page), [3n, 6n, 9n, 12n, 15n, 18n, 21n]);
  await shows(page, "#status", "Alice (you) wins!");
  assert.equal(await page.locator("#moves li").count(), 5);
});

pageTest("a whole game by keyboard", "", async (page) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const tabTo = async (selector) => {
    for (let stops = 0; !(await page.locator(`${selector}:focus`).count()); stops++) {
      assert.ok(stops < 40, `Tab never reaches ${selector}`);
      await keys("Tab");
    }
  };
  await tabTo("#set");
  await page.keyboard.type("{4, 14}\n");
  await tabTo("[type=radio]");
  await keys("ArrowLeft");
  await tabTo(".cell");
  await keys("Enter", "Escape", "Enter", "ArrowDown", "Space");
  await shows(page, "[role=status]", "Alice played 14 − 4 = 10");
  for (let pair; (pair = legalPair(await members(page)));) {
    for (const number of pair)
      await keys("Home", ...Array(Number(number) - 1).fill("ArrowRight"), "Enter");
  }
  await shows(page, "[role=status]", "Alice wins!");
});

pageTest("the computer can start, and undo goes back to a person's turn", "5,7", async (page) => {
  await page.getByLabel("Computer starts").check();
  await shows(page, "#message", "Alice played 7 − 5 = 2");
  await click(page, 5, 2);
  await shows(page, "#moves li:nth-child(3)", "Alice");
  await press(page, "Undo");
  assert.deepEqual(await members(page), [2n, 5n, 7n]);
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
});

pageTest("the opening", "", async (page) => {
  await press(page, "Each side picks one");
  assert.match(page.url(), /#pick-30$/);
  await click(page, 17);
  await shows(page, "#message", "Bob picked 18. The start is 17, 18.");
  await page.reload();
  await shows(page, "#message", "The start is 17, 18.");
  await press(page, "Undo");
  await twoPeople(page);
  await click(page, 9, 9);
  await shows(page, "#message", "9 is taken");
  await click(page, 24);
  assert.match(page.url(), /#9,24&two-people$/);
});

pageTest("the answer is hidden until it is asked for", "12,42", async (page) => {
  await press(page, "Bob");
  assert.doesNotMatch(await page.locator("main").innerText(), /will win,|wins|right|gcd/);
  assert.equal(await page.locator(".lit").count(), 0);
  await press(page, "Why?");
  await shows(page, "#reasons", /Alice will win.*You guessed Bob, which is wrong.*5 is odd/);
  assert.equal(await page.locator(".working span").first().textContent(), "42 − (3 × 12) = 6");
  assert.deepEqual(await page.locator(".lit .piece").allTextContents(), [
    "6",
    "12",
    "18",
    "24",
    "30",
    "36",
    "42",
  ]);
  const counts = await page
    .locator(".lit")
    .evaluateAll((cells) =>
      cells.map((cell) => cell.querySelector(".count:not([hidden])")?.dataset.count ?? ""),
    );
  assert.deepEqual(counts, ["1", "", "2", "3", "4", "5", ""]);
  await stopTime(page);
  await press(page, "Play it out");
  await page.clock.runFor(3000);
  await shows(page, "#headline", "Alice (you) wins!");
  assert.equal(legalPair(await members(page)), undefined);
});

pageTest("every ready-made start has a game in it", "1,2", async (page) => {
  await shows(page, "#status", /Bob.*wins!.*Alice cannot move/s);
  for (const start of await page.locator("[data-set], #random").all()) {
    await start.click();
    assert.ok(legalPair(await members(page)));
  }
});

pageTest("a bad start is refused until play goes on", "3,8", async (page) => {
  await type(page, "Starting numbers", "4, 4");
  await shows(page, "[role=alert]", "Use each number only once, like 25, 36.");
  assert.deepEqual(await members(page), [3n, 8n]);
  await click(page, 3, 8);
  assert.equal(await page.locator("#start-error").textContent(), "");
});

pageTest("with an odd limit, the pupil who starts can win the opening", "pick-30", async (page) => {
  await type(page, "Largest pick", "one");
  await shows(page, "#notice", "a whole number from 2 up");
  await type(page, "Largest pick", "9");
  assert.match(page.url(), /#pick-9$/);
  await stopTime(page);
  await click(page, 9);
  await press(page, "Play it out");
  await page.clock.fastForward(10_000);
  await shows(page, "#headline", "Alice (you) wins!");
});

pageTest("a game keeps its players", "1,4", async (page) => {
  await page.getByLabel("Computer starts").check();
  await shows(page, "#message", "Alice played");
  await click(page, 2);
  await shows(page, "#headline", "Bob (you) wins!");
  await page.getByLabel("You start").check();
  await shows(page, "#next-game", "keeps its players");
  assert.equal(await page.locator("#headline").textContent(), "Bob (you) wins!");
  await press(page, "3, 8");
  await shows(page, "#headline", "Alice (you) to move");
});

pageTest("the computer stays out of an earlier game of two people", "25,36", async (page) => {
  await stopTime(page);
  await twoPeople(page);
  await click(page, 25, 36);
  await page.getByLabel("You start").check();
  await press(page, "12, 42");
  await page.goBack();
  await shows(page, "#headline", "Bob to move");
  await page.clock.runFor(5000);
  assert.deepEqual(await members(page), [11n, 25n, 36n]);
});

pageTest("a double click counts once", "25,36", async (page) => {
  await twoPeople(page);
  await cell(page, 25).dblclick();
  await cell(page, 36).dblclick();
  assert.equal(await page.locator("#message").textContent(), "Alice played 36 − 25 = 11.");
  await page.getByRole("button", { name: "12, 42" }).dblclick();
  await page.goBack();
  await shows(page, "#message", "Alice played");
});

pageTest("a quick tap on the next number counts", "24,25", async (page) => {
  await twoPeople(page);
  await cell(page, 24).click();
  await cell(page, 25).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await said(page), "Alice played 25 − 24 = 1.");
});

pageTest("a click on a list outlasts the computer's move", "1000,2501", async (page) => {
  await stopTime(page);
  await click(page, 1000, 2501);
  const place = await cell(page, 2501).boundingBox();
  await clickAround(page, cell(page, 2501), () => page.clock.runFor(1000));
  await shows(page, "#message", /Bob played.*Now pick a second number/);
  assert.deepEqual(await cell(page, 2501).boundingBox(), place);
});

pageTest("a 40-digit set is a list, and exact", `3,${10n ** 39n + 1n}`, async (page) => {
  await twoPeople(page);
  await click(page, 3, 10n ** 39n + 1n);
  await page.getByLabel("Or type a move").fill(`${10n ** 39n - 2n} - 3`);
  await press(page, "Enter");
  assert.deepEqual(await members(page), [3n, 10n ** 39n - 5n, 10n ** 39n - 2n, 10n ** 39n + 1n]);
  await press(page, "Why?");
  await shows(page, "#reasons", `${10n ** 39n - 3n} is odd`);
  await press(page, "Play it out");
  await page.locator("#moves li").nth(6).waitFor();
  await press(page, "Stop");
  await shows(page, "#play-out", "Play it out");
});

pageTest("a set of 100,000 numbers shows a part of itself", "", async (page) => {
  await page
    .getByLabel("Starting numbers")
    .fill(Array.from({ length: 100_000 }, (_, k) => 7 * k + 3).join(" "));
  await press(page, "Start");
  await page.getByLabel("Or type a move").fill("350003 3");
  await press(page, "Enter");
  await shows(page, "#message", "Bob played");
  await page.reload();
  const shown = await members(page);
  assert.ok(shown.length < 200 && shown.includes(350_000n));
});

pageTest("when the opening ends, the keyboard is still at the board", "pick-30", async (page) => {
  const focusedNumber = () => page.evaluate(() => document.activeElement.dataset.number);
  await stopTime(page);
  await cell(page, 17).press("Enter");
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  assert.equal(await said(page), "Bob picked 18. The start is 17, 18. Pick two numbers.");
  assert.equal(await focusedNumber(), "17");

  await press(page, "Undo");
  await type(page, "Largest pick", "1000");
  await type(page, "Your number", "5");
  await page.clock.runFor(1000);
  await shows(page, "#message", "The start is 5, 6.");
  assert.equal(await focusedNumber(), "5");
});

pageTest("a typed largest pick counts without Enter", "pick-30", async (page) => {
  const limit = page.getByLabel("Largest pick");
  await twoPeople(page);
  await limit.click({ button: "right" });
  await limit.fill("20");
  await limit.press("Tab");
  assert.equal(await page.locator(".cell").count(), 20);

  await limit.fill("lots");
  await click(page, 7);
  await shows(page, "#notice", "a whole number from 2 up");
  assert.deepEqual(await members(page), []);
  assert.equal(await limit.inputValue(), "20");

  await limit.fill("91");
  await click(page, 17);
  assert.equal(await said(page), "Alice picked 17. Pick another number from 1 to 91.");

  await limit.fill("9");
  await press(page, "Each side picks one");
  assert.equal(await page.locator(".cell").count(), 9);
});

pageTest("Escape lets go wherever the focus is, and takes no move back", "25,36", async (page) => {
  await twoPeople(page);
  await click(page, 25, 36, 11);
  await press(page, "Bob");
  await page.keyboard.press("Escape");
  assert.equal(await said(page), "Let go of 11.");
  await page.keyboard.press("Escape");
  assert.deepEqual(await members(page), [11n, 25n, 36n]);
});

pageTest(
  "a refusal or a hint while the computer thinks leaves its move in the news",
  "25,36",
  async (page) => {
    await stopTime(page);
    await click(page, 25, 36, 7);
    const refusal = "Try again: no two numbers on the board differ by 7.";
    assert.equal(await said(page), `Bob played 25 − 11 = 14. ${refusal}`);
    assert.equal(await page.locator("#message .error").textContent(), refusal);
    await click(page, 36, 14, 3);
    assert.equal(await said(page), "Bob played 14 − 11 = 3. That was your number, so pick again.");
    await click(page, 36, 3);
    await press(page, "Hint");
    assert.match(await said(page), /^Bob played .*\. Try \d+ and \d+\.$/);
  },
);

pageTest("Play it out keeps to the clock, and draws what is new", "1000,2501", async (page) => {
  const moves = page.locator("#moves li");
  await twoPeople(page);
  await stopTime(page);
  await press(page, "Play it out");
  // This fires the timer once and late, as on a slow machine. The pace is 20 moves a second.
  await page.clock.fastForward(5000);
  assert.equal(await moves.count(), 100);

  await page.evaluate(() => {
    window.nodesAdded = 0;
    const observer = new MutationObserver((changes) => {
      for (const change of changes) window.nodesAdded += change.addedNodes.length;
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await page.clock.runFor(50);
  assert.equal(await moves.count(), 101);
  assert.ok((await page.evaluate(() => window.nodesAdded)) < 20);
});
