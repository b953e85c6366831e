// What must stay legible, in view and in place, on screens and on paper.

import assert from "node:assert/strict";
import {
  PHONE,
  cell,
  click,
  isInView,
  members,
  open,
  pageTest,
  press,
  sheets,
  shows,
  stopTime,
  twoPeople,
  type,
} from "./browser.js";

const SCREENS = { phone: PHONE, laptop: { viewport: { width: 1280, height: 720 } } };

/** The smallest count in pixels, and the numbers that a count covers or a cell cannot hold. */
const measureCells = (page) =>
  page.locator(".cell").evaluateAll((cells) => {
    const textBox = (holder) => {
      const range = document.createRange();
      range.selectNodeContents(holder);
      return range.getBoundingClientRect();
    };
    const isFaulty = (cell) => {
      const [piece, count] = cell.querySelectorAll(":scope > :not([hidden])");
      const isCovered =
        count && count.getBoundingClientRect().top < piece.getBoundingClientRect().bottom;
      const spills =
        count && count.getBoundingClientRect().bottom > cell.getBoundingClientRect().bottom + 1;
      return (
        isCovered ||
        spills ||
        textBox(piece).width > 0.92 * piece.getBoundingClientRect().width + (count ? 3 : 0)
      );
    };
    const sizes = [...document.querySelectorAll(".count:not([hidden])")].map((count) =>
      parseFloat(getComputedStyle(count).fontSize),
    );
    return {
      smallest: Math.min(...sizes),
      faulty: cells.filter(isFaulty).map((cell) => cell.dataset.number),
    };
  });

for (const [screen, options] of Object.entries(SCREENS)) {
  for (const set of ["101,200", "3,100"]) {
    pageTest(
      `the numbers and counts of ${set} are legible on a ${screen}`,
      set,
      async (page) => {
        await press(page, "Why?");
        const { smallest, faulty } = await measureCells(page);
        assert.deepEqual(faulty, []);
        assert.ok(smallest >= 11 && smallest < 20, `${smallest} px`);
      },
      options,
    );
  }

  pageTest(
    `the board stays put whatever is said, on a ${screen}`,
    "12,42",
    async (page) => {
      await twoPeople(page);
      const top = () =>
        page.locator("#board").evaluate((board) => board.getBoundingClientRect().top + scrollY);
      const before = await top();
      for (const number of [7, 12, 42, 42, 30, 12]) {
        await click(page, number);
        assert.equal(await top(), before);
      }
    },
    options,
  );

  pageTest(
    `a long game plays out with Stop in place, and says when it pauses, on a ${screen}`,
    "1000,2501",
    async (page) => {
      await twoPeople(page);
      await stopTime(page);
      await press(page, "Play it out");
      const place = await page.locator("#play-out").boundingBox();
      await page.clock.fastForward(7500);
      assert.deepEqual(await page.getByRole("button", { name: "Stop" }).boundingBox(), place);
      assert.ok(await isInView(page, "#play-out"));
      await page.clock.fastForward(5000);
      await shows(page, "#notice", "Paused after 200 moves");

      const gaps = (await page.locator(".gap").allTextContents()).map((text) =>
        Number(text.match(/\d+/)),
      );
      assert.equal(gaps.reduce((sum, gap) => sum + gap) + (await members(page)).length, 202);
      await press(page, "Hint");
      const hint = (await page.locator("#message").textContent()).match(/(\d+) and (\d+)/);
      for (const number of hint.slice(1)) assert.ok(await cell(page, number).isVisible());
      await type(page, "Or type a move", hint[0]);
      await shows(page, "#message", `Alice played ${hint[1]} − ${hint[2]}`);
    },
    options,
  );
}

for (const [width, height] of [
  [800, 360],
  [800, 560],
]) {
  pageTest(
    `the board's buttons can be reached at ${width} x ${height}`,
    "3,100",
    async (page) => {
      await press(page, "Why?");
      await page.locator("#hint").evaluate((button) => button.scrollIntoView({ block: "nearest" }));
      assert.ok(await isInView(page, "#hint"));
    },
    { viewport: { width, height } },
  );
}

pageTest(
  "a 40-digit move is shown whole, and the board stays put",
  `3,${10n ** 39n + 1n}`,
  async (page) => {
    await twoPeople(page);
    const top = () =>
      page.locator("#board").evaluate((board) => board.getBoundingClientRect().top + scrollY);
    const before = await top();
    await click(page, 3, 10n ** 39n + 1n, 3);
    for (const box of ["#message", "#moves"])
      assert.ok(
        await page.locator(box).evaluate((found) => found.scrollHeight <= found.clientHeight),
        box,
      );
    assert.equal(await top(), before);
  },
  PHONE,
);

