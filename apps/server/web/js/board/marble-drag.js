// Tells a drag from a tap, for a mouse, a finger or a pen. Only a press on a marble that can be
// picked up is taken over: any other is left to the browser, which clicks or scrolls.

/**
 * @typedef {object} DragListeners
 * @property {(event: PointerEvent) => string | undefined} marbleAt The hole of a marble to drag.
 * @property {(hole: string) => void} onStart
 * @property {(event: PointerEvent) => void} onMove
 * @property {(from: string, event: PointerEvent) => void} onDrop
 * @property {() => void} onCancel
 * @property {(event: MouseEvent) => void} onTap Any click, and a press that went nowhere.
 */

/** In pixels. A press that moves less than this is a tap. */
const SLOP = 9;
const MAIN_BUTTON = 0;

export class MarbleDrag {
  /** @type {{ hole: string, start: PointerEvent, isDragging: boolean } | null} */
  #press = null;
  /** Whether the click that may follow a press has been dealt with already. */
  #skipsClick = false;

  /**
   * @param {SVGElement} surface
   * @param {DragListeners} listeners
   */
  constructor(surface, listeners) {
    this.surface = surface;
    this.listeners = listeners;
    surface.addEventListener("pointerdown", (event) => this.#begin(event));
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#release(event));
    surface.addEventListener("pointercancel", () => this.cancel());
    surface.addEventListener("click", (event) => this.#click(event));
    // Safari ignores `touch-action` on the parts of a picture, so scrolling is stopped by hand.
    surface.addEventListener("touchmove", (event) => this.#holdPage(event), { passive: false });
  }

  get isDragging() {
    return this.#press?.isDragging ?? false;
  }

  /** Lets go of the marble without dropping it anywhere. */
  cancel() {
    const wasDragging = this.isDragging;
    this.#press = null;
    if (wasDragging) {
      this.listeners.onCancel();
    }
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    // A second finger means a zoom, and another button means "never mind".
    this.cancel();
    if (!event.isPrimary || event.button !== MAIN_BUTTON) {
      return;
    }
    const hole = this.listeners.marbleAt(event);
    this.#skipsClick = hole !== undefined;
    if (hole) {
      this.#press = { hole, start: event, isDragging: false };
      this.surface.setPointerCapture(event.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.start.pointerId !== event.pointerId) {
      return;
    }
    const across = event.clientX - press.start.clientX;
    const down = event.clientY - press.start.clientY;
    if (!press.isDragging && Math.hypot(across, down) > SLOP) {
      press.isDragging = true;
      this.listeners.onStart(press.hole);
    }
    if (press.isDragging) {
      this.listeners.onMove(event);
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const press = this.#press;
    if (press?.start.pointerId !== event.pointerId) {
      return;
    }
    this.#press = null;
    if (press.isDragging) {
      this.listeners.onDrop(press.hole, event);
    } else {
      this.listeners.onTap(press.start);
    }
  }

  /** @param {MouseEvent} event */
  #click(event) {
    if (!this.#skipsClick) {
      this.listeners.onTap(event);
    }
    this.#skipsClick = false;
  }

  /** @param {TouchEvent} event */
  #holdPage(event) {
    if (this.#press && event.cancelable) {
      event.preventDefault();
    }
  }
}
