// How far this browser has come with lessons and puzzles, and the tiles that lead to them.

/** @import { ExerciseInfo, Exercises, PracticeInfo } from "../protocol.js" */
/** @import { Child } from "../ui/dom.js" */

import { retryLink } from "../address.js";
import { SOLITAIRE, solitaireStanding } from "../game/solitaire.js";
import { api } from "../net/api.js";
import { myId } from "../net/identity.js";
import { startGame } from "../net/start-game.js";
import { recall, remember } from "../storage.js";
import { guarded } from "../ui/controls.js";
import { classes, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words/say.js";

/**
 * @typedef {object} Tile
 * @property {Child} emblem A tick takes its place once the tile is done.
 * @property {string} title
 * @property {string} text
 * @property {boolean} [isDone]
 */

/** @param {string} id */
export function exerciseLink(id) {
  return `#/learn/${id}`;
}

/** @param {number} grade */
export function gradeName(grade) {
  return say("page-grade", { grade });
}

/** @param {string} id */
export function isSolved(id) {
  return recall("solved").includes(id);
}

/** @param {string} id */
export function markSolved(id) {
  if (!isSolved(id)) {
    remember("solved", [...recall("solved"), id]);
  }
}

/** @param {ExerciseInfo[]} exercises */
export function solvedCount(exercises) {
  return exercises.filter((exercise) => isSolved(exercise.id)).length;
}

/** @param {Tile} tile */
function tileContent({ emblem, title, text, isDone }) {
  return [
    el("span", classes("emblem", isDone && "solved"), isDone ? icon("check") : emblem),
    el("span", "tile-text", el("strong", "", title), text && el("span", "muted small", text)),
  ];
}

/**
 * @param {string} href
 * @param {Tile} tile
 */
export function linkTile(href, tile) {
  return el("a", { class: "card tile", href }, ...tileContent(tile));
}

/** @param {ExerciseInfo[]} lessons */
function nextLessonTile(lessons) {
  const emblem = icon("hint");
  const title = say("page-practice-lessons");
  const done = solvedCount(lessons);
  const total = lessons.length;
  const next = lessons.find((lesson) => !isSolved(lesson.id));
  if (!next) {
    const text = say("page-practice-lessons-done", { done, total });
    return linkTile("#/learn", { emblem, title, text, isDone: true });
  }
  const text = say("page-practice-lessons-next", { done, total, title: next.title });
  return linkTile(exerciseLink(next.id), { emblem, title, text });
}

/** @param {Exercises} exercises */
function dailyTile({ puzzles, daily }) {
  const isDone = isSolved(daily);
  const puzzle = puzzles.find((exercise) => exercise.id === daily);
  return linkTile(exerciseLink(daily), {
    emblem: icon("flag"),
    title: say("page-practice-daily"),
    text: isDone ? say("page-practice-daily-solved") : (puzzle?.title ?? ""),
    isDone,
  });
}

function solitaireTile() {
  const content = tileContent({
    emblem: icon("person"),
    title: say("page-solitaire"),
    text: say("page-solitaire-task", { standing: solitaireStanding() }),
  });
  const onclick = guarded(() => startGame(SOLITAIRE));
  return el("button", { type: "button", class: "card tile", onclick }, ...content);
}

/** Null for a stranger, or if it cannot be had. */
export async function myPractice() {
  return myId() ? api.practice().catch(() => null) : null;
}

/** @param {ExerciseInfo[]} due */
function dueTile(due) {
  return linkTile(retryLink(due.map(({ id }) => id)), {
    emblem: icon("repeat"),
    title: say("practice-due-title"),
    text: say("practice-due", { count: due.length }),
  });
}

function studyTile() {
  return linkTile("#/study", {
    emblem: icon("branch"),
    title: say("study-title"),
    text: say("desktop-study-about"),
  });
}

/**
 * Any puzzles that have come back, the next lesson, the daily puzzle, solitaire and the study board.
 * @param {Exercises} exercises
 * @param {PracticeInfo | null} practice
 */
export function practiceTiles(exercises, practice) {
  const due = practice?.due ?? [];
  return el(
    "div",
    "tiles",
    due.length > 0 && dueTile(due),
    nextLessonTile(exercises.lessons),
    dailyTile(exercises),
    solitaireTile(),
    studyTile(),
  );
}
