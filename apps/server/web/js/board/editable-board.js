// A board on which a click or a key only names a hole.

/** @import { PublishedRules } from "../protocol.js" */

import { svg } from "../ui/dom.js";
import { commaList } from "../words/phrases.js";
import { say } from "../words/say.js";
import { boardPicture, placed, sheet } from "./artwork.js";
import { ARROWS, holesOf, neighbourOf, piecesOf, SPACING, UPRIGHT } from "./geometry.js";
import { colourName } from "./marble.js";

/**
 * @param {string} hole
 * @param {string | undefined} owner
 */
function describe(hole, owner) {
  const fact = owner
    ? say("app-hole-marble", { colour: colourName(owner) })
    : say("app-hole-empty");
  return commaList([hole, fact]);
}

export class EditableBoard {
  /** The hole at which the keyboard stands. */
  #focused = "m9";
  /** @type {Map<string, SVGElement>} */
  #buttons = new Map();

  /** @param {(hole: string) => void} onChoose */
  constructor(onChoose) {
    this.onChoose = onChoose;
  }

  /**
   * @param {Element} slot
   * @param {string} position
   * @param {PublishedRules} rules
   */
  draw(slot, position, rules) {
    const pieces = piecesOf(position);
    const holes = holesOf(rules.shape.point_rows);
    if (!holes.includes(this.#focused)) {
      this.#focused = "m9";
    }
    this.#buttons = new Map(
      holes.map((hole) => [hole, this.#holeButton(hole, pieces.get(hole), holes)]),
    );
    const board = boardPicture(position, rules);
    const attributes = { class: "holes", role: "application", "aria-label": say("page-board") };
    board.append(sheet(rules.shape, attributes, ...this.#buttons.values()));
    const hadFocus = slot.contains(document.activeElement);
    slot.replaceChildren(board);
    if (hadFocus) {
      this.#buttons.get(this.#focused)?.focus({ preventScroll: true });
    }
  }

  /**
   * @param {string} hole
   * @param {string | undefined} owner
   * @param {string[]} holes
   */
  #holeButton(hole, owner, holes) {
    const attributes = {
      class: "hole choosable",
      role: "button",
      "data-hole": hole,
      "aria-label": describe(hole, owner),
      tabindex: hole === this.#focused ? 0 : -1,
    };
    const button = svg("g", attributes, svg("circle", { r: SPACING / 2 }));
    button.addEventListener("click", () => this.onChoose(hole));
    button.addEventListener("focus", () => {
      this.#focused = hole;
    });
    button.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") {
        event.preventDefault();
        this.onChoose(hole);
      } else if (event.key in ARROWS) {
        event.preventDefault();
        const next = neighbourOf(hole, ARROWS[event.key], holes, UPRIGHT) ?? hole;
        this.#buttons.get(next)?.focus();
      }
    });
    return placed(button, UPRIGHT(hole));
  }
}
