// A board to play on: wood, marks, marbles and the move being built.

/** @import { Board, ChoiceInfo, PublishedRules } from "../protocol.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Turn } from "./move-builder.js" */

import { api } from "../net/api.js";
import { el, fill, svg } from "../ui/dom.js";
import { showFailure } from "../ui/feedback.js";
import { commaList } from "../words/phrases.js";
import { say } from "../words/say.js";
import { disc, drawing, ladder, placed, sheet, trail, wood } from "./artwork.js";
import { BoardInput } from "./board-input.js";
import { pathOf, turnedLayout } from "./geometry.js";
import { colourClass, colourName, teamOf } from "./marble.js";
import { MoveBuilder } from "./move-builder.js";
import { Pieces } from "./pieces.js";

/**
 * @typedef {object} Trail
 * @property {string} move
 * @property {string} kind Its class.
 */

/**
 * @typedef {object} Scene
 * @property {Board} board
 * @property {string[]} arrivals The moves to animate if the position has changed.
 * @property {Trail[]} trails
 * @property {Turn["play"] | null} play Set if the player may move.
 * @property {string[]} [goals]
 * @property {string[][]} [drawings] The two holes of each arrow or ring.
 * @property {string[]} [ladder] The holes of a chain that the coach's reason speaks of.
 */

const RADIUS = { destination: 12, pointedDestination: 16, goal: 22, straggler: 24, picked: 25 };
const CROSS = "M-8-8 8 8M8-8-8 8";

export class LiveBoard {
  #underMarbles = svg("g");
  #overMarbles = svg("g");
  /** @type {Scene | null} */
  #scene = null;
  /**
   * The hole under the pointer or the keyboard's focus.
   * @type {string | undefined}
   */
  #pointed;

  /**
   * @param {PublishedRules} rules
   * @param {number} seat The one at the bottom.
   * @param {() => void} onBuild Called when the move in the making changes.
   */
  constructor(rules, seat, onBuild) {
    const { shape } = rules;
    this.rules = rules;
    this.layout = turnedLayout(rules.seats[seat - 1].turn);
    this.pieces = new Pieces(this.layout, shape.teams);
    this.builder = new MoveBuilder({
      onChange: () => {
        this.#draw();
        onBuild();
      },
      onFailure: showFailure,
    });
    this.input = new BoardInput(shape, this.layout, this.builder, {
      onPoint: (hole) => this.#pointAt(hole),
      onDrag: (point) => this.#dragTo(point),
    });
    this.element = el(
      "div",
      "board",
      sheet(shape, { "aria-hidden": "true" }, ...wood(shape, rules.seats, this.layout)),
      sheet(
        shape,
        { class: "moving", "aria-hidden": "true" },
        this.#underMarbles,
        this.pieces.element,
        this.#overMarbles,
      ),
      this.input.element,
    );
  }

  /** @param {Scene} scene */
  show(scene) {
    const { board } = scene;
    const isNewPosition = board.position !== this.#scene?.board.position;
    const mayMove = scene.play !== null;
    const couldMove = this.builder.turn !== null;
    if (isNewPosition || !mayMove) {
      this.input.drag.cancel();
    }
    if (isNewPosition) {
      this.pieces.show(board.position, scene.arrivals.map(pathOf));
    }
    if (isNewPosition || mayMove !== couldMove) {
      this.builder.begin(mayMove ? this.#turnAt(board) : null);
    }
    this.#scene = scene;
    this.#draw();
  }

  /**
   * @param {Board} board
   * @returns {Turn}
   */
  #turnAt(board) {
    return {
      board,
      choices: (path) => api.choices(this.rules.rules, board.position, path),
      // A turn outlasts scenes of the same position, so its move goes to the newest one.
      play: async (move) => this.#scene?.play?.(move),
    };
  }

