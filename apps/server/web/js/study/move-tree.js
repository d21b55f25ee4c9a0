// A study's moves as running text, with each variation indented under the move that it replaces.

/** @import { StudyRow, StudySpot } from "../protocol.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { StudySession } from "./session.js" */

import { colourClass } from "../board/marble.js";
import { lineForm, repeatingButton } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { showFailure } from "../ui/feedback.js";
import { say } from "../words/say.js";

const LONGEST_TYPED_MOVE = 300;
/** A browser lays out only the paragraphs in sight, so a long line is cut into several. */
const MOVES_A_PARAGRAPH = 100;

/** @type {Record<string, (spot: StudySpot) => string | null | undefined>} */
const PLACE_BY_KEY = {
  ArrowLeft: (spot) => spot.previous,
  ArrowRight: (spot) => spot.next,
  ArrowUp: (spot) => alternative(spot, -1),
  ArrowDown: (spot) => alternative(spot, 1),
  Home: () => "0",
  End: (spot) => spot.last,
};

/**
 * @param {StudySpot} spot
 * @param {number} step
 */
function alternative({ alternatives, place }, step) {
  return alternatives.at((alternatives.indexOf(place) + step) % alternatives.length);
}

/** @param {StudyRow} row */
function moveButton({ place, round, begins_round, is_break, seat, text }) {
  const number = begins_round ? `${round}.` : is_break && `${round}…`;
  const attributes = { type: "button", class: colourClass(seat), "data-place": place };
  return el("button", attributes, number && el("span", "number", number), text);
}

/** @param {StudyRow[]} rows */
function paragraphs(rows) {
  const all = [];
  let paragraph = el("p");
  for (const row of rows) {
    if (row.is_break || paragraph.childNodes.length >= MOVES_A_PARAGRAPH) {
      paragraph = el("p", row.depth > 0 ? "variation" : "");
      paragraph.style.setProperty("--depth", String(row.depth));
      all.push(paragraph);
    }
    paragraph.append(moveButton(row));
    if (row.comment) {
      paragraph.append(el("bdi", "comment", row.comment));
    }
  }
  return all;
}

/** @param {StudySession} session */
function moveTree(session) {
  const tree = el("div", "move-tree scrolling");
  /** @param {Event} event */
  function goToPressed({ target }) {
    const button = target instanceof Element ? target.closest("[data-place]") : null;
    session.go(() => button?.getAttribute("data-place")).catch(showFailure);
  }
  tree.addEventListener("click", goToPressed);
  // A press that leaves the comment saves it, and the list is drawn anew before the click ends.
  tree.addEventListener("mousedown", (event) => {
    if (document.activeElement?.closest(".study-notes")) {
      goToPressed(event);
    }
  });
  /** @type {string | undefined} */
  let drawn;
  session.watch(() => {
    const { record, rows } = session.study;
    if (record !== drawn) {
      drawn = record;
      const help = el("p", "muted small", say("page-study-help"));
      tree.replaceChildren(...(rows.length > 0 ? paragraphs(rows) : [help]));
    }
    tree.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const shown = tree.querySelector(`[data-place="${session.spot.place}"]`);
    shown?.setAttribute("aria-current", "step");
    requestAnimationFrame(() => {
      const below = (shown ?? tree).getBoundingClientRect().top - tree.getBoundingClientRect().top;
      tree.scrollTop = shown ? tree.scrollTop + below - tree.clientHeight / 2 : 0;
    });
  });
  return tree;
}

/** @param {StudySession} session */
export function stepButtons(session) {
  /** @type {(label: string, icon: IconName, key: string) => HTMLElement} */
  const step = (label, icon, key) =>
    repeatingButton(label, () => session.go(PLACE_BY_KEY[key]), {
      kind: "quiet small",
      icon,
      iconOnly: true,
    });
  return el(
    "div",
    "replay",
    step(say("page-moves-first"), "first", "Home"),
    step(say("app-previous-move"), "previous", "ArrowLeft"),
    step(say("app-next-move"), "next", "ArrowRight"),
    step(say("page-moves-latest"), "last", "End"),
  );
}

/**
 * The arrow keys go through the moves, unless a field or the board has a use for them.
 * @param {StudySession} session
 * @param {KeyboardEvent} event
 */
function stepByKey(session, event) {
  const choose = PLACE_BY_KEY[event.key];
  const isTaken = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (choose && !isTaken && !event.defaultPrevented && !event.altKey && !event.metaKey) {
    event.preventDefault();
    session.go(choose).catch(showFailure);
  }
}

/** @param {StudySession} session */
export function movesPanel(session) {
  const { signal } = session;
  document.addEventListener("keydown", (event) => stepByKey(session, event), { signal });
  const typed = lineForm({
    label: say("desktop-type-move"),
    action: say("page-moves-play"),
    maxlength: LONGEST_TYPED_MOVE,
    onSend: (move) => session.play([move]),
  });
  const title = say("app-moves");
  const heading = el("div", "panel-heading", el("h2", "", title));
  return el(
    "section",
    { class: "card panel moves", "aria-label": title },
    heading,
    moveTree(session),
    typed,
  );
}
