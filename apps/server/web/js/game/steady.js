// Keeps a press from doing something other than what it was aimed at.

/** About as long as it takes to notice a change and hold a finger back. */
const SETTLING_MS = 600;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Buttons with only an icon step through something, and are meant to be pressed quickly.
 * @param {Event} event
 */
function isOnWordedButton({ target }) {
  return target instanceof Element && target.closest(".button:not(.icon-only)") !== null;
}

/** @param {MutationRecord} change */
function bringsButtons({ target }) {
  return target instanceof Element && target.querySelector(".button") !== null;
}

/** By its second click, a double click may be over another button, or a dialog that it opened. */
export function ignoreSecondClicks() {
  /** @param {MouseEvent} event */
  function check(event) {
    if (event.detail > 1 && isOnWordedButton(event)) {
      swallow(event);
    }
  }
  document.addEventListener("click", check, { capture: true });
}

/**
 * When a notice comes, goes or is replaced, another button may end up where a finger is headed.
 * So for a moment the buttons in the tray, and in the panel that it pushes about, ignore presses.
 * @param {HTMLElement} tray
 * @param {HTMLElement} below
 */
export function settleAfterNotices(tray, below) {
  const panels = [tray, below];
  let timer = 0;
  let height = 0;
  /** @param {boolean} isSettling */
  function mark(isSettling) {
    for (const panel of panels) {
      panel.classList.toggle("settling", isSettling);
    }
  }
  /** @param {Event} event */
  function check(event) {
    if (tray.classList.contains("settling") && isOnWordedButton(event)) {
      swallow(event);
    }
  }
  const observer = new MutationObserver((changes) => {
    const hasMoved = tray.offsetHeight !== height;
    height = tray.offsetHeight;
    // One line of chat that follows another must not keep the buttons deaf.
    if (!hasMoved && !changes.some(bringsButtons)) {
      return;
    }
    mark(true);
    clearTimeout(timer);
    timer = setTimeout(() => mark(false), SETTLING_MS);
  });
  for (const slot of tray.querySelectorAll(".notice-slot")) {
    observer.observe(slot, { childList: true });
  }
  for (const panel of panels) {
    panel.addEventListener("click", check, { capture: true });
  }
}
