// What needs attention: a lost connection, the invitation, an offer, a blockade.

/** @import { Session } from "./session.js" */

import { nameInput, setName } from "../net/identity.js";
import { gameLink } from "../net/start-game.js";
import { button, field } from "../ui/controls.js";
import { copyBox } from "../ui/copy-box.js";
import { ask } from "../ui/dialog.js";
import { el, redraw } from "../ui/dom.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const LOOPBACK_WARNING =
  "This address works only on this computer. For other devices, open the page by the server's network address.";

/** @param {Session} session */
export const invitationBox = ({ game }) => copyBox("Invitation link", gameLink(game.id));

/** @param {Session} session */
export function askToJoin(session) {
  const { game, rules } = session;
  const host = game.seats.find(({ player }) => player === game.host);
  const name = nameInput();
  return ask({
    title: host ? `${host.name} invites you to play` : "You are invited to play",
    body: [
      el("p", "muted", `Chinese Checkers: ${rules.summary}. No account needed.`),
      field("Your name", name),
    ],
    accept: "Join the game",
    decline: "Just watch",
    onAccept: async () => {
      await setName(name.value.trim());
      await session.join();
    },
  });
}

/** @param {Session} session */
function openSeatCard(session) {
  if (session.mySeats.length === 0) {
    const join = button("Take a seat", () => askToJoin(session), { kind: "primary" });
    return el("div", "card notice", el("h2", "", "A seat is free"), join);
  }
  const help = el("p", "muted small", "Send this link. Whoever opens it takes a free seat.");
  return el(
    "div",
    "card notice",
    el("h2", "", "Invite a friend"),
    help,
    invitationBox(session),
    LOOPBACK.test(location.hostname) && el("p", "muted small", LOOPBACK_WARNING),
  );
}

/** @param {Session} session @param {NonNullable<OnlineGame["offer"]>} offer */
function offerCard(session, { kind, by, agreed }) {
  const wish = kind === "draw" ? "offers a draw" : "asks to take back a move";
  const hasAgreed = session.mySeats.some((seat) => agreed.includes(seat));
  const decline = button(hasAgreed ? "Withdraw" : "Decline", () =>
    session.command({ type: "decline" }),
  );
  const accept = !hasAgreed && button("Accept", () => session.offer(kind), { kind: "primary" });
  return el(
    "div",
    "card notice",
    el("strong", "", `${session.nameOf(by)} ${wish}`),
    hasAgreed && el("p", "muted small", "Waiting for an answer."),
    session.isPlaying && el("div", "row", accept, decline),
  );
}

/** @param {Session} session */
export function noticesPanel(session) {
  const panel = el("div", { class: "stack notices", "aria-live": "polite" });
  session.watch(() => {
    const { game, hasOpenSeat, mySeats } = session;
    const isCutOff = session.connection === "reconnecting";
    const warning = !game.ended && game.notice;
    redraw(panel, [isCutOff, hasOpenSeat, mySeats, game.offer, warning], () => [
      isCutOff && el("p", "card notice cut-off", "Connection lost. Reconnecting…"),
      hasOpenSeat && openSeatCard(session),
      game.offer && offerCard(session, game.offer),
      warning && el("p", "card notice", warning),
    ]);
  });
  return panel;
}
