// The parts of the server's pages that are neither lists nor buttons.

/** @import { PortalBoard, PortalGrid, PortalLine, PortalStage } from "../protocol.js" */
/** @import { Child } from "../ui/dom.js" */

import { isLoopback } from "../address.js";
import { boardPicture } from "../board/artwork.js";
import { marbleIcons } from "../board/marble.js";
import { address } from "../net/request.js";
import { gameLink } from "../net/start-game.js";
import { copyBox } from "../ui/copy-box.js";
import { classes, el } from "../ui/dom.js";
import { language, say } from "../words/say.js";
import { pressable } from "./pressable.js";

/** @param {string} time In RFC 3339. */
export function moment(time) {
  const words = new Date(time).toLocaleString(language(), {
    dateStyle: "full",
    timeStyle: "short",
  });
  return el("time", { class: "moment", datetime: time }, words);
}

/** @param {string} path Of the page that the code leads to. */
export function invitationCode(path) {
  const link = address(`#/${path}`);
  const src = address(`api/qr?${new URLSearchParams({ link })}`);
  return el(
    "div",
    "invitation-code",
    el("img", { src, alt: say("tournament-qr-code"), width: 176, height: 176 }),
    el(
      "div",
      "stack",
      copyBox(say("page-invite-link"), link),
      isLoopback() && el("p", "muted small", say("page-invite-loopback")),
    ),
  );
}

/** @param {PortalBoard} board */
function wallBoard({ game, position, shape, names, status }) {
  const players = names.map((name, side) =>
    el(
      "span",
      "who",
      marbleIcons(shape.teams[side]?.seats ?? [side + 1], shape.teams),
      el("bdi", "", name),
    ),
  );
  const caption = el("div", "caption", ...players);
  return el(
    "a",
    { href: gameLink(game), name: game },
    boardPicture(position, { shape }),
    caption,
    el("span", "muted", status),
  );
}

/** @param {PortalBoard[]} boards */
export function boardWall(boards) {
  return el("div", `board-wall of-${boards.length}`, ...boards.map(wallBoard));
}

/**
 * For what may be wider than the screen. The keyboard can scroll it.
 * @param {string} label
 * @param {Child} content
 */
function scroller(label, content) {
  return el(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": label, name: label },
    content,
  );
}

/** @param {PortalLine} line */
function gridLine({ cells: [rank, name, ...figures], is_marked }) {
  const others = figures.map((figure) => el("td", "", figure));
  return el(
    "tr",
    is_marked ? "marked" : "",
    el("td", "", rank),
    el("th", { scope: "row" }, el("bdi", "", name)),
    ...others,
  );
}

/**
 * @param {PortalGrid} grid
 * @param {string} label
 */
export function gridTable({ columns, lines }, label) {
  const headings = el("tr", "", ...columns.map((column) => el("th", { scope: "col" }, column)));
  return scroller(
    label,
    el("table", "grid", el("thead", "", headings), el("tbody", "", ...lines.map(gridLine))),
  );
}

/** @param {PortalLine} line */
function contender({ cells: [name, score], is_marked, target }) {
  const attributes = { class: classes("contender", is_marked && "marked"), name };
  return pressable(target, attributes, () => {}, el("bdi", "", name), el("span", "", score));
}

/** @param {PortalStage} stage */
function bracketStage({ heading, matches }) {
  const drawn = matches.map((lines) => el("li", "", el("div", "match", ...lines.map(contender))));
  return el("div", "bracket-stage", el("h3", "", heading), el("ol", "", ...drawn));
}

/**
 * @param {PortalStage[]} stages
 * @param {string} label
 */
export function bracketChart(stages, label) {
  return scroller(label, el("div", "bracket", ...stages.map(bracketStage)));
}
