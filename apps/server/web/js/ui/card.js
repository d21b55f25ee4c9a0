/** @import { Child } from "./dom.js" */

import { el } from "./dom.js";

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function card(title, ...content) {
  return el(
    "section",
    { class: "card stack", "aria-label": title },
    el("h2", "", title),
    ...content,
  );
}
