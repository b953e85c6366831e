// The ways to begin a game or return to one: "New game", a file, a row, a link, Back and a reload.

import { Table } from "../../target/web/diffgame_web.js";
import { linkTo, readAddress, startOf, tableAt, writeAddress } from "./address.js";
import { byId, field, onClick, onSubmit, sentence } from "./dom.js";
import { gameIn } from "./files.js";
import { frameRecord } from "./frame.js";
import { listenToGames } from "./games.js";
import { keptGames, loadKeptGames, newGame } from "./keep.js";
import { listenToLimit, shownLimit } from "./limit.js";
import { current, show } from "./match.js";
import { chooseNextSetup, nextSetup } from "./settings.js";

/** @import { Kept } from "./keep.js" */

const FIRST_SET = "25,36";
const MAX_CHARS_OF_LINK_QUOTED = 40;
const SEEDS = 2 ** 32;

/**
 * Shows a game in a new entry of the history, so that Back returns to the one before.
 * @param {Kept} next
 */
function goTo(next) {
  writeAddress(next, "pushState");
  show(next);
  byId("play").scrollIntoView({ block: "nearest" });
}

/**
 * @param {unknown} refusal What was thrown. Anything but a text is a fault of the page.
 * @param {string} errorId Where to show it.
 */
function showRefusal(refusal, errorId) {
  if (typeof refusal !== "string") throw refusal;
  byId(errorId).textContent = sentence(refusal);
  byId(errorId).scrollIntoView({ block: "nearest" });
}

/**
 * @param {() => Table} makeTable
 * @param {string} [errorId] Where to show a refusal.
 * @returns {boolean} Whether the game has started.
 */
function tryToStart(makeTable, errorId = "start-error") {
  try {
    goTo(newGame(makeTable(), nextSetup()));
    return true;
  } catch (refusal) {
    showRefusal(refusal, errorId);
    return false;
  }
}

async function openChosenFile() {
  const file = field("file").files?.[0];
  if (!file) return;
  try {
    goTo(await gameIn(file));
  } catch (refusal) {
    showRefusal(refusal, "notice");
  }
  // Otherwise the same file, once mended, would be no change.
  field("file").value = "";
}

/** Back, Forward, or a link to this page while it is open. */
function followHistory() {
  const kept = keptGames.get(history.state);
  if (kept) {
    show(kept);
  } else {
    followLink();
  }
}

function followLink() {
  const link = readAddress();
  const { start } = link;
  const linkBefore = current && linkTo(current.view);
  chooseNextSetup(link);

  if (current && start === startOf(current.view) && linkTo(current.view) === linkBefore) {
    // A link to the address that is open takes the place of its entry, so the game must go on.
    show(current);
    return;
  }
  try {
    show(newGame(tableAt(start || FIRST_SET), nextSetup()));
  } catch (refusal) {
    show(current ?? newGame(tableAt(FIRST_SET), nextSetup()));
    let quoted = start.slice(0, MAX_CHARS_OF_LINK_QUOTED);
    if (quoted !== start) quoted += "…";
    const fault = `The link says “${quoted}”, which is no start, so this is another game.`;
    byId("notice").textContent = `${fault} ${sentence(refusal)}`;
  }
}

/** Shows the game that this page showed last, or else the one that its address names. */
export function resume() {
  const record = frameRecord();
  chooseNextSetup(record?.next ?? readAddress());
  loadKeptGames();
  const kept = keptGames.get(history.state ?? record?.id);
  if (kept) {
    show(kept);
  } else {
    followLink();
  }
}

export function listenToStarts() {
  onSubmit("new-set", () => tryToStart(() => Table.ofSet(field("set").value)));
  for (const example of byId("examples").querySelectorAll("button")) {
    const { set } = example.dataset;
    if (set) example.addEventListener("click", () => tryToStart(() => Table.ofSet(set)));
  }
  onClick("random", () => tryToStart(() => Table.ofRandomSet(Math.random() * SEEDS)));
  onClick("opening", () => tryToStart(() => Table.ofOpening(shownLimit())));
  listenToLimit((upTo) => tryToStart(() => Table.ofOpening(upTo), "notice"));
  onClick("open", () => field("file").click());
  field("file").addEventListener("change", openChosenFile);
  listenToGames((id) => goTo(keptGames.get(id) ?? current));
  addEventListener("popstate", followHistory);
  addEventListener("pageshow", (event) => {
    // While the browser held this page for Back, another copy in the tab may have played on.
    if (event.persisted) resume();
  });
}
