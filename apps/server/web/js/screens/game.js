// A game, for its players and for those who watch.

import { FOCUSED_HOLE } from "../board/board-control.js";
import { actionsPanel } from "../game/actions.js";
import { ChatPanel } from "../game/chat.js";
import { endingPanel } from "../game/ending.js";
import { gameBoard } from "../game/game-board.js";
import { welcome } from "../game/invitation.js";
import { moveListPanel } from "../game/move-list.js";
import { newsPanel } from "../game/news.js";
import { noticesPanel } from "../game/notices.js";
import { playersPanel } from "../game/players.js";
import { reminderStrip } from "../game/reminder.js";
import { ReviewPanel } from "../game/review.js";
import { Session } from "../game/session.js";
import { soundTurns } from "../game/sounds.js";
import { ignoreSecondClicks, settleAfterNotices } from "../game/steady.js";
import { el } from "../ui/dom.js";
import { clearFailure } from "../ui/feedback.js";

/**
 * Everything that a refusal can be about.
 * @param {Session} session
 */
function stateOfPlay({ game, isCutOff }) {
  const holders = game.seats.map(({ kind, player }) => [kind, player]);
  return [game.revision, game.offers, game.offer, game.halted, holders, isCutOff];
}

/** @param {string} id */
export async function gameScreen(id) {
  const session = await Session.open(id);
  const review = new ReviewPanel(session);
  const chat = new ChatPanel(session);
  const tray = el(
    "div",
    "tray",
    endingPanel(session, () => review.start()),
    noticesPanel(session),
    newsPanel(session),
    chat.preview,
  );
  const players = playersPanel(session);
  const actions = actionsPanel(session);
  ignoreSecondClicks();
  settleAfterNotices(tray, actions);
  session.onChangeOf(() => stateOfPlay(session), clearFailure);
  soundTurns(session);
  welcome(session);
  return el(
    "div",
    { class: "table game", "data-focus-home": FOCUSED_HOLE },
    el("h1", "unseen", session.rules.summary),
    el("div", "in-view", players, gameBoard(session), tray, review.element),
    reminderStrip(session, players),
    actions,
    el("div", "side", moveListPanel(session), chat.element),
  );
}
