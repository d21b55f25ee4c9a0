// Builds elements. Strings only ever become text, never markup.

/** @typedef {Node | string | false | null | undefined} Child Anything falsy is left out. */
/** @typedef {string | Record<string, unknown>} Attributes A string is the class. */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value A function listens for the event that follows `on` in the name.
 */
function setAttribute(element, name, value) {
  if (value === false || value === null || value === undefined) {
    return;
  }
  if (typeof value === "function") {
    element.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
  } else if (value === true) {
    element.setAttribute(name, "");
  } else {
    element.setAttribute(name, String(value));
  }
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  const named = typeof attributes === "string" ? { class: attributes || null } : attributes;
  for (const [name, value] of Object.entries(named)) {
    setAttribute(element, name, value);
  }
  element.append(...present(children));
  return element;
}

/**
 * An HTML element.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = "", ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = "", ...children) {
  return build(document.createElementNS(SVG_NAMESPACE, tag), attributes, children);
}

/** @param {(string | false | null | undefined)[]} names Anything falsy is left out. */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * An element of index.html.
 * @param {string} selector
 */
export function required(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Replaces the children.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...present(children));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraws only when `facts` differ from last time, so that an unrelated update never swallows a
 * click.
 * @param {Element} parent
 * @param {unknown} facts
 * @param {() => Child[]} draw
 */
export function redraw(parent, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(parent) === key) {
    return;
  }
  drawnFrom.set(parent, key);
  fill(parent, ...draw());
}