  /** @param {string | undefined} hole */
  #pointAt(hole) {
    if (hole === this.#pointed) {
      return;
    }
    this.#pointed = hole;
    this.#drawMarks();
  }

  /** @param {Point | null} point */
  #dragTo(point) {
    this.pieces.drag(point);
    this.element.classList.toggle("dragging", point !== null);
  }

  /** The marbles to warn of, apart from the one in hand. */
  get #stragglers() {
    const stragglers = this.builder.turn?.board.stragglers ?? [];
    return stragglers.filter((hole) => hole !== this.builder.path[0]);
  }

  #draw() {
    const { builder } = this;
    this.pieces.carry(builder.path);
    this.element.classList.toggle("building", builder.path.length > 0);
    this.#drawMarks();
    for (const [hole, button] of this.input.holes) {
      const isOccupied = this.pieces.ownerAt(hole) !== undefined;
      const isDestination = builder.choiceTo(hole) !== undefined;
      button.setAttribute("aria-label", this.#describe(hole));
      button.classList.toggle("occupied", isOccupied);
      button.classList.toggle("choosable", isDestination || builder.movable.includes(hole));
    }
  }

  #drawMarks() {
    if (!this.#scene) {
      return;
    }
    const { board, trails, goals = [], drawings = [] } = this.#scene;
    const colour = colourClass(board.turn ?? 1);
    const pointedChoice = this.builder.choiceTo(this.#pointed);
    fill(
      this.#underMarbles,
      ...this.#discs("goal", goals, RADIUS.goal),
      ...this.builder.destinations.map((choice) => this.#destinationMark(choice, colour)),
    );
    fill(
      this.#overMarbles,
      this.#ladder(this.#scene.ladder ?? []),
      ...trails.map(({ move, kind }) => this.#trail(kind, pathOf(move))),
      ...drawings.map(([from, to]) => drawing(this.layout(from), this.layout(to))),
      pointedChoice && this.#trail(`preview ${colour}`, pointedChoice.path),
      this.#trail(`chain ${colour}`, this.builder.path),
      ...this.#discs("straggler", this.#stragglers, RADIUS.straggler),
      ...this.#discs("picked", this.#ringedHoles(), RADIUS.picked),
      ...this.#crosses(pointedChoice?.captures ?? this.builder.captures),
    );
  }

  /**
   * @param {string} kind
   * @param {string[]} holes
   * @param {number} radius
   */
  #discs(kind, holes, radius) {
    return holes.map((hole) => disc(kind, this.layout(hole), radius));
  }

  /**
   * @param {ChoiceInfo} choice
   * @param {string} colour
   */
  #destinationMark(choice, colour) {
    const kind = choice.can_stop ? "destination" : "destination passing";
    const radius = choice.to === this.#pointed ? RADIUS.pointedDestination : RADIUS.destination;
    return disc(`${kind} ${colour}`, this.layout(choice.to), radius);
  }

  /**
   * @param {string} kind
   * @param {string[]} path
   */
  #trail(kind, path) {
    return path.length > 1 ? trail(kind, path.map(this.layout)) : null;
  }

  /** @param {string[]} path */
  #ladder(path) {
    return path.length > 1 ? ladder(path.map(this.layout)) : null;
  }

  /** The marble that a click would pick up, and the one in hand. */
  #ringedHoles() {
    const { movable, path, tip } = this.builder;
    const pointed = this.#pointed;
    const holes = [];
    if (pointed && pointed !== path[0] && movable.includes(pointed)) {
      holes.push(pointed);
    }
    if (tip) {
      holes.push(tip);
    }
    return holes;
  }

  /** @param {string[]} captures */
  #crosses(captures) {
    return captures
      .filter((hole) => hole !== this.builder.tip)
      .map((hole) => placed(svg("path", { class: "taken", d: CROSS }), this.layout(hole)));
  }

  /**
   * What a screen reader says of a hole.
   * @param {string} hole
   */
  #describe(hole) {
    const { builder } = this;
    const facts = [hole];
    const owner = this.pieces.ownerAt(hole);
    if (owner) {
      facts.push(say("app-hole-marble", { colour: colourName(owner) }));
    } else {
      facts.push(say("app-hole-empty"));
    }
    const team = owner && teamOf(owner, this.rules.shape.teams);
    if (team) {
      facts.push(team.label);
    }
    if (hole === builder.tip) {
      facts.push(say("page-hole-selected"));
    } else if (builder.movable.includes(hole)) {
      facts.push(say("page-hole-movable"));
    }
    const choice = builder.choiceTo(hole);
    if (choice) {
      facts.push(say("page-hole-reached", { path: choice.path.join(" ") }));
      if (choice.captures.length > 0) {
        facts.push(say("page-hole-takes", { count: choice.captures.length }));
      }
    }
    if (this.#scene?.goals?.includes(hole)) {
      facts.push(say("app-hole-goal"));
    }
    if (this.#stragglers.includes(hole)) {
      facts.push(say("page-hole-straggler"));
    }
    return commaList(facts);
  }
}
