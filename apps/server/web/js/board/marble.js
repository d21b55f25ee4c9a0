// Marbles. Each seat has a mark as well as a colour; board.css holds the colours.

/** @import { TeamInfo } from "../protocol.js" */

import { el, svg } from "../ui/dom.js";
import { commaList } from "../words/phrases.js";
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

/**
 * Partners share a mark and fill it differently, as `Emblem` in crates/format/src/style.rs has it.
 * For each partner, the sizes at which the mark is drawn: in ink, in the marble's colour, in ink.
 */
const FILLS = [[1.3], [1.65, 1.05], [1.8, 1.32, 0.7]];
const TEAM_EMBLEMS = [
  { mark: DOT, fills: FILLS },
  { mark: SQUARE, fills: FILLS },
  { mark: TRIANGLE, fills: [[1.3], [1.65, 0.8]] },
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

/**
 * @template {TeamInfo} T
 * @param {Owner} owner
 * @param {T[]} teams
 */
export function teamOf(owner, teams) {
  return teams.find(({ seats }) => seats.includes(Number(owner)));
}

/**
 * "Red", or "Red, Team A".
 * @param {Owner} owner
 * @param {TeamInfo[]} teams
 */
export function marbleName(owner, teams) {
  const team = teamOf(owner, teams);
  return team ? commaList([colourName(owner), team.label]) : colourName(owner);
}

/**
 * @param {Owner} owner
 * @param {TeamInfo[]} teams
 */
function emblem(owner, teams) {
  const team = teamOf(owner, teams);
  if (!team) {
    const { mark } = styleOf(owner);
    return mark ? [svg("polygon", { class: "mark", points: mark })] : [];
  }
  const { mark, fills } = TEAM_EMBLEMS[teams.indexOf(team)];
  return fills[team.seats.indexOf(Number(owner))].map((size, layer) => {
    const kind = layer % 2 === 0 ? "mark" : "hollow";
    return svg("polygon", { class: kind, points: mark, transform: `scale(${size})` });
  });
}

/**
 * @param {Owner} owner
 * @param {TeamInfo[]} teams
 */
export function marble(owner, teams) {
  const shadow = svg("circle", { class: "shadow", cx: 2, cy: 4, r: 23 });
  const ball = svg(
    "g",
    "ball",
    svg("circle", { class: "glass", r: 20 }),
    ...emblem(owner, teams),
    svg("circle", { class: "gloss", r: 20 }),
    svg("ellipse", { class: "glint", cy: -13, rx: 5, ry: 2.8, transform: "rotate(-32)" }),
  );
  return svg("g", `marble ${colourClass(owner)}`, shadow, ball);
}

/**
 * A marble to set beside a name.
 * @param {Owner} owner
 * @param {TeamInfo[]} teams
 */
export function marbleIcon(owner, teams) {
  return svg(
    "svg",
    {
      class: "marble-icon",
      viewBox: "-22 -22 44 44",
      role: "img",
      "aria-label": marbleName(owner, teams),
    },
    marble(owner, teams),
  );
}

/**
 * The marbles of a side, to set beside its name.
 * @param {number[]} seats
 * @param {TeamInfo[]} teams
 */
export function marbleIcons(seats, teams) {
  return el("span", "marble-icons", ...seats.map((seat) => marbleIcon(seat, teams)));
}
