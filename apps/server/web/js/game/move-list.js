// The moves so far, with controls to step through them.

/** @import { IconName } from "../ui/icons.js" */
/** @import { Session } from "./session.js" */

import { pathOf } from "../board/geometry.js";
import { marbleIcon } from "../board/marble.js";
import { button, guarded, lineForm } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { say } from "../words/say.js";
import { describeEntry, seatOfEntry } from "./entries.js";
import { isHome } from "./sides.js";

const LONGEST_TYPED_MOVE = 300;

/**
 * @param {Session} session
 * @param {number} index
 */
function row(session, index) {
  const number = session.game.rounds[index];
  const entry = session.game.moves[index];
  const words = describeEntry(session, index);
  const isMove = pathOf(entry).length > 0;
  const attributes = {
    type: "button",
    name: `entry-${index}`,
    title: isMove && words,
    onclick: guarded(() => session.lookAt(index + 1)),
  };
  const choice = el(
    "button",
    attributes,
    el("span", "number", String(number)),
    marbleIcon(seatOfEntry(session.game, index), session.teams),
    el("span", "", isMove ? entry : words),
  );
  return el("li", "", choice);
}

class MoveList {
  element = el("ol", { class: "move-list scrolling", "data-empty": say("page-moves-empty") });
  /** @type {string[]} */
  #listed = [];
  #labels = "";
  /** @type {Element | null | undefined} */
  #current;

  /** @param {Session} session */
  show(session) {
    const { moves, labels } = session.game;
    const rows = this.element.children;
    // Each row names its mover.
    if (JSON.stringify(labels) !== this.#labels) {
      this.#labels = JSON.stringify(labels);
      this.element.replaceChildren();
      this.#listed = [];
    }
    const firstChange = this.#listed.findIndex((move, index) => move !== moves[index]);
    const kept = firstChange < 0 ? rows.length : firstChange;
    while (rows.length > kept) {
      this.element.lastChild?.remove();
    }
    for (let index = kept; index < moves.length; index += 1) {
      this.element.append(row(session, index));
    }
    this.#listed = moves;
    this.#mark(rows[session.shownIndex - 1]?.firstElementChild);
  }

  /** @param {Element | null | undefined} shown */
  #mark(shown) {
    if (shown === this.#current) {
      return;
    }
    this.#current?.removeAttribute("aria-current");
    shown?.setAttribute("aria-current", "step");
    this.#current = shown;
    requestAnimationFrame(() => this.#scrollToCurrent());
  }

  #scrollToCurrent() {
    if (this.#current instanceof HTMLElement) {
      this.element.scrollTop = this.#current.offsetTop - this.element.clientHeight / 2;
    }
  }
}

/**
 * @param {string} label
 * @param {IconName} icon
 * @param {() => unknown} action
 */
function replayButton(label, icon, action) {
  return button(label, action, { kind: "quiet small", icon, iconOnly: true });
}

/** @param {Session} session */
function replayButtons(session) {
  return el(
    "div",
    "replay",
    replayButton(say("page-moves-first"), "first", () => session.lookAt(0)),
    replayButton(say("app-previous-move"), "previous", () =>
      session.lookAt(Math.max(0, session.shownIndex - 1)),
    ),
    replayButton(say("app-next-move"), "next", () => session.lookAt(session.shownIndex + 1)),
    replayButton(say("page-moves-latest"), "last", () => session.lookAtLatest()),
  );
}

/**
 * The small board has no j4.
 * @param {Session} session
 */
function exampleMove({ rules }) {
  return rules.shape.point_rows === 4 ? "j4-k5" : "k5-l6";
}

/** @param {Session} session */
export function moveListPanel(session) {
  const list = new MoveList();
  const typed = lineForm({
    label: say("page-moves-type", { example: exampleMove(session) }),
    action: say("page-moves-play"),
    maxlength: LONGEST_TYPED_MOVE,
    onSend: (move) => session.play(move),
  });
  session.watch(() => {
    list.show(session);
    typed.hidden = session.mySeatsInPlay.every((seat) => isHome(session.game, seat));
  });
  const title = say("app-moves");
  const heading = el("div", "panel-heading", el("h2", "", title), replayButtons(session));
  return el(
    "section",
    { class: "card panel moves", "aria-label": title },
    heading,
    list.element,
    typed,
  );
}
