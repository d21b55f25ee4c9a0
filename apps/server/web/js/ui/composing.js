// An input method's Enter accepts a word, and its Escape drops one. Neither is meant for the page.

/** Safari has ended the composition by the time of the key, and marks it with this code alone. */
const KEY_OF_INPUT_METHOD = 229;

export function guardComposing() {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isComposing = event.isComposing || event.keyCode === KEY_OF_INPUT_METHOD;
    if (isComposing && (event.key === "Enter" || event.key === "Escape")) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener("keydown", onKey, { capture: true });
}
