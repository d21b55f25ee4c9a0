// A lesson or puzzle on a live board. The server judges each attempt.

import { Stage } from "../board/stage.js";
import { api } from "../net/api.js";
import { recall, remember } from "../storage.js";
import { button, link } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { setTitle } from "../ui/feedback.js";
import { counted } from "../words.js";
import { exerciseLink, gradeName } from "./learn.js";

const HEADLINES = { trying: "Your move", solved: "Solved!", failed: "Not quite" };

/** Where an exercise stands in its series, and the way on. @param {Exercises} exercises @param {string} id */
function placeOf({ lessons, puzzles, daily }, id) {
  const puzzle = puzzles.find((exercise) => exercise.id === id);
  const series = puzzle ? puzzles : lessons;
  const index = series.findIndex((exercise) => exercise.id === id);
  const next = series[index + 1];
  const look = /** @type {const} */ ({ kind: "primary", icon: "next" });
  return {
    label: puzzle
      ? `${id === daily ? "Today's puzzle" : "Puzzle"} · ${gradeName(puzzle.grade)}`
      : `Lesson ${index + 1} of ${lessons.length}`,
    onward: next
      ? link(puzzle ? "Next puzzle" : "Next lesson", exerciseLink(next.id), look)
      : link("Finish", "#/learn", look),
  };
}

/** @param {string} id */
export async function exerciseScreen(id) {
  const [first, exercises] = await Promise.all([api.attempt(id, []), api.exercises()]);
  const stage = new Stage(await api.rules(first.rules));
  const { label, onward } = placeOf(exercises, id);
  const controls = el("div", "row");
  let showsAnswer = false;

  /** @param {string[]} moves @param {string[]} [arrivals] */
  const attempt = async (moves, arrivals = []) =>
    show(await api.attempt(id, moves), moves, arrivals);
  const restart = () => attempt([]);
  const revealAnswer = () => {
    showsAnswer = true;
    return restart();
  };

  /** @param {Attempt} state @param {string[]} moves @param {string[]} arrivals */
  function show({ board, goals, verdict, feedback, answer }, moves, arrivals) {
    if (verdict === "solved") remember("solved", [...new Set([...recall("solved"), id])]);
    const followsAnswer =
      showsAnswer && moves.every((move, index) => sameEnds(move, answer[index] ?? ""));
    const suggested = followsAnswer && verdict === "trying" ? answer[moves.length] : undefined;
    const trails = suggested ? [{ move: suggested, kind: "better" }] : [];
    const play =
      verdict === "trying"
        ? (/** @type {string} */ move) => attempt([...moves, move], [move])
        : null;
    const actions = {
      trying: undefined,
      solved: onward,
      failed: button("Try again", restart, { kind: "primary", icon: "repeat" }),
    };
    const detail =
      feedback ||
      (moves.length > 0 ? `${counted(moves.length, "move")} so far.` : "Choose a marble.");
    const headline = suggested ? `Play ${suggested}` : HEADLINES[verdict];
    stage.element.dataset.verdict = verdict;
    stage.show(
      first.board.turn ?? 1,
      { board, goals, arrivals, trails, play },
      { headline, detail, action: actions[verdict] },
    );
    fill(
      controls,
      button("Undo", () => attempt(moves.slice(0, -1)), {
        kind: "small",
        icon: "back",
        disabled: moves.length === 0,
      }),
      button("Restart", restart, { kind: "small", icon: "repeat", disabled: moves.length === 0 }),
      button("Show me", revealAnswer, { kind: "small", icon: "hint" }),
    );
  }

  setTitle(first.title);
  show(first, [], []);
  const brief = el(
    "section",
    "card stack brief",
    el("p", "eyebrow", label),
    el("h1", "", first.title),
    el("p", "", first.text),
    controls,
  );
  return el("div", "table exercise", brief, stage.element);
}

/** The same move may be played by another path. @param {string} move @param {string} other */
function sameEnds(move, other) {
  const ends = (/** @type {string} */ text) => text.replace(/-.*-/, "-");
  return ends(move) === ends(other);
}
