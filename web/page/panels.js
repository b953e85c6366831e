// The words around the board: whose turn it is, the reasons, and the moves.

import { byId, element, piece } from "./dom.js";

/** @import { Choices, Game, Side, View } from "./types.js" */

/** @type {Side[]} */
export const SIDES = ["Alice", "Bob"];

/**
 * @param {Side} side
 * @param {Choices} choices
 * @returns {string}
 */
function titled(side, { computer }) {
  return computer ? `${side} (${side === computer ? "computer" : "you"})` : side;
}

/**
 * @param {View} view
 * @param {Choices} choices
 * @param {{text: string, isRefusal: boolean}} message
 */
export function drawStatus(view, choices, message) {
  const isOver = view.game?.isOver;
  const side = isOver ? view.winner : view.turn;
  const headline = `${titled(side, choices)} ${isOver ? "wins!" : view.game ? "to move" : "to pick"}`;
  if (byId("headline").textContent !== headline) byId("headline").replaceChildren(piece(side), headline);
  const ending = isOver && !message.isRefusal ? ` ${view.turn} cannot move.` : "";
  byId("message").textContent = `${message.text}${ending}`.trim();
  byId("message").className = message.isRefusal ? "error" : "";
  for (const each of SIDES) byId(`legend-${each}`).textContent = titled(each, choices);
}

/**
 * @param {View} view
 * @param {Choices} choices
 */
export function drawAnswer(view, { guess, showsWhy }) {
  for (const side of SIDES) byId(`guess-${side}`).ariaPressed = String(side === guess);
  byId("why").ariaExpanded = String(showsWhy);
  const isKnown = showsWhy || view.game?.isOver;
  const mark = guess && (guess === view.winner ? "Your guess is right." : `You guessed ${guess}.`);
  const waiting = guess ? `You guess ${guess}. Play and see, or ask why.` : "Make a guess. Then play, or ask why.";
  const parts = [];
  if (isKnown) parts.push(element("p", "verdict", element("b", "", result(view)), ` ${mark ?? ""}`));
  else parts.push(element("p", "aside", waiting));
  if (showsWhy) parts.push(element("ul", "", ...reasons(view).map((text) => element("li", "", text))));
  byId("reasons").replaceChildren(...parts);
}

/**
 * @param {View} view
 * @returns {string}
 */
export function result({ game, winner }) {
  if (!game) return `With the best picks, ${winner} will win.`;
  return game.isOver ? `${winner} wins.` : `${winner} will win, whatever is played.`;
}

/**
 * @param {View} view
 * @returns {string[]}
 */
export function reasons({ game, turn, winner }) {
  if (!game) {
    return [
      "The picks decide the game. Alice needs the larger one, divided by their gcd, to be odd.",
      "Neighbours have gcd 1. So Bob answers an even number with the one below, and an odd one with the one above.",
      "Only an odd number at the very top leaves him no such answer.",
    ];
  }
  const { gcd, max, finalSize, size, left, parity } = game;
  const filled = gcd === "1" ? `every number up to ${max}` : `its multiples up to ${max}, and nothing else`;
  const count = game.isOver
    ? `The game began with ${size} of them, which left ${left} empty.`
    : `With ${size} on the board, that leaves ${left} empty.`;
  const next = game.isOver ? `Alice had the first turn, so ${winner} wins` : `${turn} moves next, so ${winner} moves last`;
  return [
    `The greatest common divisor (gcd) of the starting numbers is ${gcd}. Differences fill in ${filled}.`,
    `That is ${finalSize} ${finalSize === "1" ? "number" : "numbers"}. ${count} Each move fills one.`,
    `${left} is ${parity}. ${next}.`,
  ];
}

/** @param {Game | null} game */
export function drawMoves(game) {
  const moves = game?.moves ?? [];
  const first = (game?.played ?? 0) - moves.length + 1;
  const list = byId("moves");
  const lines = moves.map(({ by, text }, at) =>
    element("li", "", element("span", "aside", String(first + at)), piece(by), element("span", "unseen", `${by}: `), text),
  );
  list.replaceChildren(...lines);
  list.hidden = moves.length === 0;
  byId("no-moves").hidden = !list.hidden;
  list.scrollTop = list.scrollHeight;
}
