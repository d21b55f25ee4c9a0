// A card for each seat: who holds it, how far they are, and their clock.

/** @import { Session } from "./session.js" */

import { colourClass, marbleIcon } from "../board/marble.js";
import { button, field, progressBar } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { classes, el, redraw } from "../ui/dom.js";
import { levelMenu } from "../ui/level-menu.js";
import { clockFace, factLine } from "../words/phrases.js";
import { say } from "../words/say.js";

const TICK_MS = 250;
const LOW_TIME_MS = 10_000;
/** On a phone. */
const SEATS_IN_A_ROW = 3;

/**
 * @param {Session} session
 * @param {number} seat
 */
function askToSeatComputer(session, seat) {
  const label = say("page-level");
  const menu = levelMenu(label, session.server);
  return ask({
    title: say("page-seat-computer-question", { name: session.nameOf(seat) }),
    body: [field(label, menu)],
    accept: say("page-seat-computer"),
    onAccept: () => session.command({ type: "seat_computer", seat, level: menu.value }),
  });
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function presence(session, seat) {
  const { kind, connected } = session.seat(seat);
  if (session.mySeats.includes(seat)) {
    return el("span", "tag", say("name-you"));
  }
  if (kind !== "person") {
    return null;
  }
  if (connected) {
    return el("span", "presence connected", say("page-player-here"));
  }
  return el("span", "presence", say("page-player-away"));
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function standing(session, seat) {
  const { place } = session.seat(seat);
  const score = session.shownBoard.scores[seat - 1];
  const facts = [];
  if (place && !session.past) {
    facts.push(say("page-player-place", { place }));
  }
  if (session.rules.capture) {
    facts.push(say("card-taken", { count: score }));
  } else if (score > 0) {
    facts.push(say("page-player-to-go", { count: score }));
  }
  return factLine(facts);
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function progress(session, seat) {
  const { scores } = session.shownBoard;
  const score = scores[seat - 1];
  if (session.rules.capture) {
    const allTaken = scores.reduce((sum, taken) => sum + taken);
    return progressBar(say("page-player-share"), score, allTaken);
  }
  const wholeWay = session.start.scores[seat - 1];
  return progressBar(say("page-player-progress"), wholeWay - score, wholeWay);
}

/**
 * @param {Session} session
 * @param {number} seat
 * @param {HTMLElement} clock
 */
function playerCard(session, seat, clock) {
  const { kind, name } = session.seat(seat);
  const shownName = kind === "open" ? say("page-player-open") : name;
  const isToMove = session.shownBoard.turn === seat;
  const card = el(
    "li",
    classes("card player", colourClass(seat), isToMove && "to-move"),
    marbleIcon(seat),
    el("div", "who", el("bdi", "name", shownName), presence(session, seat)),
    el("div", "standing muted small", el("span", "", standing(session, seat)), clock),
    progress(session, seat),
  );
  if (session.replaceableSeats.includes(seat)) {
    card.append(
      button(say("page-seat-computer"), () => askToSeatComputer(session, seat), { kind: "small" }),
    );
  }
  return card;
}

/**
 * @param {Session} session
 * @param {number} seat
 * @param {HTMLElement} clock
 */
function drawClock(session, seat, clock) {
  const { game } = session;
  const reported = session.seat(seat).time_left;
  if (typeof reported !== "number") {
    return;
  }
  const isRunning = game.clock_running && game.turn === seat;
  const spent = isRunning ? Date.now() - session.receivedAt : 0;
  const left = reported - spent;
  const isLow = isRunning && left < LOW_TIME_MS;
  const face = clockFace(left);
  clock.className = classes("clock", isRunning && "running", isLow && "low");
  redraw(clock, face, () => [face]);
}

/** @param {Session} session */
export function playersPanel(session) {
  const count = session.game.seats.length;
  const list = el("ol", {
    class: classes("players", count > SEATS_IN_A_ROW && "crowded"),
    "aria-label": say("option-players"),
    "data-seats": count,
  });
  const clocks = session.game.seats.map(() => el("span", { role: "timer" }));
  function drawClocks() {
    for (const [index, clock] of clocks.entries()) {
      drawClock(session, index + 1, clock);
    }
  }
  if (session.game.clock) {
    setInterval(drawClocks, TICK_MS);
  }
  session.watch(() => {
    const facts = [session.game.seats, session.shownBoard, session.replaceableSeats];
    redraw(list, facts, () => clocks.map((clock, index) => playerCard(session, index + 1, clock)));
    drawClocks();
  });
  return list;
}
