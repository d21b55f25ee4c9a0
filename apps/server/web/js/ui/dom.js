// Builds elements. Strings only ever become text, never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {string | Record<string, unknown>} Attributes A string is the class; a function is a listener. */

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
  const named = typeof attributes === "string" ? { class: attributes || null } : attributes;
  for (const [name, value] of Object.entries(named)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {Child[]} children */
export const el = (tag, attributes = "", ...children) =>
  build(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes = "", ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** An element of index.html. @param {string} selector */
export const required = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Replaces the children, keeping the focus on the control of the same name. @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  const focused =
    parent.contains(document.activeElement) && document.activeElement?.getAttribute("name");
  parent.replaceChildren(...present(children));
  const successor = focused && parent.querySelector(`[name="${CSS.escape(focused)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraws only when `facts` differ from last time, so that an unrelated update never swallows a click.
 * @param {Element} parent @param {unknown} facts @param {() => Child[]} draw
 */
export function redraw(parent, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  fill(parent, ...draw());
}
