// The page inside a course page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { click, members, pageTest, press, serveCourse, shows, twoPeople } from "./browser.js";

const LESSON_1 = "https://course.test/lesson-1";
const LESSON_2 = "https://course.test/lesson-2";
/** Another origin of the same site. A private window gives a frame of another site no storage. */
const OTHER_HOST = "games.course.test";

/** Opens a course whose every lesson embeds the page from `site`, and gives that frame. */
async function openCourse(page, site, attributes = "") {
  const source = `https://${site}/diffgame.html#25,36`;
  await serveCourse(
    page,
    `<a href="#task">The task</a>
    <iframe id="task" width="1000" height="700" src="${source}" ${attributes}></iframe>`,
  );
  await page.goto(LESSON_1);
  return page.frameLocator("iframe");
}

async function assertFresh(frame) {
  assert.deepEqual(await members(frame), [25n, 36n]);
  await shows(frame, "#reasons", "Make a guess");
}

for (const [where, site, attributes] of [
  ["the course's host", "course.test", ""],
  ["a host that is told the lesson", OTHER_HOST, 'referrerpolicy="no-referrer-when-downgrade"'],
]) {
  pageTest(`each lesson keeps a game of its own, on ${where}`, "", async (page) => {
    const frame = await openCourse(page, site, attributes);
    await twoPeople(frame);
    await click(frame, 25, 36);
    await press(frame, "Why?");
    await page.goto(LESSON_2);
    await assertFresh(frame);
    await page.goto(LESSON_1);
    await page.reload();
    assert.deepEqual(await members(frame), [11n, 25n, 36n]);
    await shows(frame, "#reasons", "Bob will win");
  });

  pageTest(`a reload shows the latest game after Back or a link, on ${where}`, "", async (page) => {
    const frame = await openCourse(page, site, attributes);
    await twoPeople(frame);
    await press(frame, "12, 42");
    await click(frame, 30);
    await page.goto(LESSON_2);
    await assertFresh(frame);
    await page.goBack();
    assert.deepEqual(await members(frame), [12n, 30n, 42n]);
    await press(frame, "3, 8");
    await click(frame, 5);
    await page.reload();
    assert.deepEqual(await members(frame), [3n, 5n, 8n]);

    await frame.getByLabel("Computer starts").check();
    await page.getByRole("link", { name: "The task" }).click();
    await page.reload();
    assert.deepEqual(await members(frame), [3n, 5n, 8n]);
    await shows(frame, "#headline", "Bob to move");
    assert.ok(await frame.getByLabel("Computer starts").isChecked());
  });
}

pageTest(
  "a frame that is not told its lesson keeps its game over a reload only",
  "",
  async (page) => {
    const frame = await openCourse(page, OTHER_HOST);
    await twoPeople(frame);
    await click(frame, 25, 36);
    await page.reload();
    assert.deepEqual(await members(frame), [11n, 25n, 36n]);
    await page.goto(LESSON_2);
    await assertFresh(frame);
  },
);

pageTest("a frame that is not told its lesson never opens on an answer", "", async (page) => {
  const frame = await openCourse(page, OTHER_HOST);
  await press(frame, "Why?");
  await page.goBack();
  await page.goto(LESSON_2);
  await assertFresh(frame);
  await press(frame, "Reopen 25, 36");
  await shows(frame, "#reasons", "Bob will win");
});

/** Reloads the first lesson with what a frame of this release stored there. */
async function openStoredFrame(page, release) {
  const stored = readFileSync(new URL(`framed-by-${release}.json`, import.meta.url), "utf8");
  const frame = await openCourse(page, "course.test");
  await assertFresh(frame);
  await page.evaluate((entries) => {
    sessionStorage.clear();
    Object.assign(sessionStorage, entries);
  }, JSON.parse(stored));
  await page.reload();
  return frame;
}

pageTest("the game that a frame of ebde9ec stored still opens, by its row", "", async (page) => {
  const frame = await openStoredFrame(page, "ebde9ec");
  await press(frame, "Reopen 3, 8");
  assert.deepEqual(await members(frame), [3n, 5n, 8n]);
  await shows(frame, "#reasons", "Bob will win");
});

pageTest("the game that a frame of 4642f8d stored is still on show", "", async (page) => {
  const frame = await openStoredFrame(page, "4642f8d");
  assert.deepEqual(await members(frame), [3n, 5n, 8n]);
  await shows(frame, "#reasons", "Bob will win");
});

const SANDBOX_COMPLAINTS = { expectedComplaints: /sandbox/ };

pageTest(
  "in a bare sandbox, Save offers the text and Print says why it cannot",
  "",
  async (page) => {
    const frame = await openCourse(page, OTHER_HOST, 'sandbox="allow-scripts"');
    await twoPeople(frame);
    await click(frame, 25, 36);
    await shows(frame, "#not-kept", "save it");
    await press(frame, "Save");
    const copy = frame.getByLabel("Copy the game from here");
    assert.equal(await copy.inputValue(), "{25, 36}\nAlice: 36 - 25 = 11\n");
    assert.ok(await copy.isVisible());
    await click(frame, 14);
    assert.ok(await copy.isHidden());

    await press(frame, "Print");
    await shows(frame, "#record", /If nothing prints/);
    assert.ok(await frame.locator("#game-not-printed").isVisible());
    await press(frame, "Print table");
    assert.ok(await frame.locator("#table-not-printed").isVisible());
  },
  SANDBOX_COMPLAINTS,
);

pageTest(
  "with the manual's permissions, a frame saves, prints and outlasts a reload",
  "",
  async (page) => {
    const manual = readFileSync(new URL("../../docs/classroom.md", import.meta.url), "utf8");
    const permissions = manual.match(/(?:sandbox|referrerpolicy)="[^"]+"/g).join(" ");
    const frame = await openCourse(page, OTHER_HOST, permissions);
    await twoPeople(frame);
    await click(frame, 25, 36);
    await press(frame, "Why?");
    await page.reload();
    assert.deepEqual(await members(frame), [11n, 25n, 36n]);

    const download = page.waitForEvent("download");
    await press(frame, "Save");
    const file = await (await download).path();
    assert.equal(readFileSync(file, "utf8"), "{25, 36}\nAlice: 36 - 25 = 11\n");
    await press(frame, "Print");
    await frame.locator("#game-not-printed").waitFor({ state: "hidden" });
  },
);
