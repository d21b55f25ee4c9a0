// The wooden board, and the shapes that are drawn on it.

/** @import { SeatInfo, TableShape } from "../protocol.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Layout, Point } from "./geometry.js" */

import { el, svg } from "../ui/dom.js";
import {
  distance,
  holesOf,
  isHop,
  midpoint,
  piecesOf,
  pointList,
  ring,
  SPACING,
  towards,
  UPRIGHT,
} from "./geometry.js";
import { colourClass, marble } from "./marble.js";

/** @type {TableShape} */
export const USUAL_SHAPE = { point_rows: 4, teams: [] };

/** Round the full board. */
const VIEW_BOX = [-360, -410, 720, 830];
/** How far the slab's rounded edge stands out from its star. */
const RIM = 25;
const SLAB_LAYERS = ["slab-shadow", "slab-side", "slab-rim", "slab-top", "slab-grain"];
const PIT_RADIUS = 13;
/** How far a hop's trail bends from the straight line. */
const BOW = 44;
const TRAIL_GAP = 19;
const END_RADIUS = 22;
const RUNG_RADIUS = 23;
/** From an arrow's tip to the middle of the hole that it points at. */
const ARROW_GAP = 13;
const ARROW_LENGTH = 16;
/** How far a barb lies to the side of the arrow's notch and behind it, as shares of its length. */
const BARB = { out: 0.66, back: 0.42 };

/**
 * From the middle of the board to a tip of its star.
 * @param {TableShape} shape
 */
function tipOf({ point_rows }) {
  return (point_rows * Math.sqrt(3) + 0.68) * SPACING;
}

/**
 * One of the sheets that lie on top of each other in a board. Any star fills it.
 * @param {TableShape} shape
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export function sheet(shape, attributes, ...children) {
  const scale = (tipOf(shape) + RIM) / (tipOf(USUAL_SHAPE) + RIM);
  const viewBox = VIEW_BOX.map((length) => Math.round(length * scale)).join(" ");
  return svg("svg", { viewBox, ...attributes }, ...children);
}

/** @param {Point} point */
export function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * Moves an element to a point, and returns it.
 * @template {SVGElement} E
 * @param {E} element
 * @param {Point} point
 */
export function placed(element, point) {
  element.style.transform = translation(point);
  return element;
}

/**
 * @param {string} kind Its class.
 * @param {Point} point
 * @param {number} radius
 */
export function disc(kind, { x, y }, radius) {
  return svg("circle", { class: kind, cx: x, cy: y, r: radius });
}

/**
 * A hop bows upwards, round the marble that it clears.
 * @param {Point} from
 * @param {Point} to
 */
function bendOf(from, to) {
  const middle = midpoint(from, to);
  if (!isHop(from, to)) {
    return middle;
  }
  const bow = to.x < from.x ? -BOW : BOW;
  const length = distance(from, to);
  const across = (to.x - from.x) / length;
  const down = (to.y - from.y) / length;
  return { x: middle.x + down * bow, y: middle.y - across * bow };
}

/**
 * An arrowhead as SVG path data. It has barbs, since a plain triangle points three ways.
 * @param {Point} notch
 * @param {Point} tip
 */
function arrowhead(notch, tip) {
  const x = tip.x - notch.x;
  const y = tip.y - notch.y;
  const rear = { x: notch.x - x * BARB.back, y: notch.y - y * BARB.back };
  const left = { x: rear.x + y * BARB.out, y: rear.y - x * BARB.out };
  const right = { x: rear.x - y * BARB.out, y: rear.y + x * BARB.out };
  return `M${pointList([left, tip, right, notch])}Z`;
}

/**
 * A step or hop as SVG path data: a line, and the arrowhead that ends it. Both ends leave their
 * holes free.
 * @param {Point} from
 * @param {Point} to
 */
