// My news from the server. Asking for it also shows me as online.

/** @import { NewsRequest, PlayerNews } from "../protocol.js" */

import { recall } from "../storage.js";
import { api } from "./api.js";
import { onIdentityChange } from "./keyring.js";
import { pause, socketAddress } from "./request.js";

/** Longer than the server keeps a request waiting. */
const SILENCE_MS = 35_000;
const FIRST_ANSWER_MS = 4000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
/** Where sockets are blocked, one is tried again after so many polls. */
const POLLS_BETWEEN_SOCKETS = 10;

/**
 * `before` is null when there is nothing to compare with.
 * @typedef {(news: PlayerNews, before: PlayerNews | null) => void} Watcher
 */

/** @type {Set<Watcher>} */
const watchers = new Set();
/** @type {PlayerNews | null} */
let latest = null;
let following = new AbortController();

export function latestNews() {
  return latest;
}

/**
 * @param {Watcher} watcher
 * @param {AbortSignal} [signal] Ends the calls.
 */
export function watchNews(watcher, signal) {
  if (!signal?.aborted) {
    watchers.add(watcher);
  }
  signal?.addEventListener("abort", () => watchers.delete(watcher));
}

/**
 * Resolves once the socket has failed.
 * @param {() => NewsRequest} nextRequest
 * @param {(news: PlayerNews) => void} take
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
function followSocket(nextRequest, take, signal) {
  return new Promise((resolve) => {
    const socket = new WebSocket(socketAddress("me/news/socket"));
    let timer = setTimeout(end, FIRST_ANSWER_MS);
    function end() {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      socket.close();
      resolve();
    }
    signal.addEventListener("abort", end);
    socket.addEventListener("close", end);
    socket.addEventListener("open", () => socket.send(JSON.stringify(nextRequest())));
    socket.addEventListener("message", ({ data }) => {
      const answer = JSON.parse(data);
      if (answer.error) {
        return end();
      }
      clearTimeout(timer);
      timer = setTimeout(end, SILENCE_MS);
      take(answer);
      socket.send(JSON.stringify(nextRequest()));
    });
  });
}

/**
 * @param {string} token
 * @param {string | undefined} watching
 * @param {AbortSignal} signal
 */
async function follow(token, watching, signal) {
  /** @type {PlayerNews | null} */
  let known = null;
  let retryMs = FIRST_RETRY_MS;
  /** @param {PlayerNews} news */
  function take(news) {
    retryMs = FIRST_RETRY_MS;
    if (signal.aborted || news.sequence === known?.sequence) {
      return;
    }
    const before = known;
    known = news;
    latest = news;
    for (const watcher of watchers) {
      watcher(news, before);
    }
  }
  const nextRequest = () => ({ token, watching, after: known?.sequence });
  while (!signal.aborted) {
    // The first request of each line is answered at once, which shows whether the line works.
    let isFirst = true;
    const firstOrNext = () => {
      const request = isFirst ? { token, watching } : nextRequest();
      isFirst = false;
      return request;
    };
    await followSocket(firstOrNext, take, signal);
    try {
      for (let polls = 0; polls < POLLS_BETWEEN_SOCKETS; polls += 1) {
        take(await api.news(nextRequest().after, watching, signal));
      }
    } catch {
      await pause(retryMs);
      retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    }
  }
}

/** @param {() => string | undefined} gameInView One of which no news is needed. */
export function followNews(gameInView) {
  function begin() {
    following.abort();
    following = new AbortController();
    const token = recall("identity")?.token;
    if (token) {
      follow(token, gameInView(), following.signal);
      return;
    }
    latest = { sequence: 0, games: [], nudges: [] };
    for (const watcher of watchers) {
      watcher(latest, null);
    }
  }
  let watched = gameInView();
  document.addEventListener("visibilitychange", () => {
    if (watched !== gameInView()) {
      watched = gameInView();
      begin();
    }
  });
  onIdentityChange(begin);
  begin();
}
