// The moves so far, with controls to step through them.

/** @import { IconName } from "../ui/icons.js" */
/** @import { Session } from "./session.js" */

import { pathOf } from "../board/geometry.js";
import { marbleIcon } from "../board/marble.js";
import { button, guarded, lineForm } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { describeEntry } from "./table-stage.js";

/** @param {Session} session @param {number} index */
function row(session, index) {
  const move = session.game.moves[index];
  const words = describeEntry(session, index);
  const content = [
    el("span", "number", String(index + 1)),
    marbleIcon(move.split(":")[1] ?? session.game.movers[index]),
    el("span", "", pathOf(move).length > 0 ? move : words),
  ];
  const attributes = {
    type: "button",
    "aria-label": `${index + 1}. ${words}`,
    onclick: guarded(() => session.lookAt(index + 1)),
  };
  return el("li", "", el("button", attributes, ...content));
}

/** @param {Session} session */
function replayButtons(session) {
  /** @type {[string, IconName, () => number][]} */
  const jumps = [
    ["First position", "first", () => 0],
    ["Previous move", "previous", () => Math.max(0, session.shownIndex - 1)],
    ["Next move", "next", () => session.shownIndex + 1],
    ["Latest position", "last", () => Infinity],
  ];
  return jumps.map(([label, icon, index]) =>
    button(label, () => session.lookAt(index()), { kind: "quiet small", icon, iconOnly: true }),
  );
}

/** @param {Session} session */
export function moveListPanel(session) {
  const list = el("ol", { class: "move-list scrolling", "data-empty": "No moves yet." });
  const typed = lineForm({
    label: "Type a move, like j4-k5",
    action: "Play move",
    maxlength: 300,
    onSend: (move) => session.play(move),
  });
  /** @type {string[]} */
  let listedMoves = [];
  /** @type {Element | null | undefined} */
  let current;
  const heading = el(
    "div",
    "panel-heading",
    el("h2", "", "Moves"),
    el("div", "replay", ...replayButtons(session)),
  );
  const reveal = () => {
    if (current instanceof HTMLElement) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  };
  session.watch(() => {
    const { moves } = session.game;
    const firstChange = listedMoves.findIndex((move, index) => move !== moves[index]);
    while (firstChange >= 0 && list.children.length > firstChange) list.lastChild?.remove();
    while (list.children.length < moves.length) list.append(row(session, list.children.length));
    listedMoves = moves;
    typed.hidden = !session.isPlaying;
    const shown = list.children[session.shownIndex - 1]?.firstElementChild;
    if (shown === current) return;
    current?.removeAttribute("aria-current");
    current = shown;
    current?.setAttribute("aria-current", "step");
    requestAnimationFrame(reveal);
  });
  return el("section", { class: "card panel moves", "aria-label": "Moves" }, heading, list, typed);
}
