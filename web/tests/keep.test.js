import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import {
  FILE,
  PHONE,
  click,
  isInView,
  members,
  open,
  pageTest,
  press,
  saved,
  shows,
  twoPeople,
  type,
} from "./browser.js";

const MARKUP = "<img src=x onerror=alert(1)>";

test("the file has at most 600 kB", () => assert.ok(statSync(FILE).size <= 600_000));

test("the file names no folder of the machine that built it", () => {
  const packed = readFileSync(FILE, "utf8").match(/id="wasm".*\s(\S+?)<\/script>/)[1];
  const library = gunzipSync(Buffer.from(packed, "base64")).toString("latin1");
  assert.match(library, /cargo.registry.src/);
  for (const folder of [`${homedir()}/`, fileURLToPath(new URL("../..", import.meta.url))])
    assert.ok(!library.includes(folder), folder);
});

pageTest("a reload or Back loses nothing", "25,36", async (page) => {
  await twoPeople(page);
  await click(page, 25, 36, 25, 11);
  await page.reload();
  assert.deepEqual(await members(page), [11n, 14n, 25n, 36n]);
  assert.ok(await page.getByLabel("Two people").isChecked());
  await press(page, "3, 8");
  await page.goBack();
  await shows(page, "#message", "Bob played 25 − 11 = 14");
});

pageTest("no way to the same start again loses the game", "25,36", async (page) => {
  await twoPeople(page);
  await click(page, 25, 36);
  for (const link of [`${FILE}#25,36&two-people`, `${FILE}#25,36`]) {
    await page.goto(link);
    // A reload in the same instant would overtake the page, which has yet to claim the entry.
    await page.waitForFunction(() => history.state !== null);
    await page.reload();
    await shows(page, "#message", "Alice played");
  }
  for (const startAgain of [
    () => press(page, "25, 36"),
    () => page.goto(`${FILE}#36,%2025`),
    () => page.goto(FILE.href),
  ]) {
    await shows(page, "#message", "Alice played");
    await startAgain();
    await shows(page, "#message", "The start is 25, 36");
    await page.goBack();
  }
  await shows(page, "#message", "Alice played");
});

pageTest("a link to an opening is fresh each time", "pick-9", async (page) => {
  await click(page, 4);
  await shows(page, "#message", "The start is 3, 4");
  await page.goto(`${FILE}#pick-9`);
  await shows(page, "#message", "Pick a starting number from 1 to 9");
});

pageTest("a game stored under version 1 still opens", "", async (page) => {
  const stored = JSON.stringify({
    upTo: "30",
    firstPick: "5",
    transcript: "{5, 7}\nAlice: 7 - 5 = 2\n",
    choices: { computer: null, guess: "Bob", showsWhy: false },
  });
  await page.evaluate(
    (text) => sessionStorage.setItem(`diffgame-1:${history.state}`, text),
    stored,
  );
  await page.reload();
  await shows(page, "#message", "Alice played 7 − 5 = 2");
  await shows(page, "#reasons", "You guess Bob");
  await shows(page, "#game-rows", "5, 7");
});

for (const release of ["0f542e4", "5c32ac5", "ebde9ec", "4642f8d"]) {
  pageTest(`the games that ${release} stored still open`, "", async (page) => {
    const games = JSON.parse(
      readFileSync(new URL(`stored-by-${release}.json`, import.meta.url), "utf8"),
    );
    for (const { stored, shown } of games) {
      await page.evaluate(
        (text) => sessionStorage.setItem(`diffgame-1:${history.state}`, text),
        stored,
      );
      await page.reload();
      assert.deepEqual(await members(page), shown.members.map(BigInt));
      assert.equal(await page.locator("#headline").textContent(), shown.headline);
      const pressed = page.locator("#answer [aria-pressed=true], #answer [aria-expanded=true]");
      assert.deepEqual(await pressed.allInnerTexts(), shown.pressed);
      assert.equal(await page.locator("#notice").textContent(), shown.notice ?? "");
      assert.equal(await page.locator("#keeps-subtraction").isVisible(), shown.subtracts ?? false);
    }
  });
}

pageTest("a link survives the sentence or the mail that carries it", "", async (page) => {
  for (const [link, address] of [
    ["35,91.", "35,91"],
    ["12%252C42", "12,42"],
    ["12,44)", "12,44"],
    ["(12,46)", "12,46"],
    ["12,48).", "12,48"],
    ["Pick-30", "pick-30"],
    ["pick-31.", "pick-31"],
    ["3,8&subtract.", "3,8&subtract"],
    ["3,9?utm_source=mail", "3,9"],
    ["3,10&amp;subtract", "3,10&subtract"],
    ["pick-9?utm_source=mail&utm_medium=class.", "pick-9"],
    ["3,16&", "3,16"],
    ["3,12?_hsenc=p2A", "3,12"],
    ["3,13&subtract=1", "3,13&subtract"],
    ["3,14&subtract=0.", "3,14"],
    ["3,15?mobile&x[0].y=2&Subtract=true", "3,15&subtract"],
    ["3,11&amp;amp;subtract?utm_source=mail", "3,11&subtract"],
  ]) {
    await page.goto(`${FILE}#${link}`);
    await page.waitForURL(`${FILE}#${address}`);
    assert.equal(await page.locator("#notice").textContent(), "");
  }
});