/** The texts of the table's cells that break inside a number, or reach past their column. */
const brokenCells = (page) =>
  page.locator("#game-rows td").evaluateAll((cells) => {
    const columns = getComputedStyle(document.querySelector("#game-columns"));
    const isBroken = (cell) => {
      const [text, range] = [
        (cell.querySelector("button") ?? cell).firstChild,
        document.createRange(),
      ];
      const isSplit = (found) => {
        range.setStart(text, found.index);
        range.setEnd(text, found.index + found[0].length);
        return range.getClientRects().length > 1;
      };
      const { right, top } = cell.getBoundingClientRect();
      const overprints = (other) => {
        const box = other.getBoundingClientRect();
        return (
          other !== cell &&
          box.left < right - 1 &&
          right < box.right &&
          box.top <= top + 2 &&
          top + 2 < box.bottom
        );
      };
      const isOffTheSheet = columns.overflowX === "visible" && right > innerWidth;
      return (
        [...(text?.data ?? "").matchAll(/\d+/g)].some(isSplit) ||
        cells.some(overprints) ||
        isOffTheSheet
      );
    };
    return cells.filter(isBroken).map((cell) => cell.textContent);
  });

pageTest(
  "the table keeps its numbers whole, on a phone and on paper",
  "",
  async (page) => {
    await page.evaluate(() => {
      const long = [
        "150, 300, 450, 600, 750, 900, 1050, 1200",
        "123456789012, 246913578024",
        "3, 1e39",
      ];
      [...long, ...Array.from({ length: 60 }, (_, k) => `${k + 1}, ${2 * k + 2}`)].forEach(
        (start, at) => {
          const game = {
            transcript: `{${start}}`,
            choices: { computer: null, guess: null, showsWhy: true },
          };
          sessionStorage.setItem(`diffgame-1:${at + 1}`, JSON.stringify(game));
        },
      );
    });
    await page.reload();
    await shows(page, "#game-rows", "1200");
    const starts = await page.locator("#game-rows button").allTextContents();
    assert.deepEqual(starts.reverse().slice(0, 3), [
      "150, 300, 450, …, 1200",
      "123456789012, 246913578024",
      "3, 1000…0000 (40 digits)",
    ]);
    assert.deepEqual(await brokenCells(page), []);
    await page.evaluate(() => (window.print = () => {}));
    await press(page, "Print table");
    await page.emulateMedia({ media: "print" });
    for (const width of [718, 1047]) {
      await page.setViewportSize({ width, height: 718 });
      assert.deepEqual(await brokenCells(page), []);
    }
  },
  PHONE,
);

pageTest("long moves keep a column for each side", "", async (page) => {
  await open(
    page,
    "{1, 2, 1000000000000}\n1000000000000 1\n999999999999 1\n999999999998 1\n999999999997 1",
  );
  await shows(page, "#moves", "999999999996");
  const lefts = await page
    .locator("#moves li")
    .evaluateAll((moves) => moves.map((move) => move.offsetLeft));
  assert.ok(lefts[0] < lefts[1]);
  assert.deepEqual(lefts.slice(2), lefts.slice(0, 2));
});

for (const set of [
  "3,100",
  "101,200",
  "89,144",
  Array.from({ length: 500 }, (_, k) => 7 * k + 3).join(),
  "3,1e999",
]) {
  pageTest(`${set.slice(0, 10)} prints on one sheet`, set, async (page) => {
    await press(page, "Why?");
    assert.deepEqual(await sheets(page), [1, 1, 1]);
  });
}

for (const [set, moves] of [
  ["35,91", 11],
  ["25,36", 34],
]) {
  pageTest(
    `${set} prints on one sheet with a guess, the proof and its moves`,
    set,
    async (page) => {
      await stopTime(page);
      for (const name of ["Bob", "Why?", "Play it out"]) await press(page, name);
      await page.clock.fastForward(20_000);
      assert.deepEqual(await sheets(page), [1, 1, 1]);
      await page.emulateMedia({ media: "print" });
      assert.equal(await page.locator("#moves li:visible").count(), moves);
    },
  );
}

pageTest(
  "printed counts have 7.5 points, and the pieces keep their colour",
  "101,200",
  async (page) => {
    await press(page, "Why?");
    await page.emulateMedia({ media: "print" });
    assert.ok((await measureCells(page)).smallest >= 10);
    assert.equal(
      await cell(page, 101)
        .locator(".piece")
        .evaluate((piece) => getComputedStyle(piece).printColorAdjust),
      "exact",
    );
    assert.match(await page.content(), /-webkit-print-color-adjust: exact/);
  },
);

/** The texts of the table's cells that reach past its visible edge. */
const cutCells = (page) =>
  page.locator("#games :is(th, td)").evaluateAll((cells) => {
    const edge = document.querySelector("#game-columns").getBoundingClientRect().right;
    const cut = cells.filter((cell) => cell.getBoundingClientRect().right > edge + 1);
    return cut.map((cell) => cell.textContent);
  });

