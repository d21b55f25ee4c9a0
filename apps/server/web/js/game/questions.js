// Questions about a game that goes on behind them.

/** @import { Session } from "./session.js" */

import { select } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";

/**
 * Asks, and withdraws the question as soon as it no longer applies.
 * @param {Session} session
 * @param {() => boolean} applies
 * @param {Parameters<typeof ask>[0]} question
 */
export async function askWhile(session, applies, question) {
  const withdrawal = new AbortController();
  const { signal } = withdrawal;
  const answer = ask({ ...question, signal });
  session.watch(() => {
    if (!applies()) {
      withdrawal.abort();
    }
  }, signal);
  await answer;
  withdrawal.abort();
}

/**
 * A choice between seats, whose value is a seat's number. The first is chosen.
 * @param {Session} session
 * @param {string} label
 * @param {number[]} seats
 */
export function seatMenu(session, label, seats) {
  const choices = seats.map((seat) => ({ value: String(seat), label: session.nameOf(seat) }));
  return select(label, choices, String(seats[0]));
}
