// What needs attention: trouble with the server, an offer, a seat to fill, a warning.

/** @import { Session } from "./session.js" */

import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { andList } from "../words/phrases.js";
import { say } from "../words/say.js";
import { ownTeamCard } from "./arranging.js";
import { inviteCard, joinCard } from "./invitation.js";
import { noticeCard, noticeSlot } from "./notice.js";
import { absenceCard, replacedCard } from "./seating.js";
import { onePerPlayer, playerName } from "./sides.js";
import { seatsInPlay } from "./standpoint.js";

/** @param {Session} session */
function troubleCard({ game, isCutOff }) {
  if (isCutOff) {
    return el("p", "card notice trouble cut-off", say("page-reconnecting"));
  }
  if (game.halted && !game.ended) {
    const words = game.clock ? say("page-halted-with-clock") : say("page-halted");
    return el("p", "card notice trouble", words);
  }
  return null;
}

/**
 * @param {Session} session
 * @param {number[]} agreed
 */
function waitingLine(session, agreed) {
  const undecided = seatsInPlay(session.game).filter(
    (seat) => !agreed.includes(seat) && session.seat(seat).kind === "person",
  );
  if (undecided.length === 0) {
    return say("page-offer-waiting");
  }
  const { game } = session;
  const names = andList(onePerPlayer(game, undecided).map((seat) => playerName(game, seat)));
  return say("page-offer-waiting-for", { names });
}

/**
 * Null if there is no offer, or one of a kind that this page does not know.
 * @param {Session} session
 */
export function offerHeadline(session) {
  const { offer } = session.game;
  if (!offer) {
    return null;
  }
  const isMine = session.mySeats.includes(offer.by);
  const name = playerName(session.game, offer.by);
  switch (offer.kind) {
    case "draw":
      return isMine ? say("page-own-draw-offer") : say("page-offer-of-draw", { name });
    case "takeback":
      return isMine ? say("page-own-takeback-offer") : say("page-offer-of-takeback", { name });
    default:
      return null;
  }
}

/** @param {Session} session */
function offerCard(session) {
  const { offer, offers: number } = session.game;
  const headline = offerHeadline(session);
  // Nobody should be asked to agree to something that this page cannot name.
  if (!offer || !headline) {
    return null;
  }
  /** @param {boolean} accept */
  function answer(accept) {
    return session.command({ type: "answer", offer: number, accept });
  }
  const hasAgreed = session.mySeats.some((seat) => offer.agreed.includes(seat));
  const refusal = hasAgreed ? say("page-offer-withdraw") : say("page-offer-decline");
  return noticeCard({
    headline,
    detail: hasAgreed && waitingLine(session, offer.agreed),
    buttons: [
      session.may("accept") &&
        button(say("page-offer-accept"), () => answer(true), { kind: "primary" }),
      session.may("decline") && button(refusal, () => answer(false)),
    ],
    kind: "question",
  });
}

/**
 * A blocked target, or a move limit that is near.
 * @param {Session} session
 */
function warningCard({ game }) {
  return game.notice && !game.ended ? el("p", "card notice warning", game.notice) : null;
}

/** @param {Session} session */
export function noticesPanel(session) {
  return el(
    "div",
    { class: "notices", "aria-live": "polite" },
    noticeSlot(session, troubleCard),
    noticeSlot(session, offerCard, () => session.game.offers),
    noticeSlot(session, replacedCard),
    noticeSlot(session, joinCard),
    noticeSlot(session, ownTeamCard),
    noticeSlot(session, inviteCard),
    noticeSlot(session, absenceCard),
    noticeSlot(session, warningCard),
  );
}
