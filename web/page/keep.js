// This tab's games. They are held in memory, and in the tab's storage so that they outlast a reload.

import { Table } from "../../target/web/diffgame_web.js";

/** @import { Choices, Side, View } from "./types.js" */

/**
 * Tabs hold games from earlier releases, so a field may be added here, but only as an optional one.
 * @typedef {object} Stored
 * @property {string | null} upTo
 * @property {string | null} firstPick
 * @property {string} [transcript]
 * @property {Choices & {computer: Side | null}} choices
 *
 * @typedef {{stored: Stored, view: View}} Kept
 */

const STORE_KEY = "diffgame-1:";

/** @type {Map<number, Kept>} */
export const keptGames = new Map();

/** @returns {number} An id above all the others, so that ids put the games in order. */
export function newId() {
  return Math.max(Date.now(), ...[...keptGames.keys()].map((id) => id + 1));
}

/**
 * @param {number} id
 * @param {Table} table
 * @param {View} view
 * @param {Choices} choices
 * @returns {boolean} Whether the game will outlast a reload.
 */
export function keep(id, table, view, choices) {
  const { upTo, firstPick, computer } = view;
  const stored = { upTo, firstPick, transcript: table.transcript(), choices: { ...choices, computer } };
  keptGames.set(id, { stored, view });
  try {
    // If there is no room for the game as it is now, a reload must not bring back an older state.
    sessionStorage.removeItem(STORE_KEY + id);
    sessionStorage.setItem(STORE_KEY + id, JSON.stringify(stored));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Stored} stored
 * @returns {Table}
 */
export function restore({ upTo, firstPick, transcript, choices }) {
  const table = upTo ? Table.ofOpening(upTo) : Table.ofTranscript(new TextEncoder().encode(transcript));
  if (upTo) table.resume(firstPick, transcript);
  table.seat(choices.computer);
  return table;
}

export function loadKeptGames() {
  for (const [key, text] of storedEntries().filter(([key]) => key.startsWith(STORE_KEY))) {
    try {
      const stored = JSON.parse(text);
      const table = restore(stored);
      keptGames.set(Number(key.slice(STORE_KEY.length)), { stored, view: JSON.parse(table.view()) });
      table.free();
    } catch {
      // One damaged entry must not cost the other games.
    }
  }
}

/** @returns {[string, string][]} */
function storedEntries() {
  try {
    return Object.entries(sessionStorage);
  } catch {
    // The browser allows no storage, as in a sandboxed frame.
    return [];
  }
}
