// Telling the player things: on screen, through a screen reader, and in the tab.

import { capitalised } from "../words/phrases.js";
import { say } from "../words/say.js";
import { classes, el, required } from "./dom.js";

const TOAST_MS = 4500;
const ANNOUNCEMENTS_KEPT = 8;

let titleSubject = "";
let waitingCount = 0;

/**
 * @param {string} text
 * @param {string} [kind] A class.
 */
export function toast(text, kind) {
  const note = el("p", classes("toast", kind), text);
  required("#toasts").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * Says something to screen readers only.
 * @param {string} text
 */
export function announce(text) {
  const log = required("#announcements");
  log.append(el("p", "", text));
  if (log.children.length > ANNOUNCEMENTS_KEPT) {
    log.firstChild?.remove();
  }
}

/** @param {unknown} error */
export function reasonOf(error) {
  const clause = error instanceof Error ? error.message : String(error);
  return capitalised(clause);
}

/** @param {unknown} error */
export function showFailure(error) {
  toast(reasonOf(error), "refusal");
}

/** Takes down a failure that may have stopped being true. */
export function clearFailure() {
  document.querySelector("#toasts .refusal")?.remove();
}

function showTitle() {
  const subject = titleSubject;
  const title = subject ? say("page-title-of", { subject }) : say("page-title-home");
  document.title = waitingCount > 0 ? say("news-title", { count: waitingCount, title }) : title;
}

/** @param {number} count The games elsewhere that wait for me. */
export function setWaitingCount(count) {
  waitingCount = count;
  showTitle();
}

/** @param {string} subject Empty for the page as a whole. */
export function setTitle(subject) {
  titleSubject = subject;
  showTitle();
}
