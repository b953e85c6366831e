// What a frame of a course page shows. Reloading the course page may wipe the history of its
// frames, so each frame stores a record. The next lesson may embed the same address, and must not
// take the game over.

/** @import { Setup } from "./types.js" */

/**
 * @typedef {object} FrameRecord
 * @property {number} id The game on show.
 * @property {string | null} [lesson]
 * @property {Setup} [next] What is chosen under "New game".
 * @property {number} historyLength
 * @property {boolean} showsAnswer
 */

export const IS_FRAMED = parent !== window;
/** What the course page embeds. A frame keeps this address, whichever game it shows. */
export const FRAME_ADDRESS = location.href;

const RECORD_PREFIX = "diffgame-frame-2:";
/** The address of the course page, unless the browser hides it. */
const LESSON = lessonAddress() ?? lessonBeforeBack();
const RECORD_KEY = `${RECORD_PREFIX}${LESSON}:${frameIndex()}:${FRAME_ADDRESS}`;

/** @returns {number} The place of this page among the frames of the page around it. */
function frameIndex() {
  const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return frames.indexOf(window);
}

/** @returns {string | null} It ends before any `#`, since that only names a place in the lesson. */
function lessonAddress() {
  try {
    return top?.location.href.split("#")[0] ?? null;
  } catch {
    // The course page is on another site. As a rule, the referrer then names that site alone.
    if (parent !== top || !document.referrer) return null;
    const { pathname, search } = new URL(document.referrer);
    return pathname + search === "/" ? null : document.referrer;
  }
}

/**
 * After Back, Chromium no longer tells a frame on another host its lesson. But the frame's entry
 * in the history names its game, and so does the record that it left.
 * @returns {string | null}
 */
function lessonBeforeBack() {
  try {
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(RECORD_PREFIX));
    /** @type {FrameRecord[]} */
    const records = keys.map((key) => JSON.parse(sessionStorage[key]));
    return records.find((record) => record.id === history.state)?.lesson ?? null;
  } catch {
    // There is no storage, or a damaged record.
    return null;
  }
}

/**
 * Throws if the browser allows no storage.
 * @param {number} id
 * @param {Setup} next
 * @param {boolean} showsAnswer
 */
export function storeFrameRecord(id, next, showsAnswer) {
  /** @type {FrameRecord} */
  const record = { id, lesson: LESSON, next, historyLength: history.length, showsAnswer };
  sessionStorage.setItem(RECORD_KEY, JSON.stringify(record));
}

/** @returns {FrameRecord | null} What this frame showed before a reload. */
export function frameRecord() {
  try {
    /** @type {FrameRecord} */
    const record = JSON.parse(sessionStorage[RECORD_KEY]);
    return LESSON !== null || isSafeToResume(record) ? record : null;
  } catch {
    // There is no storage, no record, or a damaged one.
    return null;
  }
}

/**
 * Without the course page's address, a reload shows only in that the history has not grown. Back
 * and then a link look the same, so an answer is never brought back on that sign alone.
 * @param {FrameRecord} record
 * @returns {boolean}
 */
function isSafeToResume({ historyLength, showsAnswer }) {
  return historyLength === history.length && !showsAnswer;
}
