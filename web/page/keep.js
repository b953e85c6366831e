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
 * @typedef {{id: number, table: Table, view: View, choices: Choices}} Kept
 */

const STORE_KEY = "diffgame-1:";
const FRAME_INDEX = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window);
/** Reloading a course page wipes the history of its frames, so each frame stores which game it shows. */
const FRAME_KEY = `diffgame-frame:${FRAME_INDEX}:${location.href}`;

/** @type {Map<number, Kept>} */
export const keptGames = new Map();

/**
 * @param {Table} table
 * @param {Side | null} computer
 * @returns {Kept} A game with an id above all the others, so that ids put the games in order.
 */
export function newGame(table, computer) {
  table.seat(computer);
  const id = Math.max(Date.now(), ...[...keptGames.keys()].map((id) => id + 1));
  return { id, table, view: JSON.parse(table.view()), choices: { guess: null, showsWhy: false } };
}

/**
 * @param {Kept} kept
 * @returns {boolean} Whether the game will outlast a reload.
 */
export function keep(kept) {
  const { id, table, view: { upTo, firstPick, computer }, choices } = kept;
  /** @type {Stored} */
  const stored = { upTo, firstPick, transcript: table.transcript(), choices: { ...choices, computer } };
  keptGames.set(id, kept);
  try {
    // If there is no room for the game as it is now, a reload must not bring back an older state.
    sessionStorage.removeItem(STORE_KEY + id);
    sessionStorage.setItem(STORE_KEY + id, JSON.stringify(stored));
    if (parent !== window) sessionStorage.setItem(FRAME_KEY, String(id));
    return true;
  } catch {
    return false;
  }
}

/** @returns {Kept | undefined} The game that this page showed last. */
export function loadKeptGames() {
  /** @type {Record<string, string>} */
  let entries = {};
  try {
    entries = { ...sessionStorage };
  } catch {
    // The browser allows no storage, as in a sandboxed frame.
  }
  for (const [key, text] of Object.entries(entries).filter(([key]) => key.startsWith(STORE_KEY))) {
    try {
      const { upTo, firstPick, transcript, choices } = /** @type {Stored} */ (JSON.parse(text));
      const table = upTo ? Table.ofOpening(upTo) : Table.ofTranscript(new TextEncoder().encode(transcript));
      if (upTo) table.resume(firstPick, transcript);
      const id = Number(key.slice(STORE_KEY.length));
      keptGames.set(id, { ...newGame(table, choices.computer), id, choices });
    } catch {
      // One damaged entry must not cost the other games.
    }
  }
  return keptGames.get(history.state ?? Number(entries[FRAME_KEY]));
}
