// Choosing among the tables that people ask for by name, each with its picture.

/** @import { NamedTableInfo } from "../protocol.js" */

import { boardPicture, USUAL_SHAPE } from "../board/artwork.js";
import { centreOf, piecesOf, pointList, UPRIGHT } from "../board/geometry.js";
import { colourClass } from "../board/marble.js";
import { el, redraw, svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words/say.js";

/** How far a line between partners reaches towards their marbles, from the middle of the board. */
const BOND_REACH = 0.62;

/**
 * Lines that join each team's seats, since a picture this small hides the marbles' marks.
 * @param {NamedTableInfo} table
 */
function bonds({ start, shape }) {
  const pieces = [...piecesOf(start)];
  /** @param {number} seat */
  function endAt(seat) {
    const own = pieces.filter(([, owner]) => Number(owner) === seat);
    const { x, y } = centreOf(own.map(([hole]) => UPRIGHT(hole)));
    return { x: x * BOND_REACH, y: y * BOND_REACH };
  }
  const lines = shape.teams.map(({ seats }) =>
    svg("polygon", { class: `bond ${colourClass(seats[0])}`, points: pointList(seats.map(endAt)) }),
  );
  return svg("g", "", ...lines);
}

/**
 * How many people play, which is all that tells partners from several sets each.
 * @param {NamedTableInfo} table
 */
function headcount({ shape, sets_each }) {
  const { teams } = shape;
  const count = sets_each ? teams.length : teams.flatMap(({ seats }) => seats).length;
  const attributes = { class: "headcount", "aria-hidden": "true" };
  return count > 0 && el("span", attributes, icon("person"), String(count));
}

/**
 * @param {NamedTableInfo} table
 * @param {(name: string) => unknown} onChoose
 */
function tile({ name, label, description }, onChoose) {
  const radio = el("input", {
    type: "radio",
    name: "table",
    value: name,
    title: description,
    onchange: () => onChoose(name),
  });
  const picture = el("span", "table-picture");
  const element = el("label", "table-tile", radio, picture, el("span", "table-name", label));
  return { element, radio, picture };
}

export class TablePicker {
  #description = el("p", "muted");
  #tiles;

  /**
   * The radio buttons are made once, so that the arrow keys keep their place among them.
   * @param {NamedTableInfo[]} tables
   * @param {(name: string) => unknown} onChoose
   */
  constructor(tables, onChoose) {
    this.#tiles = tables.map((table) => tile(table, onChoose));
    const group = el(
      "div",
      { class: "table-tiles", role: "radiogroup", "aria-label": say("page-setup-kind") },
      ...this.#tiles.map(({ element }) => element),
    );
    this.element = el("div", "stack", group, this.#description);
  }

  /** @param {NamedTableInfo[]} tables */
  show(tables) {
    for (const [index, table] of tables.entries()) {
      const { radio, picture } = this.#tiles[index];
      radio.checked = table.current;
      picture.classList.toggle("smaller", table.shape.point_rows < USUAL_SHAPE.point_rows);
      redraw(picture, [table.start, table.shape], () => [
        boardPicture(table.start, table, bonds(table)),
        headcount(table),
      ]);
      if (table.current) {
        this.#description.textContent = table.description;
      }
    }
  }
}
