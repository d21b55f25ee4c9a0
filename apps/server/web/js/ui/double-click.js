// The second half of a double click must not press whatever the first half has put under it.

/** @type {string | null} */
let firstPressed = null;

/**
 * A control that is drawn again is still the same one.
 * @param {Element | null} control
 */
function identityOf(control) {
  if (!control) {
    return null;
  }
  const isInDialog = control.closest("dialog") !== null;
  return JSON.stringify([isInDialog, control.getAttribute("name"), control.getAttribute("href")]);
}

/** @param {MouseEvent} event */
function screenClick(event) {
  const control = event.target instanceof Element ? event.target.closest("button, a") : null;
  const pressed = identityOf(control);
  if (event.detail <= 1) {
    firstPressed = pressed;
  } else if (control && pressed !== firstPressed) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function watchDoubleClicks() {
  document.addEventListener("click", screenClick, { capture: true });
}
