// Telling the player things: on screen, through a screen reader, and in the tab.

import { capitalised } from "../words.js";
import { el, required } from "./dom.js";

const TOAST_MS = 4500;
const ANNOUNCEMENTS_KEPT = 8;

/** @param {string} text */
export function toast(text) {
  const note = el("p", "toast", text);
  required("#toasts").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** Says something to screen readers only. @param {string} text */
export function announce(text) {
  const log = required("#announcements");
  log.append(el("p", "", text));
  if (log.children.length > ANNOUNCEMENTS_KEPT) log.firstChild?.remove();
}

/** @param {unknown} error */
export const reasonOf = (error) =>
  capitalised(error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const showFailure = (error) => toast(reasonOf(error));

/** @param {string} text */
export function setTitle(text) {
  document.title = text ? `${text} · Starhop` : "Starhop · Chinese Checkers";
}
