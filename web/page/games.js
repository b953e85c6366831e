// "Games so far": a row for each of this tab's games, from which pupils find the pattern.

import { byId, element, keyedChildren, piece, setText, shortened, targetOf } from "./dom.js";
import { keptGames } from "./keep.js";

/** @import { Kept } from "./keep.js" */
/** @import { View } from "./types.js" */

/** As many rows as fit down a sheet that lies on its side. More go into further columns. */
const PRINTED_ROWS = 30;
const MAX_DIGITS_SHOWN = 12;
const MAX_NUMBERS_SHOWN = 6;
/** How many of its first numbers a longer start shows, before its last. */
const FIRST_NUMBERS_SHOWN = 3;
/** A number that needs wider columns on paper. */
const LONG_NUMBER = /[\d…]{6}/;

/** @param {number} currentId */
export function drawGames(currentId) {
  const games = [...keptGames.values()].filter(isWorthARow);
  // The latest game comes first, where a projector shows it without scrolling.
  games.sort((one, other) => other.id - one.id);
  const keys = games.map((kept) => String(kept.id));
  const hasNewRow = games.length > byId("game-rows").children.length;
  const rows = keyedChildren(byId("game-rows"), keys, emptyRow);
  for (const [index, kept] of games.entries()) {
    drawRow(rows[index], kept);
    rows[index].ariaCurrent = String(kept.id === currentId);
  }

  const hasAGcd = games.some((kept) => gcdText(kept) !== "");
  const hasLongNumbers = games.some((kept) => LONG_NUMBER.test(startText(kept.view)));
  const card = byId("games");
  card.hidden = games.length === 0;
  // The heading alone would give the idea away.
  card.classList.toggle("without-gcd", !hasAGcd);
  card.classList.toggle("long-numbers", hasLongNumbers);
  card.style.setProperty("--printed-columns", String(Math.ceil(games.length / PRINTED_ROWS)));
  stackIfTooWide();
  if (hasNewRow) byId("game-columns").scrollTop = 0;
}

/** A number that is cut off reads as another, so a table that is too wide gets two lines a row. */
function stackIfTooWide() {
  const holder = byId("game-columns");
  holder.classList.remove("stacked");
  holder.classList.toggle("stacked", holder.scrollWidth > holder.clientWidth);
}

/**
 * @param {Kept} kept
 * @returns {boolean} False for a start that was only looked at.
 */
function isWorthARow({ view, choices }) {
  const wasPlayed = view.canUndo || view.game?.isOver;
  const wasThoughtAbout = choices.guess || choices.showsWhy || choices.hasSeenWinner;
  return Boolean(wasPlayed || wasThoughtAbout || choices.note);
}

/** @returns {HTMLElement} */
function emptyRow() {
  const start = element("td", "", element("button", ""));
  const results = ["size", "moves", "winner", "gcd"].map((name) => element("td", name));
  return element("tr", "", start, ...results);
}

/**
 * @param {HTMLElement} row
 * @param {Kept} kept
 */
function drawRow(row, kept) {
  const { game, winner } = kept.view;
  const [startButton, sizeCell, movesCell, winnerCell, gcdCell] =
    row.querySelectorAll("button, td + td");
  setText(startButton, startText(kept.view));
  startButton.ariaLabel = `Reopen ${startButton.textContent}`;
  if (game?.isOver) {
    setText(sizeCell, String(game.size));
    setText(movesCell, String(game.played));
    if (winnerCell.textContent !== ` ${winner}`) {
      winnerCell.replaceChildren(piece(winner), ` ${winner}`);
    }
  } else {
    setText(sizeCell, "");
    setText(movesCell, `${game?.played ?? 0} so far`);
    setText(winnerCell, "");
  }
  setText(gcdCell, gcdText(kept));
}

/**
 * @param {View} view
 * @returns {string}
 */
function startText({ game, upTo }) {
  if (!game) return shortened(`Picks up to ${upTo}`, MAX_DIGITS_SHOWN);
  const shown = [...game.start];
  if (shown.length > MAX_NUMBERS_SHOWN) {
    const leftOut = shown.length - FIRST_NUMBERS_SHOWN - 1;
    shown.splice(FIRST_NUMBERS_SHOWN, leftOut, "…");
  }
  return shortened(shown.join(", "), MAX_DIGITS_SHOWN);
}

/**
 * @param {Kept} kept
 * @returns {string} Nothing until "Why?" has shown the gcd.
 */
function gcdText({ view, choices }) {
  const isKnown = choices.hasSeenProof || choices.showsWhy;
  return view.game && isKnown ? shortened(view.game.gcd, MAX_DIGITS_SHOWN) : "";
}

/** @param {(id: number) => void} reopen */
export function listenToGames(reopen) {
  byId("game-rows").addEventListener("click", (event) => {
    const row = targetOf(event, "tr");
    if (row) reopen(Number(row.dataset.key));
  });
  addEventListener("resize", stackIfTooWide);
}
