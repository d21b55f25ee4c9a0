// The solitaire challenge: ten marbles across in the fewest moves.

/** @import { Session } from "./session.js" */

import { recall, remember } from "../storage.js";

export const SOLITAIRE = { rules: "classic,players=1", seats: ["me"] };
const RECORD = 27;

export function solitaireStanding() {
  const best = recall("bestSolitaire");
  return `${best === null ? "" : `Your best is ${best} moves. `}The record is ${RECORD}.`;
}

/** Saves the score if the game is a finished challenge of mine, and returns whether it is. @param {Session} session */
export function scoreSolitaire({ game, rules, mySeats }) {
  const counts =
    game.rules === SOLITAIRE.rules &&
    game.start === rules.start &&
    game.ended === "goal" &&
    mySeats.length > 0;
  if (counts)
    remember("bestSolitaire", Math.min(game.moves.length, recall("bestSolitaire") ?? Infinity));
  return counts;
}