pageTest("the table shows its last column whole at every width", "", async (page) => {
  for (const start of ["150, 600", "150, 300", "12345, 24690", "123456789012, 246913578024"]) {
    await type(page, "Starting numbers", start);
    await press(page, "Why?");
    for (const width of [320, 360, 768, 800, 834, 992, 1280]) {
      await page.setViewportSize({ width, height: 1024 });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      assert.deepEqual(await cutCells(page), [], `${start} at ${width} px`);
      assert.deepEqual(await brokenCells(page), [], `${start} at ${width} px`);
    }
  }
});

/** The luminance of a CSS `rgb()` colour, from 0 to 1, as WCAG defines it. */
function luminance(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map((digits) => {
    const share = digits / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const shades = colours.map((colour) => luminance(colour) + 0.05);
  return Math.max(...shades) / Math.min(...shades);
}

pageTest(
  "in print, the sides differ in grey and their numbers can be read",
  "25,36",
  async (page) => {
    await twoPeople(page);
    await click(page, 11, 14);
    await page.emulateMedia({ media: "print" });
    const coloursOf = (number) =>
      cell(page, number)
        .locator(".piece")
        .evaluate((piece) => {
          const { color, backgroundColor } = getComputedStyle(piece);
          return { text: color, fill: backgroundColor };
        });
    const alice = await coloursOf(11);
    const bob = await coloursOf(14);
    assert.ok(contrast(alice.fill, bob.fill) >= 3);
    for (const { text, fill } of [alice, bob]) assert.ok(contrast(text, fill) >= 4.5);
  },
);

pageTest(
  "no line of the proof starts with what looks like a step's number",
  "25,36",
  async (page) => {
    await press(page, "Why?");
    const strandedAt = await page.locator("#reasons ol").evaluate((proof) => {
      const topOf = (text, index) => {
        const range = document.createRange();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().top;
      };
      const texts = [...proof.children].flatMap((step) => [
        step.firstChild.firstChild,
        step.childNodes[1],
      ]);
      const strandsANumber = (text) =>
        [...text.data.matchAll(/\S\s\d+\./g)].some(
          ({ index }) => topOf(text, index) !== topOf(text, index + 2),
        );
      const widths = [];
      for (let width = 200; width <= 700; width += 4) {
        proof.style.width = `${width}px`;
        if (texts.some(strandsANumber)) widths.push(width);
      }
      return widths;
    });
    assert.deepEqual(strandedAt, []);
  },
);

for (const width of [320, 360, 768, 834]) {
  for (const players of ["You start", "Computer starts"]) {
    pageTest(
      `the board stays put over the computer's turn, at ${width} px after “${players}”`,
      "25,136",
      async (page) => {
        await stopTime(page);
        const top = () =>
          page.locator("#board").evaluate((board) => board.getBoundingClientRect().top + scrollY);
        const before = await top();
        await page.getByLabel(players).check();
        if (players === "You start") await click(page, 111);
        await shows(page, "#headline", "(computer) to move");
        assert.equal(await top(), before);
        assert.ok(
          await page.locator("#headline").evaluate((line) => line.scrollWidth <= line.clientWidth),
        );
        await click(page, 135);
        await shows(page, "#message", /played.*Try again/);
        assert.equal(await top(), before);
      },
      { viewport: { width, height: 900 } },
    );
  }
}

pageTest(
  "Why? brings its verdict on to a phone's screen",
  "25,36",
  async (page) => {
    await page.locator("#why").evaluate((button) => button.scrollIntoView({ block: "end" }));
    await press(page, "Why?");
    assert.ok(await isInView(page, ".verdict"));
    assert.ok(await isInView(page, "#reasons li:first-child"));
    assert.ok(await isInView(page, "#why"));
  },
  PHONE,
);

pageTest("a projector shows the latest games without scrolling", "", async (page) => {
  await page.evaluate(() => {
    for (let k = 2; k <= 30; k++) {
      const game = { transcript: `{${k}, ${2 * k}}`, choices: { computer: null, guess: null } };
      sessionStorage.setItem(`diffgame-1:${k}`, JSON.stringify(game));
    }
  });
  await page.reload();
  await type(page, "Starting numbers", "2, 3");
  await press(page, "Alice");
  await click(page, 1);
  await shows(page, "#game-rows tr:first-child", /^2, 3.*Alice/);
  for (const [width, height] of [
    [1024, 768],
    [1280, 720],
    [1280, 800],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    assert.equal(await page.evaluate(() => scrollY), 0);
    for (const part of ["#board", "#answer", "#start", "#game-rows tr:nth-child(3)"]) {
      assert.ok(await isInView(page, part), `${part} at ${width} x ${height}`);
    }
  }
});
