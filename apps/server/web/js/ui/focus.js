// Keeps the keyboard's place when the control that has the focus is removed, hidden or disabled.

/**
 * @typedef {object} Place
 * @property {HTMLElement | SVGElement} control
 * @property {HTMLElement[]} ancestors Those that it had when it got the focus, the nearest first.
 */

/** A control that is drawn again keeps one of these attributes. */
const IDENTIFIERS = ["name", "href", "data-hole", "aria-label"];
const CONTROLS = "button:enabled, a[href], input, select, summary";

/** @type {Place | null} */
let current = null;

/** @returns {Place | null} */
export function focusedPlace() {
  const control = document.activeElement;
  const isElement = control instanceof HTMLElement || control instanceof SVGElement;
  if (!isElement || control === document.body) {
    return null;
  }
  const ancestors = [];
  for (let parent = control.parentElement; parent; parent = parent.parentElement) {
    ancestors.push(parent);
  }
  return { control, ancestors };
}

/** @param {Element} element */
function isUsable(element) {
  const isShut = element.closest("[hidden], :disabled, dialog:not([open])") !== null;
  return element.isConnected && !isShut;
}

/**
 * Returns whether the element took the focus.
 * @param {Element | null} element
 */
function tryFocus(element) {
  const isElement = element instanceof HTMLElement || element instanceof SVGElement;
  if (!isElement || !isUsable(element)) {
    return false;
  }
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

/**
 * @param {Element} control
 * @param {Element} area
 */
function successorIn(area, control) {
  for (const attribute of IDENTIFIERS) {
    const value = control.getAttribute(attribute);
    if (value !== null) {
      return area.querySelector(`${control.localName}[${attribute}="${CSS.escape(value)}"]`);
    }
  }
  return null;
}

/**
 * An area that holds other controls takes the focus itself, so that Tab goes on from there. One of
 * those controls must not, since a repeated Enter would press it.
 * @param {HTMLElement} area
 */
function tryFocusArea(area) {
  if (!area.querySelector(CONTROLS)) {
    return false;
  }
  if (!area.hasAttribute("tabindex")) {
    area.tabIndex = -1;
    area.addEventListener("blur", () => area.removeAttribute("tabindex"), { once: true });
  }
  return tryFocus(area);
}

/**
 * Focuses the control, or else the one drawn in its stead, or else the nearest thing that is left.
 * An area can name that thing with a selector in `data-focus-home`.
 * @param {Place | null} place
 */
export function returnFocus(place) {
  if (!place) {
    tryFocus(document.querySelector("main"));
    return;
  }
  const { control, ancestors } = place;
  const areas = ancestors.filter((area) => isUsable(area) && area.closest("main, nav, dialog"));
  if (tryFocus(control) || areas.some((area) => tryFocus(successorIn(area, control)))) {
    return;
  }
  for (const area of areas) {
    const home = area.dataset.focusHome;
    if (home && tryFocus(area.querySelector(home))) {
      return;
    }
  }
  if (!areas.some(tryFocusArea)) {
    returnFocus(null);
  }
}

function rescueFocus() {
  const focused = document.activeElement;
  const isLost = !focused || focused === document.body || !isUsable(focused);
  if (current && isLost) {
    returnFocus(current);
  }
}

/** Someone who clicks on nothing, or puts a phone's keyboard away, means to have no focus. */
function forgetIfLeft() {
  if (current && isUsable(current.control) && document.activeElement === document.body) {
    current = null;
  }
}

export function watchFocus() {
  document.addEventListener("focusin", () => {
    current = focusedPlace();
  });
  // The wait lets a removal, which also ends the focus, be seen first.
  document.addEventListener("focusout", () => setTimeout(forgetIfLeft));
  new MutationObserver(rescueFocus).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden"],
  });
}
