// The game on show: what is said, and the pace. Its table knows the rules, the turns and the picks.

import { writeAddress } from "./address.js";
import { drawAnswer } from "./answer.js";
import { drawBoard, listenToBoard, restoreFocus } from "./board.js";
import { byId, element, enable, field, onClick, onSubmit, sentence } from "./dom.js";
import { dropStaleCopy } from "./files.js";
import { drawGames } from "./games.js";
import { freshChoices, keep } from "./keep.js";
import { showLimit } from "./limit.js";
import { drawMoves } from "./moves.js";
import { drawSetupNotes, nextSetup } from "./settings.js";
import { SIDES, drawStatus, news, situation } from "./status.js";

/** @import { Kept } from "./keep.js" */
/** @import { Side, View } from "./types.js" */

const THINKING_MS = 800;
const PLAY_OUT_MS = { total: 9000, fastest: 50, slowest: 600 };
/** A game may last for ever, so one press plays no more than the largest grid holds. */
const PLAY_OUT_MOVES = 200;
/** Sets the pace of "Play it out" while the start is not yet picked. */
const TYPICAL_MOVES = 30;

/** @type {Kept} */
export let current;
/** How many more moves "Play it out" will make. */
let autoMoves = 0;
let autoDelay = 0;
/** When its next move is due, as `performance.now` tells the time. */
let autoDue = 0;
let timer = 0;

/** @param {Kept} next */
export function show(next) {
  current = next;
  autoMoves = 0;
  if (next.view.upTo) showLimit(next.view.upTo);
  field("typed").value = "";
  clearErrors();
  update();
  if (awaitsTypedAnswer()) focusTyped();
}

/** @returns {boolean} Whether the page has asked for a difference that has no cell to click. */
function awaitsTypedAnswer() {
  return current.view.picked.length === 2 && !current.view.board.isGrid;
}

/** What is typed next goes into the field, in place of what is there. */
function focusTyped() {
  field("typed").focus();
  field("typed").select();
}

function clearErrors() {
  byId("start-error").textContent = "";
  byId("notice").textContent = current.choices.note ?? "";
}

/**
 * Shows and keeps the table as it is now, and lets the computer go on.
 * @param {string} [text] What to say in place of the news.
 * @param {string} [refusal] What to say after that, as an error.
 */
function update(text, refusal = "") {
  const before = current.view;
  const focused = document.activeElement;
  current.view = JSON.parse(current.table.view());
  updateChoices(before);
  const { table, view, choices } = current;
  if (view.game?.isOver) autoMoves = 0;
  // A wrong answer goes with its question.
  if (before.picked.length === 2 && view.picked.length < 2) field("typed").value = "";

  const isKept = keep(current);
  byId("not-kept").hidden = isKept;
  writeAddress(current, "replaceState");

  const proof = choices.showsWhy ? JSON.parse(table.proof()) : [];
  drawAnswer(view, choices, proof);
  drawMoves(view.game);
  dropStaleCopy(table);
  drawControls();
  drawSetupNotes(view);
  drawStatus(view, text ?? situation(view), refusal);
  drawBoard(view, choices);
  // The board comes first, as it decides how wide the table may be.
  drawGames(current.id);
  restoreFocus(focused);
  scheduleComputer();
}

/**
 * Brings what is chosen and seen up to date with the game.
 * @param {View} before
 */
function updateChoices(before) {
  const { game } = current.view;
  // Undo has taken the start back, and what was guessed and seen goes with it.
  if (before.game && !game) current.choices = freshChoices();
  const { choices } = current;
  // "Why?" was asked about the picks, and must not give away the start that they have made.
  if (!before.game && game) choices.showsWhy = false;
  if (game) {
    if (choices.showsWhy) choices.hasSeenProof = true;
    if (choices.showsWhy || game.isOver) choices.hasSeenWinner = true;
  } else {
    choices.hasSeenWinner = false;
  }
}

function drawControls() {
  const { game, board, picked, canUndo } = current.view;
  // A screen reader could not keep up with a game that plays itself, so it hears only the end.
  byId("status").ariaLive = autoMoves > 0 ? "off" : "polite";
  byId("typed-move").hidden = board.isGrid;
  byId("typed-label").textContent = typedLabel();
  byId("typed").inputMode = awaitsTypedAnswer() ? "numeric" : "text";
  byId("limit-form").hidden = game !== null;
  byId("play-out").textContent = autoMoves > 0 ? "Stop" : "Play it out";
  enable("undo", canUndo || picked.length > 0);
  enable("hint", !game?.isOver);
  enable("play-out", !game?.isOver);
  enable("save", game !== null);
}

