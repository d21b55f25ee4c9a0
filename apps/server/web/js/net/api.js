// The server's routes.

/** @import * as Protocol from "../protocol.js" */

import { twoDigits } from "../words/phrases.js";
import { deliver, request, requestOnce, requestQuietly } from "./request.js";

/** How long the server holds a long poll. */
const LONG_POLL_MS = 25_000;
/** How long a hint or a step of a review may wait for a busy server. */
const THINKING_MS = 30_000;

/**
 * What a list of games is narrowed by. An empty value narrows nothing.
 * @typedef {{ result?: string, opponent?: string, rules?: string }} Narrowing
 */

/**
 * @param {string} path
 * @param {Record<string, string | undefined>} values Empty ones are left out.
 */
function withQuery(path, values) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    if (value) {
      query.set(name, value);
    }
  }
  return String(query) ? `${path}?${query}` : path;
}

/**
 * Asks once, since whoever polls asks again anyway.
 * @param {string} path
 * @param {number | undefined} sequence Waits for a change after this one.
 * @param {AbortSignal} signal
 * @param {Record<string, string | undefined>} [query]
 */
function poll(path, sequence, signal, query = {}) {
  if (sequence === undefined) {
    return requestOnce("GET", withQuery(path, query), { signal });
  }
  const waiting = withQuery(path, { ...query, after: String(sequence) });
  return requestOnce("GET", waiting, { signal, workMs: LONG_POLL_MS });
}

