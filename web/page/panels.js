// The words around the board: whose turn it is, the answer, the moves, and what went wrong.

import { byId, element, enable, piece, shortened } from "./dom.js";

/** @import { Choices, Game, ProofStep, Side, View } from "./types.js" */

/** @type {Side[]} */
export const SIDES = ["Alice", "Bob"];

/** Moves of up to this many characters, like `200 − 101 = 99`, print in narrow columns. */
const SHORT_MOVE_CHARS = 16;
const MAX_DIGITS_SAID = 40;

/**
 * @param {Side} side
 * @param {View} view
 * @returns {string}
 */
function titled(side, { computer }) {
  return computer ? `${side} (${side === computer ? "computer" : "you"})` : side;
}

/**
 * @param {View} view
 * @returns {string} The last thing that happened.
 */
export function news({ game, firstPick, turn }) {
  const last = game?.moves.at(-1);
  const start = game && game.start.join().length <= 40 && `The start is ${game.start.join(", ")}.`;
  const pick = game ? `Bob picked ${game.start.find((number) => number !== firstPick)}.` : `Alice picked ${firstPick}.`;
  const past = last ? [`${last.by} played ${last.text}.`] : [firstPick && pick, start];
  return [...past, game?.isOver && `${turn} cannot move.`].filter(Boolean).join(" ");
}

/**
 * @param {View} view
 * @param {Choices} choices
 * @returns {string} The open question, or the news and what to do next.
 */
export function situation(view, { subtracts }) {
  const { game, board, picked, firstPick, upTo, isComputersTurn } = view;
  if (picked.length === 2) return `What is ${picked.join(" − ")}? ${board.isGrid ? "Pick" : "Type"} the answer.`;
  if (picked.length === 1) return `${news(view)} Now pick a second number.`;
  if (isComputersTurn || game?.isOver || game?.played) return news(view);
  if (!game) return `${news(view)} Pick ${firstPick ? "another" : "a starting"} number from 1 to ${upTo}.`;
  return `${news(view)} Pick two numbers${subtracts ? ", and then their difference" : ""}.`;
}

/**
 * @param {View} view
 * @param {string} text
 */
export function drawStatus(view, text) {
  const isOver = view.game?.isOver;
  const side = isOver ? view.winner : view.turn;
  const headline = `${titled(side, view)} ${isOver ? "wins!" : view.game ? "to move" : "to pick"}`;
  if (byId("headline").textContent !== headline) byId("headline").replaceChildren(piece(side), headline);
  const message = byId("message");
  message.textContent = shortened(text.trim(), MAX_DIGITS_SAID);
  message.className = "";
  // Room for the longest move is kept free, or the board would jump between two picks.
  const longest = "0".repeat(Math.min(view.game?.start.at(-1)?.length ?? 0, MAX_DIGITS_SAID));
  byId("moves").style.setProperty("--digits", String(longest.length));
  message.dataset.room = `Alice played ${longest} − ${longest} = ${longest}. Now pick a second number.`;
  for (const each of SIDES) byId(`legend-${each}`).textContent = titled(each, view);
}

/**
 * @param {View} view
 * @param {Choices} choices
 * @param {ProofStep[]} proof Empty unless "Why?" is open.
 */
export function drawAnswer({ game, winner }, { guess, showsWhy, hasSeenWinner }, proof) {
  for (const side of SIDES) {
    byId(`guess-${side}`).ariaPressed = String(side === guess);
    enable(`guess-${side}`, !hasSeenWinner);
  }
  byId("why").ariaExpanded = String(showsWhy);
  if (!showsWhy && !game?.isOver) {
    const open = guess ? `You guess ${guess}. Play and see, or ask why.` : "Make a guess. Then play, or ask why.";
    const fixed = guess ? `You guessed ${guess}.` : "The answer has been shown.";
    return byId("reasons").replaceChildren(element("p", "aside", hasSeenWinner ? fixed : open));
  }
  // Until both numbers are picked, either side may still win.
  const mark = guess && game ? ` You guessed ${guess}, which is ${guess === winner ? "right" : "wrong"}.` : "";
  const inPlay = game?.isOver ? `${winner} wins.` : `${winner} will win, whatever is played.`;
  const verdict = element("p", "verdict", element("b", "", game ? inPlay : `With the best picks, ${winner} will win.`), mark);
  byId("reasons").replaceChildren(verdict, ...(showsWhy ? [element("ol", "", ...proof.map(proofItem))] : []));
}

/**
 * @param {ProofStep} step
 * @returns {HTMLElement}
 */
function proofItem({ claim, reasons, working }) {
  const sums = element("p", "working", ...working.flatMap((sum) => [element("span", "", sum), " "]));
  return element("li", "", element("b", "", claim), ` ${reasons} `, sums);
}

/** @param {Game | null} game */
export function drawMoves(game) {
  const moves = game?.moves ?? [];
  const first = (game?.played ?? 0) - moves.length + 1;
  const list = byId("moves");
  const lines = moves.map(({ by, text }, at) =>
    element("li", by, element("span", "aside", String(first + at)), piece(by), element("span", "unseen", `${by}: `), text),
  );
  list.replaceChildren(...lines);
  list.classList.toggle("short", moves.every(({ text }) => text.length <= SHORT_MOVE_CHARS));
  list.hidden = moves.length === 0;
  byId("no-moves").hidden = !list.hidden;
  list.scrollTop = list.scrollHeight;
}
