// The numbers, as a grid or a list of buttons with one stop for the Tab key.

import { byId, element, keyedChildren, piece, setText, targetOf } from "./dom.js";

/** @import { Cell, Choices, View } from "./types.js" */

/** The style sheet lays a grid out in one of these widths. */
const GRID_COLUMNS = [10, 20];
const MAX_CELLS_OF_SMALL_GRID = 100;
/** The Tab key stops at the first cell that one of these finds. */
const TAB_STOPS = [":focus", ".hinted", "[aria-pressed=true]", ":has([data-owner=start])", ".cell"];

const board = byId("board");

/**
 * @param {View} view
 * @param {Choices} choices
 */
export function drawBoard(view, choices) {
  const { isGrid, cells } = view.board;
  const isExplained = choices.showsWhy && view.game !== null;
  board.className = isGrid ? "grid" : "list";
  board.classList.toggle("large", isGrid && cells.length > MAX_CELLS_OF_SMALL_GRID);
  board.classList.toggle("explained", isExplained);
  if (isGrid) sizeGrid(cells.length);

  keyedChildren(board, cells.flatMap(keysOf), cellOrGap);
  let missingSoFar = 0;
  for (const [index, button] of buttons().entries()) {
    const cell = cells[index];
    const isCounted = isExplained && cell.isMissing;
    if (isCounted) missingSoFar += 1;
    drawCell(button, cell, view, isCounted ? missingSoFar : 0);
    button.classList.toggle("lit", isExplained && (cell.owner !== null || cell.isMissing));
  }
  placeTabStop();
  if (!isGrid && view.picked.length === 0) {
    scrollListTo(view.hinted.length > 0 ? ".hinted" : ".latest");
  }
}

/** @param {number} count How many cells the grid has. */
function sizeGrid(count) {
  board.style.setProperty("--count", String(count));
  for (const columns of GRID_COLUMNS) {
    board.style.setProperty(`--rows-of-${columns}`, String(Math.ceil(count / columns)));
  }
}

/**
 * @param {Cell} cell
 * @returns {string[]} The cell's key, after that of the gap before it if there is one.
 */
function keysOf({ number, leftOutBefore }) {
  return leftOutBefore > 0 ? [`${number} ${leftOutBefore}`, number] : [number];
}

/**
 * @param {string} key A number, or for a gap the next number and how many are left out before it.
 * @returns {HTMLElement}
 */
function cellOrGap(key) {
  const [number, leftOut] = key.split(" ");
  if (leftOut) return element("span", "gap aside", `… ${leftOut} more …`);
  const button = element("button", "cell", piece(null), element("span", "count"));
  button.dataset.number = number;
  button.dataset.digits = String(number.length);
  return button;
}

/**
 * @param {HTMLElement} button
 * @param {Cell} cell
 * @param {View} view
 * @param {number} count The cell's place among the empty multiples that "Why?" counts, or 0.
 */
function drawCell(button, { number, label, owner }, { game, picked, hinted }, count) {
  const [shape, bubble] = button.querySelectorAll("span");
  setText(shape, label);
  shape.dataset.owner = owner ?? "none";
  bubble.dataset.count = String(count);
  bubble.hidden = count === 0;

  const isHinted = hinted.includes(number);
  const spoken = [label, spokenOwner(owner)];
  if (count > 0) spoken.push(`multiple, count ${count}`);
  if (isHinted) spoken.push("hint");
  button.ariaLabel = spoken.join(", ");
  button.ariaPressed = String(picked.includes(number));
  button.title = label === number ? "" : number;
  button.classList.toggle("hinted", isHinted);
  button.classList.toggle("latest", number === game?.moves.at(-1)?.adds);
}

/**
 * @param {Cell["owner"]} owner
 * @returns {string}
 */
function spokenOwner(owner) {
  if (owner === null) return "empty";
  return owner === "start" ? "starting number" : `added by ${owner}`;
}

/**
 * Scrolls the list alone, and no further than it must. `scrollIntoView` would move the page too.
 * @param {string} selector
 */
function scrollListTo(selector) {
  const shown = buttons().find((button) => button.matches(selector));
  if (!shown) return;
  const least = shown.offsetTop + shown.offsetHeight - board.clientHeight;
  const most = shown.offsetTop;
  board.scrollTop = Math.min(Math.max(board.scrollTop, least), most);
}

/** @returns {HTMLElement[]} */
function buttons() {
  return [...board.querySelectorAll("button")];
}

function placeTabStop() {
  const candidates = TAB_STOPS.map((selector) => board.querySelector(selector));
  const stop = candidates.find((candidate) => candidate !== null);
  for (const button of buttons()) {
    button.tabIndex = button === stop ? 0 : -1;
  }
}

/**
 * Drawing may move, hide or remove what had the keyboard's focus, as when the opening ends. If
 * that is gone, the board takes the focus.
 * @param {Element | null} focused What had the focus before.
 */
export function restoreFocus(focused) {
  if (!(focused instanceof HTMLElement) || focused === document.body) return;
  const isShown = focused.getClientRects().length > 0;
  const heir = isShown ? focused : buttons().find((button) => button.tabIndex === 0);
  if (heir !== document.activeElement) heir?.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const cells = buttons();
  const index = cells.findIndex((cell) => cell === event.target);
  const firstRow = cells.filter((cell) => cell.offsetTop === cells[0].offsetTop);
  /** @type {Record<string, number>} */
  const indexAfterKey = {
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    ArrowUp: index - firstRow.length,
    ArrowDown: index + firstRow.length,
    Home: 0,
    End: cells.length - 1,
  };
  if (event.key in indexAfterKey && !event.altKey && !event.metaKey) {
    event.preventDefault();
    cells[indexAfterKey[event.key]]?.focus();
  }
}

/** @param {(number: string) => void} choose */
export function listenToBoard(choose) {
  board.addEventListener("click", (event) => {
    const number = targetOf(event, "button")?.dataset.number;
    if (number) choose(number);
  });
  board.addEventListener("focusin", placeTabStop);
  board.addEventListener("keydown", moveFocus);
}
