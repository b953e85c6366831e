// The game on the page: what is selected, what is said, and the pace. The table knows the rules and turns.

import { writeAddress } from "./address.js";
import { drawBoard, resetCursor } from "./board.js";
import { byId, cutShort, element, enable, field, sentence } from "./dom.js";
import { drawGames } from "./games.js";
import { keep } from "./keep.js";
import { SIDES, clearErrors, drawAnswer, drawMoves, drawStatus, news } from "./panels.js";

/** @import { Table } from "../../target/web/diffgame_web.js" */
/** @import { Choices, View } from "./types.js" */

const THINKING_MS = 800;
const PLAY_OUT_MS = { total: 9000, fastest: 50, slowest: 600 };
/** A game may last for ever, so one press plays no more than the largest grid holds. */
const PLAY_OUT_MOVES = 200;

/** @returns {string | undefined} The side that "New game" gives the computer. */
export function chosenComputer() {
  return SIDES.find((side) => side === byId("players").querySelector("input:checked")?.getAttribute("value"));
}

export class Match {
  /** @type {string[]} One number, or two that wait for the pupil's subtraction. */
  selected = [];
  /** @type {string[]} */
  hinted = [];
  /** How many more moves "Play it out" will make. */
  autoMoves = 0;
  autoDelay = 0;
  timer = 0;

  /**
   * @param {number} id The name that it is kept under.
   * @param {Table} table
   * @param {Choices} choices
   */
  constructor(id, table, choices) {
    this.id = id;
    this.table = table;
    this.choices = choices;
    /** @type {View} */
    this.view = JSON.parse(table.view());
    resetCursor();
  }

  end() {
    clearTimeout(this.timer);
    this.table.free();
  }

  /**
   * Shows and keeps the table as it is now, and lets the computer go on.
   * @param {string} [text] What to say in place of the news.
   */
  update(text) {
    const { id, table, choices } = this;
    const view = (this.view = JSON.parse(table.view()));
    this.selected = [];
    this.hinted = [];
    if (view.game?.isOver) this.autoMoves = 0;
    if (choices.showsWhy || view.game?.isOver) choices.hasSeenWinner = true;
    if (choices.showsWhy && view.game) choices.hasSeenProof = true;
    byId("not-kept").hidden = keep(id, table, view, choices);
    writeAddress(id, view, field("subtracts").checked, false);

    drawAnswer(view, choices, choices.showsWhy ? JSON.parse(table.proof()) : []);
    drawMoves(view.game);
    drawGames(id);
    this.drawControls();
    this.say(text ?? `${news(view)} ${this.firstInstruction()}`);

    clearTimeout(this.timer);
    if (this.autoMoves > 0 || view.isComputersTurn) {
      this.timer = window.setTimeout(() => this.advance(), this.autoMoves > 0 ? this.autoDelay : THINKING_MS);
    }
  }

  drawControls() {
    const { game, board, canUndo, computer } = this.view;
    byId("typed-move").hidden = board.isGrid;
    byId("typed-label").textContent = game ? "Or type a move" : "Your number";
    byId("limit-form").hidden = Boolean(game);
    byId("next-game").hidden = chosenComputer() === (computer ?? undefined);
    byId("play-out").textContent = this.autoMoves > 0 ? "Stop" : "Play it out";
    enable("undo", canUndo);
    enable("hint", !game?.isOver);
    enable("play-out", !game?.isOver);
    enable("save", Boolean(game));
  }

  /** @returns {string} What to do, until the first move has shown it. */
  firstInstruction() {
    const { game, firstPick, upTo, isComputersTurn } = this.view;
    if (isComputersTurn || game?.isOver || game?.played) return "";
    if (!game) return `Pick ${firstPick ? "another" : "a starting"} number from 1 to ${cutShort(upTo ?? "", 40)}.`;
    return field("subtracts").checked ? "Pick two numbers, and then their difference." : "Pick two numbers.";
  }

  /**
   * @param {string} text
   * @param {boolean} [isRefusal]
   */
  say(text, isRefusal = false) {
    const { view, choices, selected, hinted } = this;
    // A screen reader could not keep up with a game that plays itself, so it hears only the end.
    byId("status").ariaLive = this.autoMoves > 0 ? "off" : "polite";
    drawStatus(view, text, isRefusal);
    drawBoard(view, { selected, hinted, showsWhy: choices.showsWhy });
  }

