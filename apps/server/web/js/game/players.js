// A card for each seat: who holds it, how far they are, and their clock. Partners' are grouped.

/** @import { TeamState } from "../protocol.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Session } from "./session.js" */

import { colourClass, colourName, marbleIcon } from "../board/marble.js";
import { progressBar } from "../ui/controls.js";
import { classes, el, redraw } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { levelIn } from "../ui/levels.js";
import { clockFace, factLine } from "../words/phrases.js";
import { say } from "../words/say.js";
import { sitButton } from "./arranging.js";
import { departureOf, isOut } from "./entries.js";
import { isFree, isHome, playerName } from "./sides.js";

export const TICK_MS = 250;
export const LOW_TIME_MS = 10_000;
/** On a phone. */
const SEATS_IN_A_ROW = 3;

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
 * A label ends with what tells seats apart, which a phone's chip would cut off. This keeps only
 * that much. Null where the label is a plain name.
 * @param {Session} session
 * @param {number} seat
 */
function shortLabel(session, seat) {
  const { kind, name } = session.seat(seat);
  const level = levelIn(session.game, seat);
  const claim = session.game.claims.find((claim) => claim.seat === seat);
  /** @param {Child[]} parts */
  function label(...parts) {
    return el("span", { class: "short-label", "aria-hidden": "true" }, ...parts);
  }
  if (claim) {
    return label(icon(kind === "open" ? "hourglass" : "computer"), el("bdi", "name", claim.name));
  }
  if (kind === "open") {
    return null;
  }
  const who = el("bdi", "name", level ? say("page-level-name", { level }) : name);
  // With several sets each, the cards below the name give the colours.
  if (!session.game.sets_each && session.nameOf(seat) !== name) {
    const mark = session.rules.capture ? say("name-seat-mark", { seat }) : colourName(seat);
    return label(who, el("span", "mark", mark));
  }
  return level ? label(icon("computer"), who) : null;
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function ratingTag({ game }, seat) {
  const shown = game.ratings?.[seat - 1];
  if (!shown) {
    return null;
  }
  const { rating, provisional } = shown;
  return el(
    "span",
    "rating muted small",
    provisional ? say("rating-provisional", { rating }) : String(rating),
  );
}

/**
 * Whom a seat's card is about, or with several sets each a team's heading.
 * @param {Session} session
 * @param {number} seat
 */
function who(session, seat) {
  const { game } = session;
  const name = isFree(game, seat) ? say("page-player-open") : playerName(game, seat);
  return el(
    "div",
    "who",
    el("bdi", { class: "name", title: name }, name),
    shortLabel(session, seat),
    ratingTag(session, seat),
    presence(session, seat),
  );
}

/**
 * What has become of a seat of a team, whose heading has the place.
 * @param {Session} session
 * @param {number} seat
 */
function fateInTeam({ game, past, shownBoard, shownIndex }, seat) {
  if (isOut(game, seat, shownIndex)) {
    return say("page-player-out");
  }
  const hasArrived = past ? shownBoard.scores[seat - 1] === 0 : isHome(game, seat);
  return hasArrived ? say("page-player-home") : null;
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function standing(session, seat) {
  const { game, past, rules, shownIndex } = session;
  const { place } = session.seat(seat);
  const departure = departureOf(game, seat, shownIndex);
  const score = session.shownBoard.scores[seat - 1];
  const facts = [];
  if (departure) {
    facts.push(departure === "resign" ? say("page-player-resigned") : say("page-player-timed-out"));
  }
  if (session.teams.length > 0) {
    const fate = !departure && fateInTeam(session, seat);
    if (fate) {
      facts.push(fate);
    }
  } else if (place && !past && !game.called_off) {
    facts.push(say("place", { place }));
  }
  if (rules.capture) {
    facts.push(say("card-taken", { count: score }));
  }
  if (facts.length > 0) {
    return el("span", "name", factLine(facts));
  }
  return el("span", "name distance", score > 0 && say("card-to-go", { distance: score }));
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
  const { game, mySeats, shownBoard, shownIndex } = session;
  const { place } = session.seat(seat);
  const hasLeft = isOut(game, seat, shownIndex);
  const hasClock = Boolean(game.clock) && !hasLeft && !place && !isHome(game, seat);
  const facts = [standing(session, seat), hasClock && clock];
  const sitHere = sitButton(session, seat);
  const states = classes(
    shownBoard.turn === seat && "to-move",
    mySeats.includes(seat) && "mine",
    hasLeft && "out",
  );
  return el(
    "li",
    classes("card player", colourClass(seat), states),
    marbleIcon(seat, session.teams),
    game.sets_each ? el("div", "who", el("span", "name", colourName(seat))) : who(session, seat),
    el("div", "standing muted small", ...(sitHere ? [sitHere] : facts)),
    // Without its marbles, a seat that is out would seem to have no way left to go.
    !hasLeft && progress(session, seat),
  );
}

/**
 * @param {Session} session
 * @param {TeamState} team
 */
function teamStanding({ game, past, shownBoard }, { seats, place, to_go }) {
  if (place && !past && !game.called_off) {
    return el("b", "total", say("place", { place }));
  }
  const distance = past ? seats.reduce((sum, seat) => sum + shownBoard.scores[seat - 1], 0) : to_go;
  return distance > 0 && el("span", "total muted", say("card-to-go", { distance }));
}

/**
 * @param {Session} session
 * @param {TeamState} team
 * @param {HTMLElement[]} clocks By seat.
 */
function teamCards(session, team, clocks) {
  const { label, seats } = team;
  const title = session.game.sets_each ? who(session, seats[0]) : el("strong", "name", label);
  const cards = seats.map((seat) => playerCard(session, seat, clocks[seat - 1]));
  return el(
    "li",
    "team",
    el("div", "team-heading", title, teamStanding(session, team)),
    el("ol", { class: "team-seats", "aria-label": label }, ...cards),
  );
}

/**
 * @param {Session} session
 * @param {HTMLElement[]} clocks By seat.
 */
function cardsOf(session, clocks) {
  if (session.teams.length > 0) {
    return session.teams.map((team) => teamCards(session, team, clocks));
  }
  return clocks.map((clock, index) => playerCard(session, index + 1, clock));
}

/**
 * @param {Session} session
 * @param {number} seat
 * @param {HTMLElement} clock
 */
export function drawClock(session, seat, clock) {
  const reading = session.clocks.read(seat);
  if (!reading) {
    return;
  }
  const { left, state } = reading;
  const isLow = state === "running" && left < LOW_TIME_MS;
  const face = clockFace(left);
  clock.className = classes("clock", state, isLow && "low");
  redraw(clock, face, () => [face]);
}

/** @param {Session} session */
export function playersPanel(session) {
  const count = session.game.seats.length;
  const isCrowded = count > SEATS_IN_A_ROW;
  const list = el("ol", {
    class: classes("players", isCrowded && "crowded", count > 2 * SEATS_IN_A_ROW && "overflowing"),
    "aria-label": say("option-players"),
    "data-seats": count,
    "data-teams": session.teams.length || null,
    // A long list scrolls, which the keyboard can do only where it has the focus.
    tabindex: isCrowded && 0,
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
    const { game, teams, mySeats, allowed, shownBoard, shownIndex } = session;
    const facts = [game.seats, game.labels, teams, mySeats, allowed.sit, shownBoard, shownIndex];
    redraw(list, facts, () => cardsOf(session, clocks));
    drawClocks();
  });
  return list;
}
