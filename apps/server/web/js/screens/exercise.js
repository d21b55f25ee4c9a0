// A lesson or puzzle on a live board. The server judges each attempt.

/** @import { Prompt } from "../board/board-control.js" */
/** @import { Scene } from "../board/live-board.js" */
/** @import { Attempt, Exercises, PublishedRules } from "../protocol.js" */

import { retryLink } from "../address.js";
import { BoardControl, FOCUSED_HOLE } from "../board/board-control.js";
import { pathOf } from "../board/geometry.js";
import { api } from "../net/api.js";
import { ensureIdentity } from "../net/identity.js";
import { button, link, repeatingButton } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { setTitle } from "../ui/feedback.js";
import { InOrder } from "../ui/in-order.js";
import { say } from "../words/say.js";
import { exerciseLink, gradeName, markSolved } from "./practice.js";

/**
 * The same move may be played by another path.
 * @param {string} move
 * @param {string} other
 */
function haveSameEnds(move, other) {
  const path = pathOf(move);
  const otherPath = pathOf(other);
  return path[0] === otherPath[0] && path.at(-1) === otherPath.at(-1);
}

/**
 * Where an exercise stands in its series.
 * @param {Exercises} exercises
 * @param {string} id
 */
function seriesLabel({ lessons, puzzles, daily }, id) {
  const puzzle = puzzles.find((exercise) => exercise.id === id);
  const number = lessons.findIndex((exercise) => exercise.id === id) + 1;
  if (number > 0) {
    return say("page-exercise-lesson", { number, total: lessons.length });
  }
  if (!puzzle) {
    return say("practice-due-title");
  }
  const grade = gradeName(puzzle.grade);
  return id === daily
    ? say("page-exercise-daily", { grade })
    : say("page-exercise-puzzle", { grade });
}

/**
 * The way on from a solved exercise.
 * @param {Exercises} exercises
 * @param {string} id
 * @param {string[] | undefined} queue What follows it, if not the rest of its series.
 */
function onwardLink({ lessons, puzzles }, id, queue) {
  const isPuzzle = !lessons.some((exercise) => exercise.id === id);
  const series = (isPuzzle ? puzzles : lessons).map((exercise) => exercise.id);
  const next = queue ? queue.at(0) : series.at(series.indexOf(id) + 1);
  const look = /** @type {const} */ ({ kind: "primary", icon: "next" });
  if (!next) {
    return link(say("page-exercise-finish"), "#/learn", look);
  }
  const label = isPuzzle ? say("page-exercise-next-puzzle") : say("page-exercise-next-lesson");
  return link(label, queue ? retryLink(queue) : exerciseLink(next), look);
}

class ExerciseView {
  #buttons = el("div", "row");
  #rating = el("p", { class: "muted small", hidden: true });
  /** @type {string[]} */
  #moves = [];
  #showsAnswer = false;
  #attempts = new InOrder();

  /**
   * @param {string} id
   * @param {Attempt} start
   * @param {PublishedRules} rules
   * @param {Exercises} exercises
   * @param {string[] | undefined} queue
   */
  constructor(id, start, rules, exercises, queue) {
    this.id = id;
    this.isLesson = exercises.lessons.some((lesson) => lesson.id === id);
    this.isRated = exercises.puzzles.some((puzzle) => puzzle.id === id);
    this.seat = start.board.turn ?? 1;
    this.onward = onwardLink(exercises, id, queue);
    this.control = new BoardControl(rules);
    const brief = el(
      "section",
      "card stack brief",
      el("p", "eyebrow", seriesLabel(exercises, id)),
      el("h1", "", start.title),
      el("p", "", start.text),
      this.#rating,
      this.#buttons,
    );
    this.element = el(
      "div",
      { class: "table exercise", "data-focus-home": FOCUSED_HOLE },
      brief,
      this.control.element,
    );
    this.#show(start, []);
  }

