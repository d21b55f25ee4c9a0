// The wooden board, and the shapes that are drawn on it.

/** @import { Layout, Point } from "./geometry.js" */
/** @import { Child } from "../ui/dom.js" */

import { el, svg } from "../ui/dom.js";
import { distance, HOLES, piecesOf, pointList, ring, SPACING, turnedLayout } from "./geometry.js";
import { colourClass, marble } from "./marble.js";

const TIP = (4 * Math.sqrt(3) + 0.68) * SPACING;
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
export const disc = (kind, { x, y }, radius) => svg("circle", { class: kind, cx: x, cy: y, r: radius });

/** A path with a dot at each landing. @param {string} kind @param {Point[]} points */
export const trail = (kind, points) =>
  svg(
    "g",
    `trail ${kind}`,
    svg("polyline", { points: pointList(points) }),
    ...points.map((point, index) => (index === 0 ? disc("origin", point, 15) : disc("landing", point, 7))),
  );

/** The corners of a triangle of holes are those with only two neighbours in it. @param {Point[]} points */
const cornersOf = (points) =>
  points.filter(
    (point) => points.filter((other) => other !== point && distance(point, other) < SPACING * 1.1).length === 2,
  );

/** @param {RulesInfo["seats"]} seats @param {Layout} layout */
export function wood(seats, layout) {
  const slab = ["slab-shadow", "slab-side", "slab-rim", "slab-top", "slab-grain"];
  const targets = seats.map(({ target }, index) =>
    svg("polygon", { class: `target ${colourClass(index + 1)}`, points: pointList(cornersOf(target.map(layout))) }),
  );
  const pits = HOLES.map(layout).flatMap(({ x, y }) => [
    disc("pit-lip", { x, y: y + 1.5 }, 13.5),
    disc("pit", { x, y }, 13),
  ]);
  return [...slab.map((part) => svg("polygon", { class: `slab ${part}`, points: STAR })), ...targets, ...pits];
}

/** A still picture of a position. @param {string} position @param {RulesInfo["seats"]} [seats] @param {Child} [overlay] */
export function boardPicture(position, seats = [], overlay = null) {
  const layout = turnedLayout(0);
  const marbles = [...piecesOf(position)].map(([hole, owner]) => placed(marble(owner), layout(hole)));
  return el("div", "board", sheet({ "aria-hidden": "true" }, ...wood(seats, layout), overlay, ...marbles));
}
