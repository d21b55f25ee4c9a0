// The coach's review of a finished game.

/** @import { PerformanceInfo, PublishedReview, PublishedTurningPoint } from "../protocol.js" */
/** @import { Session } from "./session.js" */

import { retryLink } from "../address.js";
import { colourClass, marbleIcon, marbleIcons } from "../board/marble.js";
import { api } from "../net/api.js";
import { ensureIdentity } from "../net/identity.js";
import { address } from "../net/request.js";
import { openStudy } from "../study/open.js";
import { button, guarded, progressBar } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { showFailure } from "../ui/feedback.js";
import { toTenths } from "../words/phrases.js";
import { say } from "../words/say.js";
import { rematchButton } from "./ending.js";
import { isNews } from "./entries.js";
import { LeadGraph } from "./lead-graph.js";
import { noticeSlot } from "./notice.js";
import { sidesOf } from "./sides.js";

/**
 * @param {Session} session
 * @param {PublishedTurningPoint} point
 * @param {string} unit
 */
function turningPointButton(session, point, unit) {
  const { index, round, seat, played, better } = point;
  const heading = el(
    "span",
    "row",
    marbleIcon(seat, session.teams),
    el("strong", "", say("page-review-move", { number: round })),
    el("span", "tag", say("page-review-loss", { loss: toTenths(point.loss), unit })),
  );
  const name = session.nameOf(seat);
  return el(
    "button",
    {
      type: "button",
      class: "turning-point",
      onclick: guarded(() => session.lookAt(index, point)),
    },
    heading,
    el("span", "small", point.reason),
    el("span", "muted small", say("page-review-played", { name, played, better })),
  );
}

/**
 * The graph, and with teams a legend, since a team has no one colour of its own.
 * @param {Session} session
 * @param {LeadGraph} graph
 */
function leadChart({ teams }, graph) {
  if (teams.length === 0) {
    return graph.element;
  }
  const entries = teams.map(({ seats, name }) =>
    el("li", colourClass(seats[0]), marbleIcons(seats, teams), el("bdi", "name", name)),
  );
  return el("div", "lead-chart", graph.element, el("ol", "legend small", ...entries));
}

/**
 * A seat's accuracy, and for one of mine what to practise.
 * @param {Session} session
 * @param {PerformanceInfo} performance
 */
function performanceRow(session, { seat, accuracy, habit }) {
  const line = el(
    "div",
    "row",
    marbleIcon(seat, session.teams),
    el("bdi", "name", session.nameOf(seat)),
    el("b", "", say("review-percent", { percent: accuracy ?? 0 })),
  );
  if (!habit || !session.mySeats.includes(seat)) {
    return el("li", "", line);
  }
  const lesson = say("review-lesson", { title: habit.lesson_title });
  const advice = el(
    "p",
    "small",
    `${say("review-habit-yours", { habit: habit.text })} `,
    el("a", { href: `#/learn/${habit.lesson}` }, lesson),
  );
  return el("li", "", line, advice);
}

/**
 * @param {Session} session
 * @param {PublishedReview} review
 */
function accuracyCard(session, { seats }) {
  const title = say("review-accuracy");
  const moved = seats.filter(({ accuracy }) => typeof accuracy === "number");
  const rows = moved.map((performance) => performanceRow(session, performance));
  return el(
    "section",
    { class: "accuracy", "aria-label": title },
    el("strong", "", title),
    el("ol", "", ...rows),
  );
}

/** @param {string} id The game's. */
async function retryMistakes(id) {
  const { puzzles } = await api.mistakes(id);
  location.assign(address(retryLink(puzzles.map((puzzle) => puzzle.id))));
}

/**
 * What can be made of the turning points.
 * @param {Session} session
 * @param {PublishedReview} review
 */
function followUps({ game, mySeats }, { turning_points }) {
  const hasMine = turning_points.some(({ seat }) => mySeats.includes(seat));
  const addMoves = () =>
    openStudy({ game: game.id, better_moves: true }, turning_points[0].index + 1);
  return el(
    "div",
    "row follow-ups",
    hasMine &&
      button(say("control-replay-mistakes"), () => retryMistakes(game.id), {
        kind: "small",
        icon: "repeat",
      }),
    button(say("control-add-better-moves"), addMoves, { kind: "small", icon: "branch" }),
  );
}

/** @param {Session} session */
function rematchRow(session) {
  return session.game.rematch ? el("div", "row", rematchButton(session)) : null;
}

export class ReviewPanel {
  #body = el("div", "stack scrolling");
  #working = new AbortController();
  /** @type {LeadGraph | null} */
  #graph = null;
  /** @type {Map<PublishedTurningPoint, HTMLElement>} */
  #buttons = new Map();

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const title = say("app-review-heading");
    const close = button(say("page-review-close"), () => this.#close(), {
      kind: "quiet small",
      icon: "close",
      iconOnly: true,
    });
    this.element = el(
      "section",
      { class: "card panel review", "aria-label": title, hidden: true, tabindex: -1 },
      el("div", "panel-heading", el("h2", "", title), close),
      // The review hides the result, where a rematch would otherwise show.
      noticeSlot(session, rematchRow),
      this.#body,
    );
    session.watch(() => this.#followBoard());
  }

  start() {
    this.#working.abort();
    this.#working = new AbortController();
    const { signal } = this.#working;
    this.#work(signal).catch((error) => {
      if (signal.aborted) {
        return;
      }
      this.#close();
      showFailure(error);
    });
  }

  #close() {
    this.#working.abort();
    this.element.hidden = true;
  }

  /**
   * The server works a little on each request, until the review is done.
   * @param {AbortSignal} signal
   */
  async #work(signal) {
    const bar = progressBar(say("page-review-progress"), 0, 1);
    const cancel = button(say("app-cancel"), () => this.#close());
    fill(this.#body, el("p", "muted", say("page-review-working")), bar, cancel);
    this.#body.classList.remove("findings");
    this.element.hidden = false;
    this.element.focus({ preventScroll: true });
    if (this.session.game.moves.every(isNews)) {
      fill(this.#body, el("p", "muted", say("page-review-no-moves")));
      return;
    }
    await ensureIdentity();
    while (true) {
      const { done, total, review } = await api.review(this.session.game.id, signal);
      if (review) {
        this.#show(review);
        return;
      }
      bar.value = done / Math.max(1, total);
    }
  }

  /** @param {PublishedReview} review */
  #show(review) {
    const { session } = this;
    const seats = sidesOf(session.game).map((side) => side.seats[0]);
    this.#graph = new LeadGraph(review, seats, (index) => session.lookAt(index).catch(showFailure));
    this.#buttons.clear();
    for (const point of review.turning_points) {
      this.#buttons.set(point, turningPointButton(session, point, review.unit));
    }
    const praise = this.#buttons.size === 0 && el("p", "muted", say("page-review-flawless"));
    fill(
      this.#body,
      leadChart(session, this.#graph),
      accuracyCard(session, review),
      !praise && followUps(session, review),
      ...this.#buttons.values(),
      praise,
    );
    this.#body.classList.add("findings");
    this.#followBoard();
  }

  #followBoard() {
    this.#graph?.pointAt(this.session.shownIndex);
    for (const [point, choice] of this.#buttons) {
      choice.setAttribute("aria-pressed", String(this.session.advice === point));
    }
  }
}
