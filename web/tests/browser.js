// Opens the built file from disk, and fails a test on any console error or request.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

export const FILE = new URL("../dist/diffgame.html", import.meta.url);

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium || command -v chromium-browser").toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** A test of the page at an address. */
export function pageTest(name, address, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ offline: true, reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    const faults = [];
    page.on("console", (entry) => ["error", "warning"].includes(entry.type()) && faults.push(entry.text()));
    page.on("pageerror", (error) => faults.push(error));
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    page.on("request", (request) => request.url().startsWith(FILE.href) || faults.push(request.url()));
    page.setDefaultTimeout(30_000);
    try {
      await page.goto(`${FILE}#${address}`);
      await page.locator(".cell").first().waitFor();
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const twoPeople = (page) => page.getByLabel("Two people").check();
export const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

export async function click(page, ...numbers) {
  for (const number of numbers) await page.locator(`.cell[data-number="${number}"]`).click();
}

/** The numbers on the board, as a screen reader is told of them. */
export async function members(page) {
  await page.locator(".cell").first().waitFor();
  const labels = await page.locator(".cell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return labels.filter((label) => !label.includes("empty")).map((label) => BigInt(label.split(",")[0]));
}

/** A legal move by the rules alone. */
export function legalPair(set) {
  return set.flatMap((x) => set.map((y) => [x, y])).find(([x, y]) => x > y && !set.includes(x - y));
}