  /**
   * @param {() => void} action
   * @param {string} [context] What to say before a refusal.
   * @returns {boolean} Whether the table allowed it. If not, the reason is shown.
   */
  attempt(action, context = "") {
    try {
      action();
      return true;
    } catch (refusal) {
      if (typeof refusal !== "string") throw refusal;
      this.autoMoves = 0;
      this.drawControls();
      this.say(sentence(context + refusal), true);
      return false;
    }
  }

  advance() {
    const isLastOfPress = this.autoMoves === 1;
    this.autoMoves = Math.max(this.autoMoves - 1, 0);
    if (!this.attempt(() => this.table.advance())) return;
    this.update();
    if (isLastOfPress && !this.view.game?.isOver) {
      byId("notice").textContent = `Paused after ${PLAY_OUT_MOVES} moves. Press “Play it out” to go on.`;
    }
  }

  /**
   * A person wants to act now. So "Play it out" stops, and the computer moves without its pause.
   * @returns {boolean} Whether there is a turn for them to take.
   */
  takeOver() {
    if (this.autoMoves > 0) this.playOut();
    if (this.view.isComputersTurn) this.advance();
    return !this.view.isComputersTurn && !this.view.game?.isOver;
  }

  /**
   * @param {string} text A move, a difference, or an opening number.
   * @returns {boolean} Whether it was accepted.
   */
  enter(text) {
    if (!this.takeOver()) return false;
    const isAnswer = this.selected.length === 2 && /^\s*\d+\s*$/.test(text);
    const turn = isAnswer ? `${this.selected.join(" - ")} = ${text}` : text;
    this.selected = field("subtracts").checked ? this.table.unsolvedPair(turn) : [];
    if (this.selected.length > 0 && !turn.includes("=")) {
      this.say(`What is ${this.selected.join(" − ")}? ${this.view.board.isGrid ? "Pick" : "Type"} the answer.`);
      return true;
    }
    if (!this.attempt(() => this.table.enter(turn), "Try again: ")) return false;
    clearErrors();
    this.update();
    return true;
  }

  /** @param {string} number */
  choose(number) {
    const isEmpty = () => this.view.board.cells.some((cell) => cell.number === number && !cell.owner);
    const wasEmpty = isEmpty();
    // If the computer has just taken this very number, the click no longer means anything.
    if (!this.takeOver() || wasEmpty !== isEmpty()) return;
    if (this.selected.includes(number)) {
      this.letGo();
    } else if (!this.view.game || isEmpty() || this.selected.length === 2) {
      this.enter(number);
    } else if (this.selected.length === 1) {
      this.enter(`${this.selected[0]} ${number}`);
    } else {
      this.selected = [number];
      this.say(`${news(this.view)} Now pick a second number.`);
    }
  }

  letGo() {
    if (this.selected.length === 0) return;
    this.selected = [];
    this.say(`${news(this.view)} Pick two numbers.`);
  }

  hint() {
    if (!this.takeOver()) return;
    this.selected = [];
    this.hinted = this.table.hint();
    this.say(`Try ${this.hinted.join(" and ")}.`);
  }

  undo() {
    this.autoMoves = 0;
    clearErrors();
    this.update(`Took back ${this.table.undo().join(" and ")}.`);
  }

  /** Starts or stops. */
  playOut() {
    const { total, fastest, slowest } = PLAY_OUT_MS;
    this.autoDelay = Math.min(Math.max(total / Number(this.view.game?.left ?? 30), fastest), slowest);
    this.autoMoves = this.autoMoves > 0 ? 0 : PLAY_OUT_MOVES;
    clearErrors();
    this.update();
  }

  /** @param {Partial<Choices>} changes */
  decide(changes) {
    Object.assign(this.choices, changes);
    this.update();
    // The reasons are beside the board. This has a screen reader read them out.
    if (changes.showsWhy) byId("message").append(element("span", "unseen", ` ${byId("reasons").textContent}`));
  }
}
