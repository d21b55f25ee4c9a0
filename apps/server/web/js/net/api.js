// The server's routes. Every address is relative, so that the page works under a sub-path.

import { recall } from "../storage.js";
import { twoDigits } from "../words.js";

/** Longer than the server holds a long poll. */
const TIMEOUT_MS = 35_000;
const RESEND_DELAYS_MS = [500, 1000, 2000, 4000, 8000];

/** The server's own refusal, as against a failure to reach it. */
export class Refusal extends Error {
  /** @param {{ error: string, message: string }} failure */
  constructor(failure) {
    super(failure.message);
    this.code = failure.error;
  }
}

/** @param {string} path */
export const address = (path) => new URL(path, document.baseURI).href;

/** @param {number} millis */
export const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/**
 * @param {string} method
 * @param {string} path
 * @param {{ body?: object, signal?: AbortSignal, token?: string }} [options]
 */
async function request(method, path, { body, signal, token = recall("identity")?.token } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(address(`api/${path}`), {
    method,
    headers,
    body: JSON.stringify(body),
    cache: "no-store",
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (answer?.error) throw new Refusal(answer);
  throw new Error("The server cannot be reached. Check your connection.");
}

/** Posts something that the server does only once, again and again until it arrives. @param {string} path @param {object} body */
async function deliver(path, body) {
  for (const delay of RESEND_DELAYS_MS) {
    try {
      return await request("POST", path, { body });
    } catch (error) {
      if (error instanceof Refusal && error.code !== "unavailable") throw error;
      await pause(delay);
    }
  }
  return request("POST", path, { body });
}

/** @param {number | undefined} sequence */
const after = (sequence) => (sequence === undefined ? "" : `?after=${sequence}`);

function today() {
  const now = new Date();
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** @type {ServerInfo | undefined} */
let serverInfo;

export const api = {
  /** @returns {Promise<ServerInfo>} */
  server: async () => (serverInfo ??= await request("GET", "server")),
  /** @type {(rules: string, players?: number) => Promise<RulesInfo>} */
  rules: (rules, players) =>
    request(
      "GET",
      `rules?rules=${encodeURIComponent(rules)}${players ? `&players=${players}` : ""}`,
    ),
  /** @type {(name: string) => Promise<{ id: string, token: string }>} */
  register: (name) => request("POST", "players", { body: { name } }),
  /** @type {(token: string) => Promise<Profile>} */
  profile: (token) => request("GET", "me", { token }),
  /** @type {(name: string) => Promise<Profile>} */
  rename: (name) => request("PUT", "me", { body: { name } }),
  /** @type {() => Promise<Listings>} */
  myGames: () => request("GET", "me/games"),
  /** @type {(sequence: number | undefined, signal: AbortSignal) => Promise<Listings>} */
  lobby: (sequence, signal) => request("GET", `lobby${after(sequence)}`, { signal }),
  /** @type {(body: NewGame) => Promise<OnlineGame>} */
  create: (body) => request("POST", "games", { body }),
  /** @type {(id: string, sequence?: number, signal?: AbortSignal) => Promise<OnlineGame>} */
  game: (id, sequence, signal) => request("GET", `games/${id}${after(sequence)}`, { signal }),
  /** @type {(id: string) => Promise<OnlineGame>} */
  join: (id) => request("POST", `games/${id}/join`),
  /** @type {(id: string, revision: number, move: string) => Promise<OnlineGame>} */
  move: (id, revision, move) => deliver(`games/${id}/moves`, { revision, move }),
  /** @type {(id: string, command: GameCommand) => Promise<OnlineGame>} */
  command: (id, command) => deliver(`games/${id}/commands`, command),
  /** @type {(id: string) => Promise<{ lines: ChatLine[] }>} */
  chat: (id) => request("GET", `games/${id}/chat`),
  /** @type {(id: string, moves: number) => Promise<Board>} */
  position: (id, moves) => request("GET", `games/${id}/positions/${moves}`),
  /** @type {(rules: string, position: string, path: string[]) => Promise<ChoicesInfo>} */
  choices: (rules, position, path) =>
    request("POST", "choices", { body: { rules, position, path } }),
  /** @type {(id: string) => Promise<HintInfo>} */
  hint: (id) => request("POST", `games/${id}/hint`),
  /** @type {(id: string, signal: AbortSignal) => Promise<ReviewProgress>} */
  review: (id, signal) => request("POST", `games/${id}/review`, { signal }),
  /** @type {() => Promise<Exercises>} */
  exercises: () => request("GET", `exercises?date=${today()}`),
  /** @type {(id: string, moves: string[]) => Promise<Attempt>} */
  attempt: (id, moves) => request("POST", `exercises/${id}`, { body: { moves } }),
};
