// A game, for its players and for those who watch.

import { actionsPanel } from "../game/actions.js";
import { chatPanel } from "../game/chat.js";
import { endingPanel } from "../game/ending.js";
import { moveListPanel } from "../game/move-list.js";
import { askToJoin, noticesPanel } from "../game/notices.js";
import { playersPanel } from "../game/players.js";
import { reviewPanel } from "../game/review.js";
import { Session } from "../game/session.js";
import { tableStage } from "../game/table-stage.js";
import { el } from "../ui/dom.js";

/** @param {string} id */
export async function gameScreen(id) {
  const session = await Session.open(id);
  const review = reviewPanel(session);
  if (session.hasOpenSeat && session.mySeats.length === 0) askToJoin(session);
  return el(
    "div",
    "table",
    el("h1", "unseen", session.rules.summary),
    el(
      "div",
      "side",
      noticesPanel(session),
      endingPanel(session, review.start),
      playersPanel(session),
      actionsPanel(session),
    ),
    tableStage(session),
    el("div", "side", review.element, moveListPanel(session), chatPanel(session)),
  );
}
