// Every token that this browser has held. None is ever thrown away, since a server that does not
// know one may only have been started on the wrong data. A cookie keeps a copy of them, because
// Safari erases a page's storage after a week away.

/** @import { Identity, SpareToken } from "../storage.js" */

import { recall, remember } from "../storage.js";
import { api } from "./api.js";
import { isRefusal } from "./request.js";

/** As many as the server puts in a cookie. */
const TOKENS_IN_COOKIE = 50;

/** What this visit last put in the cookie. */
let renewedWith = "";

/** @type {(() => void)[]} */
const identityListeners = [];

/** @param {() => void} listener Called whenever this tab takes up another token, or none. */
export function onIdentityChange(listener) {
  identityListeners.push(listener);
}

/** The tokens that are not in use, the last used first. */
export function spareTokens() {
  return recall("spareTokens");
}

/**
 * Plays as this player, or as nobody, and keeps the token that was in use.
 * @param {Identity | null} identity
 */
export function become(identity) {
  const former = recall("identity");
  /** @type {SpareToken[]} */
  const spares = former ? [{ token: former.token }] : [];
  spares.push(...spareTokens().filter(({ token }) => token !== former?.token));
  const unused = spares.filter(({ token }) => token !== identity?.token);
  remember("spareTokens", unused);
  remember("identity", identity);
  if (former?.token !== identity?.token) {
    for (const listener of identityListeners) {
      listener();
    }
  }
}

/** For a token that the server has ended at this player's own request. */
export function dropToken() {
  const ended = recall("identity")?.token;
  become(null);
  const others = spareTokens().filter(({ token }) => token !== ended);
  remember("spareTokens", others);
}

/** Takes the cookie's tokens as spares, but only if there are no others, so it replaces nobody. */
export async function restoreFromCookie() {
  if (recall("identity") || spareTokens().length > 0) {
    return;
  }
  try {
    const { tokens, contested } = await api.recoverTokens();
    const recovered = tokens.map((token) => ({ token, isDoubtful: contested }));
    remember("spareTokens", [...spareTokens(), ...recovered]);
  } catch (error) {
    // Behind a proxy that hides the page's origin there is no cookie to be had.
    if (!isRefusal(error, "foreign_page") && !isRefusal(error, "not_found")) {
      throw error;
    }
  }
}

/** Once on each visit, and after each change. A failure is made good on the next visit. */
export async function renewCookie() {
  const identity = recall("identity");
  const trusted = spareTokens().filter((spare) => !spare.isDoubtful);
  const held = identity ? [identity, ...trusted] : trusted;
  const tokens = held.slice(0, TOKENS_IN_COOKIE).map(({ token }) => token);
  if (tokens.join() === renewedWith) {
    return;
  }
  renewedWith = tokens.join();
  await api.keepTokens(tokens).catch(() => {
    renewedWith = "";
  });
}
