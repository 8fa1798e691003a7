/**
 * Make an element. Children are appended as nodes or as text, never as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Find an element that the page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * Set text only if it differs, since a screen reader repeats a live region on any change.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Set an attribute only if it differs, since even the same value can make the browser restyle the page.
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Move focus along `items` by the arrow keys, Home and End.
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} items
 */
export function moveFocus(event, items) {
  const at = items.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const [left, right] =
    items[0] && getComputedStyle(items[0]).direction === "rtl" ? [at + 1, at - 1] : [at - 1, at + 1];
  /** @type {Record<string, number>} */
  const targets = { ArrowLeft: left, ArrowUp: at - 1, ArrowRight: right, ArrowDown: at + 1, Home: 0, End: -1 };
  if (!(event.key in targets) || items.length === 0) return;
  event.preventDefault();
  items.at(targets[event.key] % items.length)?.focus();
}

/** Whether keys now go into a text field. */
export function isTyping() {
  return Boolean(document.activeElement?.matches("input:read-write"));
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Show an element for a while, which may be `Infinity`. Showing it again starts the while afresh.
 * @param {HTMLElement} element
 * @param {number} milliseconds
 */
export function flash(element, milliseconds) {
  element.hidden = false;
  clearTimeout(Number(element.dataset.timer));
  if (milliseconds === Infinity) return;
  element.dataset.timer = String(setTimeout(() => element.toggleAttribute("hidden", true), milliseconds));
}

/**
 * Add a style sheet to the page, and wait for it.
 * @param {URL} address
 */
export function loadStyles(address) {
  const link = document.head.appendChild(make("link", { rel: "stylesheet", href: address.href }));
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}
