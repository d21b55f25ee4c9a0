// Lessons, puzzles and the guide.

/** @import { Child } from "../ui/dom.js" */

import { boardPicture, trail } from "../board/artwork.js";
import { pathOf, turnedLayout } from "../board/geometry.js";
import { SOLITAIRE, solitaireStanding } from "../game/solitaire.js";
import { api } from "../net/api.js";
import { startGame } from "../net/start-game.js";
import { recall } from "../storage.js";
import { guarded, link, progressBar } from "../ui/controls.js";
import { classes, el } from "../ui/dom.js";
import { setTitle } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";

const GRADES = ["Warm-up", "Easy", "Tricky", "Hard", "Fiendish"];

/** @param {string} id */
export const exerciseLink = (id) => `#/learn/${id}`;

/** @param {number} grade */
export const gradeName = (grade) => GRADES[grade - 1];

/** @param {string} id */
const isSolved = (id) => recall("solved").includes(id);

/** @param {ExerciseInfo[]} exercises */
const solvedCount = (exercises) => exercises.filter(({ id }) => isSolved(id)).length;

/** @param {Child} emblem @param {string} title @param {string} text @param {boolean} [solved] */
const tileContent = (emblem, title, text, solved) => [
  el("span", classes("emblem", solved && "solved"), solved ? icon("check") : emblem),
  el("span", "tile-text", el("strong", "", title), text && el("span", "muted small", text)),
];

/** @param {string} href @param {Child[]} content */
const tile = (href, content) => el("a", { class: "card tile", href }, ...content);

/** The next lesson, the daily puzzle and solitaire. @param {Exercises} exercises */
export function practiceTiles({ lessons, puzzles, daily }) {
  const next = lessons.find(({ id }) => !isSolved(id));
  const progress = `${solvedCount(lessons)} of ${lessons.length} done.${next ? ` Next: ${next.title}` : ""}`;
  const puzzle = isSolved(daily)
    ? "Solved. Another comes tomorrow."
    : (puzzles.find(({ id }) => id === daily)?.title ?? "");
  return el(
    "div",
    "tiles",
    tile(
      next ? exerciseLink(next.id) : "#/learn",
      tileContent(icon("hint"), "One-minute lessons", progress, !next),
    ),
    tile(exerciseLink(daily), tileContent(icon("flag"), "Today's puzzle", puzzle, isSolved(daily))),
    el(
      "button",
      { type: "button", class: "card tile", onclick: guarded(() => startGame(SOLITAIRE)) },
      ...tileContent(
        icon("person"),
        "Solitaire",
        `Cross in the fewest moves. ${solitaireStanding()}`,
      ),
    ),
  );
}

/** @param {ExerciseInfo} lesson @param {number} index */
const lessonTile = ({ id, title }, index) =>
  tile(
    exerciseLink(id),
    tileContent(String(index + 1), title, isSolved(id) ? "Done" : "", isSolved(id)),
  );

/** @param {ExerciseInfo[]} puzzles All of one grade. */
function gradeDrawer(puzzles) {
  const solved = solvedCount(puzzles);
  const links = puzzles.map(({ id, title }, index) => {
    const label = `${index + 1}. ${title}${isSolved(id) ? ", solved" : ""}`;
    const attributes = {
      class: classes("emblem", isSolved(id) && "solved"),
      href: exerciseLink(id),
      title,
      "aria-label": label,
    };
    return el("a", attributes, String(index + 1));
  });
  const summary = el(
    "summary",
    "",
    el("strong", "", gradeName(puzzles[0].grade)),
    progressBar("Solved", solved, puzzles.length),
    el("span", "muted small", `${solved} of ${puzzles.length}`),
  );
  return el("details", "card grade", summary, el("div", "puzzle-grid", ...links));
}

/** @param {Labelled} section */
async function guideSection({ value: lesson, label, description }) {
  const example = lesson ? await api.attempt(lesson, []) : null;
  const firstMove =
    example && trail("better", pathOf(example.answer[0] ?? "").map(turnedLayout(0)));
  return el(
    "article",
    "card guide",
    el(
      "div",
      "stack",
      el("h3", "", label),
      el("p", "", description),
      lesson && link("Try it", exerciseLink(lesson), { icon: "play" }),
    ),
    example && boardPicture(example.board.position, [], firstMove),
  );
}

export async function learnScreen() {
  setTitle("Learn");
  const exercises = await api.exercises();
  const { lessons, puzzles, guide } = exercises;
  const grades = [...new Set(puzzles.map(({ grade }) => grade))];
  /** @param {string} title @param {string} layout @param {Child[]} content */
  const shelf = (title, layout, content) =>
    el("section", "shelf", el("h2", "", title), el("div", layout, ...content));
  return el(
    "div",
    "page",
    el("section", "shelf", el("h1", "", "Learn"), practiceTiles(exercises)),
    shelf("Lessons", "tiles", lessons.map(lessonTile)),
    shelf(
      "Puzzles",
      "stack",
      grades.map((grade) => gradeDrawer(puzzles.filter((puzzle) => puzzle.grade === grade))),
    ),
    shelf("About the game", "guides", await Promise.all(guide.map(guideSection))),
  );
}
