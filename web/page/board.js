// The numbers, as a grid or a list of buttons with one stop for the Tab key.

import { byId, element, piece } from "./dom.js";

/** @import { Cell, View } from "./types.js" */
/** @typedef {{selected: string | null, hinted: string[], showsWhy: boolean}} Marks */

const board = byId("board");

/** The number that holds the keyboard's place. */
let cursor = "";

/**
 * @param {View} view
 * @param {Marks} marks
 */
export function drawBoard(view, marks) {
  const { isGrid, cells, leftOut } = view.board;
  const hadFocus = board.contains(document.activeElement);
  board.className = isGrid ? `grid${cells.length > 100 ? " large" : ""}` : "list";
  board.classList.toggle("explained", marks.showsWhy && view.game !== null);
  board.style.setProperty("--count", String(cells.length));
  for (const width of [10, 20]) board.style.setProperty(`--rows-of-${width}`, String(Math.ceil(cells.length / width)));

  // Buttons are kept where they can be, so that a screen reader keeps its place.
  const isSameBoard = buttons().map(numberOf).join() === cells.map((cell) => cell.number).join();
  if (!isSameBoard) board.replaceChildren(...cells.map(() => element("button", "cell")));
  if (!cells.some((cell) => cell.number === cursor)) cursor = (cells.find((cell) => cell.owner) ?? cells[0])?.number;

  let emptyCount = 0;
  buttons().forEach((button, at) => {
    const cell = cells[at];
    const isLit = marks.showsWhy && cell.isFinal;
    drawCell(button, cell, marks, isLit && !cell.owner ? ++emptyCount : 0);
    button.classList.toggle("lit", isLit);
    button.classList.toggle("latest", cell.number === view.game?.moves.at(-1)?.adds);
    if (hadFocus && cell.number === cursor) button.focus({ preventScroll: true });
  });
  byId("left-out").hidden = leftOut === 0;
  byId("left-out").textContent = `${leftOut} more numbers lie between these. Type a move to use them.`;
}

/**
 * @param {HTMLElement} button
 * @param {Cell} cell
 * @param {Marks} marks
 * @param {number} count Its place among the empty multiples, or 0.
 */
function drawCell(button, cell, marks, count) {
  if (button.querySelector("span")?.dataset.owner !== (cell.owner ?? "none")) {
    button.replaceChildren(piece(cell.owner, cell.label));
  }
  Object.assign(button.dataset, { number: cell.number, count: count || "" });
  const state = cell.owner === "start" ? "starting number" : cell.owner ? `added by ${cell.owner}` : "empty";
  const isHinted = marks.hinted.includes(cell.number);
  const notes = [state, count && `multiple, count ${count}`, isHinted && "hint"].filter(Boolean);
  button.ariaLabel = [cell.label, ...notes].join(", ");
  button.ariaPressed = String(cell.number === marks.selected);
  button.tabIndex = cell.number === cursor ? 0 : -1;
  button.title = cell.label === cell.number ? "" : cell.number;
  button.classList.toggle("hinted", isHinted);
}

/** @returns {HTMLElement[]} */
function buttons() {
  return [...board.querySelectorAll("button")];
}

/**
 * @param {HTMLElement} button
 * @returns {string}
 */
function numberOf(button) {
  return button.dataset.number ?? "";
}

/** Forgets the keyboard's place, so that it starts on a member of the next set. */
export function resetCursor() {
  cursor = "";
}

/** @param {(number: string | null) => void} choose Gets null when a choice is let go. */
export function listenToBoard(choose) {
  board.addEventListener("click", (event) => {
    const button = /** @type {HTMLElement} */ (event.target).closest("button");
    if (button) choose(numberOf(button));
  });
  board.addEventListener("focusin", (event) => {
    cursor = numberOf(/** @type {HTMLElement} */ (event.target));
    for (const button of buttons()) button.tabIndex = button === event.target ? 0 : -1;
  });
  board.addEventListener("keydown", (event) => {
    if (event.key === "Escape") choose(null);
    const all = buttons();
    const at = all.findIndex((button) => button === event.target);
    const row = all.filter((button) => button.offsetTop === all[0].offsetTop).length;
    /** @type {Record<string, number>} */
    const targets = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - row,
      ArrowDown: at + row,
      Home: 0,
      End: all.length - 1,
    };
    if (event.key in targets && !event.altKey && !event.metaKey) {
      event.preventDefault();
      all[targets[event.key]]?.focus();
    }
  });
}
