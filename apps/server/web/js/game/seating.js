// Giving a seat up, giving it to the computer, and taking it back.

/** @import { Session } from "./session.js" */

import { marbleName } from "../board/marble.js";
import { button, field, select } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { standInMenu } from "../ui/levels.js";
import { andList, factLine } from "../words/phrases.js";
import { say } from "../words/say.js";
import { noticeCard } from "./notice.js";
import { askWhile } from "./questions.js";
import { onePerPlayer, playerName } from "./sides.js";

/** @param {Session} session */
export function askToLeave(session) {
  const count = onePerPlayer(session.game, session.mySeats).length;
  return askWhile(session, () => session.may("leave"), {
    title: say("page-leave-question", { count }),
    body: [el("p", "muted", say("page-leave-help", { count }))],
    accept: say("control-leave"),
    decline: say("page-leave-decline"),
    onAccept: () => session.command({ type: "leave" }),
  });
}

/** @param {Session} session */
export function askToCancel(session) {
  return askWhile(session, () => session.may("cancel"), {
    title: say("page-cancel-question"),
    body: [el("p", "muted", say("page-cancel-help"))],
    accept: say("control-cancel-game"),
    decline: say("page-cancel-decline"),
    onAccept: () => session.command({ type: "cancel" }),
  });
}

/**
 * @param {Session} session
 * @param {number[]} seats
 */
function seatComputerTitle(session, seats) {
  if (seats.length > 1) {
    return say("page-seat-computer-which");
  }
  if (session.seat(seats[0]).kind === "open") {
    return say("page-seat-computer-empty");
  }
  return say("page-seat-computer-question", { name: playerName(session.game, seats[0]) });
}

/**
 * A choice between seats, whose value is a seat's number. The first is chosen.
 * @param {Session} session
 * @param {string} label
 * @param {number[]} seats
 */
function seatMenu({ game, teams }, label, seats) {
  const choices = seats.map((seat) => {
    const name = playerName(game, seat);
    const label = teams.length > 0 ? factLine([name, marbleName(seat, teams)]) : name;
    return { value: String(seat), label };
  });
  return select(label, choices, String(seats[0]));
}

/**
 * @param {Session} session
 * @param {number[]} seats Those to choose from.
 */
function askToSeatComputer(session, seats) {
  const seatLabel = say("page-seat");
  const levelLabel = say("page-level");
  const which = seatMenu(session, seatLabel, seats);
  const level = standInMenu(levelLabel);
  const isHeld = seats.some((seat) => session.seat(seat).kind === "person");
  return askWhile(session, () => session.allowed.replace.includes(Number(which.value)), {
    title: seatComputerTitle(session, seats),
    body: [
      isHeld && el("p", "muted", say("page-seat-computer-help")),
      seats.length > 1 && field(seatLabel, which),
      field(levelLabel, level),
    ],
    accept: say("page-seat-computer"),
    onAccept: () =>
      session.command({ type: "seat_computer", seat: Number(which.value), level: level.value }),
  });
}

/**
 * @param {Session} session
 * @param {string} kind
 */
function replaceable(session, kind) {
  const seats = session.allowed.replace.filter((seat) => session.seat(seat).kind === kind);
  return onePerPlayer(session.game, seats);
}

/**
 * Null unless I may give the computer a seat of this kind.
 * @param {Session} session
 * @param {"open" | "person"} kind
 */
export function seatComputerButton(session, kind) {
  if (replaceable(session, kind).length === 0) {
    return null;
  }
  const action = () => askToSeatComputer(session, replaceable(session, kind));
  return button(say("page-seat-computer"), action);
}

/**
 * For players who have kept the table waiting for so long that I may replace them.
 * @param {Session} session
 */
export function absenceCard(session) {
  const names = replaceable(session, "person").map((seat) => playerName(session.game, seat));
  if (names.length === 0) {
    return null;
  }
  return noticeCard({
    headline: say("page-absent", { names: andList(names), count: names.length }),
    buttons: [seatComputerButton(session, "person")],
  });
}

/** @param {Session} session */
export function replacedCard(session) {
  if (!session.myClaims.some(({ kind }) => kind === "replaced")) {
    return null;
  }
  const reclaim = () => session.command({ type: "reclaim" });
  return noticeCard({
    headline: say("page-replaced"),
    buttons: [
      session.may("reclaim") && button(say("control-reclaim"), reclaim, { kind: "primary" }),
    ],
    kind: "question",
  });
}
