// The result, and what to do next.

/** @import { Session } from "./session.js" */

import { marbleIcon } from "../board/marble.js";
import { gameLink } from "../net/start-game.js";
import { button, link } from "../ui/controls.js";
import { el, redraw } from "../ui/dom.js";
import { counted, listed, ordinal } from "../words.js";
import { scoreSolitaire, solitaireStanding } from "./solitaire.js";

/** @param {Session} session @param {number[]} places */
function headline(session, places) {
  const { game, mySeats } = session;
  if (places.length === 1)
    return game.ended === "goal" ? `Home in ${counted(game.moves.length, "move")}` : "Game over";
  const winners = places.flatMap((place, index) => (place === 1 ? [index + 1] : []));
  if (winners.length === places.length) return "A draw";
  if (winners.length > 1)
    return `${listed(winners.map((seat) => session.nameOf(seat)))} share the win`;
  return mySeats.length === 1 && mySeats[0] === winners[0]
    ? "You win!"
    : `${session.nameOf(winners[0])} wins`;
}

/** @param {Session} session @param {number[]} places */
function podium(session, places) {
  const rows = places
    .map((place, index) => ({ place, seat: index + 1 }))
    .sort((a, b) => a.place - b.place)
    .map(({ place, seat }) =>
      el(
        "li",
        "",
        el("b", "", ordinal(place)),
        marbleIcon(seat),
        el("bdi", "name", session.nameOf(seat)),
      ),
    );
  return el("ol", "podium", ...rows);
}

/** @param {Session} session */
function rematchButton(session) {
  const { rematch } = session.game;
  if (session.mySeats.length === 0) return rematch && link("Watch the rematch", gameLink(rematch));
  const accept = async () => {
    const game = await session.command({ type: "rematch" });
    if (game.rematch) location.assign(gameLink(game.rematch));
  };
  return button(rematch ? "Join the rematch" : "Rematch", accept, {
    kind: "primary",
    icon: "repeat",
  });
}

/** @param {Session} session @param {() => unknown} startReview */
export function endingPanel(session, startReview) {
  const panel = el("div", { class: "notices", "aria-live": "polite" });
  /** @param {number[]} places */
  const ending = (places) =>
    el(
      "section",
      { class: "card notice ending", "aria-label": "Result" },
      el("h2", "", headline(session, places)),
      scoreSolitaire(session) && el("p", "muted small", solitaireStanding()),
      places.length > 1 && podium(session, places),
      el("div", "row", rematchButton(session), button("Review", startReview, { icon: "chart" })),
    );
  session.watch(() => {
    const { places, rematch } = session.game;
    redraw(panel, [places, rematch], () => [places && ending(places)]);
  });
  return panel;
}
