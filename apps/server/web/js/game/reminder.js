// A strip across the top of a small screen, for a player who has scrolled away from the seats.

/** @import { Session } from "./session.js" */

import { marbleIcon } from "../board/marble.js";
import { el, redraw } from "../ui/dom.js";
import { say } from "../words/say.js";
import { offerHeadline } from "./notices.js";
import { drawClock, TICK_MS } from "./players.js";
import { isHome } from "./sides.js";

/** With less of the seats than this on the screen, a clock may be cut off. */
const ENOUGH_IN_VIEW = 0.9;

/**
 * What waits for me, if anything does.
 * @param {Session} session
 */
function demandOn(session) {
  if (session.isCutOff) {
    return say("page-turn-cut-off");
  }
  const offer = session.may("accept") && offerHeadline(session);
  if (offer) {
    return offer;
  }
  return session.may("move") ? say("lobby-your-turn") : null;
}

/**
 * Shows my time and what waits for me. A tap goes back to the board.
 * @param {Session} session
 * @param {HTMLElement} players
 */
export function reminderStrip(session, players) {
  const strip = el("button", {
    type: "button",
    class: "card reminder",
    name: "reminder",
    onclick: () => scrollTo(0, 0),
  });
  const clock = el("span");
  let isAway = false;
  function draw() {
    const { game, mySeatsInPlay } = session;
    const seat = mySeatsInPlay.find((seat) => !isHome(game, seat)) ?? mySeatsInPlay[0];
    const isUrgent = Boolean(game.clock) || session.may("accept");
    strip.hidden = !isAway || !seat || Boolean(game.ended) || !isUrgent;
    if (strip.hidden) {
      return;
    }
    const demand = demandOn(session);
    redraw(strip, [seat, demand], () => [
      marbleIcon(seat, session.teams),
      el("strong", "name", demand ?? session.nameOf(seat)),
      clock,
    ]);
    drawClock(session, seat, clock);
  }
  const lookout = new IntersectionObserver(
    (entries) => {
      isAway = entries[entries.length - 1].intersectionRatio < ENOUGH_IN_VIEW;
      draw();
    },
    { threshold: ENOUGH_IN_VIEW },
  );
  lookout.observe(players);
  if (session.game.clock) {
    setInterval(draw, TICK_MS);
  }
  session.watch(draw);
  return strip;
}
