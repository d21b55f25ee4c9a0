// What this browser remembers.

/** @import { Profile } from "./protocol.js" */

/**
 * The last game that was set up.
 * @typedef {object} Setup
 * @property {string} rules
 * @property {boolean} [setsEach] Whether each team is one player's, and has one word in `seats`.
 * @property {string[]} seats
 * @property {string} clock
 * @property {boolean} listed
 * @property {boolean} [rated]
 */

/** @typedef {Profile & { token: string }} Identity */

/**
 * A token that is not in use. A doubtful one may have been planted by another site, so it is used
 * only if the player chooses it.
 * @typedef {{ token: string, isDoubtful?: boolean }} SpareToken
 */

/**
 * @typedef {object} Stored
 * @property {Identity | null} identity
 * @property {SpareToken[]} spareTokens
 * @property {string} standInName The name that the page gave a player who had not chosen one.
 * @property {string} serverKey
 * @property {string} theme
 * @property {boolean} animation
 * @property {boolean} stragglers
 * @property {boolean} holeNames
 * @property {string} level
 * @property {Setup} setup
 * @property {string[]} partnerChats The ids of the games in which I last chose to talk to partners.
 * @property {string[]} solved The ids of lessons and puzzles.
 * @property {number | null} bestSolitaire
 * @property {number} engineLines
 * @property {string} language A code, or empty for the browser's own.
 * @property {boolean} sound
 * @property {boolean} notifications
 * @property {string} gameInView The id of the game that some tab is showing now.
 * @property {string} followedCall The id of the last game of a tournament that some tab went to.
 * @property {string[]} toldNudges The keys of the latest, so that several tabs tell of each once.
 */

/** @type {Stored} */
const DEFAULTS = {
  identity: null,
  spareTokens: [],
  // The first release gave this name and kept no note of it, so this is data and not wording.
  standInName: "Guest",
  serverKey: "",
  theme: "system",
  animation: true,
  stragglers: true,
  holeNames: false,
  level: "match",
  setup: { rules: "tournament", seats: ["me", "open"], clock: "", listed: false },
  partnerChats: [],
  solved: [],
  bestSolitaire: null,
  engineLines: 3,
  language: "",
  sound: true,
  notifications: false,
  gameInView: "",
  followedCall: "",
  toldNudges: [],
};

// Servers under different sub-paths of one host share a localStorage.
const PREFIX = `starhop:${new URL(document.baseURI).pathname}:`;

/** Stands in for localStorage where that is blocked or full. */
const unsaved = new Map();

/**
 * @template {keyof Stored} K
 * @param {K} key
 * @returns {Stored[K]}
 */
export function recall(key) {
  if (unsaved.has(key)) {
    return unsaved.get(key);
  }
  try {
    const json = localStorage.getItem(PREFIX + key) ?? "null";
    return JSON.parse(json) ?? DEFAULTS[key];
  } catch {
    return DEFAULTS[key];
  }
}

/**
 * @template {keyof Stored} K
 * @param {K} key
 * @param {Stored[K]} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
