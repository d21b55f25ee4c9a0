// Mouse, touch and keyboard on a live board.

/** @import { Layout, Point } from "./geometry.js" */
/** @import { MoveBuilder } from "./move-builder.js" */

import { svg } from "../ui/dom.js";
import { say } from "../words/say.js";
import { placed, sheet } from "./artwork.js";
import { HOLES, nearest, SPACING } from "./geometry.js";

/** In hole spacings. */
const POINTER_REACH = 0.6;
const FINGER_REACH = 1.5;
const NARROW_SCREEN = "(max-width: 480px)";
const MIDDLE_HOLE = "m9";

/**
 * In hole spacings.
 * @type {Record<string, Point>}
 */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -0.87 },
  ArrowDown: { x: 0, y: 0.87 },
};

export class BoardInput {
  #focused = MIDDLE_HOLE;
  #byFinger = false;

  /**
   * @param {Layout} layout
   * @param {MoveBuilder} builder
   * @param {(hole: string | undefined) => void} onPoint Hears of the hole under the mouse or focus.
   */
  constructor(layout, builder, onPoint) {
    this.layout = layout;
    this.builder = builder;
    this.onPoint = onPoint;
    this.holes = new Map(HOLES.map((hole) => [hole, this.#holeButton(hole)]));
    this.element = sheet(
      { class: "holes", role: "application", "aria-label": say("page-board-instructions") },
      ...this.holes.values(),
    );
    this.element.addEventListener("pointerdown", (event) => {
      this.#byFinger = event.pointerType !== "mouse";
    });
    this.element.addEventListener("pointermove", (event) => this.#hover(event));
    this.element.addEventListener("pointerleave", () => onPoint(undefined));
    this.element.addEventListener("click", (event) => this.#click(event));
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {string} hole */
  #holeButton(hole) {
    const tabindex = hole === this.#focused ? 0 : -1;
    const button = svg(
      "g",
      { class: "hole", role: "button", "data-hole": hole, tabindex },
      svg("circle", { r: SPACING / 2 }),
      svg("text", "", hole),
    );
    button.addEventListener("focus", () => {
      this.holes.get(this.#focused)?.setAttribute("tabindex", "-1");
      button.setAttribute("tabindex", "0");
      this.#focused = hole;
      if (button.matches(":focus-visible")) {
        this.onPoint(hole);
      }
    });
    return placed(button, this.layout(hole));
  }

  /**
   * @param {MouseEvent} event
   * @param {string[]} holes
   * @param {number} reach
   */
  #holeUnder(event, holes, reach) {
    const screenToPicture = this.element.getScreenCTM()?.inverse();
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(screenToPicture);
    return nearest(holes, this.layout, point, reach);
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    if (event.pointerType === "mouse") {
      this.onPoint(this.#holeUnder(event, HOLES, POINTER_REACH));
    }
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const isImprecise = this.#byFinger || matchMedia(NARROW_SCREEN).matches;
    const hole = this.#holeMeant(event, isImprecise);
    if (hole) {
      this.builder.choose(hole, { confirmFirst: isImprecise });
    }
  }

  /**
   * @param {MouseEvent} event
   * @param {boolean} isImprecise Whether to snap to the nearest hole that makes sense.
   */
  #holeMeant(event, isImprecise) {
    // A screen reader's click names its target but has no place on the screen.
    if (event.detail === 0 && event.target instanceof Element) {
      const named = event.target.closest(".hole");
      if (named) {
        return named.getAttribute("data-hole");
      }
    }
    if (!isImprecise) {
      return this.#holeUnder(event, HOLES, POINTER_REACH);
    }
    const { destinations, movable, path } = this.builder;
    const sensible = [...destinations.map((choice) => choice.to), ...movable, ...path];
    return this.#holeUnder(event, sensible, FINGER_REACH);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    switch (event.key) {
      case "ArrowLeft":
      case "ArrowRight":
      case "ArrowUp":
      case "ArrowDown":
        this.#focus(this.#neighbour(ARROWS[event.key]));
        break;
      case "n":
        this.#focus(this.#nextChoice(1));
        break;
      case "p":
        this.#focus(this.#nextChoice(-1));
        break;
      case "Enter":
      case " ":
        this.builder.choose(this.#focused);
        break;
      case "Backspace":
        this.builder.takeBack();
        break;
      case "Escape":
        this.builder.cancel();
        break;
      default:
        return;
    }
    event.preventDefault();
  }

  /** @param {Point} direction */
  #neighbour(direction) {
    const { x, y } = this.layout(this.#focused);
    // No hole lies straight above another: leaning to alternate sides keeps to a column.
    const column = Math.round((2 * x) / SPACING);
    const lean = column % 2 === 0 ? 1 : -1;
    const aim = { x: x + direction.x * SPACING + lean, y: y + direction.y * SPACING };
    return nearest(HOLES, this.layout, aim, POINTER_REACH);
  }

  /** @param {1 | -1} step */
  #nextChoice(step) {
    const { destinations, movable, tip } = this.builder;
    const holes = tip ? [...destinations.map((choice) => choice.to), tip] : movable;
    const index = holes.indexOf(this.#focused);
    return holes.at((index + step) % holes.length);
  }

  /** @param {string | undefined} hole */
  #focus(hole) {
    if (hole) {
      this.holes.get(hole)?.focus();
    }
  }
}
