// The words around the board: whose turn it is, the answer, the moves, and what went wrong.

import { byId, element, enable, piece } from "./dom.js";

/** @import { Choices, Game, ProofStep, Side, View } from "./types.js" */

/** @type {Side[]} */
export const SIDES = ["Alice", "Bob"];

/** Moves of up to this many characters, like `200 − 101 = 99`, print in narrow columns. */
const SHORT_MOVE_CHARS = 16;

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
export function news({ game, lastPick, turn }) {
  const last = game?.moves.at(-1);
  const start = game && game.start.length <= 40 && `The start is ${game.start.replaceAll(",", ", ")}.`;
  const past = last ? [`${last.by} played ${last.text}.`] : [lastPick && `${lastPick.by} picked ${lastPick.text}.`, start];
  return [...past, game?.isOver && `${turn} cannot move.`].filter(Boolean).join(" ");
}

/**
 * @param {View} view
 * @param {string} text
 * @param {boolean} isRefusal
 */
export function drawStatus(view, text, isRefusal) {
  const isOver = view.game?.isOver;
  const side = isOver ? view.winner : view.turn;
  const headline = `${titled(side, view)} ${isOver ? "wins!" : view.game ? "to move" : "to pick"}`;
  if (byId("headline").textContent !== headline) byId("headline").replaceChildren(piece(side), headline);
  const message = byId("message");
  message.textContent = text.trim();
  message.classList.toggle("error", isRefusal);
  // Its height is fixed so that the board stays put. A longer message scrolls, also by keyboard.
  message.tabIndex = message.scrollHeight > message.clientHeight + 1 ? 0 : -1;
  for (const each of SIDES) byId(`legend-${each}`).textContent = titled(each, view);
}

export function clearErrors() {
  for (const id of ["notice", "start-error", "file-error"]) byId(id).textContent = "";
}

/**
 * @param {View} view
 * @param {Choices} choices
 * @param {ProofStep[]} proof Empty unless "Why?" is open.
 */
export function drawAnswer(view, { guess, showsWhy, hasSeenWinner }, proof) {
  for (const side of SIDES) {
    byId(`guess-${side}`).ariaPressed = String(side === guess);
    enable(`guess-${side}`, !hasSeenWinner);
  }
  byId("why").ariaExpanded = String(showsWhy);
  if (!showsWhy && !view.game?.isOver) {
    const open = guess ? `You guess ${guess}. Play and see, or ask why.` : "Make a guess. Then play, or ask why.";
    const fixed = guess ? `You guessed ${guess}.` : "The answer has been shown.";
    return byId("reasons").replaceChildren(element("p", "aside", hasSeenWinner ? fixed : open));
  }
  // Until both numbers are picked, either side may still win.
  const mark = guess && view.game ? ` You guessed ${guess}, which is ${guess === view.winner ? "right" : "wrong"}.` : "";
  const verdict = element("p", "verdict", element("b", "", result(view)), mark);
  byId("reasons").replaceChildren(verdict, ...(showsWhy ? [element("ol", "", ...proof.map(proofItem))] : []));
}

/**
 * @param {View} view
 * @returns {string}
 */
function result({ game, winner }) {
  if (!game) return `With the best picks, ${winner} will win.`;
  return game.isOver ? `${winner} wins.` : `${winner} will win, whatever is played.`;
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
