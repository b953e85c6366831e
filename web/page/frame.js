// Which game a frame of a course page shows. Reloading the course page may wipe the history of its
// frames, so each frame stores that. The next lesson may embed the same address, and must not
// take the game over.

/**
 * @typedef {object} FrameRecord
 * @property {number} id The game on show.
 * @property {number} historyLength
 * @property {boolean} showsAnswer
 */

export const IS_FRAMED = parent !== window;

/** The address of the course page, unless the browser hides it. */
const COURSE = courseAddress();
const PLACE = `${frameIndex()}:${location.href}`;
const RECORD_KEY = `diffgame-frame-2:${COURSE}:${PLACE}`;

/** @returns {number} The place of this page among the frames of the page around it. */
function frameIndex() {
  const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return frames.indexOf(window);
}

/** @returns {string | null} */
function courseAddress() {
  try {
    return top?.location.href ?? null;
  } catch {
    // The course page is on another site. As a rule, the referrer then names that site alone.
    if (parent !== top || !document.referrer) return null;
    const { pathname, search } = new URL(document.referrer);
    return pathname + search === "/" ? null : document.referrer;
  }
}

/**
 * Throws if the browser allows no storage.
 * @param {number} id
 * @param {boolean} showsAnswer
 */
export function storeFramedGame(id, showsAnswer) {
  /** @type {FrameRecord} */
  const record = { id, historyLength: history.length, showsAnswer };
  sessionStorage.setItem(RECORD_KEY, JSON.stringify(record));
}

/**
 * @param {Record<string, string>} entries What the tab has stored.
 * @returns {number | null} The id of the game that this frame showed before a reload.
 */
export function framedGameId(entries) {
  try {
    /** @type {FrameRecord} */
    const record = JSON.parse(entries[RECORD_KEY]);
    return COURSE !== null || isSafeToResume(record) ? record.id : null;
  } catch {
    // There is no record, or a damaged one.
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
