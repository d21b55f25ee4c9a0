// My games and the lobby.

/** @import { PublishedListing, PublishedListings } from "../protocol.js" */

import { boardPicture } from "../board/artwork.js";
import { api } from "../net/api.js";
import { myId } from "../net/identity.js";
import { longPoll } from "../net/long-poll.js";
import { watchNews } from "../net/news.js";
import { gameLink } from "../net/start-game.js";
import { button } from "../ui/controls.js";
import { classes, el, redraw } from "../ui/dom.js";
import { andList, factLine } from "../words/phrases.js";
import { say } from "../words/say.js";
import { FilterMenus } from "./filter-menus.js";

const FIRST_SHOWN = 6;
const MORE_SHOWN = 12;
const MY_GAMES_REFRESH_MS = 10_000;

/** @param {PublishedListing} game */
function awaitsMe(game) {
  const me = myId();
  return me !== undefined && game.waiting_for === me;
}

/** @param {PublishedListing} game */
function isReservedForMe(game) {
  return game.reserved_for.some((player) => player === myId());
}

/**
 * Whether the others cannot go on without me.
 * @param {PublishedListing} game
 */
function needsMe(game) {
  return Boolean(game.turn) && (awaitsMe(game) || isReservedForMe(game));
}

/** @param {PublishedListing} game */
function statusOf(game) {
  if (game.called_off) {
    return say("lobby-called-off");
  }
  if (!game.turn) {
    return game.winners ?? say("lobby-finished");
  }
  if (isReservedForMe(game)) {
    return say("page-reserved-for-you");
  }
  const facts = [];
  if (awaitsMe(game)) {
    facts.push(say("lobby-your-turn"));
  }
  if (game.open_seats > 0) {
    facts.push(say("lobby-free-seats", { count: game.open_seats }));
  }
  if (facts.length > 0) {
    return factLine(facts);
  }
  if (game.reserved_for.length > 0) {
    return say("lobby-reserved-seats", { count: game.reserved_for.length });
  }
  return say("status-to-move", { name: game.names[game.turn - 1] });
}

/**
 * "Ada and Cleo v Ben and Dmitri". A player with several sets is named once.
 * @param {PublishedListing} game
 */
function titleOfTeams({ names, shape }) {
  const sides = shape.teams.map(({ label, seats }) => {
    const present = new Set(seats.map((seat) => names[seat - 1]).filter((name) => name !== ""));
    return present.size > 0 ? andList([...present]) : label;
  });
  return sides.reduce((first, next) => say("client-versus", { first, next }));
}

/** @param {PublishedListing} game */
function titleOf(game) {
  const names = game.names.filter((name) => name !== "");
  if (names.length === 0) {
    return say("page-listing-empty-table");
  }
  return game.shape.teams.length > 0 ? titleOfTeams(game) : andList(names);
}

/** @param {PublishedListing} game */
function summaryOf(game) {
  const facts = [game.summary];
  if (game.clock_label) {
    facts.push(game.clock_label);
  }
  facts.push(say("count-moves", { count: game.moves }));
  if (game.host === myId()) {
    facts.push(say("page-listing-hosted"));
  }
  return factLine(facts);
}

/** @param {PublishedListing} game */
function gameCard(game) {
  const words = el(
    "div",
    "",
    el("strong", "name", titleOf(game)),
    el("p", "muted small", summaryOf(game)),
    el("span", classes("tag name", needsMe(game) && "urgent"), statusOf(game)),
  );
  const attributes = { class: "card tile game-card", href: gameLink(game.id) };
  return el("a", attributes, boardPicture(game.position, game), words);
}

class GameList {
  /** @type {PublishedListing[]} */
  #games = [];
  #limit = FIRST_SHOWN;

  /**
   * @param {string} title
   * @param {string} whenEmpty
   * @param {() => void} onNarrow Fetches the list again.
   */
  constructor(title, whenEmpty, onNarrow) {
    this.whenEmpty = whenEmpty;
    this.filters = new FilterMenus(title, onNarrow);
    this.grid = el("div", { class: "tiles", "data-empty": whenEmpty });
    this.element = el(
      "section",
      { class: "shelf", "aria-label": title },
      el("div", "shelf-heading", el("h2", "", title), this.filters.element),
      this.grid,
    );
  }

  /** @param {PublishedListings} answer */
  take({ games, filters }) {
    this.filters.show(filters, games.length);
    this.grid.dataset.empty = this.filters.narrows ? say("app-no-game-matches") : this.whenEmpty;
    this.#show(games);
  }

  /** @param {PublishedListing[]} games */
  #show(games) {
    this.#games = games;
    const hasMore = games.length > this.#limit;
    redraw(this.grid, [games, this.#limit], () => [
      ...games.slice(0, this.#limit).map(gameCard),
      hasMore && button(say("page-listing-more"), () => this.#showMore(), { kind: "quiet more" }),
    ]);
  }

  #showMore() {
    this.#limit += MORE_SHOWN;
    this.#show(this.#games);
  }
}

/** @param {GameList} list */
async function refreshMyGames(list) {
  if (!myId()) {
    return;
  }
  const { narrowing } = list.filters;
  const answer = await api.myGames(narrowing).catch(() => null);
  // A slow answer must not undo a later choice.
  if (!answer || narrowing !== list.filters.narrowing) {
    return;
  }
  const waiting = answer.games.filter(needsMe);
  const others = answer.games.filter((game) => !needsMe(game));
  list.element.hidden = answer.games.length === 0 && !list.filters.narrows;
  list.take({ ...answer, games: [...waiting, ...others] });
}

/**
 * Hidden until there is a game.
 * @param {AbortSignal} signal
 */
export async function myGames(signal) {
  /** @type {GameList} */
  const list = new GameList(say("page-my-games"), "", () => refreshMyGames(list));
  list.element.hidden = true;
  const timer = setInterval(() => {
    if (!document.hidden) {
      refreshMyGames(list);
    }
  }, MY_GAMES_REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  watchNews(() => refreshMyGames(list), signal);
  await refreshMyGames(list);
  return list.element;
}

/** @param {AbortSignal} signal */
export function lobby(signal) {
  let following = new AbortController();
  function follow() {
    following.abort();
    following = new AbortController();
    const polling = following.signal;
    const { narrowing } = list.filters;
    longPoll(
      (sequence) => api.lobby(sequence, polling, narrowing),
      polling,
      (answer) => {
        if (answer) {
          list.take(answer);
        }
      },
    );
  }
  const list = new GameList(say("page-lobby"), say("page-lobby-empty"), follow);
  signal.addEventListener("abort", () => following.abort());
  if (!signal.aborted) {
    follow();
  }
  return list.element;
}
