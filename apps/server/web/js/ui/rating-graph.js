// A rating game by game, inside the band of its uncertainty.

/** @import { RatingPoint } from "../protocol.js" */

import { dateInWords } from "../words/phrases.js";
import { say } from "../words/say.js";
import { el, svg } from "./dom.js";

/** The drawing is stretched to its box, so its words stand outside it. */
const SIZE = 100;
/** The scale's lines are a multiple of this apart, and there are about so many. */
const ROUND_RATING = 50;
const GRID_LINES = 4;
/** More would not show. */
const MOST_POINTS = 400;

/** @param {RatingPoint} point */
function lowEdge({ rating, deviation }) {
  return Math.max(0, rating - 2 * deviation);
}

/** @param {RatingPoint} point */
function highEdge({ rating, deviation }) {
  return rating + 2 * deviation;
}

/** @param {RatingPoint[]} history */
function thinned(history) {
  const length = Math.min(history.length, MOST_POINTS);
  return Array.from(
    { length },
    (_, index) => history[Math.floor((index * (history.length - 1)) / (length - 1))],
  );
}

/**
 * Round ratings that take in the whole band, highest first.
 * @param {RatingPoint[]} points
 */
function marksFor(points) {
  const low = Math.min(...points.map(lowEdge));
  const high = Math.max(...points.map(highEdge));
  const step = (Math.floor((high - low) / GRID_LINES / ROUND_RATING) + 1) * ROUND_RATING;
  const marks = [];
  for (let mark = Math.ceil(high / step) * step; mark > low - step; mark -= step) {
    marks.push(mark);
  }
  return marks;
}

/** @param {RatingPoint[]} history Two points at least. */
export function ratingGraph(history) {
  const points = thinned(history);
  const marks = marksFor(points);
  const range = marks[0] - marks[marks.length - 1];
  /** @param {number} rating */
  function heightOf(rating) {
    return (SIZE * (marks[0] - rating)) / range;
  }
  /** @param {(point: RatingPoint) => number} ratingOf */
  function trace(ratingOf) {
    return points.map(
      (point, index) => `${(SIZE * index) / (points.length - 1)},${heightOf(ratingOf(point))}`,
    );
  }
  const band = [...trace(highEdge), ...trace(lowEdge).reverse()];
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${SIZE} ${SIZE}`, preserveAspectRatio: "none" },
    ...marks.map((mark) => svg("line", { x2: SIZE, y1: heightOf(mark), y2: heightOf(mark) })),
    svg("polygon", { points: band.join(" ") }),
    svg("polyline", { points: trace(({ rating }) => rating).join(" ") }),
  );

  const first = points[0];
  const last = points[points.length - 1];
  const summary = say("stats-history-summary", {
    first: first.rating,
    since: dateInWords(first.date),
    last: last.rating,
    until: dateInWords(last.date),
  });
  return el(
    "div",
    { class: "rating-graph muted small", role: "img", "aria-label": summary },
    el("div", "rating-scale", ...marks.map((mark) => el("span", "", String(mark)))),
    drawing,
    el(
      "div",
      "dates",
      el("span", "", dateInWords(first.date)),
      el("span", "", dateInWords(last.date)),
    ),
  );
}
