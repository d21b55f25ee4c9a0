// Inviting someone to a game, and taking the invitation up.

/** @import { Session } from "./session.js" */

import { isLoopback } from "../address.js";
import { nameInput, setName } from "../net/identity.js";
import { gameLink } from "../net/start-game.js";
import { button, field } from "../ui/controls.js";
import { copyBox } from "../ui/copy-box.js";
import { el } from "../ui/dom.js";
import { andList } from "../words/phrases.js";
import { say } from "../words/say.js";
import { noticeCard } from "./notice.js";
import { askWhile } from "./questions.js";
import { seatComputerButton } from "./seating.js";
import { isHostOf, seatsInPlay } from "./standpoint.js";

/** @param {Session} session */
export function invitationBox({ game }) {
  return copyBox(say("page-invite-link"), gameLink(game.id));
}

/**
 * The clock, and when it starts.
 * @param {Session} session
 */
function clockTerms({ game }) {
  const clock = game.clock_label;
  if (!clock) {
    return null;
  }
  if (game.moves.length === 0) {
    return say("client-clock-terms", { clock });
  }
  return say("page-clock-terms-begun", { clock });
}

/** @param {Session} session */
function hasReservedSeat({ myClaims }) {
  return myClaims.some(({ kind }) => kind === "reserved");
}

/**
 * @param {Session} session
 * @param {number} [seat] The one that was chosen, if not just the first that is free.
 */
export function askToJoin(session, seat) {
  const { game, rules } = session;
  const host = game.seats.find((seat) => seat.player === game.host);
  const input = nameInput();
  return askWhile(session, () => session.may("join"), {
    title: host ? say("page-join-invited-by", { name: host.name }) : say("page-join-invited"),
    body: [
      el("p", "muted", say("page-join-help", { rules: rules.summary })),
      el("p", "", clockTerms(session) ?? say("page-clock-terms-none")),
      game.ratings &&
        el(
          "p",
          "",
          say("page-join-rated"),
          " ",
          el("a", { class: "inline", href: "#/account" }, say("portal-account")),
        ),
      field(say("app-your-name"), input),
    ],
    accept: say("page-join-accept"),
    decline: say("page-join-decline"),
    onAccept: async () => {
      await setName(input.value.trim());
      await (seat ? session.sit(seat) : session.join());
    },
  });
}

/**
 * Invites a newcomer to sit down. The host, and anyone with a reserved seat, know the table.
 * @param {Session} session
 */
export function welcome(session) {
  if (session.may("join") && !isHostOf(session.game) && !hasReservedSeat(session)) {
    askToJoin(session);
  }
}

/** @param {Session} session */
function reservedCard(session) {
  const decline = () => session.command({ type: "leave" });
  return noticeCard({
    headline: session.game.ratings ? say("page-reserved-rated") : say("page-reserved-for-you"),
    detail: clockTerms(session),
    buttons: [
      button(say("page-join"), () => session.join(), { kind: "primary" }),
      session.may("leave") && button(say("page-offer-decline"), decline),
    ],
    kind: "question",
  });
}

/** @param {Session} session */
export function joinCard(session) {
  if (!session.may("join")) {
    return null;
  }
  if (hasReservedSeat(session)) {
    return reservedCard(session);
  }
  return noticeCard({
    headline: say("page-join-heading"),
    detail: !isHostOf(session.game) && clockTerms(session),
    buttons: [button(say("page-join"), () => askToJoin(session), { kind: "primary" })],
    kind: "question",
  });
}

/** @param {Session} session */
function linkCard(session) {
  const terms = clockTerms(session);
  const card = noticeCard({
    headline: say("page-invite"),
    detail: say("page-invite-help"),
    kind: "question invitation",
  });
  const computer = seatComputerButton(session, "open");
  const rest = [
    invitationBox(session),
    terms && el("p", "small", terms),
    isLoopback() && el("p", "muted small loopback", say("page-invite-loopback")),
    computer && el("div", "row", computer),
  ];
  card.append(...rest.filter((part) => part instanceof Element));
  return card;
}

/**
 * For those who wait for the seats to be filled.
 * @param {Session} session
 */
export function inviteCard(session) {
  const { game, mySeats, myClaims } = session;
  if (mySeats.length === 0 && !isHostOf(game)) {
    return null;
  }
  const empty = seatsInPlay(game).filter((seat) => session.seat(seat).kind === "open");
  const reserved = game.claims.filter(({ seat }) => empty.includes(seat));
  if (empty.length > reserved.length) {
    return linkCard(session);
  }
  const awaited = reserved.filter((claim) => !myClaims.includes(claim));
  if (awaited.length === 0) {
    return null;
  }
  const names = andList([...new Set(awaited.map(({ name }) => name))]);
  return noticeCard({
    headline: say("page-reserved-waiting", { names }),
    detail: clockTerms(session),
    buttons: [seatComputerButton(session, "open")],
    kind: "awaiting",
  });
}
