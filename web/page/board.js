// The numbers, as a grid or a list of buttons with one stop for the Tab key.

import { byId, element, piece } from "./dom.js";

/** @import { Cell, View } from "./types.js" */
/** @typedef {{selected: string[], hinted: string[], showsWhy: boolean}} Marks */

const board = byId("board");

/** The number that holds the keyboard's place. */
let cursor = "";
let drawnLayout = "";

/**
 * @param {View} view
 * @param {Marks} marks
 */
export function drawBoard(view, marks) {
  const { isGrid, cells } = view.board;
  const hadFocus = board.contains(document.activeElement);
  board.className = isGrid ? `grid${cells.length > 100 ? " large" : ""}` : "list";
  board.classList.toggle("explained", marks.showsWhy && view.game !== null);
  board.style.setProperty("--count", String(cells.length));
  for (const width of [10, 20]) board.style.setProperty(`--rows-of-${width}`, String(Math.ceil(cells.length / width)));

  // Buttons are kept where they can be, so that a screen reader keeps its place.
  const layout = cells.map((cell) => `${cell.leftOutBefore} ${cell.number}`).join();
  if (layout !== drawnLayout) board.replaceChildren(...cells.flatMap(gapAndButton));
  drawnLayout = layout;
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
  if (!isGrid && marks.selected.length === 0) scrollListTo(board.querySelector(marks.hinted.length ? ".hinted" : ".latest"));
}

/**
 * @param {Cell} cell
 * @returns {HTMLElement[]}
 */
function gapAndButton({ leftOutBefore }) {
  const gap = leftOutBefore > 0 ? [element("span", "gap aside", `… ${leftOutBefore} more …`)] : [];
  return [...gap, element("button", "cell")];
}

/**
 * Scrolls the list alone, where `scrollIntoView` would move the page too.
 * @param {HTMLElement | null} button
 */
function scrollListTo(button) {
  if (!button) return;
  const bottom = button.offsetTop + button.offsetHeight;
  const isInView = button.offsetTop >= board.scrollTop && bottom <= board.scrollTop + board.clientHeight;
  if (!isInView) board.scrollTop = button.offsetTop - board.clientHeight / 2;
}

/**
 * @param {HTMLElement} button
 * @param {Cell} cell
 * @param {Marks} marks
 * @param {number} count Its place among the empty multiples, or 0.
 */
function drawCell(button, cell, marks, count) {
  if (button.querySelector("span")?.dataset.owner !== (cell.owner ?? "none")) {
    button.replaceChildren(piece(cell.owner, cell.label), element("span", "count"));
  }
  Object.assign(button.dataset, { number: cell.number, digits: cell.number.length });
  const bubble = /** @type {HTMLElement} */ (button.lastElementChild);
  bubble.dataset.count = String(count);
  bubble.hidden = count === 0;
  const state = cell.owner === "start" ? "starting number" : cell.owner ? `added by ${cell.owner}` : "empty";
  const isHinted = marks.hinted.includes(cell.number);
  const notes = [state, count && `multiple, count ${count}`, isHinted && "hint"].filter(Boolean);
  button.ariaLabel = [cell.label, ...notes].join(", ");
  button.ariaPressed = String(marks.selected.includes(cell.number));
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

/**
 * @param {(number: string) => void} choose
 * @param {() => void} letGo
 */
export function listenToBoard(choose, letGo) {
  board.addEventListener("click", (event) => {
    const button = /** @type {HTMLElement} */ (event.target).closest("button");
    if (button) choose(numberOf(button));
  });
  board.addEventListener("focusin", (event) => {
    cursor = numberOf(/** @type {HTMLElement} */ (event.target));
    for (const button of buttons()) button.tabIndex = button === event.target ? 0 : -1;
  });
  board.addEventListener("keydown", (event) => {
    if (event.key === "Escape") letGo();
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
