// The numbers, as a grid or a list of buttons with one stop for the Tab key.

import { byId, element, keyedChildren, piece } from "./dom.js";

/** @import { Kept } from "./keep.js" */

const board = byId("board");

/** @param {Kept} kept */
export function drawBoard({ view: { board: { isGrid, cells }, game, picked, hinted }, choices }) {
  const isExplained = choices.showsWhy && game !== null;
  board.className = isGrid ? `grid${cells.length > 100 ? " large" : ""}` : "list";
  board.classList.toggle("explained", isExplained);
  board.style.setProperty("--count", String(cells.length));
  for (const width of [10, 20]) board.style.setProperty(`--rows-of-${width}`, String(Math.ceil(cells.length / width)));

  const keys = cells.flatMap(({ number, leftOutBefore }) => (leftOutBefore ? [`${number} ${leftOutBefore}`, number] : [number]));
  keyedChildren(board, keys, cellOrGap);
  let emptyCount = 0;
  buttons().forEach((button, at) => {
    const { number, label, owner, isMissing } = cells[at];
    const count = isExplained && isMissing ? ++emptyCount : 0;
    const [shape, bubble] = button.querySelectorAll("span");
    shape.textContent = label;
    shape.dataset.owner = owner ?? "none";
    bubble.dataset.count = String(count);
    bubble.hidden = count === 0;
    const state = owner === "start" ? "starting number" : owner ? `added by ${owner}` : "empty";
    button.ariaLabel = [label, state, count && `multiple, count ${count}`, hinted.includes(number) && "hint"].filter(Boolean).join(", ");
    button.ariaPressed = String(picked.includes(number));
    button.title = label === number ? "" : number;
    button.classList.toggle("hinted", hinted.includes(number));
    button.classList.toggle("lit", isExplained && Boolean(owner || isMissing));
    button.classList.toggle("latest", number === game?.moves.at(-1)?.adds);
  });
  placeTabStop();

  // The list alone scrolls, and no further than it must. `scrollIntoView` would move the page too.
  const shown = buttons().find((button) => button.matches(hinted.length > 0 ? ".hinted" : ".latest"));
  if (isGrid || !shown || picked.length > 0) return;
  const least = shown.offsetTop + shown.offsetHeight - board.clientHeight;
  board.scrollTop = Math.min(Math.max(board.scrollTop, least), shown.offsetTop);
}

/**
 * @param {string} key A number, or for a gap the next number and how many are left out before it.
 * @returns {HTMLElement}
 */
function cellOrGap(key) {
  const [number, leftOut] = key.split(" ");
  if (leftOut) return element("span", "gap aside", `… ${leftOut} more …`);
  const button = element("button", "cell", piece(null), element("span", "count"));
  Object.assign(button.dataset, { number, digits: number.length });
  return button;
}

/** @returns {HTMLElement[]} */
function buttons() {
  return [...board.querySelectorAll("button")];
}

function placeTabStop() {
  const choices = [":focus", ".hinted", "[aria-pressed=true]", ":has([data-owner=start])", ".cell"];
  const stop = choices.map((selector) => board.querySelector(selector)).find(Boolean);
  for (const button of buttons()) button.tabIndex = button === stop ? 0 : -1;
}

/**
 * @param {(number: string) => void} choose
 * @param {() => void} letGo
 */
export function listenToBoard(choose, letGo) {
  board.addEventListener("click", (event) => {
    const number = /** @type {HTMLElement} */ (event.target).closest("button")?.dataset.number;
    if (number) choose(number);
  });
  board.addEventListener("focusin", placeTabStop);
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
