import assert from "node:assert/strict";
import axe from "axe-core";
import { click, pageTest, press, twoPeople } from "./browser.js";

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  assert.ok(passes.some(({ id }) => id === "color-contrast"));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it scrolls sideways");
}

async function playAndAskWhy(page, larger, smaller) {
  await twoPeople(page);
  await click(page, larger, smaller, larger - smaller, smaller);
  await press(page, "Why?");
}

const BOARDS = [[42n, 12n], [200n, 3n], [10n ** 39n + 1n, 3n]];

for (const [larger, smaller] of BOARDS) {
  for (const [colorScheme, width, height] of [["light", 360, 640], ["dark", 1280, 720]]) {
    const check = async (page) => {
      await assertAccessible(page);
      await playAndAskWhy(page, larger, smaller);
      await click(page, larger, smaller);
      await assertAccessible(page);
    };
    pageTest(`up to ${larger}, ${colorScheme}, ${width} px`, `${smaller},${larger}`, check, { colorScheme, viewport: { width, height } });
  }
}

for (const set of ["3,100", "3,200", Array.from({ length: 500 }, (_, k) => 7 * k + 3).join(), "3,1e999"]) {
  pageTest(`${set.slice(0, 10)} prints on one sheet`, set, async (page) => {
    await press(page, "Why?");
    for (const options of [{ format: "A4" }, { format: "Letter", landscape: true }]) {
      const pdf = await page.pdf({ ...options, margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" } });
      assert.equal(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length, 1);
    }
  });
}