/** Tells the server where the page is, which behind a proxy it cannot know. */
function pageHeader() {
  return { "Starhop-Page": new URL(document.baseURI).pathname };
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
 * @param {object} [table]
 * @param {number} [table.players] Seats this many, or as near as the rules allow.
 * @param {boolean} [table.setsEach] Whether each team is one player's.
 * @returns {Promise<Protocol.PublishedRules>}
 */
function rules(text, { players, setsEach } = {}) {
  const query = new URLSearchParams({ rules: text });
  if (players) {
    query.set("players", String(players));
  }
  if (setsEach) {
    query.set("sets_each", "true");
  }
  return request("GET", `rules?${query}`);
}

export const api = {
  server,
  rules,

  /**
   * A repeat after a lost answer leaves a player whom nobody will ever see.
   * @type {(name: string) => Promise<Protocol.Credentials>}
   */
  register: (name) => request("POST", "players", { body: { name } }),

  /** @type {(token: string) => Promise<Protocol.Profile>} */
  profile: (token) => request("GET", "me", { token }),

  /** @type {(name: string) => Promise<Protocol.Profile>} */
  rename: (name) => request("PUT", "me", { body: { name } }),

  /** @type {() => Promise<{ tokens: string[], contested: boolean }>} */
  recoverTokens: () => request("POST", "recovery", { headers: pageHeader() }),

  /** @type {(tokens: string[]) => Promise<unknown>} */
  keepTokens: (tokens) =>
    requestOnce("PUT", "recovery", { body: { tokens }, headers: pageHeader() }),

  /** @type {() => Promise<Protocol.Levels>} */
  levels: () => request("GET", "levels"),

  /** @type {() => Promise<Protocol.PlayerRecord>} */
  myRecord: () => request("GET", "me/record", { workMs: THINKING_MS }),

  /** @type {(narrowing: Narrowing) => Promise<Protocol.PublishedListings>} */
  myGames: (narrowing) => requestQuietly("GET", withQuery("me/games", narrowing)),

  /**
   * @param {number | undefined} sequence
   * @param {AbortSignal} signal
   * @param {Narrowing} narrowing
   * @returns {Promise<Protocol.PublishedListings>}
   */
  lobby: (sequence, signal, narrowing) => poll("lobby", sequence, signal, narrowing),

  /**
   * @param {Protocol.GameRequest} body
   * @param {string} key The same key gives the same game.
   * @returns {Promise<Protocol.PublishedGame>}
   */
  create: (body, key) => request("POST", "games", { body, headers: { "Idempotency-Key": key } }),

  /** @type {(id: string) => Promise<Protocol.PublishedGame>} */
  game: (id) => request("GET", `games/${id}`),

  /** @type {(id: string) => Promise<Protocol.PublishedGame>} */
  refreshGame: (id) => requestQuietly("GET", `games/${id}`),

  /**
   * @param {string} id
   * @param {number | undefined} sequence
   * @param {AbortSignal} signal
   * @returns {Promise<Protocol.PublishedGame>}
   */
  pollGame: (id, sequence, signal) => poll(`games/${id}`, sequence, signal),

  /** @type {(id: string) => Promise<Protocol.PublishedGame>} */
  join: (id) => request("POST", `games/${id}/join`),

  /** @type {(id: string, revision: number, move: string) => Promise<Protocol.PublishedGame>} */
  move: (id, revision, move) => deliver(`games/${id}/moves`, { body: { revision, move } }),

  /** @type {(id: string, command: Protocol.GameCommand) => Promise<Protocol.PublishedGame>} */
  command: (id, command) => deliver(`games/${id}/commands`, { body: command }),

  /** @type {(id: string) => Promise<Protocol.PublishedChat>} */
  chat: (id) => requestQuietly("GET", `games/${id}/chat`),

  /** @type {(id: string, moves: number) => Promise<Protocol.Board>} */
  position: (id, moves) => request("GET", `games/${id}/positions/${moves}`),

  /** @type {(rules: string, position: string, path: string[]) => Promise<Protocol.ChoicesInfo>} */
  choices: (rules, position, path) =>
    request("POST", "choices", { body: { rules, position, path } }),

  /** @type {(id: string) => Promise<Protocol.PublishedHint>} */
  hint: (id) => request("POST", `games/${id}/hint`, { workMs: THINKING_MS }),

  /** @type {(id: string, signal: AbortSignal) => Promise<Protocol.PublishedReviewProgress>} */
  review: (id, signal) => request("POST", `games/${id}/review`, { signal, workMs: THINKING_MS }),

  /** @type {(id: string) => Promise<Protocol.GameSummary>} */
  summary: (id) => request("GET", `games/${id}/summary`, { workMs: THINKING_MS }),

  /** @type {() => Promise<Protocol.Exercises>} */
  exercises: () => request("GET", `exercises?date=${today()}`),

  /** @type {(id: string, moves: string[]) => Promise<Protocol.Attempt>} */
  attempt: (id, moves) => request("POST", `exercises/${id}`, { body: { moves } }),

  /** @type {() => Promise<Protocol.PracticeInfo>} */
  practice: () => request("GET", `me/practice?date=${today()}`),

  /** @type {(id: string, body: Protocol.PracticeAttempt) => Promise<Protocol.Attempt>} */
  practise: (id, body) => request("POST", `me/practice/${id}?date=${today()}`, { body }),

  /** @type {(id: string) => Promise<Protocol.MistakePuzzles>} */
  mistakes: (id) =>
    request("POST", `games/${id}/mistakes?date=${today()}`, { workMs: THINKING_MS }),

  /** @type {(body: Protocol.NewStudy) => Promise<Protocol.PublishedStudy>} */
  createStudy: (body) => request("POST", "studies", { body }),

  /** @type {(record: string) => Promise<Protocol.RecordGames>} */
  gamesIn: (record) => request("POST", "records", { body: { record } }),

  /** @type {() => Promise<Protocol.StudyListings>} */
  myStudies: () => request("GET", "me/studies"),

  /** @type {(id: string) => Promise<Protocol.PublishedStudy>} */
  study: (id) => request("GET", `studies/${id}`),

  /** @type {(id: string) => Promise<Protocol.StudyListings>} */
  deleteStudy: (id) => requestOnce("DELETE", `studies/${id}`),

  /** @type {(id: string, place: string) => Promise<Protocol.StudySpot>} */
  spot: (id, place) => request("GET", `studies/${id}/places/${place}`),

  /** @type {(id: string, body: Protocol.StudyChange) => Promise<Protocol.PublishedStudy>} */
  changeStudy: (id, body) => request("POST", `studies/${id}/changes`, { body }),

  /**
   * @param {string} id
   * @param {Protocol.AnalysisRequest} body
   * @param {AbortSignal} signal
   * @returns {Promise<Protocol.AnalysisInfo>}
   */
  analyse: (id, body, signal) =>
    requestQuietly("POST", `studies/${id}/analysis`, { body, signal, workMs: THINKING_MS }),

  /**
   * @param {number | undefined} sequence
   * @param {string | undefined} watching
   * @param {AbortSignal} signal
   * @returns {Promise<Protocol.PlayerNews>}
   */
  news: (sequence, watching, signal) => poll("me/news", sequence, signal, { watching }),

  /** @type {(path: string) => Promise<Protocol.PortalPage>} */
  portal: (path) => request("GET", `portal/${path}`),

  /** @type {(path: string) => Promise<Protocol.PortalPage>} */
  refreshPortal: (path) => requestOnce("GET", `portal/${path}`),

  /**
   * A request that one of those pages has named. Not all are safe to repeat.
   * @type {(method: string, path: string, body: object) => Promise<any>}
   */
  named: (method, path, body) =>
    requestOnce(method, path, { body: method === "GET" ? undefined : body, workMs: THINKING_MS }),

  /** @type {() => Promise<Protocol.PushKey>} */
  pushKey: () => request("GET", "push"),

  /** @type {(body: object) => Promise<unknown>} */
  subscribe: (body) => requestQuietly("PUT", "me/push", { body }),

  /** @type {() => Promise<unknown>} */
  unsubscribe: () => request("DELETE", "me/push"),

  /** @type {(body: Protocol.DraftRequest) => Promise<Protocol.DraftInfo>} */
  draft: (body) => request("POST", "editor", { body }),
};
