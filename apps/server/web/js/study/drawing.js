// Arrows and rings: a drag with the right button draws an arrow, and a click with it a ring.

/** @import { StudySession } from "./session.js" */

import { showFailure } from "../ui/feedback.js";

const RIGHT_BUTTON = 2;

/** @param {MouseEvent} event */
function holeUnder({ clientX, clientY }) {
  return document.elementFromPoint(clientX, clientY)?.closest(".hole")?.getAttribute("data-hole");
}

/**
 * @param {HTMLElement} stage
 * @param {StudySession} session
 */
export function watchDrawing(stage, session) {
  /** @type {string | null | undefined} */
  let from;
  stage.addEventListener("contextmenu", (event) => {
    if (holeUnder(event)) {
      event.preventDefault();
    }
  });
  stage.addEventListener("pointerdown", (event) => {
    from = event.button === RIGHT_BUTTON ? holeUnder(event) : null;
  });
  stage.addEventListener("pointerup", (event) => {
    const to = holeUnder(event);
    if (from && to) {
      session.edit({ type: "draw", from, to }).catch(showFailure);
    }
    from = null;
  });
}
