// All text reaches the page through these, and so stays text.

const DIGITS_AT_EACH_END = 4;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} id
 * @returns {HTMLInputElement}
 */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null} The element of this kind that the event happened in.
 */
export function targetOf(event, selector) {
  return /** @type {HTMLElement} */ (event.target).closest(selector);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(string | Node)} children
 * @returns {HTMLElement}
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * A side's shape, with a number in it or without.
 * @param {string | null} owner
 * @param {string} [label]
 * @returns {HTMLElement}
 */
export function piece(owner, label = "") {
  const made = element("span", "piece", label);
  made.dataset.owner = owner ?? "none";
  return made;
}

/**
 * Writing the same text again would have the browser lay it out again.
 * @param {Element} holder
 * @param {string} text
 */
export function setText(holder, text) {
  if (holder.textContent !== text) holder.textContent = text;
}

/**
 * One of the library's messages as a sentence.
 * @param {unknown} message
 * @returns {string}
 */
export function sentence(message) {
  const text = String(message);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/**
 * @param {string} text
 * @param {number} maxDigits A longer number in the text loses its middle.
 * @returns {string}
 */
export function shortened(text, maxDigits) {
  return text.replace(/\d+/g, (digits) => {
    if (digits.length <= maxDigits) return digits;
    const front = digits.slice(0, DIGITS_AT_EACH_END);
    const back = digits.slice(-DIGITS_AT_EACH_END);
    return `${front}…${back} (${digits.length} digits)`;
  });
}

/**
 * Gives `parent` a child for each key. A child that is there stays put, and so keeps the focus and
 * a click that has begun on it, and needs no new layout.
 * @param {HTMLElement} parent
 * @param {string[]} keys
 * @param {(key: string, index: number) => HTMLElement} makeChild
 * @returns {HTMLElement[]}
 */
export function keyedChildren(parent, keys, makeChild) {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  const kept = new Map(children.map((child) => [child.dataset.key ?? "", child]));
  for (const [key, child] of kept) {
    if (!keys.includes(key)) child.remove();
  }
  const placed = [];
  for (const [index, key] of keys.entries()) {
    const child = kept.get(key) ?? makeChild(key, index);
    child.dataset.key ??= key;
    const occupant = parent.children.item(index);
    if (occupant !== child) parent.insertBefore(child, occupant);
    placed.push(child);
  }
  return placed;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {string} id
 * @param {boolean} isEnabled
 */
export function enable(id, isEnabled) {
  byId(id).ariaDisabled = String(!isEnabled);
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  const button = byId(id);
  button.addEventListener("click", () => {
    if (button.ariaDisabled !== "true") action();
  });
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onSubmit(id, action) {
  // Enter in a field also clicks the button. A sandboxed frame may never send `submit`.
  const button = byId(id).querySelector("button");
  button?.addEventListener("click", (event) => {
    event.preventDefault();
    action();
  });
}
