// A game as a file.

import { Table } from "../../target/web/diffgame_web.js";
import { sentence } from "./dom.js";
import { newGame } from "./keep.js";

const MAX_FILE_BYTES = 8_000_000;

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
 * @returns {Promise<import("./keep.js").Kept>} A game for two people, as no file says that the computer played.
 */
export async function gameIn(file) {
  try {
    if (file.size > MAX_FILE_BYTES) throw "this page opens files of up to 8 MB";
    const game = newGame(Table.ofTranscript(new Uint8Array(await file.arrayBuffer())), null);
    const { notes } = game.table;
    if (notes.length > 0) game.choices.note = `${file.name}: ${notes.map(sentence).join(" ")}`;
    return game;
  } catch (refusal) {
    throw `cannot open ${file.name}, so the board still shows the game before: ${refusal}`;
  }
}
