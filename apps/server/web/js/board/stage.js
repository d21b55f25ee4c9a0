// A live board with the bar below it, which says what to do and confirms or cancels a move.

/** @import { Scene } from "./live-board.js" */
/** @import { MoveBuilder } from "./move-builder.js" */

import { button } from "../ui/controls.js";
import { el, redraw } from "../ui/dom.js";
import { LiveBoard } from "./live-board.js";
import { marbleIcon } from "./marble.js";

/** @typedef {{ headline: string, detail?: string, action?: HTMLElement }} Prompt */

/** @param {MoveBuilder} builder @returns {Prompt | null} */
function buildingPrompt({ path, sending, isPreview, canStop, captures, destinations }) {
  if (path.length === 0) return null;
  const headline = path.join("-") + (captures.length > 0 ? ` takes ${captures.length}` : "");
  if (sending) return { headline, detail: "Playing…" };
  if (path.length === 1)
    return { headline: `Marble on ${path[0]}`, detail: "Choose a marked hole." };
  if (isPreview || destinations.length === 0) return { headline, detail: "Play this move?" };
  return {
    headline,
    detail: canStop ? "Hop on, or confirm to stop here." : "You cannot stop here. Hop on.",
  };
}

export class Stage {
  #boardSlot = el("div", "board-slot");
  #words = el("div", { class: "prompt", role: "status" });
  #buttons = el("div", "row move-buttons");
  #bar = el("div", "card move-bar", this.#words, this.#buttons);
  element = el("section", { class: "stage", "aria-label": "Board" }, this.#boardSlot, this.#bar);
  /** @type {LiveBoard | null} */
  #board = null;
  #seat = 0;
  /** @type {Prompt} */
  #prompt = { headline: "" };
  /** @type {number | null} */
  #turn = null;

  /** @param {RulesInfo} rules */
  constructor(rules) {
    this.rules = rules;
  }

  /** @param {number} seat The one to turn the board to. @param {Scene} scene @param {Prompt} prompt */
  show(seat, scene, prompt) {
    if (!this.#board || seat !== this.#seat) {
      this.#seat = seat;
      this.#board = new LiveBoard(this.rules, seat, () => this.#drawBar());
      this.#boardSlot.replaceChildren(this.#board.element);
    }
    this.#prompt = prompt;
    this.#turn = scene.board.turn;
    this.#board.show(scene);
    this.#drawBar();
  }

  #drawBar() {
    if (!this.#board) return;
    const { builder } = this.#board;
    const { headline, detail, action } = buildingPrompt(builder) ?? this.#prompt;
    const building = builder.path.length > 0 && !builder.sending;
    const turn = this.#turn;
    this.#bar.classList.toggle("to-move", builder.turn !== null && !builder.sending);
    redraw(this.#words, [headline, detail, turn], () => [
      turn !== null && marbleIcon(turn),
      el("div", "", el("strong", "", headline), detail && el("p", "muted small", detail)),
    ]);
    redraw(this.#buttons, [building, builder.canStop, action?.textContent], () =>
      building
        ? [
            button("Take back a hop", () => builder.takeBack(), { icon: "back", iconOnly: true }),
            button("Cancel", () => builder.cancel()),
            button("Confirm", () => builder.confirm(), {
              kind: "primary",
              disabled: !builder.canStop,
            }),
          ]
        : [action],
    );
  }
}
