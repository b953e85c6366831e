// The list of the moves that were played.

import { byId, element, keyedChildren, piece } from "./dom.js";

/** @import { Game, PlayedMove } from "./types.js" */

/** Moves of up to this many characters, like `200 − 101 = 99`, print in narrow columns. */
const SHORT_MOVE_CHARS = 16;

/** @param {Game | null} game */
export function drawMoves(game) {
  const moves = game?.moves ?? [];
  const leftOut = (game?.played ?? 0) - moves.length;
  const keys = moves.map((move, index) => `${leftOut + index}: ${move.text}`);
  const areShort = moves.every((move) => move.text.length <= SHORT_MOVE_CHARS);

  const list = byId("moves");
  keyedChildren(list, keys, (_, index) => moveItem(moves[index], leftOut + index + 1));
  list.classList.toggle("short", areShort);
  list.hidden = moves.length === 0;
  byId("no-moves").hidden = moves.length > 0;
  list.scrollTop = list.scrollHeight;
}

/**
 * @param {PlayedMove} move
 * @param {number} number Its place in the game, from 1.
 * @returns {HTMLElement}
 */
function moveItem({ by, text }, number) {
  const place = element("span", "aside", String(number));
  const spokenName = element("span", "unseen", `${by}: `);
  return element("li", by, place, piece(by), spokenName, text);
}
