// What the bar below a game's board says, and its one button.

/** @import { Prompt } from "../board/board-control.js" */
/** @import { Session } from "./session.js" */

import { colourName } from "../board/marble.js";
import { startGame } from "../net/start-game.js";
import { recall } from "../storage.js";
import { button } from "../ui/controls.js";
import { andList } from "../words/phrases.js";
import { say } from "../words/say.js";

/**
 * Starts a new game against the computer from the position on the board.
 * @param {Session} session
 */
function playOn({ game, shownBoard }) {
  const seats = game.seats.map((seat, index) => {
    const isToMove = index + 1 === shownBoard.turn;
    return isToMove ? "me" : (seat.level ?? recall("level"));
  });
  return startGame({ rules: game.rules, seats, start: shownBoard.position });
}

/**
 * @param {Session} session
 * @returns {Prompt}
 */
function pastPrompt(session) {
  const { advice, shownIndex, game } = session;
  const action = session.may("review")
    ? button(say("page-past-play-on"), () => playOn(session), { icon: "play" })
    : button(say("control-back-to-game"), () => session.lookAtLatest(), { icon: "last" });
  if (advice) {
    const headline = say("page-past-better", { move: advice.better });
    const detail = say("page-past-played", { move: advice.played ?? "" });
    return { headline, detail, action };
  }
  if (shownIndex === 0) {
    return { headline: say("page-past-start"), action };
  }
  const headline = say("page-past-after", { number: shownIndex, total: game.moves.length });
  return { headline, action };
}

/** @param {Session} session */
function reminder({ game }) {
  const { stragglers } = game.board;
  if (recall("stragglers") && stragglers.length > 0) {
    return say("page-turn-stragglers", { holes: andList(stragglers) });
  }
  return say("page-choose-marble");
}

/**
 * @param {Session} session
 * @param {number} seat
 * @returns {Prompt}
 */
function myTurnPrompt(session, seat) {
  const { advice, mySeats } = session;
  if (advice) {
    return { headline: say("page-hint-try", { move: advice.better }), detail: advice.reason };
  }
  const headline =
    mySeats.length > 1
      ? say("page-turn-yours-as", { colour: colourName(seat) })
      : say("lobby-your-turn");
  const detail = reminder(session);
  if (!session.may("hint")) {
    return { headline, detail };
  }
  const action = button(say("control-hint"), () => session.hint(), { icon: "hint" });
  return { headline, detail, action };
}

/**
 * @param {Session} session
 * @returns {Prompt}
 */
export function promptFor(session) {
  const { turn, notice } = session.game;
  if (session.past) {
    return pastPrompt(session);
  }
  if (!turn) {
    return { headline: say("page-game-over"), detail: notice ?? "" };
  }
  if (session.may("move")) {
    return myTurnPrompt(session, turn);
  }
  if (session.seat(turn).kind === "open") {
    return { headline: say("status-open-seat") };
  }
  const headline = say("status-thinking", { name: session.nameOf(turn) });
  if (session.mySeats.length > 0) {
    return { headline };
  }
  return { headline, detail: say("page-turn-watching") };
}
