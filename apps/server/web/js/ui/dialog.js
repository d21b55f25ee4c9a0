// Modal questions.

/** @import { Child } from "./dom.js" */

import { button, guarded } from "./controls.js";
import { el } from "./dom.js";
import { reasonOf } from "./feedback.js";

/**
 * Resolves to whether the answer was yes. If `onAccept` fails, the dialog stays open and says why.
 * @param {{ title: string, body: Child[], accept: string, decline?: string | null, onAccept?: () => unknown }} question
 * @returns {Promise<boolean>}
 */
export function ask({ title, body, accept, decline = "Cancel", onAccept }) {
  const problem = el("p", { class: "problem", role: "alert" });
  const dialog = el("dialog", { class: "card", "aria-label": title });
  const submit = async () => {
    try {
      await onAccept?.();
      dialog.close("accepted");
    } catch (error) {
      problem.textContent = reasonOf(error);
    }
  };
  const answers = el(
    "div",
    "row answers",
    decline && button(decline, () => dialog.close()),
    button(accept, "submit", { kind: "primary" }),
  );
  dialog.append(
    el(
      "form",
      { class: "stack", onsubmit: guarded(submit) },
      el("h2", "", title),
      ...body,
      problem,
      answers,
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "accepted");
    });
  });
}
