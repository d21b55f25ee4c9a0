// What this browser remembers.

const DEFAULTS = {
  identity: /** @type {(Profile & { token: string }) | null} */ (null),
  serverKey: "",
  theme: "system",
  animation: true,
  stragglers: true,
  holeNames: false,
  level: "medium",
  setup: { rules: "tournament", seats: ["me", "open"], clock: "", listed: false },
  solved: /** @type {string[]} */ ([]),
  bestSolitaire: /** @type {number | null} */ (null),
};

/** @typedef {typeof DEFAULTS} Stored */

// Servers under different sub-paths of one host share a localStorage.
const PREFIX = `starhop:${new URL(document.baseURI).pathname}:`;

/** Stands in for localStorage where that is blocked or full. */
const unsaved = new Map();

/** @template {keyof Stored} K @param {K} key @returns {Stored[K]} */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? DEFAULTS[key];
  } catch {
    return DEFAULTS[key];
  }
}

/** @template {keyof Stored} K @param {K} key @param {Stored[K]} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
