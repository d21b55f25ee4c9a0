// A board to play on: wood, marks, marbles and the move being built.

/** @import { Turn } from "./move-builder.js" */

import { api } from "../net/api.js";
import { el, fill, svg } from "../ui/dom.js";
import { showFailure } from "../ui/feedback.js";
import { counted } from "../words.js";
import { disc, placed, sheet, trail, wood } from "./artwork.js";
import { BoardInput } from "./board-input.js";
import { pathOf, turnedLayout } from "./geometry.js";
import { colourClass, colourName } from "./marble.js";
import { MoveBuilder } from "./move-builder.js";
import { Pieces } from "./pieces.js";

/**
 * @typedef {object} Scene
 * @property {Board} board
 * @property {string[]} arrivals The moves to animate if the position has changed.
 * @property {{ move: string, kind: string }[]} trails Each `kind` is a class.
 * @property {Turn["play"] | null} play Set if the player may move.
 * @property {string[]} [goals]
 */

export class LiveBoard {
  #under = svg("g");
  #over = svg("g");
  /** @type {Scene | null} */
  #scene = null;
  /** The hole under the pointer or the keyboard's focus. @type {string | undefined} */
  #pointed;

  /** @param {RulesInfo} rules @param {number} seat The one at the bottom. @param {() => void} onBuild */
  constructor(rules, seat, onBuild) {
    this.rules = rules;
    this.layout = turnedLayout(rules.seats[seat - 1].turn);
    this.pieces = new Pieces(this.layout);
    this.builder = new MoveBuilder(() => {
      this.#draw();
      onBuild();
    }, showFailure);
    this.input = new BoardInput(this.layout, this.builder, (hole) => {
      if (hole === this.#pointed) return;
      this.#pointed = hole;
      this.#drawMarks();
    });
    this.element = el(
      "div",
      "board",
      sheet({ "aria-hidden": "true" }, ...wood(rules.seats, this.layout)),
      sheet(
        { class: "moving", "aria-hidden": "true" },
        this.#under,
        this.pieces.element,
        this.#over,
      ),
      this.input.element,
    );
  }

  /** @param {Scene} scene */
  show(scene) {
    const { board, play } = scene;
    const changed = board.position !== this.#scene?.board.position;
    if (changed) this.pieces.show(board.position, scene.arrivals.map(pathOf));
    if (changed || Boolean(play) !== Boolean(this.builder.turn)) {
      // A turn outlasts scenes of the same position, so its move goes to the newest one.
      const playNow = async (/** @type {string} */ move) => this.#scene?.play?.(move);
      const choices = (/** @type {string[]} */ path) =>
        api.choices(this.rules.rules, board.position, path);
      this.builder.begin(play && { board, choices, play: playNow });
    }
    this.#scene = scene;
    this.#draw();
  }

  get #stragglers() {
    return (
      this.builder.turn?.board.stragglers.filter((hole) => hole !== this.builder.path[0]) ?? []
    );
  }

  #draw() {
    this.pieces.carry(this.builder.path);
    this.element.classList.toggle("building", this.builder.path.length > 0);
    this.#drawMarks();
    const { destinations, movable } = this.builder;
    for (const [hole, button] of this.input.holes) {
      const isDestination = destinations.some(({ to }) => to === hole);
      button.setAttribute("aria-label", this.#describe(hole));
      button.classList.toggle("occupied", Boolean(this.pieces.ownerAt(hole)));
      button.classList.toggle("choosable", isDestination || movable.includes(hole));
    }
  }

  #drawMarks() {
    if (!this.#scene) return;
    const { builder, layout } = this;
    const { board, trails, goals = [] } = this.#scene;
    const pointed = builder.destinations.find(({ to }) => to === this.#pointed);
    const mover = colourClass(board.turn ?? 1);
    const hovered = builder.movable.filter(
      (hole) => hole === this.#pointed && hole !== builder.path[0],
    );
    const trailOf = (/** @type {string} */ kind, /** @type {string[]} */ path) =>
      path.length > 1 && trail(kind, path.map(layout));
    fill(
      this.#under,
      ...goals.map((hole) => disc("goal", layout(hole), 22)),
      ...builder.destinations.map(({ to, can_stop }) =>
        disc(
          `destination ${mover} ${can_stop ? "" : "passing"}`,
          layout(to),
          to === pointed?.to ? 16 : 12,
        ),
      ),
    );
    fill(
      this.#over,
      ...trails.map(({ move, kind }) => trailOf(kind, pathOf(move))),
      pointed && trailOf(`preview ${mover}`, pointed.path),
      trailOf(`chain ${mover}`, builder.path),
      ...this.#stragglers.map((hole) => disc("straggler", layout(hole), 24)),
      ...[...hovered, ...builder.path.slice(-1)].map((hole) => disc("picked", layout(hole), 25)),
      ...(pointed ?? builder).captures
        .filter((hole) => hole !== builder.path.at(-1))
        .map((hole) =>
          placed(svg("path", { class: "taken", d: "M-8-8 8 8M8-8-8 8" }), layout(hole)),
        ),
    );
  }

  /** What a screen reader says of a hole. @param {string} hole */
  #describe(hole) {
    const { builder } = this;
    const owner = this.pieces.ownerAt(hole);
    const choice = builder.destinations.find(({ to }) => to === hole);
    const facts = [
      hole,
      owner ? `${colourName(owner)} marble` : "empty",
      hole === builder.path.at(-1) ? "selected" : builder.movable.includes(hole) && "can move",
      choice && `reached by ${choice.path.join(" ")}`,
      choice?.captures.length && `takes ${counted(choice.captures.length, "marble")}`,
      this.#scene?.goals?.includes(hole) && "goal",
      this.#stragglers.includes(hole) && "being left behind",
    ];
    return facts.filter(Boolean).join(", ");
  }
}
