// Who was ahead, move by move.

import { pointList } from "../board/geometry.js";
import { colourClass } from "../board/marble.js";
import { svg } from "../ui/dom.js";

const WIDTH = 300;
const HALF_HEIGHT = 52;
const MARGIN = 6;

/** @param {ReviewInfo} review @param {(index: number) => void} onPick */
export function leadGraph({ leads, turning_points, unit }, onPick) {
  const lastIndex = Math.max(1, leads.length - 1);
  const widest = Math.ceil(leads.flat().reduce((most, lead) => Math.max(most, Math.abs(lead)), 1));
  // With two seats one's lead is the other's lag, so the graph shows only who is ahead.
  const isDuel = leads[0].length === 2;
  const xOf = (/** @type {number} */ index) => (index / lastIndex) * WIDTH;
  const yOf = (/** @type {number} */ lead) => (-lead / widest) * HALF_HEIGHT;

  const curves = leads[0].map((_, seat) => {
    const height = (/** @type {number} */ lead) =>
      isDuel ? Math.max(0, lead) * (seat === 0 ? 1 : -1) : lead;
    const points = pointList(
      leads.map((row, index) => ({ x: xOf(index), y: yOf(height(row[seat])) })),
    );
    return isDuel
      ? svg("polygon", {
          class: `area ${colourClass(seat + 1)}`,
          points: `0,0 ${points} ${WIDTH},0`,
        })
      : svg("polyline", { class: `curve ${colourClass(seat + 1)}`, points });
  });
  const dots = turning_points.map(({ index, seat }) =>
    svg("circle", {
      class: `turning ${colourClass(seat)}`,
      cx: xOf(index),
      cy: yOf(leads[index][isDuel ? 0 : seat - 1]),
      r: 4.5,
    }),
  );
  const cursor = svg("line", { class: "cursor", y1: -HALF_HEIGHT, y2: HALF_HEIGHT });
  const element = svg(
    "svg",
    {
      class: "lead-graph",
      viewBox: [
        -MARGIN,
        -HALF_HEIGHT - MARGIN,
        WIDTH + 2 * MARGIN,
        2 * (HALF_HEIGHT + MARGIN),
      ].join(" "),
      role: "img",
      "aria-label": `Who was ahead, in ${unit}, after each move`,
    },
    ...curves,
    svg("line", { class: "level", x2: WIDTH }),
    svg("text", { x: 2, y: 10 - HALF_HEIGHT }, `${unit} ahead, up to ${widest}`),
    cursor,
    ...dots,
  );
  element.addEventListener("click", (event) => {
    const { left, width } = element.getBoundingClientRect();
    onPick(Math.max(0, Math.round(((event.clientX - left) / width) * lastIndex)));
  });
  return {
    element,
    pointAt: (/** @type {number} */ index) =>
      cursor.setAttribute("transform", `translate(${xOf(index)})`),
  };
}
