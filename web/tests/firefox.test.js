// One run in a second browser. Playwright drives a stock Firefox over WebDriver BiDi.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { FILE, click, members, press, saved, shows, twoPeople } from "./browser.js";

test("Firefox plays, reloads, goes Back and saves", async (run) => {
  const executablePath = process.env.FIREFOX ?? execSync("command -v firefox-esr || command -v firefox").toString().trim();
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  run.after(() => browser.close());
  // Firefox cannot pretend to have these settings, as Playwright asks it to by default.
  const page = await browser.newPage({ colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null });
  await page.goto(`${FILE}#25,36`);
  await shows(page, "#message", "The start is 25, 36");
  await twoPeople(page);
  await click(page, 25, 36, 14);
  await page.reload();
  assert.deepEqual(await members(page), [11n, 14n, 25n, 36n]);
  await press(page, "3, 8");
  await shows(page, "#message", "The start is 3, 8");
  await page.evaluate(() => history.back());
  await shows(page, "#message", "Bob played 25 − 11 = 14");
  assert.equal(await saved(page), "{25, 36}\nAlice: 36 - 25 = 11\nBob: 25 - 11 = 14\n");
});