pageTest(
  "a link that holds no start says so at the board",
  "3.5,9",
  async (page) => {
    await shows(page, "#notice", /3\.5,9.*another game.*whole numbers/);
    assert.ok(await isInView(page, "#notice"));
    await click(page, 25, 36);
    assert.equal(await page.locator("#notice").textContent(), "");
  },
  PHONE,
);

for (const sandbox of [null, "allow-scripts"]) {
  pageTest(`it plays in <iframe srcdoc>, with sandbox ${sandbox}`, "", async (page) => {
    await page.setContent('<iframe width="1000" height="700"></iframe>');
    await page.locator("iframe").evaluate(
      (frame, [html, sandbox]) => {
        if (sandbox) frame.sandbox = sandbox;
        frame.srcdoc = html;
      },
      [readFileSync(FILE, "utf8"), sandbox],
    );
    const frame = page.frameLocator("iframe");
    await click(frame, 25, 36);
    await shows(frame, "#message", "Bob played");
    await type(frame, "Starting numbers", "3, 8");
    await shows(frame, "#message", "The start is 3, 8");
    await frame.locator("#game-rows button").click();
    await shows(frame, "#message", "Bob played");
  });
}

pageTest(
  "a foul shows the board up to it, and its reason",
  "3,8",
  async (page) => {
    await open(page, "{105, 106, 197}\r\n197 105\r\n106 - 92 = 24\r\n");
    await shows(page, "#notice", /line 3.*106 − 92 is not 24\.$/);
    assert.ok(await isInView(page, "#notice"));
    assert.deepEqual(await members(page), [92n, 105n, 106n, 197n]);
  },
  PHONE,
);

pageTest("a foul's note stays with its game", "3,8", async (page) => {
  const note = /^ann\.txt: The game stops before line 2/;
  await open(page, "{5, 7}\n7 - 5 = 3", "ann.txt");
  await shows(page, "#notice", note);
  await page.reload();
  await shows(page, "#notice", note);
  await press(page, "12, 42");
  assert.equal(await page.locator("#notice").textContent(), "");
  await page.goBack();
  await shows(page, "#notice", note);
  await open(page, "4, 4", "ben.txt");
  await shows(page, "#notice", /^Cannot open ben\.txt.*only once, like 25, 36\.$/);
  await press(page, "Reopen 5, 7");
  await shows(page, "#notice", note);
});

pageTest("a tick for the next game gives no earlier game the subtraction", "3,8", async (page) => {
  const box = page.getByLabel("Players do the subtraction");
  await twoPeople(page);
  await click(page, 3, 8);
  await box.check();
  await shows(page, "#lacks-subtraction", "The choice is for the next");
  await press(page, "12, 42");
  await shows(page, "#message", "and then their difference");

  await page.goBack();
  await click(page, 5, 3);
  await shows(page, "#message", "Bob played 5 − 3 = 2.");
  assert.ok(await box.isChecked());
  await press(page, "6, 10, 15");
  await press(page, "Reopen 3, 8");
  await page.reload();
  await click(page, 3, 2);
  await shows(page, "#message", "Alice played 3 − 2 = 1.");
});

pageTest("a reload keeps the choices for the next game, and the link", "25,36", async (page) => {
  await click(page, 25, 36);
  await twoPeople(page);
  await page.getByLabel("Players do the subtraction").check();
  await page.reload();
  await shows(page, "#headline", "Alice (you) to move");
  assert.equal(page.url(), `${FILE}#25,36&subtract&two-people`);
  await press(page, "3, 8");
  await shows(page, "#status", /Alice to move.*and then their difference/s);
});

pageTest("a link without the subtraction starts another game", "3,8&subtract", async (page) => {
  await twoPeople(page);
  await click(page, 3, 8, 5);
  await page.goto(`${FILE}#3,8`);
  await shows(page, "#message", "The start is 3, 8. Pick two numbers.");
  await page.goBack();
  await shows(page, "#message", "Alice played");
  await click(page, 5, 3);
  await shows(page, "#message", "What is 5 − 3?");
});

