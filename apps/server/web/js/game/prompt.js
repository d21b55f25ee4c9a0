// What the bar below a game's board says, and its one button.

/** @import { Prompt } from "../board/board-control.js" */
/** @import { Session } from "./session.js" */

import { colourName } from "../board/marble.js";
import { startGame } from "../net/start-game.js";
import { recall } from "../storage.js";
import { button } from "../ui/controls.js";
import { levelIn } from "../ui/levels.js";
import { andList } from "../words/phrases.js";
import { say } from "../words/say.js";
import { describeEntry, isOut } from "./entries.js";
import { isHome, sidesOf } from "./sides.js";

/**
 * The seats that were mine in the position on the board. Anyone else gets the one to move.
 * @param {Session} session
 */
function seatsToPlayOn({ game, mySeats, myClaims, shownIndex, shownBoard }) {
  const own = [...mySeats, ...myClaims.map((claim) => claim.seat)];
  const stillIn = own.filter((seat) => !isOut(game, seat, shownIndex));
  return stillIn.length > 0 ? stillIn : [shownBoard.turn];
}

/**
 * Starts a new game against the computer from the position on the board.
 * @param {Session} session
 */
function playOn(session) {
  const { game, shownBoard } = session;
  const mine = seatsToPlayOn(session);
  const seatsByPlayer = game.sets_each
    ? sidesOf(game).map((side) => side.seats)
    : game.seats.map((_, index) => [index + 1]);
  const seats = seatsByPlayer.map((own) => {
    const isMine = own.some((seat) => mine.includes(seat));
    return isMine ? "me" : (levelIn(game, own[0]) ?? recall("level"));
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
  const number = game.rounds[shownIndex - 1];
  const total = game.rounds[game.rounds.length - 1];
  const headline = say("page-past-after", { number, total });
  return { headline, detail: describeEntry(session, shownIndex - 1), action };
}

/** @param {Session} session */
function reminder({ game }) {
  const { stragglers } = game.board;
  if (recall("stragglers") && stragglers.length > 0) {
    return say("page-turn-stragglers", { holes: andList(stragglers) });
  }
  const isBeginning = game.rated && game.moves.length < game.seats.length;
  return isBeginning ? say("page-turn-rated") : say("page-choose-marble");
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
  const { turn, notice, claims, called_off } = session.game;
  if (session.past) {
    return pastPrompt(session);
  }
  if (!turn) {
    // For a game that was called off, the result says all that the notice would.
    return { headline: say("page-game-over"), detail: called_off ? "" : (notice ?? "") };
  }
  if (session.isCutOff) {
    return { headline: say("page-turn-cut-off"), detail: say("page-turn-cut-off-help") };
  }
  if (session.may("move")) {
    return myTurnPrompt(session, turn);
  }
  if (session.seat(turn).kind === "open") {
    const claim = claims.find(({ seat }) => seat === turn);
    if (claim && !session.myClaims.includes(claim)) {
      return { headline: say("page-reserved-waiting", { names: claim.name }) };
    }
    return { headline: say("status-open-seat") };
  }
  const headline = say("status-thinking", { name: session.nameOf(turn) });
  if (session.mySeats.length === 0) {
    return { headline, detail: say("page-turn-watching") };
  }
  const inPlay = session.mySeatsInPlay;
  const isWaitingAtHome = inPlay.length > 0 && inPlay.every((seat) => isHome(session.game, seat));
  return isWaitingAtHome ? { headline, detail: say("page-turn-home") } : { headline };
}
