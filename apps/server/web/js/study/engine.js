// The engine's lines for the position on show, and the lead bar. The server thinks only while it is asked.

/** @import { AnalysisInfo, LineInfo } from "../protocol.js" */
/** @import { StudySession } from "./session.js" */

import { colourClass } from "../board/marble.js";
import { api } from "../net/api.js";
import { ensureIdentity } from "../net/identity.js";
import { pause } from "../net/request.js";
import { recall, remember } from "../storage.js";
import { guarded, select } from "../ui/controls.js";
import { classes, el, fill } from "../ui/dom.js";
import { reasonOf } from "../ui/feedback.js";
import { say } from "../words/say.js";

const LINE_COUNTS = [0, 1, 2, 3, 4, 5];
/** Whoever has left a position on show for so many requests is no longer looking at it. */
const MOST_REQUESTS = 20;
/** Someone who holds an arrow key down is not looking either. */
const SETTLING_MS = 40;

/** @param {number} count */
function lineChoice(count) {
  const label = count === 0 ? say("study-engine-off") : say("study-lines", { count });
  return { value: String(count), label };
}

export class EnginePanel {
  /** @type {AnalysisInfo | null} */
  analysis = null;
  #depth = el("span", "muted small");
  #lines = el("ol", "engine-lines");
  #problem = el("p", { class: "muted small", role: "status" });
  #share = el("div");
  bar = el("div", { class: "lead-bar", "aria-hidden": "true", hidden: true }, this.#share);
  #working = new AbortController();
  #subject = "";

  /**
   * @param {StudySession} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.session = session;
    this.onChange = onChange;
    const title = say("study-engine");
    const chosen = String(recall("engineLines"));
    const menu = select(title, LINE_COUNTS.map(lineChoice), chosen, (count) => {
      remember("engineLines", Number(count));
      this.follow();
    });
    this.element = el(
      "section",
      { class: "card engine", "aria-label": title },
      el("div", "panel-heading", el("h2", "", title), this.#depth, menu),
      this.#lines,
      this.#problem,
    );
    const { signal } = session;
    signal.addEventListener("abort", () => this.#working.abort());
    document.addEventListener("visibilitychange", () => this.follow(), { signal });
  }

  /** Begins afresh if the position, the number of lines or whether anyone can see them has changed. */
  follow() {
    const { board } = this.session.spot;
    const lines = board.turn && !document.hidden ? recall("engineLines") : 0;
    const subject = `${lines} ${board.position}`;
    if (subject === this.#subject) {
      return;
    }
    this.#subject = subject;
    this.#working.abort();
    this.#working = new AbortController();
    const { signal } = this.#working;
    this.#problem.textContent = "";
    this.bar.hidden ||= lines === 0;
    this.#show(null);
    this.#deepen(lines, signal).catch((error) => {
      if (!signal.aborted) {
        this.#problem.textContent = reasonOf(error);
      }
    });
  }

  /**
   * @param {number} lines
   * @param {AbortSignal} signal
   */
  async #deepen(lines, signal) {
    if (lines === 0) {
      return;
    }
    await Promise.all([pause(SETTLING_MS), ensureIdentity()]);
    for (let asked = 0; asked < MOST_REQUESTS && !signal.aborted; asked += 1) {
      const { study, spot } = this.session;
      const analysis = await api.analyse(study.id, { place: spot.place, lines }, signal);
      if (!signal.aborted && analysis.depth > (this.analysis?.depth ?? 0)) {
        this.#show(analysis);
      }
      if (analysis.is_finished) {
        return;
      }
    }
  }

  /** @param {AnalysisInfo | null} analysis */
  #show(analysis) {
    this.analysis = analysis;
    this.#depth.textContent = analysis ? say("study-depth", { depth: analysis.depth }) : "";
    this.#lines.style.setProperty("--lines", String(recall("engineLines")));
    fill(this.#lines, ...(analysis?.lines ?? []).map((line) => this.#line(line)));
    if (analysis) {
      const { bar_seat, bar_rival, bar_share } = analysis;
      this.bar.className = classes("lead-bar", bar_rival ? colourClass(bar_rival) : null);
      this.#share.className = colourClass(bar_seat);
      this.bar.style.setProperty("--share", String(bar_share));
      this.bar.hidden = false;
    }
    this.onChange();
  }

  /**
   * A click on a move plays the line as far as that.
   * @param {LineInfo} line
   */
  #line({ moves, label }) {
    const { place } = this.session.spot;
    const buttons = moves.map((move, index) => {
      const edit = /** @type {const} */ ({ type: "play", moves: moves.slice(0, index + 1) });
      const onclick = guarded(() => this.session.edit(edit, place));
      return el("button", { type: "button", onclick }, move);
    });
    return el("li", "", el("b", "", label), el("div", "", ...buttons));
  }
}
