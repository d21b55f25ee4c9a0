// Modal questions.

/** @import { Child } from "./dom.js" */

import { say } from "../words/say.js";
import { button, guarded, submitButton } from "./controls.js";
import { el } from "./dom.js";
import { reasonOf } from "./feedback.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {Child[]} body
 * @property {string} accept The label for yes.
 * @property {string | null} [decline] The label for no, or null for no such button.
 * @property {() => unknown} [onAccept] If this fails, the dialog stays open and says why.
 */

const ACCEPTED = "accepted";

/**
 * Resolves to whether the answer was yes.
 * @param {Question} question
 * @returns {Promise<boolean>}
 */
export function ask({ title, body, accept, decline = say("app-cancel"), onAccept }) {
  const dialog = el("dialog", { class: "card", "aria-label": title });
  const problem = el("p", { class: "problem", role: "alert" });
  async function submit() {
    try {
      await onAccept?.();
      dialog.close(ACCEPTED);
    } catch (error) {
      problem.textContent = reasonOf(error);
    }
  }
  const answers = el(
    "div",
    "row answers",
    decline && button(decline, () => dialog.close()),
    submitButton(accept, { kind: "primary" }),
  );
  const form = el(
    "form",
    { class: "stack", onsubmit: guarded(submit) },
    el("h2", "", title),
    ...body,
    problem,
    answers,
  );
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === ACCEPTED);
    });
  });
}
