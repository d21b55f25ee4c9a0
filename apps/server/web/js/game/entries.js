// The entries of a game's move list: moves, passes, resignations, timeouts and agreed draws.

/** @import { PublishedGame } from "../protocol.js" */
/** @import { Session } from "./session.js" */

import { pathOf } from "../board/geometry.js";
import { say } from "../words/say.js";
import { playerName, sidesWith } from "./sides.js";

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
 * The word that an entry begins with, or the whole of a move.
 * @param {string} entry
 */
function kindOf(entry) {
  return entry.split(":")[0];
}

/**
 * Why a seat had dropped out after `count` entries, if it had.
 * @param {PublishedGame} game
 * @param {number} seat
 * @param {number} count
 */
export function departureOf(game, seat, count) {
  for (let index = 0; index < count; index += 1) {
    const kind = kindOf(game.moves[index]);
    if ((kind === "resign" || kind === "timeout") && seatOfEntry(game, index) === seat) {
      return kind;
    }
  }
  return null;
}

/**
 * Whether a seat was out after `count` entries. A side leaves together.
 * @param {PublishedGame} game
 * @param {number} seat
 * @param {number} count
 */
export function isOut(game, seat, count) {
  const [side] = sidesWith(game, [seat]);
  return side.seats.some((member) => departureOf(game, member, count) !== null);
}

/**
 * Whether the server's news or the result tells of this entry.
 * @param {string} entry
 */
export function isNews(entry) {
  return ["resign", "timeout", "draw"].includes(kindOf(entry));
}

/**
 * The record has one word for every ending without a winner.
 * @param {PublishedGame} game
 */
function describeDraw(game) {
  if (game.called_off) {
    return say("page-called-off");
  }
  if (game.ended === "limit") {
    return say("page-entry-cap");
  }
  return say("page-entry-draw");
}

/**
 * @param {Session} session
 * @param {number} index
 */
export function describeEntry(session, index) {
  const entry = session.game.moves[index];
  const seat = seatOfEntry(session.game, index);
  const name = isNews(entry) ? playerName(session.game, seat) : session.nameOf(seat);
  switch (kindOf(entry)) {
    case "pass":
      return say("page-entry-pass", { name });
    case "resign":
      return say("page-entry-resign", { name });
    case "timeout":
      return say("page-entry-timeout", { name });
    case "draw":
      return describeDraw(session.game);
    default:
      return say("page-entry-move", { name, path: spokenPath(entry) });
  }
}

/** @param {string} move */
function spokenPath(move) {
  const [start = "", ...landings] = pathOf(move);
  return landings.reduce((from, to) => say("page-entry-path", { from, to }), start);
}
