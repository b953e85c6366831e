// "Who will win?": the guess, the answer and its proof.

import { byId, element, enable } from "./dom.js";
import { SIDES } from "./status.js";

/** @import { Choices, ProofStep, View } from "./types.js" */

const NO_BREAK_SPACE = "\u00a0";

/**
 * @param {View} view
 * @param {Choices} choices
 * @param {ProofStep[]} proof Empty unless "Why?" is open, and while a subtraction is asked.
 */
export function drawAnswer(view, choices, proof) {
  for (const side of SIDES) {
    byId(`guess-${side}`).ariaPressed = String(side === choices.guess);
    enable(`guess-${side}`, !choices.hasSeenWinner);
  }
  byId("why").ariaExpanded = String(choices.showsWhy);

  const reasons = byId("reasons");
  if (choices.showsWhy && proof.length === 0) {
    const wait = element("p", "aside", "The reasons come back once the subtraction is answered.");
    reasons.replaceChildren(verdict(view, choices), wait);
  } else if (choices.showsWhy) {
    const steps = element("ol", "", ...proof.map(proofItem));
    reasons.replaceChildren(verdict(view, choices), steps);
  } else if (view.game?.isOver) {
    reasons.replaceChildren(verdict(view, choices));
  } else {
    reasons.replaceChildren(element("p", "aside", stateOfGuess(choices)));
  }
}

/**
 * @param {Choices} choices
 * @returns {string}
 */
function stateOfGuess({ guess, hasSeenWinner }) {
  if (hasSeenWinner) return guess ? `You guessed ${guess}.` : "The answer has been shown.";
  if (guess) return `You guess ${guess}. Play and see, or ask why.`;
  return "Make a guess. Then play, or ask why.";
}

/**
 * @param {View} view
 * @param {Choices} choices
 * @returns {HTMLElement} Who wins, and whether the guess was right.
 */
function verdict({ game, winner }, { guess }) {
  if (!game) {
    // Until both numbers are picked either side may still win, so no guess is marked.
    return element("p", "verdict", element("b", "", `With the best picks, ${winner} will win.`));
  }
  const result = game.isOver ? `${winner} wins.` : `${winner} will win, whatever is played.`;
  const paragraph = element("p", "verdict", element("b", "", result));
  if (guess) {
    const mark = guess === winner ? "right" : "wrong";
    paragraph.append(` You guessed ${guess}, which is ${mark}.`);
  }
  return paragraph;
}

/**
 * @param {ProofStep} step
 * @returns {HTMLElement}
 */
function proofItem({ claim, reasons, working }) {
  const sums = element("p", "working");
  for (const sum of working) {
    sums.append(element("span", "", sum), " ");
  }
  return element("li", "", element("b", "", tied(claim)), ` ${tied(reasons)} `, sums);
}

/**
 * Ties a number that ends a sentence to the word before it. At the start of a line, `1.` would
 * look like the number of a step.
 * @param {string} text
 * @returns {string}
 */
function tied(text) {
  return text.replace(/ (?=\d+\.)/g, NO_BREAK_SPACE);
}
