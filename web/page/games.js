// "Games so far": a row for each of this tab's games, from which pupils find the pattern.

import { byId, cutShort, element, piece } from "./dom.js";
import { keptGames } from "./keep.js";

/** @import { Kept } from "./keep.js" */

/** As many rows as fit down a sheet that lies on its side. More go into further columns. */
const PRINTED_ROWS = 30;

/**
 * @param {Kept} kept
 * @returns {boolean} False for a start that was only looked at.
 */
function isWorthARow({ view, stored: { choices } }) {
  return Boolean(view.canUndo || view.game?.isOver || choices.guess || choices.showsWhy || choices.hasSeenWinner);
}

/**
 * @param {Kept} kept
 * @returns {string} The gcd, if "Why?" has shown it.
 */
function knownGcd({ view, stored: { choices } }) {
  return (choices.hasSeenProof || choices.showsWhy) && view.game ? view.game.gcd : "";
}

/**
 * @param {Kept} kept
 * @returns {(string | Node)[][]} What each cell of its row holds.
 */
function rowCells(kept) {
  const { game, upTo, winner } = kept.view;
  const start = element("button", "", cutShort(game?.start.replaceAll(",", ", ") ?? `Picks up to ${upTo}`, 24));
  start.ariaLabel = `Reopen ${start.textContent}`;
  const gcd = cutShort(knownGcd(kept), 12);
  if (!game?.isOver) return [[start], [], [`${game?.played ?? 0} so far`], [], [gcd]];
  return [[start], [String(game.size)], [String(game.played)], [piece(winner), ` ${winner}`], [gcd]];
}

/** @param {number} currentId */
export function drawGames(currentId) {
  const games = [...keptGames].filter(([, kept]) => isWorthARow(kept)).sort(([a], [b]) => a - b);
  const list = byId("game-rows");
  const focused = list.querySelector(":focus")?.closest("tr")?.dataset.id;
  const rows = games.map(([id, kept]) => {
    const row = element("tr", "", ...rowCells(kept).map((contents) => element("td", "", ...contents)));
    row.dataset.id = String(id);
    row.ariaCurrent = String(id === currentId);
    return row;
  });
  list.replaceChildren(...rows);
  rows.find((row) => row.dataset.id === focused)?.querySelector("button")?.focus({ preventScroll: true });
  byId("games").hidden = rows.length === 0;
  // The heading alone would give the idea away.
  byId("games").classList.toggle("without-gcd", !games.some(([, kept]) => knownGcd(kept)));
  byId("games").style.setProperty("--printed-columns", String(Math.ceil(rows.length / PRINTED_ROWS)));
}

/** @param {(id: number) => void} reopen */
export function listenToGames(reopen) {
  byId("game-rows").addEventListener("click", (event) => {
    const row = /** @type {HTMLElement} */ (event.target).closest("tr");
    if (row) reopen(Number(row.dataset.id));
  });
  byId("print-games").addEventListener("click", () => {
    document.body.classList.add("prints-games");
    print();
  });
  addEventListener("afterprint", () => document.body.classList.remove("prints-games"));
}
