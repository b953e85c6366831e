// A game as a file.

import { Table } from "../../target/web/diffgame_web.js";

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
 * @returns {Promise<Table>}
 */
export async function tableIn(file) {
  if (file.size > MAX_FILE_BYTES) throw "this page opens files of up to 8 MB";
  return Table.ofTranscript(new Uint8Array(await file.arrayBuffer()));
}
