// My rating and results on this server.

/** @import { FastWin, PlayerRecord, Tally } from "../protocol.js" */
/** @import { Child } from "../ui/dom.js" */

import { api } from "../net/api.js";
import { myId } from "../net/identity.js";
import { gameLink, MATCH_ME, startGame } from "../net/start-game.js";
import { card } from "../ui/card.js";
import { button } from "../ui/controls.js";
import { el, svg } from "../ui/dom.js";
import { setTitle } from "../ui/feedback.js";
import { ratingGraph } from "../ui/rating-graph.js";
import { dateInWords } from "../words/phrases.js";
import { say } from "../words/say.js";

/**
 * @param {string} label
 * @param {string} value
 * @param {string} note
 */
function figure(label, value, note) {
  return el(
    "div",
    "card",
    el("dt", "muted", label),
    el("dd", "value", value),
    el("dd", "muted small", note),
  );
}

/** @param {PlayerRecord} record */
function ratingFigure({ rating, deviation, provisional, rated_games: count }) {
  const label = say("stats-rating");
  if (count === 0) {
    return figure(label, say("stats-none-yet"), say("stats-no-rated-games"));
  }
  const note = provisional
    ? say("stats-provisional", { count })
    : say("stats-rated-games", { count });
  return figure(label, say("stats-rating-value", { rating, spread: 2 * deviation }), note);
}

/** @param {Tally} tally */
function inWords({ won, drawn, lost }) {
  return say("stats-tally", { won, drawn, lost });
}

/** @param {PlayerRecord} record */
function figures(record) {
  const highest = record.highest_level_beaten?.label ?? say("stats-none-yet");
  const inCapture = say("stats-matched-in-capture", { level: record.matched_capture_level.level });
  return el(
    "dl",
    "figures",
    ratingFigure(record),
    figure(say("stats-games"), String(record.results.games), inWords(record.results)),
    figure(say("stats-highest-level"), highest, say("stats-without-help")),
    figure(say("stats-matched-level"), record.matched_level.label, inCapture),
  );
}

/**
 * @param {Child[]} label
 * @param {Tally} tally
 */
function resultRow(label, tally) {
  const shares = svg(
    "svg",
    { viewBox: `0 0 ${tally.games} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("rect", { class: "drawn", width: tally.won + tally.drawn, height: 1 }),
    svg("rect", { class: "won", width: tally.won, height: 1 }),
  );
  return el("li", "", el("span", "", ...label), el("span", "muted small", inWords(tally)), shares);
}

/** @param {PlayerRecord} record */
function results({ by_level, against_people, by_kind }) {
  const levels = by_level.map((row) => {
    const rating = el(
      "span",
      "muted small",
      ` ${say("stats-level-rating", { rating: row.rating })}`,
    );
    return resultRow([row.label, rating], row);
  });
  const people = against_people.games > 0 && resultRow([say("stats-people")], against_people);
  const kinds = by_kind.map((row) => resultRow([row.label], row));
  return el(
    "div",
    "results",
    card(say("stats-by-level"), el("ol", "tallies", ...levels, people)),
    card(say("stats-by-kind"), el("ol", "tallies", ...kinds)),
  );
}

/** @param {FastWin} win */
function winTile({ game, moves, label, against, date }) {
  return el(
    "a",
    { class: "card tile", href: gameLink(game) },
    el(
      "span",
      "tile-text",
      el("strong", "", say("stats-fast-win-title", { count: moves, rules: label })),
      el("span", "muted small", say("stats-fast-win", { against, date: dateInWords(date) })),
    ),
  );
}

/** @param {FastWin[]} wins */
function fastestWins(wins) {
  const title = say("stats-fastest-wins");
  const tiles = el("div", "tiles", ...wins.map(winTile));
  return el("section", { class: "stack", "aria-label": title }, el("h2", "", title), tiles);
}

export async function recordScreen() {
  const title = say("stats-title");
  setTitle(title);
  const record = myId() ? await api.myRecord() : null;
  const play = button(say("page-home-play"), () => startGame({ seats: ["me", MATCH_ME] }), {
    kind: "primary",
    icon: "play",
  });
  const screen = el(
    "div",
    "page stack record",
    el("div", "shelf-heading", el("h1", "", title), play),
  );
  if (!record || record.results.games === 0) {
    screen.append(el("p", "card muted", say("stats-empty")));
    return screen;
  }
  screen.append(figures(record));
  if (record.history.length > 1) {
    screen.append(card(say("stats-history"), ratingGraph(record.history)));
  }
  screen.append(results(record));
  if (record.fastest_wins.length > 0) {
    screen.append(fastestWins(record.fastest_wins));
  }
  return screen;
}
