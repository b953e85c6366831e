// The words above the board: whose turn it is, what has happened, and what to do next.

import { byId, element, piece, shortened } from "./dom.js";

/** @import { Side, View } from "./types.js" */

/** @type {Side[]} */
export const SIDES = ["Alice", "Bob"];

const MAX_DIGITS_SAID = 40;
const MAX_CHARS_OF_START_SAID = 40;

/**
 * @param {View} view
 * @returns {string} The last thing that happened.
 */
export function news(view) {
  const lastMove = view.game?.moves.at(-1);
  const said = lastMove ? [`${lastMove.by} played ${lastMove.text}.`] : newsOfStart(view);
  if (view.game?.isOver) said.push(`${view.turn} cannot move.`);
  return said.join(" ");
}

/**
 * @param {View} view
 * @returns {string[]} Sentences on the last opening pick and on the start.
 */
function newsOfStart({ game, firstPick }) {
  if (!game) return firstPick ? [`Alice picked ${firstPick}.`] : [];
  const said = [];
  if (firstPick) {
    const secondPick = game.start.find((number) => number !== firstPick);
    said.push(`Bob picked ${secondPick}.`);
  }
  if (game.start.join().length <= MAX_CHARS_OF_START_SAID) {
    said.push(`The start is ${game.start.join(", ")}.`);
  }
  return said;
}

/**
 * @param {View} view
 * @returns {string} The open question, or the news and what to do next.
 */
export function situation(view) {
  if (view.picked.length === 2) {
    const verb = view.board.isGrid ? "Pick" : "Type";
    return `What is ${view.picked.join(" − ")}? ${verb} the answer.`;
  }
  return `${news(view)} ${nextStep(view)}`;
}

/**
 * @param {View} view
 * @returns {string} What a person should do now, until they have shown that they know.
 */
function nextStep({ game, picked, firstPick, upTo, isComputersTurn, subtracts }) {
  if (picked.length === 1) return "Now pick a second number.";
  if (isComputersTurn) return "";
  if (!game) return `Pick ${firstPick ? "another" : "a starting"} number from 1 to ${upTo}.`;
  if (game.isOver || game.played > 0) return "";
  return subtracts ? "Pick two numbers, and then their difference." : "Pick two numbers.";
}

/**
 * @param {View} view
 * @param {string} text
 * @param {string} refusal Said after the text, as an error.
 */
export function drawStatus(view, text, refusal) {
  drawHeadline(view);
  const message = byId("message");
  message.textContent = shortened(text.trim(), MAX_DIGITS_SAID);
  if (refusal) {
    if (message.textContent) message.append(" ");
    message.append(element("span", "error", shortened(refusal, MAX_DIGITS_SAID)));
  }
  keepRoomForLongestMove(view);
  for (const side of SIDES) {
    byId(`legend-${side}`).textContent = titled(side, view);
  }
}

/** @param {View} view */
function drawHeadline(view) {
  let side = view.turn;
  let state = view.game ? "to move" : "to pick";
  if (view.game?.isOver) {
    side = view.winner;
    state = "wins!";
  }
  const text = `${titled(side, view)} ${state}`;
  const headline = byId("headline");
  // A screen reader would repeat a headline that is only written again.
  if (headline.textContent !== text) headline.replaceChildren(piece(side), text);
}

/**
 * Without this room, the board would jump between two picks.
 * @param {View} view
 */
function keepRoomForLongestMove({ game, board }) {
  const largest = game?.start.at(-1) ?? "";
  const digits = Math.min(largest.length, MAX_DIGITS_SAID);
  const number = "0".repeat(digits);
  const move = `Alice played ${number} − ${number} = ${number}.`;
  const refusal = `Try again: no two numbers on the board differ by ${number}.`;
  // Only a grid has empty cells, whose refusal may follow the computer's move.
  byId("message").dataset.room = `${move} ${board.isGrid ? refusal : "Now pick a second number."}`;
  byId("moves").style.setProperty("--digits", String(digits));
}

/**
 * @param {Side} side
 * @param {View} view
 * @returns {string} Like `Bob (computer)`.
 */
function titled(side, { computer }) {
  if (!computer) return side;
  return side === computer ? `${side} (computer)` : `${side} (you)`;
}
