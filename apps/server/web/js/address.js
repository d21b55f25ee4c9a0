// What the address names. A link may come with whatever a chat message puts round it: a full stop,
// a bracket, a slash, or tracking parameters. The server tidies the path, but never sees the rest.

/**
 * @typedef {object} Route
 * @property {"home" | "new" | "learn" | "record" | "exercise" | "game" | "studies" | "study"
 *   | "editor" | "portal" | "unknown"} screen
 * @property {string} [id] The game's, the exercise's or the study's, or the path of a server's page.
 * @property {string} [place] A position of the study.
 * @property {string[]} [queue] The ids of the puzzles that follow the exercise.
 */

/** Ids, tokens and the names of screens have only letters and digits, so anything else ends them. */
const SCREEN_LINK = /^#\/([a-z\d/]*)/i;
const PRIVATE_LINK = /^#me=[a-z\d]*/i;
const PORTAL_PAGES = [
  "play",
  "players",
  "leaderboard",
  "tournaments",
  "archive",
  "account",
  "admin",
  "table",
];
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const GAME_PATH = /^g\/([^/]+)$/;

function pathBelowRoot() {
  const root = new URL(document.baseURI).pathname;
  return location.pathname.slice(root.length);
}

function hashParts() {
  const parts = location.hash.match(SCREEN_LINK)?.[1] ?? "";
  return parts.split("/").filter(Boolean);
}

/** @returns {Route} */
export function currentRoute() {
  const path = pathBelowRoot();
  if (path) {
    const id = path.match(GAME_PATH)?.[1];
    return id ? { screen: "game", id } : { screen: "unknown" };
  }
  const [screen, id, ...rest] = hashParts();
  if (PORTAL_PAGES.includes(screen)) {
    return { screen: "portal", id: hashParts().join("/") };
  }
  if (screen === "learn" && id) {
    return { screen: "exercise", id };
  }
  if (screen === "retry" && id) {
    return { screen: "exercise", id, queue: rest };
  }
  if (screen === "study" && !id) {
    return { screen: "studies" };
  }
  if (screen === "study" || screen === "editor") {
    return { screen, id, place: rest.join(".") || "0" };
  }
  if (screen === "new" || screen === "learn" || screen === "record") {
    return { screen };
  }
  return { screen: screen ? "unknown" : "home" };
}

function tidyHash() {
  if (SCREEN_LINK.test(location.hash)) {
    return `#/${hashParts().join("/")}`;
  }
  return location.hash.match(PRIVATE_LINK)?.[0] ?? "";
}

/** Leaves the address as the page itself would have written it, fit to be passed on. */
export function tidyAddress() {
  const address = location.origin + location.pathname + tidyHash();
  history.replaceState(history.state, "", address);
}

/**
 * A full stop would end a link in a chat message, so a place is written with slashes.
 * @param {"study" | "editor"} screen
 * @param {string} id The study's.
 * @param {string} place
 */
export function placeLink(screen, id, place) {
  return `#/${screen}/${id}/${place.replaceAll(".", "/")}`;
}

/** Whether the address leads here from this computer alone. */
export function isLoopback() {
  return LOOPBACK.test(location.hostname);
}

/** @param {string[]} ids Of puzzles, to be tried one after another. */
export function retryLink(ids) {
  return `#/retry/${ids.join("/")}`;
}
