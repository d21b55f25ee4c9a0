// Modal questions.

/** @import { Child } from "./dom.js" */

import { say } from "../words/say.js";
import { button, guarded, submitButton } from "./controls.js";
import { el } from "./dom.js";
import { reasonOf, showFailure } from "./feedback.js";
import { focusedPlace, returnFocus } from "./focus.js";
import { closeOnBack } from "./navigation.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {Child[]} body
 * @property {string} accept The label for yes.
 * @property {string | null} [decline] The label for no, or null for no such button.
 * @property {() => unknown} [onAccept] If this fails, the dialog stays open and says why. If it has
 *   been closed meanwhile, a toast does.
 * @property {AbortSignal} [signal] Closes the dialog as declined, if the question stops mattering.
 */

const ACCEPTED = "accepted";

/**
 * Shows a dialog, and resolves once it has gone and left the focus and the history as they were.
 * @param {HTMLDialogElement} dialog
 * @param {AbortSignal} [signal]
 */
async function showUntilClosed(dialog, signal) {
  const close = () => dialog.close();
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
  const opener = focusedPlace();
  const leaveHistory = closeOnBack(close);
  signal?.addEventListener("abort", close);
  document.body.append(dialog);
  dialog.showModal();
  await closed;
  signal?.removeEventListener("abort", close);
  returnFocus(opener);
  dialog.remove();
  await leaveHistory();
}

/**
 * Resolves to whether the answer was yes.
 * @param {Question} question
 * @returns {Promise<boolean>}
 */
export async function ask({ title, body, accept, decline = say("app-cancel"), onAccept, signal }) {
  if (signal?.aborted) {
    return false;
  }
  const dialog = el("dialog", { class: "card", "aria-label": title });
  const problem = el("p", { class: "problem", role: "alert" });
  function clearProblem() {
    problem.textContent = "";
  }
  const no = decline ? button(decline, () => dialog.close()) : null;
  const yes = submitButton(accept, { kind: "primary" });
  /**
   * A yes that is on its way cannot be called back, so the dialog must not offer to.
   * @param {boolean} isSending
   */
  function showSending(isSending) {
    no?.toggleAttribute("disabled", isSending);
    yes.textContent = isSending ? say("page-sending") : accept;
  }
  async function submit() {
    clearProblem();
    showSending(true);
    try {
      await onAccept?.();
      dialog.close(ACCEPTED);
    } catch (error) {
      showSending(false);
      if (dialog.open) {
        problem.textContent = reasonOf(error);
      } else {
        showFailure(error);
      }
    }
  }
  const form = el(
    "form",
    { class: "stack", onsubmit: guarded(submit), oninput: clearProblem },
    el("h2", "", title),
    ...body,
    problem,
    el("div", "row answers", no, yes),
  );
  dialog.append(form);
  await showUntilClosed(dialog, signal);
  return dialog.returnValue === ACCEPTED;
}
