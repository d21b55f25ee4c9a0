// Lessons, puzzles and the guide.

/** @import { ExerciseInfo, Labelled } from "../protocol.js" */
/** @import { Child } from "../ui/dom.js" */

import { boardPicture, trail, USUAL_SHAPE } from "../board/artwork.js";
import { pathOf, UPRIGHT } from "../board/geometry.js";
import { api } from "../net/api.js";
import { link, progressBar } from "../ui/controls.js";
import { classes, el } from "../ui/dom.js";
import { setTitle } from "../ui/feedback.js";
import { say } from "../words/say.js";
import {
  exerciseLink,
  gradeName,
  isSolved,
  linkTile,
  myPractice,
  practiceTiles,
  solvedCount,
} from "./practice.js";

/**
 * @param {ExerciseInfo} lesson
 * @param {number} index
 */
function lessonTile({ id, title }, index) {
  const isDone = isSolved(id);
  const text = isDone ? say("page-learn-lesson-done") : "";
  return linkTile(exerciseLink(id), { emblem: String(index + 1), title, text, isDone });
}

/**
 * @param {ExerciseInfo} puzzle
 * @param {number} index
 */
function puzzleLink({ id, title }, index) {
  const number = index + 1;
  const isDone = isSolved(id);
  const label = isDone
    ? say("page-learn-puzzle-solved", { number, title })
    : say("page-learn-puzzle", { number, title });
  const attributes = {
    class: classes("emblem", isDone && "solved"),
    href: exerciseLink(id),
    title,
    "aria-label": label,
  };
  return el("a", attributes, String(number));
}

/**
 * @param {number} grade
 * @param {ExerciseInfo[]} allPuzzles
 */
function gradeDrawer(grade, allPuzzles) {
  const puzzles = allPuzzles.filter((puzzle) => puzzle.grade === grade);
  const solved = solvedCount(puzzles);
  const total = puzzles.length;
  const summary = el(
    "summary",
    "",
    el("strong", "", gradeName(grade)),
    progressBar(say("page-learn-solved"), solved, total),
    el("span", "muted small", say("page-learn-solved-count", { solved, total })),
  );
  return el("details", "card grade", summary, el("div", "puzzle-grid", ...puzzles.map(puzzleLink)));
}

/**
 * A lesson's position, with the first move of its answer.
 * @param {string} id
 */
async function lessonPicture(id) {
  const { board, answer } = await api.attempt(id, []);
  const firstMove = pathOf(answer[0] ?? "");
  return boardPicture(
    board.position,
    { shape: USUAL_SHAPE },
    trail("better", firstMove.map(UPRIGHT)),
  );
}

/** @param {Labelled} topic Its value is the id of its lesson, if it has one. */
async function guideSection({ value: lesson, label, description }) {
  const words = el("div", "stack", el("h3", "", label), el("p", "", description));
  const section = el("article", "card guide", words);
  if (lesson) {
    words.append(link(say("page-learn-try"), exerciseLink(lesson), { icon: "play" }));
    section.append(await lessonPicture(lesson));
  }
  return section;
}

/**
 * @param {string} title
 * @param {string} layout A class.
 * @param {Child[]} content
 */
function shelf(title, layout, content) {
  return el("section", "shelf", el("h2", "", title), el("div", layout, ...content));
}

export async function learnScreen() {
  const title = say("page-learn");
  setTitle(title);
  const [exercises, practice] = await Promise.all([api.exercises(), myPractice()]);
  const rating = el("p", "muted", practice?.rating_text ?? say("practice-no-rating"));
  const { lessons, puzzles, guide } = exercises;
  const grades = new Set(puzzles.map((puzzle) => puzzle.grade));
  const drawers = [...grades].map((grade) => gradeDrawer(grade, puzzles));
  const topics = await Promise.all(guide.map(guideSection));
  return el(
    "div",
    "page",
    el("section", "shelf", el("h1", "", title), practiceTiles(exercises, practice)),
    shelf(say("page-learn-lessons"), "tiles", lessons.map(lessonTile)),
    shelf(say("page-learn-puzzles"), "stack", [rating, ...drawers]),
    shelf(say("page-learn-guide"), "guides", topics),
  );
}
