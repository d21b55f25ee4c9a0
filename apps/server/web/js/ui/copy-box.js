// A link with a button that copies it.

import { button } from "./controls.js";
import { el } from "./dom.js";

/** @param {HTMLInputElement} input */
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

/** @param {string} label @param {string} text */
export function copyBox(label, text) {
  const input = el("input", {
    "aria-label": label,
    value: text,
    readonly: true,
    onfocus: () => input.select(),
  });
  const outcome = el("p", { class: "muted small", role: "status" });
  const copy = async () => {
    outcome.textContent = (await copyFrom(input))
      ? "Copied."
      : "The link is selected: copy it from there.";
  };
  return el(
    "div",
    "copy-box",
    el("div", "line-form", input, button("Copy", copy, { kind: "primary" })),
    outcome,
  );
}
