// The way from a tournament's game back to its standings.

/** @import { Competition } from "../protocol.js" */
/** @import { Session } from "./session.js" */

import { address } from "../net/request.js";
import { el } from "../ui/dom.js";
import { goTo } from "../ui/navigation.js";
import { say } from "../words/say.js";

const RESULT_ON_SHOW_MS = 8000;

/** @param {Competition} tournament */
export function standingsLink({ id }) {
  return address(`#/tournaments/${id}`);
}

/**
 * Takes a player back soon after their game ends, unless they do something. Returns the line that says so.
 * @param {Session} session
 */
export function returnToStandings(session) {
  const { tournament, ended } = session.game;
  const line = el("p", { class: "muted small", hidden: true }, say("tournament-to-standings"));
  let isAwaitingEnd = !ended;
  session.watch(() => {
    if (!tournament || !isAwaitingEnd || !session.game.ended || session.mySeats.length === 0) {
      return;
    }
    isAwaitingEnd = false;
    line.hidden = false;
    const timer = setTimeout(() => goTo(standingsLink(tournament)), RESULT_ON_SHOW_MS);
    function stay() {
      clearTimeout(timer);
      line.hidden = true;
    }
    addEventListener("click", stay, { once: true });
    addEventListener("keydown", stay, { once: true });
  });
  return line;
}