  /**
   * @param {(moves: string[]) => string[]} change Makes the next attempt from the last.
   * @param {string[]} [arrivals] The moves to show travelling.
   */
  #try(change, arrivals = []) {
    return this.#attempts.add(async () => {
      const moves = change(this.#moves);
      const attempt = await this.#judge(moves);
      this.#moves = moves;
      if (attempt.verdict === "solved") {
        markSolved(this.id);
      }
      this.#show(attempt, arrivals);
    });
  }

  /**
   * A puzzle counts towards my practice.
   * @param {string[]} moves
   */
  async #judge(moves) {
    if (this.isLesson) {
      return api.attempt(this.id, moves);
    }
    await ensureIdentity();
    const attempt = await api.practise(this.id, { moves, gave_up: this.#showsAnswer });
    if (this.isRated && (attempt.verdict !== "trying" || this.#showsAnswer)) {
      this.#rating.textContent = (await api.practice()).rating_text;
      this.#rating.hidden = false;
    }
    return attempt;
  }

  /** @param {string} move */
  #play(move) {
    return this.#try((moves) => [...moves, move], [move]);
  }

  #undo() {
    return this.#try((moves) => moves.slice(0, -1));
  }

  #restart() {
    return this.#try(() => []);
  }

  #revealAnswer() {
    this.#showsAnswer = true;
    return this.#restart();
  }

  /**
   * The answer's next move, if it was asked for and has been followed so far.
   * @param {Attempt} attempt
   */
  #suggestion({ verdict, answer }) {
    if (!this.#showsAnswer || verdict !== "trying") {
      return undefined;
    }
    const isFollowed = this.#moves.every((move, index) => haveSameEnds(move, answer[index] ?? ""));
    return isFollowed ? answer.at(this.#moves.length) : undefined;
  }

  /**
   * @param {Attempt} attempt
   * @param {string[]} arrivals
   */
  #show(attempt, arrivals) {
    const { board, goals, verdict } = attempt;
    const suggestion = this.#suggestion(attempt);
    /** @type {Scene} */
    const scene = {
      board,
      goals,
      arrivals,
      trails: suggestion ? [{ move: suggestion, kind: "better" }] : [],
      play: verdict === "trying" ? (move) => this.#play(move) : null,
    };
    this.control.element.dataset.verdict = verdict;
    this.control.show(this.seat, scene, this.#prompt(attempt, suggestion));
    this.#drawButtons();
  }

  /**
   * @param {Attempt} attempt
   * @param {string | undefined} suggestion
   * @returns {Prompt}
   */
  #prompt({ verdict, feedback }, suggestion) {
    const detail = feedback || this.#progress();
    if (verdict === "solved") {
      return { headline: say("page-exercise-solved"), detail, action: this.onward };
    }
    if (verdict === "failed") {
      const action = button(say("control-try-again"), () => this.#restart(), {
        kind: "primary",
        icon: "repeat",
      });
      return { headline: say("page-exercise-failed"), detail, action };
    }
    if (suggestion) {
      return { headline: say("page-exercise-play", { move: suggestion }), detail };
    }
    return { headline: say("page-exercise-trying"), detail };
  }

  #progress() {
    const count = this.#moves.length;
    return count > 0 ? say("page-exercise-so-far", { count }) : say("page-choose-marble");
  }

  #drawButtons() {
    const kind = "small";
    const disabled = this.#moves.length === 0;
    fill(
      this.#buttons,
      repeatingButton(say("control-undo"), () => this.#undo(), { kind, icon: "back", disabled }),
      button(say("page-exercise-restart"), () => this.#restart(), {
        kind,
        icon: "repeat",
        disabled,
      }),
      button(say("control-show-answer"), () => this.#revealAnswer(), { kind, icon: "hint" }),
    );
  }
}

/**
 * @param {string} id
 * @param {string[]} [queue] Given for a puzzle that has come back, or is from one of my games.
 */
export async function exerciseScreen(id, queue) {
  const opening = queue ? api.practise(id, { moves: [] }) : api.attempt(id, []);
  const [start, exercises] = await Promise.all([opening, api.exercises()]);
  const rules = await api.rules(start.rules);
  setTitle(start.title);
  return new ExerciseView(id, start, rules, exercises, queue).element;
}
