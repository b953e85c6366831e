// Keeping a game: in the address, across a reload, and in a file.

import { Table } from "../../target/web/diffgame_web.js";

/** @import { Choices, View } from "./types.js" */

/** A change to what is stored needs a new key, and code that still reads this one. */
const STORE_KEY = "diffgame-1:";
const OPENING_PREFIX = "pick-";
/** Longer links get cut by the programs that carry them. */
const MAX_ADDRESS_CHARS = 8000;
const MAX_FILE_BYTES = 8_000_000;

/**
 * @param {View} view
 * @returns {string}
 */
export function addressOf({ game, upTo }) {
  const address = game?.start ?? `${OPENING_PREFIX}${upTo}`;
  return address.length <= MAX_ADDRESS_CHARS ? address : "";
}

/** @returns {string} */
export function currentAddress() {
  const address = location.hash.slice(1);
  try {
    return decodeURIComponent(address);
  } catch {
    // The reader will point at the stray `%`.
    return address;
  }
}

/**
 * @param {string} address
 * @returns {Table}
 */
export function tableAt(address) {
  const isOpening = address.startsWith(OPENING_PREFIX);
  return isOpening ? Table.ofOpening(address.slice(OPENING_PREFIX.length)) : Table.ofSet(address);
}

/**
 * Each entry of the tab's history names its own stored game, so Back returns to the game before.
 * @param {number} id
 * @param {Table} table
 * @param {View} view
 * @param {Choices} choices
 * @returns {boolean} Whether the browser had room.
 */
export function store(id, table, view, choices) {
  const [key, address] = [STORE_KEY + id, addressOf(view)];
  if (history.state !== id || currentAddress() !== address) history.replaceState(id, "", `#${address}`);
  try {
    sessionStorage.removeItem(key);
    const { upTo, firstPick } = view;
    sessionStorage.setItem(key, JSON.stringify({ upTo, firstPick, transcript: table.transcript(), choices }));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {number | null} id
 * @returns {{table: Table, choices: Choices} | null}
 */
export function restore(id) {
  try {
    const { upTo, firstPick, transcript, choices } = JSON.parse(sessionStorage.getItem(STORE_KEY + id) ?? "");
    if (!upTo) return { table: Table.ofTranscript(new TextEncoder().encode(transcript)), choices };
    const table = Table.ofOpening(upTo);
    table.resume(firstPick, transcript);
    return { table, choices };
  } catch {
    // Nothing is stored, or the browser allows no storage.
    return null;
  }
}

/** @param {string} transcript */
export function download(transcript) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([transcript], { type: "text/plain" }));
  link.download = "euclids-game.txt";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {File} file
 * @returns {Promise<Table>}
 */
export async function tableIn(file) {
  if (file.size > MAX_FILE_BYTES) throw "this page opens files of up to 8 MB";
  return Table.ofTranscript(new Uint8Array(await file.arrayBuffer()));
}
