// Marbles. Each seat has a mark as well as a colour; board.css holds the colours.

import { svg } from "../ui/dom.js";
import { pointList, ring } from "./geometry.js";

/** @typedef {number | string} Owner A seat's number, or `o` for a Capture piece. */

const STYLES = [
  { name: "Red", mark: pointList(ring(20, [5.8])) },
  { name: "Blue", mark: pointList(ring(3, [8.4])) },
  { name: "Yellow", mark: "-5.4,-5.4 5.4,-5.4 5.4,5.4 -5.4,5.4" },
  { name: "Green", mark: pointList(ring(4, [8.8, 6.4])) },
  { name: "Pink", mark: pointList(ring(10, [9.2, 3.8])) },
  {
    name: "Sky",
    mark: "-2.4,-7.6 2.4,-7.6 2.4,-2.4 7.6,-2.4 7.6,2.4 2.4,2.4 2.4,7.6 -2.4,7.6 -2.4,2.4 -7.6,2.4 -7.6,-2.4 -2.4,-2.4",
  },
];
const NEUTRAL = { name: "Neutral", mark: "" };

/** Past six seats the styles repeat. @param {Owner} owner */
const styleOf = (owner) => STYLES[(Number(owner) - 1) % STYLES.length] ?? NEUTRAL;

/** @param {Owner} owner */
export const colourName = (owner) => styleOf(owner).name;

/** The class that sets `--seat`. @param {Owner} owner */
export const colourClass = (owner) => `seat-${colourName(owner).toLowerCase()}`;

/** @param {Owner} owner */
export function marble(owner) {
  const { mark } = styleOf(owner);
  return svg(
    "g",
    `marble ${colourClass(owner)}`,
    svg("circle", { class: "shadow", cx: 2, cy: 4, r: 23 }),
    svg(
      "g",
      "ball",
      svg("circle", { class: "glass", r: 20 }),
      mark && svg("polygon", { class: "mark", points: mark }),
      svg("circle", { class: "gloss", r: 20 }),
      svg("ellipse", { class: "glint", cy: -13, rx: 5, ry: 2.8, transform: "rotate(-32)" }),
    ),
  );
}

/** A marble to set beside a name. @param {Owner} owner */
export const marbleIcon = (owner) =>
  svg(
    "svg",
    {
      class: "marble-icon",
      viewBox: "-22 -22 44 44",
      role: "img",
      "aria-label": colourName(owner),
    },
    marble(owner),
  );
