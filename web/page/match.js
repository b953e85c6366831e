// The game on show: what is said, and the pace. Its table knows the rules, the turns and the picks.

import { writeAddress } from "./address.js";
import { drawBoard, listenToBoard } from "./board.js";
import { byId, element, enable, field, onClick, onSubmit, sentence } from "./dom.js";
import { drawGames } from "./games.js";
import { keep } from "./keep.js";
import { SIDES, drawAnswer, drawMoves, drawStatus, news, situation } from "./panels.js";

/** @import { Kept } from "./keep.js" */
/** @import { Choices, Side } from "./types.js" */

const THINKING_MS = 800;
const PLAY_OUT_MS = { total: 9000, fastest: 50, slowest: 600 };
/** A game may last for ever, so one press plays no more than the largest grid holds. */
const PLAY_OUT_MOVES = 200;

/** @type {Kept} */
export let current;
/** How many more moves "Play it out" will make. */
let autoMoves = 0;
let autoDelay = 0;
let timer = 0;

/** @returns {Side | null} The side that "New game" gives the computer. */
export function chosenComputer() {
  return SIDES.find((side) => side === byId("players").querySelector("input:checked")?.getAttribute("value")) ?? null;
}

/** @param {Kept} next */
export function show(next) {
  current = next;
  autoMoves = 0;
  if (next.view.upTo) field("limit").value = field("limit").defaultValue = next.view.upTo;
  clearErrors();
  update();
}

function clearErrors() {
  byId("start-error").textContent = "";
  byId("notice").textContent = current.choices.note ?? "";
}

/**
 * Shows and keeps the table as it is now, and lets the computer go on.
 * @param {string} [text] What to say in place of the news.
 */
function update(text) {
  const { table, view: before } = current;
  const view = (current.view = JSON.parse(table.view()));
  // Undo has taken the start back, and what was guessed and seen goes with it.
  if (before.game && !view.game) current.choices = { guess: null, showsWhy: false };
  const { choices } = current;
  table.subtracts = choices.subtracts = field("subtracts").checked;
  if (view.game?.isOver) autoMoves = 0;
  if (choices.showsWhy || view.game?.isOver) choices.hasSeenWinner = true;
  if (choices.showsWhy && view.game) choices.hasSeenProof = true;
  byId("not-kept").hidden = keep(current);
  writeAddress(current, "replaceState");

  drawAnswer(view, choices, choices.showsWhy ? JSON.parse(table.proof()) : []);
  drawMoves(view.game);
  drawGames(current.id);
  drawControls();
  drawStatus(view, text ?? situation(view, choices));
  drawBoard(current);

  clearTimeout(timer);
  if (autoMoves > 0 || view.isComputersTurn) timer = window.setTimeout(advance, autoMoves > 0 ? autoDelay : THINKING_MS);
}

function drawControls() {
  const { game, board, picked, canUndo, computer } = current.view;
  // A screen reader could not keep up with a game that plays itself, so it hears only the end.
  byId("status").ariaLive = autoMoves > 0 ? "off" : "polite";
  byId("typed-move").hidden = board.isGrid;
  byId("typed-label").textContent = game ? "Or type a move" : "Your number";
  byId("limit-form").hidden = Boolean(game);
  byId("next-game").hidden = chosenComputer() === computer;
  byId("play-out").textContent = autoMoves > 0 ? "Stop" : "Play it out";
  enable("undo", canUndo || picked.length > 0);
  enable("hint", !game?.isOver);
  enable("play-out", !game?.isOver);
  enable("save", Boolean(game));
}

/**
 * @param {() => void} action
 * @param {string} [context] What to say before a refusal.
 * @returns {boolean} Whether the table allowed it. If not, the reason is shown.
 */
function attempt(action, context = "") {
  try {
    action();
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    autoMoves = 0;
    update(sentence(context + refusal));
    // The computer would only be refused again.
    clearTimeout(timer);
    byId("message").className = "error";
    return false;
  }
  update();
  return true;
}

function advance() {
  const isLastOfPress = autoMoves === 1;
  autoMoves = Math.max(autoMoves - 1, 0);
  if (attempt(() => current.table.advance()) && isLastOfPress && !current.view.game?.isOver) {
    byId("notice").textContent = `Paused after ${PLAY_OUT_MOVES} moves. Press “Play it out” to go on.`;
  }
}

/**
 * A person wants to act now. So "Play it out" stops, and the computer moves without its pause.
 * @returns {boolean} Whether there is a turn for them to take.
 */
function takeOver() {
  if (autoMoves > 0) playOut();
  if (current.view.isComputersTurn) advance();
  return !current.view.isComputersTurn && !current.view.game?.isOver;
}

/**
 * @param {string} text A number that is clicked or typed, or a typed move.
 * @returns {boolean} Whether it was accepted.
 */
function enter(text) {
  const hadToWait = current.view.isComputersTurn;
  if (!takeOver()) return false;
  // It was meant as a difference, and must not turn into a pick.
  if (hadToWait && current.view.game?.moves.at(-1)?.adds === text.trim()) {
    update(`${news(current.view)} That was your number, so pick again.`);
    return false;
  }
  const isAccepted = attempt(() => current.table.enter(text), "Try again: ");
  // A notice that went after the first pick would move the board before the second.
  if (isAccepted && current.view.picked.length === 0) clearErrors();
  return isAccepted;
}

function undo() {
  autoMoves = 0;
  clearErrors();
  update(current.table.undo());
}

/** Starts or stops. */
function playOut() {
  const { total, fastest, slowest } = PLAY_OUT_MS;
  autoDelay = Math.min(Math.max(total / Number(current.view.game?.left ?? 30), fastest), slowest);
  autoMoves = autoMoves > 0 ? 0 : PLAY_OUT_MOVES;
  clearErrors();
  update();
}

/** @param {Partial<Choices>} changes */
function decide(changes) {
  Object.assign(current.choices, changes);
  update();
  // The reasons are beside the board. This has a screen reader read them out.
  if (changes.showsWhy) byId("message").append(element("span", "unseen", ` ${byId("reasons").textContent}`));
}

export function listenToPlay() {
  listenToBoard(enter, () => current.view.picked.length > 0 && undo());
  onSubmit("typed-move", () => {
    if (enter(field("typed").value)) field("typed").value = "";
  });
  onClick("undo", undo);
  onClick("hint", () => takeOver() && update(current.table.hint()));
  onClick("play-out", playOut);
  onClick("why", () => decide({ showsWhy: !current.choices.showsWhy }));
  for (const side of SIDES) onClick(`guess-${side}`, () => decide({ guess: side }));
  byId("subtracts").addEventListener("change", () => update());
  byId("players").addEventListener("change", () => {
    // The turns of a game that has begun would become somebody else's.
    const { game, firstPick } = current.view;
    if (!firstPick && !game?.played && !game?.isOver) current.table.seat(chosenComputer());
    update();
  });
}
