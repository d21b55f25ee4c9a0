// Mouse, touch and keyboard on a live board.

/** @import { TableShape } from "../protocol.js" */
/** @import { Layout, Point } from "./geometry.js" */
/** @import { MoveBuilder } from "./move-builder.js" */

import { svg } from "../ui/dom.js";
import { clearFailure } from "../ui/feedback.js";
import { InOrder } from "../ui/in-order.js";
import { say } from "../words/say.js";
import { placed, sheet } from "./artwork.js";
import { ARROWS, holesOf, nearest, neighbourOf, SPACING } from "./geometry.js";
import { MarbleDrag } from "./marble-drag.js";

/**
 * @typedef {object} Listeners
 * @property {(hole: string | undefined) => void} onPoint The hole under the pointer or the focus.
 * @property {(point: Point | null) => void} onDrag Where a marble is held, or null once let go.
 */

/** In hole spacings. */
const POINTER_REACH = 0.6;
const DROP_REACH = 0.9;
const FINGER_REACH = 1.5;
const NARROW_SCREEN = "(max-width: 480px)";
const MIDDLE_HOLE = "m9";

/**
 * A screen reader's click names its target but has no place on the screen.
 * @param {MouseEvent} event
 */
function holeNamedBy({ type, detail, target }) {
  if (type !== "click" || detail !== 0 || !(target instanceof Element)) {
    return undefined;
  }
  return target.closest(".hole")?.getAttribute("data-hole");
}

export class BoardInput {
  #focused = MIDDLE_HOLE;
  #byFinger = false;
  #keys = new InOrder();

  /**
   * @param {TableShape} shape
   * @param {Layout} layout
   * @param {MoveBuilder} builder
   * @param {Listeners} listeners
   */
  constructor(shape, layout, builder, { onPoint, onDrag }) {
    this.layout = layout;
    this.builder = builder;
    this.onPoint = onPoint;
    this.onDrag = onDrag;
    this.holes = new Map(holesOf(shape.point_rows).map((hole) => [hole, this.#holeButton(hole)]));
    this.element = sheet(
      shape,
      { class: "holes", role: "application", "aria-label": say("page-board-instructions") },
      ...this.holes.values(),
    );
    this.element.addEventListener("pointerdown", (event) => {
      this.#byFinger = event.pointerType !== "mouse";
    });
    this.element.addEventListener("pointermove", (event) => this.#hover(event));
    this.element.addEventListener("pointerleave", () => onPoint(undefined));
    this.element.addEventListener("keydown", (event) => this.#press(event));
    this.drag = new MarbleDrag(this.element, {
      marbleAt: (event) => nearest(this.#draggable, layout, this.#pointOf(event), POINTER_REACH),
      onStart: (hole) => this.#startDrag(hole),
      onMove: (event) => this.#dragTo(this.#pointOf(event)),
      onDrop: (from, event) => this.#drop(from, this.#pointOf(event)),
      onCancel: () => onDrag(null),
      onTap: (event) => this.#tap(event),
    });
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

  /** @param {MouseEvent} event */
  #pointOf(event) {
    const screenToPicture = this.element.getScreenCTM()?.inverse();
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(screenToPicture);
  }

  /** @param {Point} point */
  #holeAt(point) {
    return nearest([...this.holes.keys()], this.layout, point, POINTER_REACH);
  }

  get #destinations() {
    return this.builder.destinations.map((choice) => choice.to);
  }

  /** The marble in hand, where it now stands, and the others that could be picked up. */
  get #draggable() {
    const { movable, path, sending, tip } = this.builder;
    const others = movable.filter((hole) => hole !== path[0]);
    return tip && !sending ? [tip, ...others] : others;
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    if (event.pointerType === "mouse" && !this.drag.isDragging) {
      this.onPoint(this.#holeAt(this.#pointOf(event)));
    }
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const isImprecise = this.#byFinger || matchMedia(NARROW_SCREEN).matches;
    const point = this.#pointOf(event);
    const aim = holeNamedBy(event) ?? (() => this.#tappedHole(point, isImprecise));
    clearFailure();
    this.builder.choose(aim, { confirmFirst: isImprecise });
  }

  /**
   * @param {Point} point
   * @param {boolean} isImprecise Whether to snap to the nearest hole that makes sense.
   */
  #tappedHole(point, isImprecise) {
    if (!isImprecise) {
      return this.#holeAt(point);
    }
    const { movable, path } = this.builder;
    return nearest([...this.#destinations, ...movable, ...path], this.layout, point, FINGER_REACH);
  }

  /** @param {string} hole */
  #startDrag(hole) {
    clearFailure();
    this.builder.pickUp(hole);
  }

  /** @param {Point} point */
  #dragTo(point) {
    this.onDrag(point);
    this.onPoint(this.#landingHole(point));
  }

  /**
   * @param {string} from
   * @param {Point} point
   */
  #drop(from, point) {
    this.onDrag(null);
    this.onPoint(undefined);
    const aim = () => this.#landingHole(point) ?? this.#holeAt(point);
    // A swipe that was meant to scroll the page must not play a move.
    this.builder.drop(from, aim, { confirmFirst: this.#byFinger });
  }

  /**
   * The hole that a marble held here would drop into, of those that it may go to.
   * @param {Point} point
   */
  #landingHole(point) {
    return nearest([...this.#destinations, ...this.builder.path], this.layout, point, DROP_REACH);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const action = isShortcut ? null : this.#actionOf(event.key);
    if (!action) {
      return;
    }
    event.preventDefault();
    this.drag.cancel();
    clearFailure();
    this.#keys.add(action);
  }

  /** @param {string} key */
  #actionOf(key) {
    switch (key) {
      case "ArrowLeft":
      case "ArrowRight":
      case "ArrowUp":
      case "ArrowDown":
        return () => this.#focus(this.#neighbour(ARROWS[key]));
      case "n":
      case "N":
        return () => this.#focusNextChoice(1);
      case "p":
      case "P":
        return () => this.#focusNextChoice(-1);
      case "Enter":
      case " ":
        return () => this.builder.choose(this.#focused);
      case "Backspace":
        return () => this.builder.takeBack();
      case "Escape":
        return () => this.builder.cancel();
      default:
        return null;
    }
  }

  /** @param {Point} direction */
  #neighbour(direction) {
    return neighbourOf(this.#focused, direction, [...this.holes.keys()], this.layout);
  }

  /** @param {1 | -1} step */
  async #focusNextChoice(step) {
    await this.builder.settled();
    const { movable, tip } = this.builder;
    const holes = tip ? [...this.#destinations, tip] : movable;
    const index = holes.indexOf(this.#focused);
    const first = step === 1 ? 0 : -1;
    this.#focus(holes.at(index < 0 ? first : (index + step) % holes.length));
  }

  /** @param {string | undefined} hole */
  #focus(hole) {
    if (hole) {
      this.holes.get(hole)?.focus();
    }
  }
}
