// The one board control, for play, review and exercises: a live board, and the bar below it that
// says what to do and confirms or cancels a move.

/** @import { PublishedRules } from "../protocol.js" */
/** @import { Scene } from "./live-board.js" */
/** @import { MoveBuilder } from "./move-builder.js" */

import { button } from "../ui/controls.js";
import { el, redraw } from "../ui/dom.js";
import { say } from "../words/say.js";
import { LiveBoard } from "./live-board.js";
import { marbleIcon } from "./marble.js";

/** Selects the hole at which the keyboard stands. */
export const FOCUSED_HOLE = '.hole[tabindex="0"]';

/** @typedef {{ headline: string, detail?: string, action?: HTMLElement }} Prompt */

/** @param {MoveBuilder} builder */
function chainHeadline({ path, captures }) {
  const move = path.join("-");
  if (captures.length === 0) {
    return move;
  }
  return say("page-chain-takes", { move, count: captures.length });
}

/**
 * What to say while a marble is in hand.
 * @param {MoveBuilder} builder
 * @returns {Prompt}
 */
function buildingPrompt(builder) {
  const headline = chainHeadline(builder);
  if (builder.sending) {
    return { headline, detail: say("page-chain-sending") };
  }
  if (builder.path.length === 1) {
    return {
      headline: say("page-chain-picked", { hole: builder.path[0] }),
      detail: say("page-chain-choose-hole"),
    };
  }
  if (builder.isPreview || builder.destinations.length === 0) {
    return { headline, detail: say("page-chain-ready") };
  }
  if (builder.canStop) {
    return { headline, detail: say("page-chain-may-stop") };
  }
  return { headline, detail: say("page-chain-must-hop") };
}

/** @param {MoveBuilder} builder */
function buildingButtons(builder) {
  return [
    button(say("page-chain-back"), () => builder.takeBack(), { icon: "back", iconOnly: true }),
    button(say("app-cancel"), () => builder.cancel()),
    button(say("page-chain-confirm"), () => builder.confirm(), {
      kind: "primary",
      disabled: !builder.canStop,
    }),
  ];
}

export class BoardControl {
  #boardSlot = el("div", "board-slot");
  #words = el("div", { class: "prompt", role: "status" });
  #buttons = el("div", "row move-buttons");
  #bar = el("div", "card move-bar", this.#words, this.#buttons);
  element = el(
    "section",
    { class: "stage", "aria-label": say("page-board"), "data-focus-home": FOCUSED_HOLE },
    this.#boardSlot,
    this.#bar,
  );
  /** @type {LiveBoard | null} */
  #board = null;
  #bottomSeat = 0;
  /** @type {Prompt} */
  #prompt = { headline: "" };
  /** @type {number | null} */
  #seatToMove = null;

  /** @param {PublishedRules} rules */
  constructor(rules) {
    this.rules = rules;
  }

  /**
   * @param {number} bottomSeat The one to turn the board to.
   * @param {Scene} scene
   * @param {Prompt} prompt What to say while no marble is in hand.
   */
  show(bottomSeat, scene, prompt) {
    if (!this.#board || bottomSeat !== this.#bottomSeat) {
      this.#bottomSeat = bottomSeat;
      this.#board = new LiveBoard(this.rules, bottomSeat, () => this.#drawBar());
      this.#boardSlot.replaceChildren(this.#board.element);
    }
    this.#prompt = prompt;
    this.#seatToMove = scene.board.turn ?? null;
    this.#board.show(scene);
    this.#drawBar();
  }

  #drawBar() {
    if (!this.#board) {
      return;
    }
    const { builder } = this.#board;
    const hasMarble = builder.path.length > 0;
    const isBuilding = hasMarble && !builder.sending;
    const { headline, detail, action } = hasMarble ? buildingPrompt(builder) : this.#prompt;
    const seat = this.#seatToMove;
    this.#bar.classList.toggle("to-move", builder.turn !== null && !builder.sending);
    redraw(this.#words, [headline, detail, seat], () => [
      seat !== null && marbleIcon(seat, this.rules.shape.teams),
      el("div", "", el("strong", "", headline), detail && el("p", "muted small", detail)),
    ]);
    redraw(this.#buttons, [isBuilding, builder.canStop, action?.outerHTML], () =>
      isBuilding ? buildingButtons(builder) : [action],
    );
  }
}
