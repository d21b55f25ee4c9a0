// Who was ahead, move by move.

/** @import { PublishedReview, PublishedTurningPoint } from "../protocol.js" */

import { pointList } from "../board/geometry.js";
import { colourClass } from "../board/marble.js";
import { svg } from "../ui/dom.js";
import { say } from "../words/say.js";

const WIDTH = 300;
const HALF_HEIGHT = 52;
const MARGIN = 6;
const DOT_RADIUS = 4.5;
const CAPTION_HEIGHT = 10;
const VIEW_BOX = [-MARGIN, -HALF_HEIGHT - MARGIN, WIDTH + 2 * MARGIN, 2 * (HALF_HEIGHT + MARGIN)];

/**
 * The lead at the top of the graph.
 * @param {number[][]} leads
 */
function widestOf(leads) {
  let widest = 1;
  for (const lead of leads.flat()) {
    widest = Math.max(widest, Math.abs(lead));
  }
  return Math.ceil(widest);
}

export class LeadGraph {
  #cursor = svg("line", { class: "cursor", y1: -HALF_HEIGHT, y2: HALF_HEIGHT });

  /**
   * @param {PublishedReview} review
   * @param {number[]} seats One for each side, since partners share their lead.
   * @param {(index: number) => void} onPick Hears of the move that was clicked.
   */
  constructor(review, seats, onPick) {
    const { leads, unit } = review;
    this.leads = leads;
    this.lastIndex = Math.max(1, leads.length - 1);
    this.widest = widestOf(leads);
    // With two sides one's lead is the other's lag, so the graph shows only who is ahead.
    this.isDuel = seats.length === 2;
    const label = say("page-graph-label", { unit });
    const caption = say("page-graph-scale", { unit, widest: this.widest });
    this.element = svg(
      "svg",
      { class: "lead-graph", viewBox: VIEW_BOX.join(" "), role: "img", "aria-label": label },
      ...seats.map((seat) => this.#curve(seat)),
      svg("line", { class: "level", x2: WIDTH }),
      svg("text", { x: 2, y: CAPTION_HEIGHT - HALF_HEIGHT }, caption),
      this.#cursor,
      ...review.turning_points.map((point) => this.#dot(point)),
    );
    this.element.addEventListener("click", (event) => onPick(this.#indexUnder(event)));
  }

  /** @param {number} index */
  pointAt(index) {
    this.#cursor.setAttribute("transform", `translate(${this.#xOf(index)})`);
  }

  /** @param {number} index */
  #xOf(index) {
    return (index / this.lastIndex) * WIDTH;
  }

  /** @param {number} lead */
  #yOf(lead) {
    return (-lead / this.widest) * HALF_HEIGHT;
  }

  /** @param {MouseEvent} event */
  #indexUnder(event) {
    const { left, width } = this.element.getBoundingClientRect();
    const share = (event.clientX - left) / width;
    return Math.max(0, Math.round(share * this.lastIndex));
  }

  /**
   * In a duel the first seat's lead rises above the line, and the second's hangs below it.
   * @param {number} seat
   * @param {number} lead
   */
  #heightOf(seat, lead) {
    if (!this.isDuel) {
      return lead;
    }
    const ahead = Math.max(0, lead);
    return seat === 1 ? ahead : -ahead;
  }

  /** @param {number} seat */
  #curve(seat) {
    const corners = this.leads.map((row, index) => {
      const height = this.#heightOf(seat, row[seat - 1]);
      return { x: this.#xOf(index), y: this.#yOf(height) };
    });
    const points = pointList(corners);
    const colour = colourClass(seat);
    if (this.isDuel) {
      return svg("polygon", { class: `area ${colour}`, points: `0,0 ${points} ${WIDTH},0` });
    }
    return svg("polyline", { class: `curve ${colour}`, points });
  }

  /** @param {PublishedTurningPoint} point */
  #dot({ index, seat }) {
    const drawnSeat = this.isDuel ? 1 : seat;
    const lead = this.leads[index][drawnSeat - 1];
    return svg("circle", {
      class: `turning ${colourClass(seat)}`,
      cx: this.#xOf(index),
      cy: this.#yOf(lead),
      r: DOT_RADIUS,
    });
  }
}
