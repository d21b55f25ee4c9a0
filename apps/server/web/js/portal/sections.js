// Draws the parts of the server's pages about people.

/** @import { PortalButton, PortalRow, PortalSection } from "../protocol.js" */

import { classes, el } from "../ui/dom.js";
import { ratingGraph } from "../ui/rating-graph.js";
import { boardWall, bracketChart, gridTable, invitationCode, moment } from "./figures.js";
import { pressable } from "./pressable.js";

/**
 * @param {PortalButton[]} buttons
 * @param {() => unknown} onDone
 * @param {string} [kind] Classes.
 */
function buttonRow(buttons, onDone, kind) {
  /** @param {PortalButton} button */
  function draw({ label, is_marked, target }) {
    const attributes = { class: classes("button", kind, is_marked && "primary"), name: label };
    return pressable(target, attributes, onDone, label);
  }
  return buttons.length > 0 && el("div", "row", ...buttons.map(draw));
}

/** @param {PortalRow} row */
function wordsOf({ title, detail }) {
  return el(
    "span",
    "tile-text",
    el("strong", "", el("bdi", "", title)),
    detail && el("span", "muted small", detail),
  );
}

/**
 * @param {PortalRow[]} rows
 * @param {() => unknown} onDone
 */
export function tiles(rows, onDone) {
  /** @param {PortalRow} row */
  function tile(row) {
    const attributes = { class: classes("card tile", row.is_marked && "marked"), name: row.title };
    return pressable(row.target, attributes, onDone, wordsOf(row));
  }
  return el("div", "choices", ...rows.map(tile));
}

/**
 * @param {PortalRow} row
 * @param {() => unknown} onDone
 */
function entry(row, onDone) {
  const { lead, title, value, is_marked, target, buttons } = row;
  const content = [
    lead && el("span", "rank", lead),
    wordsOf(row),
    value && el("span", "value", value),
  ];
  const gist = pressable(target, { class: "gist", name: title }, onDone, ...content);
  return el("li", is_marked ? "marked" : "", gist, buttonRow(buttons, onDone, "small"));
}

/**
 * @param {PortalSection} section
 * @param {() => unknown} onDone Called after any request that it makes.
 */
export function portalSection(section, onDone) {
  const { heading, note, time, buttons, invitation, boards, grid, bracket, graph, rows, is_tiled } =
    section;
  const list = () => el("ol", "entries", ...rows.map((row) => entry(row, onDone)));
  return el(
    "section",
    { class: "card stack", "aria-label": heading || null },
    heading && el("h2", "", heading),
    note && el("p", "muted", note),
    time && moment(time),
    buttonRow(buttons, onDone),
    invitation && invitationCode(invitation),
    boards.length > 0 && boardWall(boards),
    grid && gridTable(grid, heading),
    bracket.length > 0 && bracketChart(bracket, heading),
    graph.length > 1 && ratingGraph(graph),
    rows.length > 0 && (is_tiled ? tiles(rows, onDone) : list()),
  );
}
