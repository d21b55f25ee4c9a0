// Questions about a game that goes on behind them.

/** @import { Session } from "./session.js" */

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
