// The server's routes.

/** @import * as Protocol from "../protocol.js" */

import { twoDigits } from "../words/phrases.js";
import { deliver, request } from "./request.js";

/**
 * The query of a long poll.
 * @param {number | undefined} sequence
 */
function after(sequence) {
  return sequence === undefined ? "" : `?after=${sequence}`;
}

function today() {
  const now = new Date();
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** @type {Protocol.ServerInfo | undefined} */
let knownServer;

async function server() {
  knownServer ??= /** @type {Protocol.ServerInfo} */ (await request("GET", "server"));
  return knownServer;
}

/**
 * @param {string} text
 * @param {number} [players] Seats this many, or as near as the rules allow.
 * @returns {Promise<Protocol.RulesInfo>}
 */
function rules(text, players) {
  const query = new URLSearchParams({ rules: text });
  if (players) {
    query.set("players", String(players));
  }
  return request("GET", `rules?${query}`);
}

export const api = {
  server,
  rules,

  /** @type {(name: string) => Promise<Protocol.Credentials>} */
  register: (name) => request("POST", "players", { body: { name } }),

  /** @type {(token: string) => Promise<Protocol.Profile>} */
  profile: (token) => request("GET", "me", { token }),

  /** @type {(name: string) => Promise<Protocol.Profile>} */
  rename: (name) => request("PUT", "me", { body: { name } }),

  /** @type {() => Promise<Protocol.Listings>} */
  myGames: () => request("GET", "me/games"),

  /** @type {(sequence: number | undefined, signal: AbortSignal) => Promise<Protocol.Listings>} */
  lobby: (sequence, signal) => request("GET", `lobby${after(sequence)}`, { signal }),

  /** @type {(body: Protocol.NewGame) => Promise<Protocol.PublishedGame>} */
  create: (body) => request("POST", "games", { body }),

  /**
   * @param {string} id
   * @param {number} [sequence] Waits for a change after this one.
   * @param {AbortSignal} [signal]
   * @returns {Promise<Protocol.PublishedGame>}
   */
  game: (id, sequence, signal) => request("GET", `games/${id}${after(sequence)}`, { signal }),

  /** @type {(id: string) => Promise<Protocol.PublishedGame>} */
  join: (id) => request("POST", `games/${id}/join`),

  /** @type {(id: string, revision: number, move: string) => Promise<Protocol.PublishedGame>} */
  move: (id, revision, move) => deliver(`games/${id}/moves`, { revision, move }),

  /** @type {(id: string, command: Protocol.GameCommand) => Promise<Protocol.PublishedGame>} */
  command: (id, command) => deliver(`games/${id}/commands`, command),

  /** @type {(id: string) => Promise<Protocol.Chat>} */
  chat: (id) => request("GET", `games/${id}/chat`),

  /** @type {(id: string, moves: number) => Promise<Protocol.Board>} */
  position: (id, moves) => request("GET", `games/${id}/positions/${moves}`),

  /** @type {(rules: string, position: string, path: string[]) => Promise<Protocol.ChoicesInfo>} */
  choices: (rules, position, path) =>
    request("POST", "choices", { body: { rules, position, path } }),

  /** @type {(id: string) => Promise<Protocol.HintInfo>} */
  hint: (id) => request("POST", `games/${id}/hint`),

  /** @type {(id: string, signal: AbortSignal) => Promise<Protocol.ReviewProgress>} */
  review: (id, signal) => request("POST", `games/${id}/review`, { signal }),

  /** @type {() => Promise<Protocol.Exercises>} */
  exercises: () => request("GET", `exercises?date=${today()}`),

  /** @type {(id: string, moves: string[]) => Promise<Protocol.Attempt>} */
  attempt: (id, moves) => request("POST", `exercises/${id}`, { body: { moves } }),
};
