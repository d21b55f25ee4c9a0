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
 * Whether the game is the challenge, and I have finished it.
 * @param {Session} session
 */
export function isSolitaireWon({ game, rules, mySeats }) {
  const isChallenge = game.rules === SOLITAIRE.rules && game.start === rules.start;
  return isChallenge && game.ended === "goal" && mySeats.length > 0;
}

/** @param {number} moves */
export function saveSolitaireScore(moves) {
  const best = recall("bestSolitaire");
  if (best === null || moves < best) {
    remember("bestSolitaire", moves);
  }
}
