// Puts a session's position on the board, whether it is being played, looked back on or reviewed.

/** @import { Scene, Trail } from "../board/live-board.js" */
/** @import { Session } from "./session.js" */

import { BoardControl } from "../board/board-control.js";
import { colourClass } from "../board/marble.js";
import { announce, setTitle } from "../ui/feedback.js";
import { say } from "../words/say.js";
import { describeEntry, isNews } from "./entries.js";
import { promptFor } from "./prompt.js";

const MOST_TRACES = 5;
const MOST_ANIMATED = 6;

/**
 * The last move of each seat but the one to move.
 * @param {Session} session
 */
function traces({ game, shownIndex, shownBoard, past }) {
  const rivals = Math.max(game.seats.length - 1, 1);
  const count = past ? 1 : Math.min(rivals, MOST_TRACES);
  /** @type {Trail[]} */
  const trails = [];
  for (let index = Math.max(0, shownIndex - count); index < shownIndex; index += 1) {
    const seat = game.movers[index];
    if (count === 1 || seat !== shownBoard.turn) {
      trails.push({ move: game.moves[index], kind: `trace ${colourClass(seat)}` });
    }
  }
  return trails;
}

/**
 * @param {Session} session
 * @returns {Trail[]}
 */
function trailsOf(session) {
  const { advice } = session;
  if (!advice) {
    return traces(session);
  }
  return [
    { move: advice.played ?? "", kind: "played" },
    { move: advice.better, kind: "better" },
  ];
}

/**
 * The moves to show travelling. After a longer gap the board jumps.
 * @param {Session} session
 * @param {number} lastShown
 */
function arrivalsSince({ game, shownIndex, past }, lastShown) {
  const most = past ? 1 : MOST_ANIMATED;
  if (shownIndex - lastShown > most) {
    return [];
  }
  return game.moves.slice(lastShown, shownIndex);
}

/**
 * @param {Session} session
 * @param {string[]} arrivals
 * @returns {Scene}
 */
function sceneOf(session, arrivals) {
  const takesMoves = session.may("move") && !session.past;
  return {
    board: session.shownBoard,
    arrivals,
    trails: trailsOf(session),
    ladder: session.advice?.ladder,
    play: takesMoves ? (move) => session.play(move) : null,
  };
}

/** @param {Session} session */
function titleOf(session) {
  if (session.may("move") && !session.isCutOff) {
    return say("page-title-your-turn");
  }
  if (session.game.ended) {
    return say("page-game-over");
  }
  return session.rules.summary;
}

/** @param {Session} session */
export function gameBoard(session) {
  const control = new BoardControl(session.rules);
  let lastShown = session.shownIndex;
  session.watch(() => {
    const arrivals = arrivalsSince(session, lastShown);
    for (const [offset, entry] of arrivals.entries()) {
      if (!isNews(entry)) {
        announce(describeEntry(session, lastShown + offset));
      }
    }
    lastShown = session.shownIndex;
    const bottomSeat = session.mySeats[0] ?? session.myClaims[0]?.seat ?? 1;
    control.show(bottomSeat, sceneOf(session, arrivals), promptFor(session));
    setTitle(titleOf(session));
  });
  return control.element;
}
