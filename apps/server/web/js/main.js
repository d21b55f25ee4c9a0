// Starts the page and shows the screen that the address names.

import { currentRoute, tidyAddress } from "./address.js";
import { adoptPrivateLink, checkIdentity } from "./net/identity.js";
import { isRefusal } from "./net/request.js";
import { startNudges } from "./nudges/nudges.js";
import { editorScreen } from "./screens/editor.js";
import { exerciseScreen } from "./screens/exercise.js";
import { failureScreen, noSuchGameScreen, noSuchPageScreen } from "./screens/failure.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { learnScreen } from "./screens/learn.js";
import { newGameScreen } from "./screens/new-game.js";
import { portalScreen } from "./screens/portal.js";
import { recordScreen } from "./screens/record.js";
import { applySettings, settingsButton } from "./screens/settings.js";
import { studiesScreen } from "./screens/studies.js";
import { studyScreen } from "./screens/study.js";
import { guardComposing } from "./ui/composing.js";
import { link } from "./ui/controls.js";
import { required } from "./ui/dom.js";
import { watchDoubleClicks } from "./ui/double-click.js";
import { clearFailure, setTitle, showFailure } from "./ui/feedback.js";
import { watchFocus } from "./ui/focus.js";
import { watchHistory } from "./ui/navigation.js";
import { loadWords, say } from "./words/say.js";

const main = required("main");
let leaving = new AbortController();

/** @param {AbortSignal} signal Aborts when the screen is left. */
async function screenForAddress(signal) {
  const { screen, id = "", place = "0", queue } = currentRoute();
  switch (screen) {
    case "home":
      return homeScreen(signal);
    case "new":
      return newGameScreen();
    case "learn":
      return learnScreen();
    case "record":
      return recordScreen();
    case "exercise":
      return exerciseScreen(id, queue);
    case "studies":
      return studiesScreen();
    case "study":
      return studyScreen(id, place, signal);
    case "editor":
      return editorScreen(id, place);
    case "portal":
      return portalScreen(id, signal);
    case "game":
      return gameScreen(id);
    default:
      return noSuchPageScreen();
  }
}

/**
 * @param {unknown} error
 * @param {AbortSignal} signal Aborts when the screen is left.
 */
function screenForFailure(error, signal) {
  if (!isRefusal(error, "not_found")) {
    return failureScreen(error, route);
  }
  const { screen, id = "" } = currentRoute();
  return screen === "game" ? noSuchGameScreen(id, signal) : noSuchPageScreen();
}

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  setTitle("");
  clearFailure();
  tidyAddress();
  await adoptPrivateLink().catch(showFailure);
  const screen = await screenForAddress(signal).catch((error) => screenForFailure(error, signal));
  if (signal.aborted) {
    return;
  }
  main.replaceChildren(screen);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

applySettings();
watchDoubleClicks();
watchFocus();
watchHistory();
guardComposing();
addEventListener("pageshow", (event) => {
  // A page that the Back button restores has missed every update.
  if (event.persisted) {
    location.reload();
  }
});
// Without the words the page stops here, and start.js says that it could not be loaded.
await loadWords();
const record = link(say("stats-title"), "#/record", {
  kind: "quiet",
  icon: "chart",
  iconOnly: true,
});
const account = link(say("portal-account"), "#/account", {
  kind: "quiet",
  icon: "person",
  iconOnly: true,
});
required("nav").setAttribute("aria-label", say("page-navigation"));
required("nav").append(record, account, settingsButton());
addEventListener("hashchange", route);
await checkIdentity();
startNudges();
await route();
