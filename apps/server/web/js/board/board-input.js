// Mouse, touch and keyboard on a live board.

/** @import { Layout } from "./geometry.js" */
/** @import { MoveBuilder } from "./move-builder.js" */

import { svg } from "../ui/dom.js";
import { placed, sheet } from "./artwork.js";
import { HOLES, nearest, SPACING } from "./geometry.js";

const INSTRUCTIONS =
  "Board. Arrow keys move between holes, N and P between the holes you can choose. Enter chooses, Backspace takes back a hop, Escape cancels.";

/** In hole spacings. */
const POINTER_REACH = 0.6;
const FINGER_REACH = 1.5;

/** @type {Record<string, [number, number]>} */
const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -0.87],
  ArrowDown: [0, 0.87],
};

export class BoardInput {
  #focused = "m9";
  #byFinger = false;

  /** @param {Layout} layout @param {MoveBuilder} builder @param {(hole: string | undefined) => void} onPoint */
  constructor(layout, builder, onPoint) {
    this.layout = layout;
    this.builder = builder;
    this.holes = new Map(HOLES.map((hole) => [hole, this.#holeButton(hole, onPoint)]));
    this.element = sheet(
      {
        class: "holes",
        role: "application",
        "aria-label": INSTRUCTIONS,
        onpointerdown: (/** @type {PointerEvent} */ event) => {
          this.#byFinger = event.pointerType !== "mouse";
        },
        onpointermove: (/** @type {PointerEvent} */ event) =>
          event.pointerType === "mouse" && onPoint(this.#holeUnder(event, HOLES, POINTER_REACH)),
        onpointerleave: () => onPoint(undefined),
        onclick: (/** @type {MouseEvent} */ event) => this.#click(event),
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event),
      },
      ...this.holes.values(),
    );
  }

  /** @param {string} hole @param {(hole: string | undefined) => void} onPoint */
  #holeButton(hole, onPoint) {
    const button = svg(
      "g",
      {
        class: "hole",
        role: "button",
        "data-hole": hole,
        tabindex: hole === this.#focused ? 0 : -1,
      },
      svg("circle", { r: SPACING / 2 }),
      svg("text", "", hole),
    );
    button.addEventListener("focus", () => {
      this.holes.get(this.#focused)?.setAttribute("tabindex", "-1");
      button.setAttribute("tabindex", "0");
      this.#focused = hole;
      if (button.matches(":focus-visible")) onPoint(hole);
    });
    return placed(button, this.layout(hole));
  }

  /** @param {MouseEvent} event @param {string[]} holes @param {number} reach */
  #holeUnder(event, holes, reach) {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      this.element.getScreenCTM()?.inverse(),
    );
    return nearest(holes, this.layout, point, reach);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { builder } = this;
    const careful = this.#byFinger || matchMedia("(max-width: 480px)").matches;
    const sensible = [
      ...builder.destinations.map(({ to }) => to),
      ...builder.movable,
      ...builder.path,
    ];
    // A screen reader's click names its target but has no place on the screen.
    const named =
      event.detail === 0 && event.target instanceof Element && event.target.closest(".hole");
    const hole = named
      ? named.getAttribute("data-hole")
      : this.#holeUnder(event, careful ? sensible : HOLES, careful ? FINGER_REACH : POINTER_REACH);
    if (hole) builder.choose(hole, careful);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) this.#focus(this.#neighbour(ARROWS[key]));
    else if (key === "n" || key === "p") this.#focus(this.#nextChoice(key === "n" ? 1 : -1));
    else if (key === "Enter" || key === " ") this.builder.choose(this.#focused, false);
    else if (key === "Backspace") this.builder.takeBack();
    else if (key === "Escape") this.builder.cancel();
    else return;
    event.preventDefault();
  }

  /** @param {[number, number]} direction */
  #neighbour([right, down]) {
    const { x, y } = this.layout(this.#focused);
    // No hole lies straight above another: leaning to alternate sides keeps to a column.
    const lean = Math.round((2 * x) / SPACING) % 2 === 0 ? 1 : -1;
    return nearest(
      HOLES,
      this.layout,
      { x: x + right * SPACING + lean, y: y + down * SPACING },
      POINTER_REACH,
    );
  }

  /** @param {1 | -1} step */
  #nextChoice(step) {
    const { destinations, movable, path } = this.builder;
    const choices =
      path.length > 0 ? [...destinations.map(({ to }) => to), ...path.slice(-1)] : movable;
    return choices.at((choices.indexOf(this.#focused) + step) % choices.length);
  }

  /** @param {string | undefined} hole */
  #focus(hole) {
    if (hole) this.holes.get(hole)?.focus();
  }
}
