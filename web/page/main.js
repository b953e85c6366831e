// Starts the page, and connects the ways to begin a game or return to one.

import { Table, initSync } from "../../target/web/diffgame_web.js";
import { readAddress, startOf, tableAt, writeAddress } from "./address.js";
import { byId, field, onClick, onSubmit, sentence } from "./dom.js";
import { download, gameIn } from "./files.js";
import { listenToGames } from "./games.js";
import { keptGames, loadKeptGames, newGame } from "./keep.js";
import { chosenComputer, current, listenToPlay, show } from "./match.js";

/** @import { Kept } from "./keep.js" */

const FIRST_SET = "25,36";

/**
 * Shows a game in a new entry of the history, so that Back returns to the one before.
 * @param {Kept} next
 */
function goTo(next) {
  field("subtracts").checked ||= Boolean(next.choices.subtracts);
  writeAddress(next, "pushState");
  show(next);
  byId("play").scrollIntoView({ block: "nearest" });
}

/**
 * @param {() => Kept | Promise<Kept>} makeGame
 * @param {string} errorId Where to show a refusal.
 */
async function tryToStart(makeGame, errorId) {
  try {
    goTo(await makeGame());
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    byId(errorId).textContent = sentence(refusal);
    byId(errorId).scrollIntoView({ block: "nearest" });
  }
}

/** @param {Kept | undefined} kept The game of this entry of the history, unless a link led here. */
function followHistory(kept) {
  const { start, subtracts } = readAddress();
  // A link may switch the subtraction off, but going Back must not.
  field("subtracts").checked = subtracts || Boolean(kept && (kept.choices.subtracts || field("subtracts").checked));
  if (kept) return show(kept);
  // A link to the address that is open takes the place of its entry, so the game must go on.
  if (current && start === startOf(current.view)) return show(current);
  try {
    show(newGame(tableAt(start || FIRST_SET), chosenComputer()));
  } catch (refusal) {
    show(current ?? newGame(tableAt(FIRST_SET), chosenComputer()));
    const quoted = start.length > 40 ? `${start.slice(0, 40)}…` : start;
    byId("notice").textContent = `The link says “${quoted}”, which is no start, so this is another game. ${sentence(refusal)}`;
  }
}

function resume() {
  const kept = loadKeptGames();
  for (const radio of byId("players").querySelectorAll("input")) {
    if (kept) radio.checked = radio.value === (kept.view.computer ?? "");
  }
  followHistory(kept);
}

function listenToStarts() {
  const start = (/** @type {() => Table} */ makeTable, errorId = "start-error") =>
    tryToStart(() => newGame(makeTable(), chosenComputer()), errorId);
  onSubmit("new-set", () => start(() => Table.ofSet(field("set").value)));
  for (const example of byId("examples").querySelectorAll("button")) {
    const { set } = example.dataset;
    if (set) example.addEventListener("click", () => start(() => Table.ofSet(set)));
  }
  onClick("random", () => start(() => Table.ofRandomSet(Math.random() * 2 ** 32)));
  onClick("opening", () => start(() => Table.ofOpening(field("limit").defaultValue)));
  onSubmit("limit-form", () => start(() => Table.ofOpening(field("limit").value), "notice"));
  listenToGames((id) => goTo(keptGames.get(id) ?? current));
  addEventListener("popstate", () => followHistory(keptGames.get(history.state)));
  // While the browser held this page for Back, another copy in the tab may have played on.
  addEventListener("pageshow", (event) => event.persisted && resume());
}

function listenToFiles() {
  onClick("save", () => download(current.table.transcript() ?? ""));
  onClick("print", () => print());
  onClick("open", () => field("file").click());
  field("file").addEventListener("change", async () => {
    const file = field("file").files?.[0];
    if (file) await tryToStart(() => gameIn(file), "notice");
    // Otherwise the same file, once mended, would be no change.
    field("file").value = "";
  });
}

/** A double click counts once, except on Undo, which people press quickly on purpose. */
function dropSecondClicks() {
  let last = { target: /** @type {Element | null} */ (null), scrollY };
  const drop = (/** @type {MouseEvent} */ event) => {
    const target = /** @type {HTMLElement} */ (event.target).closest("tr, button:not(#undo)");
    // If the first click has scrolled the page, the second lands on something that nobody aimed at.
    const isRepeat = target === last.target || scrollY !== last.scrollY;
    last = { target, scrollY };
    if (event.detail < 2 || !target || !isRepeat) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", drop, { capture: true });
}

/** @returns {Promise<ArrayBuffer>} */
function unpackLibrary() {
  const packed = Uint8Array.from(atob(byId("wasm").textContent ?? ""), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

initSync({ module: await unpackLibrary() });
resume();
dropSecondClicks();
listenToStarts();
listenToPlay();
listenToFiles();
