// Starts the page, and connects its controls.

import { Table, initSync } from "../../target/web/diffgame_web.js";
import { listenToBoard } from "./board.js";
import { byId, field, sentence } from "./dom.js";
import { addressOf, currentAddress, download, restore, tableAt, tableIn } from "./keep.js";
import { Match, randomSeed } from "./match.js";
import { SIDES } from "./panels.js";

/** @import { Choices, Side } from "./types.js" */

const FIRST_SET = "25,36";
const OPENING_UP_TO = "30";

const radios = [...byId("players").querySelectorAll("input")];

/** @type {Match} */
let match;

/** @returns {Side | null} */
function chosenComputer() {
  return SIDES.find((side) => side === radios.find((radio) => radio.checked)?.value) ?? null;
}

/**
 * @param {Side | null} [computer]
 * @returns {Choices}
 */
function freshChoices(computer = chosenComputer()) {
  return { computer, guess: null, showsWhy: false };
}

/**
 * @param {Table} table
 * @param {Choices} [choices]
 * @param {number} [id]
 */
function sitAt(table, choices = freshChoices(), id = randomSeed()) {
  match?.end();
  match = new Match(table, choices, id);
  for (const radio of radios) radio.checked = radio.value === (choices.computer ?? "");
  byId("start-error").textContent = byId("file-error").textContent = "";
  match.update();
}

/**
 * Starts a game in a new entry of the history, so that the one before is not lost.
 * @param {Table} table
 * @param {Choices} [choices]
 */
function startGame(table, choices) {
  history.pushState(null, "");
  sitAt(table, choices);
  byId("play").scrollIntoView({ block: "nearest" });
}

/** @param {unknown} refusal */
function refuseStart(refusal) {
  byId("start-error").textContent = sentence(refusal);
  byId("start-error").scrollIntoView({ block: "nearest" });
}

function followHistory() {
  const [stored, address] = [restore(history.state), currentAddress()];
  if (stored) return sitAt(stored.table, stored.choices, history.state);
  // A link to the address that is open takes the place of its entry, so the game must go on.
  if (match && address === addressOf(match.view)) return match.update();
  try {
    sitAt(tableAt(address || FIRST_SET));
  } catch (refusal) {
    if (match) match.update();
    else sitAt(tableAt(FIRST_SET));
    refuseStart(`The address holds no set: ${refusal}`);
  }
}

/**
 * @param {string} id
 * @param {() => void} action
 */
function onClick(id, action) {
  byId(id).addEventListener("click", () => byId(id).ariaDisabled === "true" || action());
}

/**
 * @param {string} id
 * @param {() => void} action
 */
function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

function listenToStarts() {
  onSubmit("new-set", () => {
    try {
      startGame(Table.ofSet(field("set").value));
    } catch (refusal) {
      refuseStart(refusal);
    }
  });
  for (const example of byId("examples").querySelectorAll("button")) {
    const { set } = example.dataset;
    if (set) example.addEventListener("click", () => startGame(Table.ofSet(set)));
  }
  onClick("random", () => startGame(Table.ofRandomSet(randomSeed())));
  onClick("opening", () => startGame(Table.ofOpening(OPENING_UP_TO)));
  addEventListener("popstate", followHistory);
}

function listenToPlay() {
  listenToBoard((number) => match.choose(number));
  onSubmit("typed-move", () => {
    if (match.enter(field("typed").value)) field("typed").value = "";
  });
  onClick("undo", () => match.undo());
  onClick("hint", () => match.hint());
  onClick("play-out", () => match.playOut());
  onClick("why", () => match.decide({ showsWhy: !match.choices.showsWhy }));
  for (const side of SIDES) onClick(`guess-${side}`, () => match.decide({ guess: side }));
  byId("players").addEventListener("change", () => match.decide({ computer: chosenComputer() }));
}

function listenToFiles() {
  onClick("save", () => download(match.table.transcript() ?? ""));
  onClick("print", () => print());
  onClick("open", () => field("file").click());
  field("file").addEventListener("change", async () => {
    const file = field("file").files?.[0];
    try {
      // The file does not say who played, so the computer keeps out until it is asked.
      if (file) startGame(await tableIn(file), freshChoices(null));
      if (match.view.titlesSkipped) match.say(`Words above the set were skipped. ${match.news()}`);
    } catch (refusal) {
      byId("file-error").textContent = sentence(`Cannot open ${file?.name}: ${refusal}`);
    }
    // Otherwise the same file, once mended, would be no change.
    field("file").value = "";
  });
}

/** @returns {Promise<ArrayBuffer>} */
function unpackLibrary() {
  const packed = Uint8Array.from(atob(byId("wasm").textContent ?? ""), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

initSync({ module: await unpackLibrary() });
followHistory();
listenToStarts();
listenToPlay();
listenToFiles();
