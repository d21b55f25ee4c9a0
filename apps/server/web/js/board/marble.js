// Marbles. Each seat has a mark as well as a colour; board.css holds the colours.

import { svg } from "../ui/dom.js";
import { say } from "../words/say.js";
import { pointList, ring } from "./geometry.js";

/** @typedef {number | string} Owner A seat's number, or `o` for a Capture piece. */

/**
 * @typedef {object} Style
 * @property {string} className
 * @property {() => string} name
 * @property {string} mark The corners of a polygon.
 */

const DOT = pointList(ring(20, [5.8]));
const TRIANGLE = pointList(ring(3, [8.4]));
const SQUARE = "-5.4,-5.4 5.4,-5.4 5.4,5.4 -5.4,5.4";
const DIAMOND = pointList(ring(4, [8.8, 6.4]));
const STAR = pointList(ring(10, [9.2, 3.8]));
const PLUS =
  "-2.4,-7.6 2.4,-7.6 2.4,-2.4 7.6,-2.4 7.6,2.4 2.4,2.4 2.4,7.6 -2.4,7.6 -2.4,2.4 -7.6,2.4 -7.6,-2.4 -2.4,-2.4";

/** @type {Style[]} */
const SEAT_STYLES = [
  { className: "seat-red", name: () => say("colour-red"), mark: DOT },
  { className: "seat-blue", name: () => say("colour-blue"), mark: TRIANGLE },
  { className: "seat-yellow", name: () => say("colour-yellow"), mark: SQUARE },
  { className: "seat-green", name: () => say("colour-green"), mark: DIAMOND },
  { className: "seat-pink", name: () => say("colour-pink"), mark: STAR },
  { className: "seat-sky", name: () => say("colour-sky"), mark: PLUS },
];

/** @type {Style} */
const NEUTRAL = { className: "seat-neutral", name: () => say("page-colour-neutral"), mark: "" };

/**
 * Past six seats the styles repeat.
 * @param {Owner} owner
 */
function styleOf(owner) {
  const seat = Number(owner);
  return SEAT_STYLES[(seat - 1) % SEAT_STYLES.length] ?? NEUTRAL;
}

/** @param {Owner} owner */
export function colourName(owner) {
  return styleOf(owner).name();
}

/**
 * The class that sets `--seat`.
 * @param {Owner} owner
 */
export function colourClass(owner) {
  return styleOf(owner).className;
}

/** @param {Owner} owner */
export function marble(owner) {
  const { className, mark } = styleOf(owner);
  const shadow = svg("circle", { class: "shadow", cx: 2, cy: 4, r: 23 });
  const ball = svg(
    "g",
    "ball",
    svg("circle", { class: "glass", r: 20 }),
    mark && svg("polygon", { class: "mark", points: mark }),
    svg("circle", { class: "gloss", r: 20 }),
    svg("ellipse", { class: "glint", cy: -13, rx: 5, ry: 2.8, transform: "rotate(-32)" }),
  );
  return svg("g", `marble ${className}`, shadow, ball);
}

/**
 * A marble to set beside a name.
 * @param {Owner} owner
 */
export function marbleIcon(owner) {
  return svg(
    "svg",
    {
      class: "marble-icon",
      viewBox: "-22 -22 44 44",
      role: "img",
      "aria-label": colourName(owner),
    },
    marble(owner),
  );
}
