// The page's address: the start and the subtraction setting, as in `#25,36&subtract` or `#pick-30`.

import { Table } from "../../target/web/diffgame_web.js";

/** @import { View } from "./types.js" */

const SUBTRACT_FLAG = /&subtract\b/i;
/** Longer links get cut by the programs that carry them. */
const MAX_ADDRESS_CHARS = 8000;

/**
 * @param {View} view
 * @returns {string}
 */
export function startOf({ game, upTo }) {
  const start = game?.start ?? `pick-${upTo}`;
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
  return { start: address.replace(SUBTRACT_FLAG, ""), subtracts: SUBTRACT_FLAG.test(address) };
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
 * @param {number} id
 * @param {View} view
 * @param {boolean} subtracts
 * @param {boolean} isNewEntry
 */
export function writeAddress(id, view, subtracts, isNewEntry) {
  const hash = `#${startOf(view)}${subtracts ? "&subtract" : ""}`;
  try {
    if (isNewEntry) history.pushState(id, "", hash);
    else if (history.state !== id || (location.hash || "#") !== hash) history.replaceState(id, "", hash);
  } catch {
    // A page inside `<iframe srcdoc>` has no address of its own, and plays without one.
  }
}
