// A game as a file.

import { Table } from "../../target/web/diffgame_web.js";
import { byId, field, sentence } from "./dom.js";
import { IS_FRAMED } from "./frame.js";
import { newGame } from "./keep.js";
import { nextSetup } from "./settings.js";

/** @import { Kept } from "./keep.js" */

const MAX_FILE_BYTES = 8_000_000;
/** A browser does not say when a download has ended, so its contents are held this long. */
const DOWNLOAD_MS = 60_000;

/** @param {string} transcript */
export function save(transcript) {
  download(transcript);
  // A course page may forbid downloads, and a frame is not told when it does.
  if (IS_FRAMED) {
    byId("copy").hidden = false;
    field("copy-text").value = transcript;
    field("copy-text").focus();
    field("copy-text").select();
  }
}

/**
 * Takes away the text that "Save" has offered, once it is no longer the game on show.
 * @param {Table} table
 */
export function dropStaleCopy(table) {
  const copy = byId("copy");
  if (!copy.hidden && field("copy-text").value !== table.transcript()) copy.hidden = true;
}

/** @param {string} transcript */
function download(transcript) {
  const file = new Blob([transcript], { type: "text/plain" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = "euclids-game.txt";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/**
 * @param {File} file
 * @returns {Promise<Kept>} A game for two people, as no file says that the computer played.
 */
export async function gameIn(file) {
  try {
    if (file.size > MAX_FILE_BYTES) throw "this page opens files of up to 8 MB";
    const bytes = new Uint8Array(await file.arrayBuffer());
    const game = newGame(Table.ofTranscript(bytes), { ...nextSetup(), computer: null });
    const notes = game.table.notes.map(sentence);
    if (notes.length > 0) game.choices.note = `${file.name}: ${notes.join(" ")}`;
    return game;
  } catch (refusal) {
    throw `cannot open ${file.name}, so the board still shows the game before: ${refusal}`;
  }
}
