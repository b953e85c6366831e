// The game on the page: who acts next, and what is said about it. The rules are in the table.

import { drawBoard, resetCursor } from "./board.js";
import { byId, element, sentence } from "./dom.js";
import { store } from "./keep.js";
import { drawAnswer, drawMoves, drawStatus, reasons, result } from "./panels.js";

/** @import { Table } from "../../target/web/diffgame_web.js" */
/** @import { Choices, View } from "./types.js" */

const THINKING_MS = 800;
const PLAY_OUT_MS = { total: 9000, fastest: 50, slowest: 600 };
/** A game may last for ever, so one press plays no more than the largest grid holds. */
const PLAY_OUT_MOVES = 200;

/** @returns {number} */
export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export class Match {
  /** @type {string | null} */
  selected = null;
  /** @type {string[]} */
  hinted = [];
  /** How many more moves "Play it out" will make. */
  autoMoves = 0;
  autoDelay = 0;
  timer = 0;
  isStored = true;

  /**
   * @param {Table} table
   * @param {Choices} choices
   * @param {number} id The name that it is stored under.
   */
  constructor(table, choices, id) {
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

  /** @returns {boolean} */
  isPersonsTurn() {
    return this.autoMoves === 0 && !this.view.isComputersTurn && !this.view.game?.isOver;
  }

  /** @returns {string} The last thing that happened, or else what to do first. */
  news() {
    const { game, firstPick, upTo } = this.view;
    const last = game?.moves.at(-1);
    if (last) return `${last.by} played ${last.text}.`;
    if (!game) return `${firstPick ? `Alice picked ${firstPick}. Pick another` : "Pick a starting"} number from 1 to ${upTo}.`;
    const start = game.start.length > 40 ? "" : `The start is ${game.start.replaceAll(",", ", ")}. `;
    return `${start}${this.isPersonsTurn() ? "Pick two numbers." : ""}`;
  }

  /** Shows and keeps the table as it is now, and lets the computer go on. */
  update() {
    this.table.seat(this.choices.computer);
    this.view = JSON.parse(this.table.view());
    this.selected = null;
    this.hinted = [];
    if (this.view.game?.isOver) this.autoMoves = 0;
    this.isStored = store(this.id, this.table, this.view, this.choices);
    drawMoves(this.view.game);
    this.say(this.news());
    clearTimeout(this.timer);
    if (this.autoMoves > 0 || this.view.isComputersTurn) {
      this.timer = window.setTimeout(() => this.advance(), this.autoMoves > 0 ? this.autoDelay : THINKING_MS);
    }
  }

  /**
   * @param {string} text
   * @param {boolean} [isRefusal]
   */
  say(text, isRefusal = false) {
    const { view, choices, selected, hinted } = this;
    // A screen reader could not keep up with a game that plays itself, so it hears only the end.
    byId("status").ariaLive = this.autoMoves > 0 ? "off" : "polite";
    const warning = this.isStored ? "" : " This browser cannot keep the game over a reload, so save it.";
    drawStatus(view, choices, { text: text + warning, isRefusal });
    drawBoard(view, { selected, hinted, showsWhy: choices.showsWhy });
    drawAnswer(view, choices);
    byId("typed-move").hidden = view.board.isGrid;
    byId("typed-label").textContent = view.game ? "Or type two numbers" : "Your number";
    byId("play-out").textContent = this.autoMoves > 0 ? "Stop" : "Play it out";
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    byId("undo").ariaDisabled = String(!view.canUndo);
    byId("hint").ariaDisabled = String(!this.isPersonsTurn());
    byId("play-out").ariaDisabled = String(Boolean(view.game?.isOver));
    byId("save").ariaDisabled = String(!view.game);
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
      this.say(sentence(context + refusal), true);
      return false;
    }
  }

  advance() {
    this.autoMoves = Math.max(this.autoMoves - 1, 0);
    if (this.attempt(() => this.table.advance())) this.update();
  }

  /**
   * @param {string} text A move, or an opening number.
   * @returns {boolean} Whether it was legal.
   */
  enter(text) {
    this.selected = null;
    const isLegal = this.isPersonsTurn() && this.attempt(() => this.table.enter(text), "Try again: ");
    if (isLegal) this.update();
    return isLegal;
  }

  /** @param {string | null} number */
  choose(number) {
    if (!this.isPersonsTurn()) return;
    if (number === null || number === this.selected) {
      this.selected = null;
      this.say(this.view.game ? "Pick two numbers." : this.news());
    } else if (!this.view.game) {
      this.enter(number);
    } else if (this.selected) {
      this.enter(`${this.selected} ${number}`);
    } else if (this.attempt(() => this.table.expectMember(number), "Try again: ")) {
      this.selected = number;
      this.say("Now pick a second number.");
    }
  }

  hint() {
    if (!this.isPersonsTurn()) return;
    this.selected = null;
    this.hinted = this.table.hint();
    this.say(`Try ${this.hinted.join(" and ")}.`);
  }

  undo() {
    this.table.undo();
    this.autoMoves = 0;
    this.update();
  }

  playOut() {
    const { total, fastest, slowest } = PLAY_OUT_MS;
    this.autoDelay = Math.min(Math.max(total / Number(this.view.game?.left ?? 30) || 0, fastest), slowest);
    this.autoMoves = this.autoMoves > 0 ? 0 : PLAY_OUT_MOVES;
    this.update();
  }

  /** @param {Partial<Choices>} changes */
  decide(changes) {
    Object.assign(this.choices, changes);
    this.update();
    if (changes.showsWhy) {
      // The reasons are beside the board. This reads them out.
      byId("message").append(element("span", "unseen", ` ${[result(this.view), ...reasons(this.view)].join(" ")}`));
    }
  }
}