function leg(from, to) {
  const bend = bendOf(from, to);
  const start = towards(from, bend, TRAIL_GAP);
  const tip = towards(to, bend, ARROW_GAP);
  const end = towards(to, bend, ARROW_GAP + ARROW_LENGTH);
  return { line: `M${pointList([start])}Q${pointList([bend, end])}`, head: arrowhead(end, tip) };
}

/**
 * A move's path, with a ring round each hole on it and an arrow for each step or hop.
 * @param {string} kind Its class.
 * @param {Point[]} points
 */
export function trail(kind, points) {
  const legs = points.slice(1).map((to, index) => leg(points[index], to));
  const lines = legs.map(({ line }) => line).join("");
  const stops = points.map((point, index) => {
    const isEnd = index === 0 || index === points.length - 1;
    return disc("stop", point, isEnd ? END_RADIUS : TRAIL_GAP);
  });
  return svg(
    "g",
    `trail ${kind}`,
    svg("path", { class: "halo", d: lines }),
    svg("path", { class: "line", d: lines }),
    ...stops,
    ...legs.map(({ head }) => svg("path", { class: "arrow", d: head })),
  );
}

/**
 * A chain that the coach speaks of, with a ring round each marble that it hops over.
 * @param {Point[]} points
 */
export function ladder(points) {
  const chain = trail("ladder", points);
  for (const [index, to] of points.slice(1).entries()) {
    if (isHop(points[index], to)) {
      chain.prepend(disc("rung", midpoint(points[index], to), RUNG_RADIUS));
    }
  }
  return chain;
}

/**
 * An arrow that someone has drawn, or a ring if both points are the same.
 * @param {Point} from
 * @param {Point} to
 */
export function drawing(from, to) {
  if (distance(from, to) === 0) {
    return svg("g", "drawing", disc("", from, RUNG_RADIUS));
  }
  const notch = towards(to, from, 1.5 * ARROW_LENGTH);
  const line = svg("path", { d: `M${pointList([from, notch])}` });
  return svg("g", "drawing", line, svg("path", { class: "arrow", d: arrowhead(notch, to) }));
}

/**
 * The corners of a triangle of holes are those with only two neighbours in it.
 * @param {Point[]} points
 */
function cornersOf(points) {
  return points.filter((point) => {
    const neighbours = points.filter((other) => other !== point && !isHop(point, other));
    return neighbours.length === 2;
  });
}

/**
 * The empty board, with each seat's target tinted.
 * @param {TableShape} shape
 * @param {SeatInfo[]} seats
 * @param {Layout} layout
 */
export function wood(shape, seats, layout) {
  const tip = tipOf(shape);
  const star = pointList(ring(12, [tip, tip / Math.sqrt(3)]));
  /** @type {SVGElement[]} */
  const shapes = [];
  for (const layer of SLAB_LAYERS) {
    shapes.push(svg("polygon", { class: `slab ${layer}`, points: star }));
  }
  for (const [index, { target }] of seats.entries()) {
    const points = pointList(cornersOf(target.map(layout)));
    shapes.push(svg("polygon", { class: `target ${colourClass(index + 1)}`, points }));
  }
  for (const hole of holesOf(shape.point_rows)) {
    const { x, y } = layout(hole);
    shapes.push(disc("pit-lip", { x, y: y + 1.5 }, PIT_RADIUS + 0.5));
    shapes.push(disc("pit", { x, y }, PIT_RADIUS));
  }
  return shapes;
}

/**
 * A still picture of a position.
 * @param {string} position
 * @param {{ shape: TableShape, seats?: SeatInfo[] }} table Without seats, no target is tinted.
 * @param {Child} [overlay]
 */
export function boardPicture(position, { shape, seats = [] }, overlay = null) {
  const marbles = [];
  for (const [hole, owner] of piecesOf(position)) {
    marbles.push(placed(marble(owner, shape.teams), UPRIGHT(hole)));
  }
  const parts = [...wood(shape, seats, UPRIGHT), ...marbles, overlay];
  return el("div", "board", sheet(shape, { "aria-hidden": "true" }, ...parts));
}
