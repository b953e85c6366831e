// This tab's games. They are held in memory, and in the tab's storage to outlast a reload.

import { Table } from "../../target/web/diffgame_web.js";
import { IS_FRAMED, storeFrameRecord } from "./frame.js";
import { nextSetup } from "./settings.js";

/** @import { Choices, Setup, Side, View } from "./types.js" */

/**
 * Tabs hold games from earlier releases, so a field may be added here, but only as an optional one.
 * @typedef {object} Stored
 * @property {string | null} upTo
 * @property {string | null} firstPick
 * @property {string} [transcript]
 * @property {Choices & {computer: Side | null, subtracts?: boolean}} choices
 *
 * @typedef {object} Kept
 * @property {number} id Ids put the games in the order in which they were started.
 * @property {Table} table
 * @property {View} view The table as it was last drawn.
 * @property {Choices} choices
 */

const STORE_KEY = "diffgame-1:";

/** @type {Map<number, Kept>} */
export const keptGames = new Map();

/** @returns {Choices} Those of a game in which nothing is guessed or seen. */
export function freshChoices() {
  return { guess: null, showsWhy: false };
}

/**
 * @param {Table} table
 * @param {Setup} setup
 * @returns {Kept}
 */
export function newGame(table, { computer, subtracts }) {
  table.setUp(computer, subtracts);
  const latestId = Math.max(0, ...keptGames.keys());
  return {
    id: Math.max(Date.now(), latestId + 1),
    table,
    view: JSON.parse(table.view()),
    choices: freshChoices(),
  };
}

/**
 * @param {Kept} kept
 * @returns {boolean} Whether the game will outlast a reload.
 */
export function keep(kept) {
  const { id, table, view, choices } = kept;
  keptGames.set(id, kept);
  /** @type {Stored} */
  const stored = {
    upTo: view.upTo,
    firstPick: view.firstPick,
    transcript: table.transcript(),
    choices: { ...choices, computer: view.computer, subtracts: view.subtracts },
  };
  try {
    // If there is no room for the game as it is now, a reload must not bring back an older state.
    sessionStorage.removeItem(STORE_KEY + id);
    sessionStorage.setItem(STORE_KEY + id, JSON.stringify(stored));
    const showsAnswer = Boolean(choices.showsWhy || choices.hasSeenWinner);
    if (IS_FRAMED) storeFrameRecord(id, nextSetup(), showsAnswer);
    return true;
  } catch {
    return false;
  }
}

export function loadKeptGames() {
  for (const [key, text] of Object.entries(storedEntries())) {
    if (!key.startsWith(STORE_KEY)) continue;
    const id = Number(key.slice(STORE_KEY.length));
    try {
      keptGames.set(id, restoredGame(id, JSON.parse(text)));
    } catch {
      // One damaged entry must not cost the other games.
    }
  }
}

/** @returns {Record<string, string>} */
function storedEntries() {
  try {
    return { ...sessionStorage };
  } catch {
    // The browser allows no storage, as in a sandboxed frame.
    return {};
  }
}

/**
 * @param {number} id
 * @param {Stored} stored
 * @returns {Kept}
 */
function restoredGame(id, { upTo, firstPick, transcript, choices }) {
  let table;
  if (upTo) {
    table = Table.ofOpening(upTo);
    table.resume(firstPick, transcript);
  } else {
    table = Table.ofTranscript(new TextEncoder().encode(transcript));
  }
  // A game that was stored with no word on the subtraction followed the tick under "New game".
  const { computer, subtracts = nextSetup().subtracts, ...otherChoices } = choices;
  return { ...newGame(table, { computer, subtracts }), id, choices: otherChoices };
}
