// Puts a session's position on the board, and says whose turn it is.

/** @import { Prompt } from "../board/stage.js" */
/** @import { Session } from "./session.js" */

import { pathOf } from "../board/geometry.js";
import { colourClass, colourName } from "../board/marble.js";
import { Stage } from "../board/stage.js";
import { startGame } from "../net/start-game.js";
import { recall } from "../storage.js";
import { button } from "../ui/controls.js";
import { announce, setTitle } from "../ui/feedback.js";
import { listed } from "../words.js";

const MOST_TRACES = 5;
const MOST_ANIMATED = 6;

/** The last move of each seat but the one to move. @param {Session} session */
function traces({ game, shownIndex, shownBoard, past }) {
  const count = past ? 1 : Math.min(Math.max(game.seats.length - 1, 1), MOST_TRACES);
  return game.moves
    .map((move, index) => ({ move, seat: game.movers[index] }))
    .slice(Math.max(0, shownIndex - count), shownIndex)
    .filter(({ seat }) => count === 1 || seat !== shownBoard.turn)
    .map(({ move, seat }) => ({ move, kind: `trace ${colourClass(seat)}` }));
}

/** @param {Session} session */
function trails(session) {
  const { advice } = session;
  if (!advice) return traces(session);
  return [
    { move: advice.played ?? "", kind: "played" },
    { move: advice.better, kind: "better" },
  ];
}

/** Starts a new game against the computer from the position on the board. @param {Session} session */
function playOn({ game, shownBoard }) {
  const seats = game.seats.map(({ level }, index) =>
    index + 1 === shownBoard.turn ? "me" : (level ?? recall("level")),
  );
  return startGame({ rules: game.rules, seats, start: shownBoard.position });
}

/** @param {Session} session @returns {Prompt} */
function pastPrompt(session) {
  const { advice, shownIndex, game } = session;
  const action = game.ended
    ? button("Play on from here", () => playOn(session), { icon: "play" })
    : button("Back to the game", () => session.lookAt(Infinity), { icon: "last" });
  if (advice)
    return {
      headline: `Better: ${advice.better}`,
      detail: `The dotted ${advice.played} was played.`,
      action,
    };
  return {
    headline: shownIndex === 0 ? "The start" : `After move ${shownIndex} of ${game.moves.length}`,
    action,
  };
}

/** @param {Session} session @param {number} seat @returns {Prompt} */
function myTurnPrompt(session, seat) {
  const { advice, game } = session;
  if (advice) return { headline: `Try ${advice.better}`, detail: advice.reason };
  const stragglers = recall("stragglers") ? game.board.stragglers : [];
  return {
    headline: session.mySeats.length > 1 ? `Your turn as ${colourName(seat)}` : "Your turn",
    detail:
      stragglers.length > 0 ? `Don't leave ${listed(stragglers)} behind.` : "Choose a marble.",
    action: session.hasOtherPeople
      ? undefined
      : button("Hint", () => session.hint(), { icon: "hint" }),
  };
}

/** @param {Session} session @returns {Prompt} */
function prompt(session) {
  const { turn, seats, notice } = session.game;
  if (session.past) return pastPrompt(session);
  if (turn === null) return { headline: "Game over", detail: notice ?? "" };
  if (session.isMyTurn) return myTurnPrompt(session, turn);
  if (seats[turn - 1].kind === "open") return { headline: "Waiting for a player to join" };
  return {
    headline: `${session.nameOf(turn)} is thinking…`,
    detail: session.mySeats.length > 0 ? "" : "You are watching.",
  };
}

/** An entry of the move list, in words. @param {Session} session @param {number} index */
export function describeEntry(session, index) {
  const move = session.game.moves[index];
  const [word, seat = session.game.movers[index]] = move.split(":");
  const name = session.nameOf(Number(seat));
  /** @type {Record<string, string>} */
  const events = {
    pass: `${name} passes`,
    resign: `${name} resigns`,
    timeout: `${name} runs out of time`,
    draw: "Draw agreed",
  };
  return events[word] ?? `${name} plays ${pathOf(move).join(" to ")}`;
}

/** @param {Session} session */
export function tableStage(session) {
  const stage = new Stage(session.rules);
  let shown = session.shownIndex;
  session.watch(() => {
    const { game, shownIndex, isMyTurn } = session;
    const arrivals =
      shownIndex - shown <= (session.past ? 1 : MOST_ANIMATED)
        ? game.moves.slice(shown, shownIndex)
        : [];
    for (const offset of arrivals.keys()) announce(describeEntry(session, shown + offset));
    shown = shownIndex;
    const play =
      isMyTurn && !session.past ? (/** @type {string} */ move) => session.play(move) : null;
    const scene = { board: session.shownBoard, arrivals, trails: trails(session), play };
    stage.show(session.mySeats[0] ?? 1, scene, prompt(session));
    setTitle(isMyTurn ? "● Your turn" : game.ended ? "Game over" : session.rules.summary);
  });
  return stage.element;
}
