// The result, and what to do next.

/** @import { GameCommand, PublishedGame } from "../protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Side } from "./sides.js" */

import { marbleIcons } from "../board/marble.js";
import { api } from "../net/api.js";
import { gameLink } from "../net/start-game.js";
import { button, link } from "../ui/controls.js";
import { el, fill, redraw } from "../ui/dom.js";
import { goTo } from "../ui/navigation.js";
import { andList } from "../words/phrases.js";
import { say } from "../words/say.js";
import { returnToStandings, standingsLink } from "./competition.js";
import { sidesOf } from "./sides.js";
import { saveSolitaireScore, solitaireNote } from "./solitaire.js";

/** @typedef {Side & { place: number }} Standing */

/**
 * The winners first.
 * @param {PublishedGame} game
 * @returns {Standing[]}
 */
function standingsOf(game) {
  const { called_off, places } = game;
  if (called_off || !places) {
    return [];
  }
  const standings = sidesOf(game).map((side) => ({ ...side, place: places[side.seats[0] - 1] }));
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
  const winners = standings.filter(({ place }) => place === 1);
  if (winners.length === standings.length) {
    return say("outcome-draw");
  }
  const names = winners.map(({ title }) => title);
  if (winners.length > 1) {
    return say("page-result-shared", { names: andList(names) });
  }
  const { seats } = winners[0];
  if (session.isScreenShared || !seats.includes(mySeats[0])) {
    return say("outcome-winner", { name: names[0] });
  }
  const hasPartner = seats.length > mySeats.length;
  return hasPartner ? say("page-result-your-team-wins") : say("page-result-you-win");
}

/**
 * Why a race that was run to its end has no one winner.
 * @param {PublishedGame} game
 * @param {Standing[]} standings
 */
function tieNote(game, standings) {
  const isTie = game.ended === "goal" && standings[1]?.place === 1;
  return isTie ? say("page-result-same-round") : null;
}

/**
 * @param {Session} session
 * @param {Standing} standing
 */
function podiumRow(session, { seats, name, place }) {
  const marbles = marbleIcons(seats, session.teams);
  return el("li", "", el("b", "", say("place", { place })), marbles, el("bdi", "name", name));
}

/**
 * @param {Session} session
 * @param {GameCommand} command One that makes the next game.
 */
async function goOn(session, command) {
  const game = await session.command(command);
  if (game.rematch) {
    await goTo(gameLink(game.rematch));
  }
}

/** @param {Session} session */
async function goToNextGame(session) {
  const { next_level } = await api.summary(session.game.id);
  await goOn(
    session,
    next_level ? { type: "next_game", level: next_level.value } : { type: "rematch" },
  );
}

/**
 * Whether I played alone against the computer, and have yet to go on.
 * @param {Session} session
 */
function hasNextGame(session) {
  const { rated, ratings, rematch } = session.game;
  return typeof rated === "boolean" && !ratings && !rematch && session.may("rematch");
}

/** @param {Session} session */
export function rematchButton(session) {
  const { rematch } = session.game;
  if (session.may("rematch")) {
    const label = rematch ? say("page-rematch-join") : say("control-rematch");
    const kind = hasNextGame(session) ? "" : "primary";
    return button(label, () => goOn(session, { type: "rematch" }), { kind, icon: "repeat" });
  }
  return rematch ? link(say("page-rematch-watch"), gameLink(rematch)) : null;
}

/**
 * @param {Session} session
 * @param {() => unknown} startReview
 * @param {HTMLElement[]} aftermath
 */
function resultCard(session, startReview, aftermath) {
  const { called_off, tournament } = session.game;
  const standings = standingsOf(session.game);
  const rows = standings.map((standing) => podiumRow(session, standing));
  const mayReview = session.may("review") && !called_off;
  const review = mayReview && button(say("control-review"), startReview, { icon: "chart" });
  const next =
    hasNextGame(session) &&
    button(say("control-next-game"), () => goToNextGame(session), {
      kind: "primary",
      icon: "play",
    });
  const fresh = called_off && link(say("app-new-game"), "#/new", { kind: "primary" });
  const onward = tournament
    ? link(say("tournament-standings"), standingsLink(tournament), { kind: "primary" })
    : (rematchButton(session) ?? fresh);
  const note = solitaireNote(session) ?? tieNote(session.game, standings);
  return el(
    "section",
    { class: "card notice ending", "aria-label": say("page-result") },
    el(
      "div",
      "gist",
      el("h2", "", headline(session, standings)),
      note && el("p", "muted small", note),
      ...aftermath,
    ),
    rows.length > 1 && el("ol", "podium", ...rows),
    el("div", "row", next, onward, review),
  );
}

/**
 * The margin, the rating and the next opponent, once the server has worked them out. If it cannot be
 * asked, it is asked again at the next news of the game.
 * @param {Session} session
 */
function aftermathOf(session) {
  const words = el("p", "aftermath");
  let isAsked = false;
  async function ask() {
    isAsked = true;
    try {
      const { lines } = await api.summary(session.game.id);
      fill(words, ...lines.map((line) => el("span", "", `${line} `)));
    } catch {
      isAsked = false;
    }
  }
  session.watch(() => {
    if (session.game.ended && !session.game.called_off && !isAsked) {
      ask();
    }
  });
  return words;
}

/**
 * @param {Session} session
 * @param {() => unknown} startReview
 */
export function endingPanel(session, startReview) {
  const panel = el("div", { class: "notice-slot", "aria-live": "polite" });
  const aftermath = [aftermathOf(session), returnToStandings(session)];
  session.watch(() => {
    const { ended, places, labels, rematch } = session.game;
    saveSolitaireScore(session);
    const facts = ended && [places, labels, rematch, session.allowed.may];
    redraw(panel, facts, () => [ended && resultCard(session, startReview, aftermath)]);
  });
  return panel;
}
