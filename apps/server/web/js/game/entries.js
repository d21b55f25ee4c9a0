// The entries of a game's move list: moves, passes, resignations, timeouts and agreed draws.

/** @import { PublishedGame } from "../protocol.js" */
/** @import { Session } from "./session.js" */

import { pathOf } from "../board/geometry.js";
import { say } from "../words/say.js";

/**
 * Whom an entry is about. One made out of turn names its seat, as in `resign:2`.
 * @param {PublishedGame} game
 * @param {number} index
 */
export function seatOfEntry(game, index) {
  const [, named] = game.moves[index].split(":");
  return named ? Number(named) : game.movers[index];
}

/**
 * @param {Session} session
 * @param {number} index
 */
export function describeEntry(session, index) {
  const entry = session.game.moves[index];
  const name = session.nameOf(seatOfEntry(session.game, index));
  const [kind] = entry.split(":");
  switch (kind) {
    case "pass":
      return say("page-entry-pass", { name });
    case "resign":
      return say("page-entry-resign", { name });
    case "timeout":
      return say("page-entry-timeout", { name });
    case "draw":
      return say("page-entry-draw");
    default:
      return say("page-entry-move", { name, path: spokenPath(entry) });
  }
}

/** @param {string} move */
function spokenPath(move) {
  const [start = "", ...landings] = pathOf(move);
  return landings.reduce((from, to) => say("page-entry-path", { from, to }), start);
}
