// A link with a button that copies it.

import { say } from "../words/say.js";
import { button } from "./controls.js";
import { el } from "./dom.js";

/**
 * Resolves to whether it worked.
 * @param {HTMLInputElement} input
 */
async function copyFrom(input) {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Over plain HTTP there is no navigator.clipboard.
    return document.execCommand("copy");
  }
}

/**
 * @param {string} label
 * @param {string} text
 */
export function copyBox(label, text) {
  const input = el("input", { "aria-label": label, value: text, readonly: true });
  input.addEventListener("focus", () => input.select());
  const outcome = el("p", { class: "muted small", role: "status" });
  async function copy() {
    const isCopied = await copyFrom(input);
    outcome.textContent = isCopied ? say("page-copied") : say("page-copy-by-hand");
  }
  const copyButton = button(say("page-copy"), copy, { kind: "primary" });
  return el("div", "copy-box", el("div", "line-form", input, copyButton), outcome);
}
