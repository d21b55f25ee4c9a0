// A chime when the game in view comes to wait for me, and when my time is nearly gone.

/** @import { Session } from "./session.js" */

import { chime } from "../nudges/chime.js";
import { LOW_TIME_MS, TICK_MS } from "./players.js";
import { hasOtherPeople } from "./standpoint.js";

/** @param {Session} session */
function isShortOfTime(session) {
  const reading = session.game.turn ? session.clocks.read(session.game.turn) : null;
  return session.may("move") && reading?.state === "running" && reading.left < LOW_TIME_MS;
}

/**
 * A hidden tab is told by its news instead.
 * @param {Session} session
 */
export function soundTurns(session) {
  const awaitsMe = () => session.may("move") && hasOtherPeople(session.game);
  session.onChangeOf(awaitsMe, () => {
    if (awaitsMe() && !document.hidden) {
      chime();
    }
  });
  let wasShort = false;
  function watchClock() {
    const isShort = isShortOfTime(session);
    if (isShort && !wasShort && !document.hidden) {
      chime();
    }
    wasShort = isShort;
  }
  if (session.game.clock) {
    setInterval(watchClock, TICK_MS);
  }
}
