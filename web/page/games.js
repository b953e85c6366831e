// "Games so far": a row for each of this tab's games, from which pupils find the pattern.

import { byId, element, keyedChildren, piece, shortened } from "./dom.js";
import { keptGames } from "./keep.js";

/** @import { Kept } from "./keep.js" */

/** As many rows as fit down a sheet that lies on its side. More go into further columns. */
const PRINTED_ROWS = 30;
const MAX_DIGITS_SHOWN = 12;
const MAX_NUMBERS_SHOWN = 6;

/**
 * @param {Kept} kept
 * @returns {boolean} False for a start that was only looked at.
 */
function isWorthARow({ view, choices }) {
  return Boolean(view.canUndo || view.game?.isOver || choices.guess || choices.showsWhy || choices.hasSeenWinner || choices.note);
}

/**
 * @param {HTMLElement} row
 * @param {Kept} kept
 */
function drawRow(row, { view: { game, upTo, winner }, choices }) {
  const [start, size, moves, won, gcd] = row.querySelectorAll("button, td + td");
  const numbers = game?.start ?? [`Picks up to ${upTo}`];
  const listed = numbers.length > MAX_NUMBERS_SHOWN ? [...numbers.slice(0, 3), "…", numbers.at(-1)] : numbers;
  start.textContent = shortened(listed.join(", "), MAX_DIGITS_SHOWN);
  start.ariaLabel = `Reopen ${start.textContent}`;
  size.textContent = game?.isOver ? String(game.size) : "";
  moves.textContent = game?.isOver ? String(game.played) : `${game?.played ?? 0} so far`;
  won.replaceChildren(...(game?.isOver ? [piece(winner), ` ${winner}`] : []));
  gcd.textContent = game && (choices.hasSeenProof || choices.showsWhy) ? shortened(game.gcd, MAX_DIGITS_SHOWN) : "";
}

/** @param {number} currentId */
export function drawGames(currentId) {
  const games = [...keptGames.values()].filter(isWorthARow).sort((a, b) => a.id - b.id);
  const emptyRow = () => element("tr", "", ...[element("button", ""), "", "", "", ""].map((held) => element("td", "", held)));
  const rows = keyedChildren(byId("game-rows"), games.map(({ id }) => String(id)), emptyRow);
  rows.forEach((row, at) => {
    drawRow(row, games[at]);
    row.ariaCurrent = String(games[at].id === currentId);
  });
  const card = byId("games");
  card.hidden = rows.length === 0;
  // The heading alone would give the idea away.
  card.classList.toggle("without-gcd", !rows.some((row) => row.lastChild?.textContent));
  card.classList.toggle("long-numbers", rows.some((row) => /[\d…]{6}/.test(row.firstChild?.textContent ?? "")));
  card.style.setProperty("--printed-columns", String(Math.ceil(rows.length / PRINTED_ROWS)));
}

/** @param {(id: number) => void} reopen */
export function listenToGames(reopen) {
  byId("game-rows").addEventListener("click", (event) => {
    const row = /** @type {HTMLElement} */ (event.target).closest("tr");
    if (row) reopen(Number(row.dataset.key));
  });
  byId("print-games").addEventListener("click", () => {
    document.body.classList.add("prints-games");
    print();
  });
  addEventListener("afterprint", () => document.body.classList.remove("prints-games"));
}
