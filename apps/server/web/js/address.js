// What the address names. A link may come with whatever a chat message puts round it: a full stop,
// a bracket, a slash, or tracking parameters.

/**
 * @typedef {object} Route
 * @property {"home" | "new" | "learn" | "exercise" | "game" | "unknown"} screen
 * @property {string} [id] The game's or the exercise's.
 */

/** Ids, tokens and the names of screens are made of nothing else. */
const WORDS_AND_SLASHES = /^[a-z\d/]*/i;
const PRIVATE_LINK = /^#me=[a-z\d]*/i;

/**
 * The parts of a path, up to the first character that no address of ours has.
 * @param {string} path
 */
function partsOf(path) {
  const [clean] = path.match(WORDS_AND_SLASHES) ?? [""];
  return clean.split("/").filter(Boolean);
}

function pathBelowRoot() {
  const root = new URL(document.baseURI).pathname;
  return location.pathname.slice(root.length);
}

/** Whether the path has nothing but punctuation, which a browser may have written as `%3E`. */
function isAtRoot() {
  const unescaped = pathBelowRoot().replace(/%../g, "");
  return !/[a-z\d]/i.test(unescaped);
}

function hashParts() {
  return location.hash.startsWith("#/") ? partsOf(location.hash.slice(1)) : [];
}

/** @returns {Route} */
export function currentRoute() {
  const [folder, gameId] = partsOf(pathBelowRoot());
  if (folder === "g" && gameId) {
    return { screen: "game", id: gameId };
  }
  if (!isAtRoot()) {
    return { screen: "unknown" };
  }
  const [screen, id] = hashParts();
  if (screen === "learn" && id) {
    return { screen: "exercise", id };
  }
  if (screen === "new" || screen === "learn") {
    return { screen };
  }
  return { screen: screen ? "unknown" : "home" };
}

function tidyHash() {
  if (location.hash.startsWith("#/")) {
    return `#/${hashParts().join("/")}`;
  }
  return location.hash.match(PRIVATE_LINK)?.[0] ?? "";
}

/** Leaves the address as the page itself would have written it, fit to be passed on. */
export function tidyAddress() {
  const { screen, id } = currentRoute();
  if (screen === "unknown") {
    return;
  }
  const path = screen === "game" ? `g/${id}` : "";
  history.replaceState(history.state, "", new URL(path + tidyHash(), document.baseURI));
}

/** The page's `<base>` is relative, and must not follow the address when that is tidied. */
export function pinBase() {
  document.querySelector("base")?.setAttribute("href", document.baseURI);
}
