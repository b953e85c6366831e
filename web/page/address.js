// The page's address: the start and the subtraction setting, as in `#25,36&subtract` or `#pick-30`.

import { Table } from "../../target/web/diffgame_web.js";

/** @import { Kept } from "./keep.js" */
/** @import { View } from "./types.js" */

/** `&subtract`, and what a mail program adds, like `?utm_source=mail`. HTML may have turned `&` into `&amp;`. */
const OPTIONS = /[?&](?:amp;)*(subtract\b|[a-z]\w*=[^?&]*)/gi;
/** Longer links get cut by the programs that carry them. */
const MAX_ADDRESS_CHARS = 8000;

/**
 * @param {View} view
 * @returns {string}
 */
export function startOf({ game, upTo }) {
  const start = game?.start.join() ?? `pick-${upTo}`;
  return start.length <= MAX_ADDRESS_CHARS ? start : "";
}

/** @returns {{start: string, subtracts: boolean}} */
export function readAddress() {
  let address = location.hash.slice(1);
  try {
    // Mail programs and course sites may each encode a link once more.
    while (address.includes("%")) address = decodeURIComponent(address);
  } catch {
    // A stray `%` stays, and the start is refused for it.
  }
  const subtracts = [...address.matchAll(OPTIONS)].some(([, option]) => option.toLowerCase() === "subtract");
  return { start: address.replace(OPTIONS, ""), subtracts };
}

/**
 * @param {string} start
 * @returns {Table}
 */
export function tableAt(start) {
  // A link in a sentence often takes the punctuation after it along.
  const bare = start.replace(/[\s.,;:!?)\]}>"'”’]+$/, "");
  if (/^pick-/i.test(bare)) return Table.ofOpening(bare.slice("pick-".length));
  try {
    // The start may need its last bracket, as `(12,42)` does.
    return Table.ofSet(start);
  } catch {
    return Table.ofSet(bare);
  }
}

/**
 * Each entry of the tab's history names its own kept game, so Back returns to the game before.
 * @param {Kept} kept
 * @param {"pushState" | "replaceState"} method
 */
export function writeAddress({ id, view, choices }, method) {
  const hash = `#${startOf(view)}${choices.subtracts ? "&subtract" : ""}`;
  try {
    if (history.state !== id || (location.hash || "#") !== hash) history[method](id, "", hash);
  } catch {
    // A page inside `<iframe srcdoc>` has no address of its own, and plays without one.
  }
}
