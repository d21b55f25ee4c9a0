// My games and the lobby.

import { boardPicture } from "../board/artwork.js";
import { api } from "../net/api.js";
import { myId } from "../net/identity.js";
import { longPoll } from "../net/live.js";
import { gameLink } from "../net/start-game.js";
import { button } from "../ui/controls.js";
import { classes, el, redraw } from "../ui/dom.js";
import { counted, listed } from "../words.js";

const PAGE_SIZE = 6;
const MY_GAMES_REFRESH_MS = 10_000;

/** @param {Listing} game */
const awaitsMe = (game) => game.waiting_for === myId();

/** @param {Listing} game */
function status(game) {
  if (game.turn === null) return "Finished";
  const free = game.open_seats > 0 && `${counted(game.open_seats, "seat")} free`;
  if (awaitsMe(game)) return free ? `Your turn · ${free}` : "Your turn";
  return free || `${game.names[game.turn - 1]} to move`;
}

/** @param {Listing} game */
function gameCard(game) {
  const facts = [game.summary, game.clock, counted(game.moves, "move")].filter(Boolean).join(" · ");
  return el(
    "a",
    { class: "card tile game-card", href: gameLink(game.id) },
    boardPicture(game.position),
    el(
      "div",
      "",
      el("strong", "name", listed(game.names.filter(Boolean)) || "Open table"),
      el("p", "muted small", facts),
      el("span", classes("tag name", awaitsMe(game) && "urgent"), status(game)),
    ),
  );
}

/** @param {string} title @param {string} whenEmpty */
function gameList(title, whenEmpty) {
  const grid = el("div", { class: "tiles", "data-empty": whenEmpty });
  let limit = PAGE_SIZE;
  /** @param {Listing[]} games */
  const show = (games) => {
    const showMore = () => {
      limit += 2 * PAGE_SIZE;
      show(games);
    };
    redraw(grid, [games, limit], () => [
      ...games.slice(0, limit).map(gameCard),
      games.length > limit && button("Show more", showMore, { kind: "quiet more" }),
    ]);
  };
  return {
    element: el("section", { class: "shelf", "aria-label": title }, el("h2", "", title), grid),
    show,
  };
}

/** Hidden until there is a game. @param {AbortSignal} signal */
export async function myGames(signal) {
  const { element, show } = gameList("Your games", "");
  element.hidden = true;
  const refresh = async () => {
    const answer = myId() && (await api.myGames().catch(() => null));
    if (!answer) return;
    element.hidden = answer.games.length === 0;
    show(answer.games.sort((a, b) => Number(awaitsMe(b)) - Number(awaitsMe(a))));
  };
  const timer = setInterval(() => document.hidden || refresh(), MY_GAMES_REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  await refresh();
  return element;
}

/** @param {AbortSignal} signal */
export function lobby(signal) {
  const { element, show } = gameList(
    "Lobby",
    "No public games just now. Set one up, and anyone here can join it.",
  );
  longPoll(
    (sequence) => api.lobby(sequence, signal),
    signal,
    (answer) => answer && show(answer.games),
  );
  return element;
}
