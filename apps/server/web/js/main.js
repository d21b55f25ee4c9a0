// Starts the page and shows the screen that the address names.

import { adoptPrivateLink, checkIdentity } from "./net/identity.js";
import { exerciseScreen } from "./screens/exercise.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { learnScreen } from "./screens/learn.js";
import { newGameScreen } from "./screens/new-game.js";
import { applySettings, settingsButton } from "./screens/settings.js";
import { button, link } from "./ui/controls.js";
import { el, required } from "./ui/dom.js";
import { reasonOf, setTitle, showFailure } from "./ui/feedback.js";
import { loadWords, say } from "./words/say.js";

const main = required("main");
let leaving = new AbortController();

function gameIdInAddress() {
  const root = new URL(document.baseURI).pathname;
  const path = location.pathname.slice(root.length);
  return path.match(/^g\/([^/]+)/)?.[1];
}

/** @param {AbortSignal} signal Aborts when the screen is left. */
function screenForAddress(signal) {
  const gameId = gameIdInAddress();
  if (gameId) {
    return gameScreen(gameId);
  }
  const [, screen, exerciseId] = location.hash.split("/");
  if (screen === "new") {
    return newGameScreen();
  }
  if (screen === "learn") {
    return exerciseId ? exerciseScreen(exerciseId) : learnScreen();
  }
  return homeScreen(signal);
}

/** @param {unknown} error */
function failureScreen(error) {
  const retry = button(say("page-failure-retry"), route, { kind: "primary" });
  const home = link(say("page-failure-home"), "#/");
  return el(
    "section",
    "card failure",
    el("h1", "", say("page-failure-heading")),
    el("p", "muted", reasonOf(error)),
    el("div", "row", retry, home),
  );
}

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  setTitle("");
  await adoptPrivateLink().catch(showFailure);
  const screen = await screenForAddress(signal).catch(failureScreen);
  if (signal.aborted) {
    return;
  }
  main.replaceChildren(screen);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

applySettings();
addEventListener("pageshow", (event) => {
  // A page that the Back button restores has missed every update.
  if (event.persisted) {
    location.reload();
  }
});
// Without the words the page stops here, as it would without one of its scripts.
await loadWords();
required("nav").append(settingsButton());
addEventListener("hashchange", route);
await checkIdentity();
await route();
