// Starts the page, and connects its controls.

import { Table, initSync } from "../../target/web/diffgame_web.js";
import { readAddress, startOf, tableAt, writeAddress } from "./address.js";
import { listenToBoard } from "./board.js";
import { byId, cutShort, field, onClick, onSubmit, sentence } from "./dom.js";
import { download, tableIn } from "./files.js";
import { listenToGames } from "./games.js";
import { keptGames, loadKeptGames, newId, restore } from "./keep.js";
import { Match, chosenComputer } from "./match.js";
import { SIDES, clearErrors } from "./panels.js";

const FIRST_SET = "25,36";

/** @type {Match} */
let match;

/**
 * @param {Table} table
 * @param {string} [computer] Nobody, unless it is given.
 * @returns {Match}
 */
function newMatch(table, computer) {
  table.seat(computer);
  return new Match(newId(), table, { guess: null, showsWhy: false });
}

/**
 * @param {number} id
 * @returns {Match | undefined}
 */
function keptMatch(id) {
  const stored = keptGames.get(id)?.stored;
  return stored && new Match(id, restore(stored), { ...stored.choices });
}

/** @param {Match} next */
function show(next) {
  match?.end();
  match = next;
  if (match.view.upTo) field("limit").value = field("limit").defaultValue = match.view.upTo;
  clearErrors();
  match.update();
}

/**
 * Shows a game in a new entry of the history, so that Back returns to the one before.
 * @param {Match} next
 */
function goTo(next) {
  if (next.id !== match.id) writeAddress(next.id, next.view, field("subtracts").checked, true);
  show(next);
  byId("play").scrollIntoView({ block: "nearest" });
}

/**
 * @param {() => Table} makeTable
 * @param {string} [errorId] Where to show a refusal.
 */
function startGame(makeTable, errorId = "start-error") {
  try {
    goTo(newMatch(makeTable(), chosenComputer()));
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    byId(errorId).textContent = sentence(refusal);
    byId(errorId).scrollIntoView({ block: "nearest" });
  }
}

function followHistory() {
  const [kept, { start, subtracts }] = [keptMatch(history.state), readAddress()];
  field("subtracts").checked = subtracts;
  if (kept) return show(kept);
  // A link to the address that is open takes the place of its entry, so the game must go on.
  if (match && start === startOf(match.view)) return match.update();
  try {
    show(newMatch(tableAt(start || FIRST_SET), chosenComputer()));
  } catch (refusal) {
    if (match) match.update();
    else show(newMatch(tableAt(FIRST_SET), chosenComputer()));
    const fault = `The link says “${cutShort(start, 40)}”, which is no start, so this is another game.`;
    byId("notice").textContent = `${fault} ${sentence(refusal)}`;
  }
}

function resume() {
  loadKeptGames();
  const computer = keptGames.get(history.state)?.view.computer;
  for (const radio of byId("players").querySelectorAll("input")) {
    if (computer !== undefined) radio.checked = radio.value === (computer ?? "");
  }
  followHistory();
}

function listenToStarts() {
  onSubmit("new-set", () => startGame(() => Table.ofSet(field("set").value)));
  for (const example of byId("examples").querySelectorAll("button")) {
    const { set } = example.dataset;
    if (set) example.addEventListener("click", () => startGame(() => Table.ofSet(set)));
  }
  onClick("random", () => startGame(() => Table.ofRandomSet(Math.random() * 2 ** 32)));
  onClick("opening", () => startGame(() => Table.ofOpening(field("limit").defaultValue)));
  onSubmit("limit-form", () => startGame(() => Table.ofOpening(field("limit").value), "notice"));
  listenToGames((id) => goTo(keptMatch(id) ?? match));
  addEventListener("popstate", followHistory);
  // While the browser held this page for Back, another copy in the tab may have played on.
  addEventListener("pageshow", (event) => event.persisted && resume());
}

function listenToPlay() {
  listenToBoard((number) => match.choose(number), () => match.letGo());
  onSubmit("typed-move", () => {
    if (match.enter(field("typed").value)) field("typed").value = "";
  });
  onClick("undo", () => match.undo());
  onClick("hint", () => match.hint());
  onClick("play-out", () => match.playOut());
  onClick("why", () => match.decide({ showsWhy: !match.choices.showsWhy }));
  for (const side of SIDES) onClick(`guess-${side}`, () => match.decide({ guess: side }));
  byId("subtracts").addEventListener("change", () => match.update());
  byId("players").addEventListener("change", () => {
    match.table.reseat(chosenComputer());
    match.update();
  });
}

function listenToFiles() {
  onClick("save", () => download(match.table.transcript() ?? ""));
  onClick("print", () => print());
  onClick("open", () => field("file").click());
  field("file").addEventListener("change", async () => {
    const file = field("file").files?.[0];
    if (!file) return;
    try {
      // The file does not say that the computer played, so it keeps out.
      goTo(newMatch(await tableIn(file)));
      byId("notice").textContent = match.table.notes().map(sentence).join(" ");
    } catch (refusal) {
      byId("file-error").textContent = sentence(`Cannot open ${file.name}: ${refusal}`);
    }
    // Otherwise the same file, once mended, would be no change.
    field("file").value = "";
  });
}

/** A double click counts once, except on Undo, which people press quickly on purpose. */
function dropSecondClicks() {
  const drop = (/** @type {MouseEvent} */ event) => {
    if (event.detail < 2 || /** @type {HTMLElement} */ (event.target).closest("#undo, input, label")) return;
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