/** @returns {string} */
function typedLabel() {
  if (awaitsTypedAnswer()) return "Your answer";
  return current.view.game ? "Or type a move" : "Your number";
}

function scheduleComputer() {
  clearTimeout(timer);
  if (autoMoves > 0) {
    timer = window.setTimeout(playDueMoves, autoDue - performance.now());
  } else if (current.view.isComputersTurn) {
    timer = window.setTimeout(() => attempt(() => current.table.advance()), THINKING_MS);
  }
}

/**
 * @param {() => string | void} action It may give words to say in place of the news.
 * @param {string} [context] What a refusal begins with.
 * @returns {boolean} Whether the table allowed it. If not, the reason is shown.
 */
function attempt(action, context = "") {
  let remark;
  try {
    remark = action();
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    autoMoves = 0;
    update(unreadNews(), sentence(context + refusal));
    // The computer would only be refused again.
    clearTimeout(timer);
    return false;
  }
  update(remark ? `${unreadNews()} ${remark}` : undefined);
  return true;
}

/** @returns {string} The turn that the computer has taken since the table was drawn, if any. */
function unreadNews() {
  return current.view.isComputersTurn ? news(JSON.parse(current.table.view())) : "";
}

/**
 * "Play it out" goes by the clock. Where drawing takes longer than the pause between two moves,
 * several moves are drawn at once, so neither a long game nor a slow machine drags.
 */
function playDueMoves() {
  const overdue = Math.max(Math.floor((performance.now() - autoDue) / autoDelay), 0);
  const moves = Math.min(1 + overdue, autoMoves);
  autoMoves -= moves;
  autoDue += moves * autoDelay;
  const isEndOfPress = autoMoves === 0;
  const hasMoved = attempt(() => {
    for (let played = 0; played < moves; played++) current.table.advance();
  });
  if (hasMoved && isEndOfPress && !current.view.game?.isOver) {
    const notice = `Paused after ${PLAY_OUT_MOVES} moves. Press “Play it out” to go on.`;
    byId("notice").textContent = notice;
  }
}

/**
 * @param {string} text A number that is clicked or typed, or a typed move.
 * @returns {boolean} Whether it was accepted.
 */
function enter(text) {
  autoMoves = 0;
  const isAccepted = attempt(() => current.table.enter(text), "Try again: ");
  // A notice that went after the first pick would move the board before the second.
  if (isAccepted && current.view.picked.length === 0) clearErrors();
  return isAccepted;
}

/** @param {string} number */
function enterClicked(number) {
  enter(number);
  if (awaitsTypedAnswer()) focusTyped();
}

function enterTyped() {
  const isAccepted = enter(field("typed").value);
  if (isAccepted) field("typed").value = "";
  if (!isAccepted || awaitsTypedAnswer()) focusTyped();
}

function hint() {
  autoMoves = 0;
  attempt(() => current.table.hint());
}

function undo() {
  autoMoves = 0;
  clearErrors();
  update(current.table.undo());
}

function letGo() {
  if (current.view.picked.length > 0) undo();
}

function togglePlayOut() {
  const { total, fastest, slowest } = PLAY_OUT_MS;
  const movesLeft = Number(current.view.game?.left ?? TYPICAL_MOVES);
  autoDelay = Math.min(Math.max(total / movesLeft, fastest), slowest);
  autoDue = performance.now() + autoDelay;
  autoMoves = autoMoves > 0 ? 0 : PLAY_OUT_MOVES;
  clearErrors();
  update();
}

function toggleWhy() {
  current.choices.showsWhy = !current.choices.showsWhy;
  update();
  if (current.choices.showsWhy) {
    byId("answer").scrollIntoView({ block: "nearest" });
    // The reasons are beside the board. This has a screen reader read them out.
    const spoken = element("span", "unseen", ` ${byId("reasons").textContent}`);
    byId("message").append(spoken);
  }
}

/** @param {Side} side */
function makeGuess(side) {
  current.choices.guess = side;
  update();
}

function changePlayers() {
  current.table.offerPlayers(nextSetup().computer);
  update();
}

function changeSubtraction() {
  current.table.offerSubtraction(nextSetup().subtracts);
  update();
}

export function listenToPlay() {
  listenToBoard(enterClicked);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") letGo();
  });
  onSubmit("typed-move", enterTyped);
  onClick("undo", undo);
  onClick("hint", hint);
  onClick("play-out", togglePlayOut);
  onClick("why", toggleWhy);
  for (const side of SIDES) {
    onClick(`guess-${side}`, () => makeGuess(side));
  }
  byId("subtracts").addEventListener("change", changeSubtraction);
  byId("players").addEventListener("change", changePlayers);
}
