// What needs attention: a lost connection, a free seat, an offer, a blockade.

/** @import { OfferInfo } from "../protocol.js" */
/** @import { Session } from "./session.js" */

import { button } from "../ui/controls.js";
import { el, redraw } from "../ui/dom.js";
import { say } from "../words/say.js";
import { inviteCard, joinCard } from "./invitation.js";

/**
 * @param {Session} session
 * @param {OfferInfo} offer
 */
function offerCard(session, offer) {
  const name = session.nameOf(offer.by);
  const { kind } = offer;
  // Nobody should be asked to agree to something that this page cannot name.
  if (kind !== "draw" && kind !== "takeback") {
    return null;
  }
  const wish =
    kind === "draw" ? say("page-offer-of-draw", { name }) : say("page-offer-of-takeback", { name });
  const hasAgreed = session.mySeats.some((seat) => offer.agreed.includes(seat));
  const answers = [];
  if (session.may("accept")) {
    answers.push(button(say("page-offer-accept"), () => session.offer(kind), { kind: "primary" }));
  }
  if (session.may("decline")) {
    const label = hasAgreed ? say("page-offer-withdraw") : say("page-offer-decline");
    answers.push(button(label, () => session.command({ type: "decline" })));
  }
  return el(
    "div",
    "card notice",
    el("strong", "", wish),
    hasAgreed && el("p", "muted small", say("page-offer-waiting")),
    answers.length > 0 && el("div", "row", ...answers),
  );
}

/** @param {Session} session */
export function noticesPanel(session) {
  const panel = el("div", { class: "stack notices", "aria-live": "polite" });
  session.watch(() => {
    const { game, mySeats } = session;
    const isCutOff = session.connection === "reconnecting";
    const mayJoin = session.may("join");
    const awaitsGuest =
      !game.ended && mySeats.length > 0 && game.seats.some((seat) => seat.kind === "open");
    const warning = !game.ended && game.notice;
    const answers = [session.may("accept"), session.may("decline")];
    redraw(panel, [isCutOff, mayJoin, awaitsGuest, mySeats, game.offer, answers, warning], () => [
      isCutOff && el("p", "card notice cut-off", say("page-reconnecting")),
      mayJoin && joinCard(session),
      awaitsGuest && inviteCard(session),
      game.offer && offerCard(session, game.offer),
      warning && el("p", "card notice", warning),
    ]);
  });
  return panel;
}
