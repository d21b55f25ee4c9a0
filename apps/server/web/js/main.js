// Starts the page and shows the screen that the address names.

import { adoptPrivateLink, checkIdentity } from "./net/identity.js";
import { exerciseScreen } from "./screens/exercise.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { learnScreen } from "./screens/learn.js";
import { newGameScreen } from "./screens/new-game.js";
import { button, link } from "./ui/controls.js";
import { el, required } from "./ui/dom.js";
import { reasonOf, setTitle, showFailure } from "./ui/feedback.js";
import { applySettings, settingsButton } from "./ui/settings.js";

const main = required("main");
let leaving = new AbortController();

/** @param {AbortSignal} signal Aborts when the screen is left. */
function screenForAddress(signal) {
  const gameId = location.pathname
    .slice(new URL(document.baseURI).pathname.length)
    .match(/^g\/([^/]+)/)?.[1];
  if (gameId) return gameScreen(gameId);
  const [, screen, id] = location.hash.split("/");
  if (screen === "new") return newGameScreen();
  if (screen === "learn") return id ? exerciseScreen(id) : learnScreen();
  return homeScreen(signal);
}

/** @param {unknown} error */
function failureScreen(error) {
  return el(
    "section",
    "card failure",
    el("h1", "", "This page could not be opened"),
    el("p", "muted", reasonOf(error)),
    el("div", "row", button("Try again", route, { kind: "primary" }), link("Home", "#/")),
  );
}

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  setTitle("");
  await adoptPrivateLink().catch(showFailure);
  const screen = await screenForAddress(signal).catch(failureScreen);
  if (signal.aborted) return;
  main.replaceChildren(screen);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

applySettings();
required("nav").append(settingsButton());
addEventListener("hashchange", route);
addEventListener("pageshow", (event) => event.persisted && location.reload());
await checkIdentity();
await route();
