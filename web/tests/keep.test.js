import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { FILE, click, members, pageTest, press, shows, twoPeople } from "./browser.js";

const DIFFGAME = fileURLToPath(new URL("../../target/debug/diffgame", import.meta.url));
const MARKUP = "<img src=x onerror=alert(1)>";

async function open(page, contents, name = "game.txt") {
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open");
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

test("the file has at most 600 kB", () => assert.ok(statSync(FILE).size <= 600_000));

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
  await page.goto(`${FILE}#25,36`);
  await page.reload();
  for (const startAgain of [() => press(page, "25, 36"), () => page.goto(`${FILE}#36,%2025`), () => page.goto(FILE.href)]) {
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
  const stored = String.raw`{"upTo":"30","firstPick":"5","transcript":"{5, 7}\nAlice: 7 - 5 = 2\n","choices":{"computer":null,"guess":"Bob","showsWhy":false}}`;
  await page.evaluate((text) => sessionStorage.setItem(`diffgame-1:${history.state}`, text), stored);
  await page.reload();
  await shows(page, "#message", "Alice played 7 − 5 = 2");
  await shows(page, "#reasons", "You guess Bob");
});

pageTest("every address that the page writes is read back", "%7B1000%2C%20234%201%7D", async (page) => {
  for (const set of ["1 234", "5 100 2000", "7 100 200 3000", "3 1 4 7"]) {
    await page.getByLabel("Starting numbers").fill(set);
    await press(page, "Start");
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    assert.deepEqual(new Set(await members(page)), new Set(set.split(" ").map(BigInt)));
  }
});

pageTest("markup in the address, a field or a file stays text", encodeURIComponent(MARKUP), async (page) => {
  await shows(page, "#start-error", "`<img`");
  await page.getByLabel("Starting numbers").fill("<b>1</b>");
  await press(page, "Start");
  await shows(page, "#start-error", "<b>1</b>");
  await open(page, `{2, 3}\n${MARKUP}`, `${MARKUP}.txt`);
  await shows(page, "#file-error", `${MARKUP}.txt`);
  await page.goto(`${FILE}#%E0%`);
  await shows(page, "#start-error", "`%E0%`");
  assert.equal(await page.locator("img, main b").count(), 0);
});

pageTest("a saved transcript is accepted by diffgame replay", "5,6,7", async (page) => {
  await twoPeople(page);
  await click(page, 7, 5, 5, 6);
  const download = page.waitForEvent("download");
  await press(page, "Save");
  const verdict = execFileSync(DIFFGAME, ["replay", await (await download).path()]).toString();
  assert.match(verdict, /^2 legal moves played. Bob will win/);
});

pageTest("a transcript opens, unless it has a foul", "3,8", async (page) => {
  await open(page, "{5, 6, 7}\r\n7 5\r\n5 7\r\n");
  await shows(page, "#file-error", "line 3");
  assert.deepEqual(await members(page), [3n, 8n]);
  await open(page, Buffer.from(`\ufeff${execFileSync(DIFFGAME, ["playout", "8", "10"])}`, "utf16le"));
  await shows(page, "#headline", "Alice wins!");
  assert.match(page.url(), /#8,10$/);
  await press(page, "Why?");
  await shows(page, "#reasons", /5 numbers. The game began with 2.*3 is odd/);
  await open(page, "Our game\n{5, 6, 7}\n7 5\n");
  await shows(page, "#status", /Bob to move.*Words above the set were skipped/s);
});
