// The result, and what to do next.

/** @import { Session } from "./session.js" */

import { marbleIcon } from "../board/marble.js";
import { gameLink } from "../net/start-game.js";
import { button, link } from "../ui/controls.js";
import { el, redraw } from "../ui/dom.js";
import { goTo } from "../ui/navigation.js";
import { andList } from "../words/phrases.js";
import { say } from "../words/say.js";
import { saveSolitaireScore, solitaireNote } from "./solitaire.js";

/** @typedef {{ seat: number, place: number }} Standing */

/**
 * The winners first.
 * @param {number[]} places By seat.
 * @returns {Standing[]}
 */
function standingsOf(places) {
  const standings = places.map((place, index) => ({ seat: index + 1, place }));
  return standings.sort((a, b) => a.place - b.place);
}

/**
 * @param {Session} session
 * @param {Standing[]} standings
 */
function headline(session, standings) {
  const { game, mySeats } = session;
  if (game.called_off) {
    return say("page-called-off");
  }
  if (standings.length === 1) {
    if (game.ended === "goal") {
      return say("page-result-home", { count: game.moves.length });
    }
    return say("page-game-over");
  }
  const winners = standings.filter(({ place }) => place === 1).map(({ seat }) => seat);
  if (winners.length === standings.length) {
    return say("outcome-draw");
  }
  const names = winners.map((seat) => session.nameOf(seat));
  if (winners.length > 1) {
    return say("page-result-shared", { names: andList(names) });
  }
  if (mySeats.length === 1 && mySeats[0] === winners[0]) {
    return say("page-result-you-win");
  }
  return say("outcome-winner", { name: names[0] });
}

/**
 * @param {Session} session
 * @param {Standing} standing
 */
function podiumRow(session, { seat, place }) {
  const name = el("bdi", "name", session.nameOf(seat));
  return el("li", "", el("b", "", say("place", { place })), marbleIcon(seat), name);
}

/** @param {Session} session */
async function goToRematch(session) {
  const game = await session.command({ type: "rematch" });
  if (game.rematch) {
    await goTo(gameLink(game.rematch));
  }
}

/** @param {Session} session */
function rematchButton(session) {
  const { rematch } = session.game;
  if (session.may("rematch")) {
    const label = rematch ? say("page-rematch-join") : say("control-rematch");
    return button(label, () => goToRematch(session), { kind: "primary", icon: "repeat" });
  }
  return rematch ? link(say("page-rematch-watch"), gameLink(rematch)) : null;
}

/**
 * @param {Session} session
 * @param {() => unknown} startReview
 */
function resultCard(session, startReview) {
  const { called_off, places } = session.game;
  const standings = called_off ? [] : standingsOf(places ?? []);
  const rows = standings.map((standing) => podiumRow(session, standing));
  const mayReview = session.may("review") && !called_off;
  const review = mayReview && button(say("control-review"), startReview, { icon: "chart" });
  const fresh = called_off && link(say("app-new-game"), "#/new", { kind: "primary" });
  const note = solitaireNote(session);
  return el(
    "section",
    { class: "card notice ending", "aria-label": say("page-result") },
    el(
      "div",
      "gist",
      el("h2", "", headline(session, standings)),
      note && el("p", "muted small", note),
    ),
    rows.length > 1 && el("ol", "podium", ...rows),
    el("div", "row", rematchButton(session) ?? fresh, review),
  );
}

/**
 * @param {Session} session
 * @param {() => unknown} startReview
 */
export function endingPanel(session, startReview) {
  const panel = el("div", { class: "notice-slot", "aria-live": "polite" });
  session.watch(() => {
    const { ended, places, labels, rematch } = session.game;
    saveSolitaireScore(session);
    const facts = ended && [places, labels, rematch, session.allowed.may];
    redraw(panel, facts, () => [ended && resultCard(session, startReview)]);
  });
  return panel;
}
