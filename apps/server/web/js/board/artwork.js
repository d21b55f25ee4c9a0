// The wooden board, and the shapes that are drawn on it.

/** @import { Layout, Point } from "./geometry.js" */
/** @import { Child } from "../ui/dom.js" */

import { el, svg } from "../ui/dom.js";
import {
  distance,
  HOLES,
  midpoint,
  piecesOf,
  pointList,
  ring,
  SPACING,
  towards,
  turnedLayout,
} from "./geometry.js";
import { colourClass, marble } from "./marble.js";

const TIP = (4 * Math.sqrt(3) + 0.68) * SPACING;
const BOW = 44;
const TRAIL_GAP = 19;
const STAR = pointList(ring(12, [TIP, TIP / Math.sqrt(3)]));

/** One of the sheets that lie on top of each other in a board. @param {Record<string, unknown>} attributes @param {Child[]} children */
export const sheet = (attributes, ...children) =>
  svg("svg", { viewBox: "-360 -410 720 830", ...attributes }, ...children);

/** @param {Point} point */
export const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** @template {SVGElement} E @param {E} element @param {Point} point */
export function placed(element, point) {
  element.style.transform = translation(point);
  return element;
}

/** @param {string} kind @param {Point} point @param {number} radius */
export const disc = (kind, { x, y }, radius) =>
  svg("circle", { class: kind, cx: x, cy: y, r: radius });

/** A hop bows upwards, round the marble that it clears. Both ends leave their holes free. @param {Point} from @param {Point} to */
function leg(from, to) {
  const middle = midpoint(from, to);
  const bow = (distance(from, to) > SPACING * 1.5 ? BOW : 0) * (to.x < from.x ? -1 : 1);
  const [across, down] = [to.x - from.x, to.y - from.y].map((span) => span / distance(from, to));
  const bend = { x: middle.x + down * bow, y: middle.y - across * bow };
  const [start, end] = [from, to].map((point) => towards(point, bend, TRAIL_GAP));
  return `M${pointList([start])}Q${pointList([bend, end])}`;
}

/** A move's path, with a ring round each hole on it. @param {string} kind @param {Point[]} points */
export const trail = (kind, points) =>
  svg(
    "g",
    `trail ${kind}`,
    svg("path", {
      d: points
        .slice(1)
        .map((to, index) => leg(points[index], to))
        .join(""),
    }),
    ...points.map((point) => disc("stop", point, TRAIL_GAP)),
  );

/** The corners of a triangle of holes are those with only two neighbours in it. @param {Point[]} points */
const cornersOf = (points) =>
  points.filter(
    (point) =>
      points.filter((other) => other !== point && distance(point, other) < SPACING * 1.1).length ===
      2,
  );

/** @param {RulesInfo["seats"]} seats @param {Layout} layout */
export function wood(seats, layout) {
  const slab = ["slab-shadow", "slab-side", "slab-rim", "slab-top", "slab-grain"];
  const targets = seats.map(({ target }, index) =>
    svg("polygon", {
      class: `target ${colourClass(index + 1)}`,
      points: pointList(cornersOf(target.map(layout))),
    }),
  );
  const pits = HOLES.map(layout).flatMap(({ x, y }) => [
    disc("pit-lip", { x, y: y + 1.5 }, 13.5),
    disc("pit", { x, y }, 13),
  ]);
  return [
    ...slab.map((part) => svg("polygon", { class: `slab ${part}`, points: STAR })),
    ...targets,
    ...pits,
  ];
}

/** A still picture of a position. @param {string} position @param {RulesInfo["seats"]} [seats] @param {Child} [overlay] */
export function boardPicture(position, seats = [], overlay = null) {
  const layout = turnedLayout(0);
  const marbles = [...piecesOf(position)].map(([hole, owner]) =>
    placed(marble(owner), layout(hole)),
  );
  return el(
    "div",
    "board",
    sheet({ "aria-hidden": "true" }, ...wood(seats, layout), ...marbles, overlay),
  );
}
