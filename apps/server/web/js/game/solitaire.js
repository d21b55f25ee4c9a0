// The solitaire challenge: ten marbles across in the fewest moves.

/** @import { Session } from "./session.js" */

import { recall, remember } from "../storage.js";
import { say } from "../words/say.js";

export const SOLITAIRE = { rules: "classic,players=1", seats: ["me"] };
const RECORD = 27;

export function solitaireStanding() {
  const best = recall("bestSolitaire");
  if (best === null) {
    return say("page-solitaire-record", { record: RECORD });
  }
  return say("page-solitaire-best", { best, record: RECORD });
}

/**
 * The moves that I took, if the server says that the game counts.
 * @param {Session} session
 */
function myScore({ game, mySeats }) {
  return mySeats.length > 0 ? (game.solitaire ?? null) : null;
}

/** @param {Session} session */
export function saveSolitaireScore(session) {
  const moves = myScore(session);
  const best = recall("bestSolitaire");
  if (moves !== null && (best === null || moves < best)) {
    remember("bestSolitaire", moves);
  }
}

/**
 * What to say under the result of my own solitaire.
 * @param {Session} session
 */
export function solitaireNote(session) {
  const { game, mySeats } = session;
  if (myScore(session) !== null) {
    return solitaireStanding();
  }
  const hasCrossed = game.seats.length === 1 && mySeats.length === 1 && game.ended === "goal";
  return hasCrossed ? say("page-solitaire-not-counted") : null;
}