pageTest("reloading a course page keeps the game of each of its frames", "", async (page) => {
  const frame = '<iframe width="1000" height="700" src="diffgame.html#25,36"></iframe>';
  const course = `${FILE}?course`;
  await page.route(course, (route) =>
    route.fulfill({ contentType: "text/html", body: frame + frame }),
  );
  await page.goto(course);
  const [first, second] = [0, 1].map((at) => page.locator("iframe").nth(at).contentFrame());
  await press(first, "3, 8");
  await click(first, 3, 8);
  await shows(first, "#message", "Bob played");
  await page.reload();
  assert.deepEqual(await members(first), [2n, 3n, 5n, 8n]);
  assert.deepEqual(await members(second), [25n, 36n]);
});

pageTest(
  "every address that the page writes is read back",
  "%7B1000%2C%20234%201%7D",
  async (page) => {
    for (const set of ["1 234", "5 100 2000", "7 100 200 3000", "3 1 4 7"]) {
      await page.getByLabel("Starting numbers").fill(set);
      await press(page, "Start");
      await page.evaluate(() => sessionStorage.clear());
      await page.reload();
      assert.deepEqual(new Set(await members(page)), new Set(set.split(" ").map(BigInt)));
    }
  },
);

pageTest(
  "markup in the address, a field or a file stays text",
  encodeURIComponent(MARKUP),
  async (page) => {
    await shows(page, "#notice", MARKUP);
    await page.getByLabel("Starting numbers").fill("<b>1</b>");
    await press(page, "Start");
    await shows(page, "#start-error", "in digits");
    await open(page, `{2, 3}\n${MARKUP}`, `${MARKUP}.txt`);
    await shows(page, "#notice", `${MARKUP}.txt`);
    await page.goto(`${FILE}#%E0%`);
    await shows(page, "#notice", "%E0%");
    assert.equal(await page.locator("img, main b").count(), 0);
  },
);

pageTest("Save writes the transcript", "5,6,7&two-people", async (page) => {
  await click(page, 7, 5, 5, 6);
  assert.equal(await saved(page), "{5, 6, 7}\nAlice: 7 - 5 = 2\nBob: 6 - 5 = 1\n");
});

pageTest("a transcript opens", "3,8", async (page) => {
  const game = "{8, 10}\nAlice: 10 - 8 = 2\nBob: 8 - 2 = 6\nAlice: 6 - 2 = 4\n";
  await open(page, Buffer.from(`\ufeff${game}# Alice wins after 3 moves\n`, "utf16le"));
  await shows(page, "#headline", "Alice wins!");
  assert.match(page.url(), /#8,10$/);
  await press(page, "Why?");
  await shows(page, "#reasons", /5 multiples of 2.*2 of them were there at the start.*3 is odd/);
  await open(page, "Our game\n{5, 6, 7}\n7 5\n");
  await shows(page, "#status", /Bob to move.*Skipped line 1,/s);
});

pageTest("a number after & is no parameter", "25&37", async (page) => {
  await shows(page, "#notice", /25&37.*no start.*comma in place of “&”/);
});

for (const [players, address, headline] of [
  ["Two people", "3,8&two-people", "Alice to move"],
  ["Computer starts", "3,8&computer-starts", "Bob (you) to move"],
  ["You start", "3,8", "Alice (you) to move"],
]) {
  pageTest(`a link carries “${players}”`, "3,8", async (page) => {
    await page.getByLabel(players).check();
    assert.equal(page.url(), `${FILE}#${address}`);
    const pupil = await page.context().newPage();
    await pupil.goto(page.url());
    await shows(pupil, "#headline", headline);
    assert.ok(await pupil.getByLabel(players).isChecked());
  });
}

pageTest(
  "a link for two people starts afresh beside a game with the computer",
  "3,8",
  async (page) => {
    await click(page, 3, 8);
    await page.goto(`${FILE}#3,8&two-people`);
    await shows(page, "#headline", "Alice to move");
    assert.deepEqual(await members(page), [3n, 8n]);
  },
);

for (const [way, reopen] of [
  ["its row", (page) => press(page, "Reopen 3, 8")],
  ["Back", (page) => page.goBack()],
  ["its row and a reload", (page) => press(page, "Reopen 3, 8").then(() => page.reload())],
]) {
  pageTest(
    `a game reopened by ${way} keeps its subtraction to itself`,
    "3,8&subtract",
    async (page) => {
      await press(page, "Bob");
      await press(page, "12, 42");
      await page.getByLabel("Players do the subtraction").uncheck();
      await twoPeople(page);
      await reopen(page);
      await shows(
        page,
        "#message",
        "The start is 3, 8. Pick two numbers, and then their difference.",
      );
      await shows(page, "#keeps-subtraction", "keeps its subtraction");
      await press(page, "25, 36");
      await click(page, 25, 36);
      await shows(page, "#moves", "36 − 25 = 11");
    },
  );
}
