// The coach's review of a finished game.

/** @import { Session } from "./session.js" */

import { marbleIcon } from "../board/marble.js";
import { api } from "../net/api.js";
import { ensureIdentity } from "../net/identity.js";
import { button, guarded, progressBar } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { showFailure } from "../ui/feedback.js";
import { leadGraph } from "./lead-graph.js";

/** @param {Session} session @param {TurningPoint} point @param {string} unit */
function turningPoint(session, point, unit) {
  const { index, seat, played, better, loss, reason } = point;
  return el(
    "button",
    {
      type: "button",
      class: "turning-point",
      onclick: guarded(() => session.lookAt(index, point)),
    },
    el(
      "span",
      "row",
      marbleIcon(seat),
      el("strong", "", `Move ${index + 1}`),
      el("span", "tag", `−${loss.toFixed(1)} ${unit}`),
    ),
    el("span", "small", reason),
    el("span", "muted small", `${session.nameOf(seat)} played ${played}. Better: ${better}.`),
  );
}

/** @param {Session} session */
export function reviewPanel(session) {
  const body = el("div", "stack scrolling");
  let working = new AbortController();
  let followBoard = () => {};
  session.watch(() => followBoard());

  const close = () => {
    working.abort();
    element.hidden = true;
  };
  const closeButton = button("Close the review", close, {
    kind: "quiet small",
    icon: "close",
    iconOnly: true,
  });
  const heading = el("div", "panel-heading", el("h2", "", "Review"), closeButton);
  const element = el(
    "section",
    { class: "card panel review", "aria-label": "Review", hidden: true },
    heading,
    body,
  );

  /** @param {ReviewInfo} review */
  function showReview(review) {
    const graph = leadGraph(review, (index) => session.lookAt(index).catch(showFailure));
    const points = review.turning_points.map((point) => turningPoint(session, point, review.unit));
    fill(
      body,
      graph.element,
      ...points,
      points.length === 0 && el("p", "muted", "No move lost much ground. Well played."),
    );
    followBoard = () => {
      graph.pointAt(session.shownIndex);
      for (const [index, point] of review.turning_points.entries()) {
        points[index].setAttribute("aria-pressed", String(session.advice === point));
      }
    };
    followBoard();
  }

  /** @param {AbortSignal} signal */
  async function work(signal) {
    const bar = progressBar("Review progress", 0, 1);
    fill(body, el("p", "muted", "Going through the moves…"), bar, button("Cancel", close));
    element.hidden = false;
    element.scrollIntoView({ block: "nearest" });
    await ensureIdentity();
    for (;;) {
      const { done, total, review } = await api.review(session.game.id, signal);
      if (review) return showReview(review);
      bar.value = done / Math.max(1, total);
    }
  }

  function start() {
    working.abort();
    working = new AbortController();
    const { signal } = working;
    work(signal).catch((error) => {
      if (signal.aborted) return;
      close();
      showFailure(error);
    });
  }
  return { element, start };
}
