// Draws attention to whatever waits for me: in the masthead, in the tab's title, and by sound.

/** @import { Nudge, PlayerNews } from "../protocol.js" */

import { currentRoute } from "../address.js";
import { onIdentityChange } from "../net/keyring.js";
import { followNews, latestNews, watchNews } from "../net/news.js";
import { gameLink } from "../net/start-game.js";
import { recall, remember } from "../storage.js";
import { el, required } from "../ui/dom.js";
import { setWaitingCount, toast } from "../ui/feedback.js";
import { goTo } from "../ui/navigation.js";
import { say } from "../words/say.js";
import { chime, prepareChime } from "./chime.js";
import { notify, renewSubscription } from "./notifications.js";

const NUDGES_REMEMBERED = 50;

/** Whether this tab has asked to be paired. Another's wait is no reason to leave what is on screen. */
let isAwaiting = false;
/** @type {string | null | undefined} */
let earlierSummons;

/** @param {boolean} isWanted Whether to go to the next game that the server gives me. */
export function awaitSummons(isWanted) {
  isAwaiting = isWanted;
  earlierSummons = latestNews()?.summons;
}

function gameOnScreen() {
  const { screen, id } = currentRoute();
  return screen === "game" ? id : undefined;
}

function isProjector() {
  const { screen, id = "" } = currentRoute();
  return screen === "portal" && id.endsWith("/screen");
}

function gameInView() {
  return document.hidden ? undefined : gameOnScreen();
}

/** @param {Nudge} nudge */
function tell(nudge) {
  const told = recall("toldNudges");
  if (told.includes(nudge.key) || nudge.game === recall("gameInView")) {
    return;
  }
  remember("toldNudges", [nudge.key, ...told].slice(0, NUDGES_REMEMBERED));
  chime();
  if (document.hidden) {
    notify(nudge).catch(() => {});
  } else if (nudge.kind !== "turn") {
    toast(nudge.text);
  }
}

/**
 * @param {HTMLAnchorElement} pill
 * @param {PlayerNews} news
 */
function showWaiting(pill, { games, seek }) {
  const waiting = games.filter(({ id, awaits_me }) => awaits_me && id !== gameOnScreen());
  setWaitingCount(waiting.length);
  pill.hidden = waiting.length === 0 && !seek;
  required(".masthead").classList.toggle("calling", !pill.hidden);
  if (waiting.length > 0) {
    pill.textContent = say("news-next-game", { count: waiting.length });
    pill.href = gameLink(waiting[0].id);
  } else {
    pill.textContent = say("news-seeking");
    pill.href = "#/play";
  }
}

/** Goes to a tournament's new game, once. A projector stays as it is, and so does another game of mine. */
function followCall() {
  const { call, games = [] } = latestNews() ?? {};
  const isBusy = isProjector() || games.some(({ id }) => id === gameOnScreen() && id !== call);
  if (!call || call === recall("followedCall") || document.hidden || isBusy) {
    return;
  }
  remember("followedCall", call);
  if (call !== gameOnScreen()) {
    goTo(gameLink(call));
  }
}

/**
 * @param {PlayerNews} news
 * @param {PlayerNews | null} before
 */
function react(news, before) {
  if (isAwaiting && news.summons && news.summons !== earlierSummons) {
    isAwaiting = false;
    chime();
    goTo(gameLink(news.summons));
  }
  for (const nudge of news.nudges) {
    if (before?.nudges.every(({ key }) => key !== nudge.key)) {
      tell(nudge);
    }
  }
}

/** So that the other tabs keep quiet about the game that is being looked at. */
function shareView() {
  function note() {
    if (!document.hidden || recall("gameInView") === gameOnScreen()) {
      remember("gameInView", gameInView() ?? "");
    }
  }
  document.addEventListener("visibilitychange", note);
  note();
}

export function startNudges() {
  const pill = el("a", { class: "button primary small pill", hidden: true });
  required("nav").prepend(pill);
  watchNews((news) => showWaiting(pill, news));
  watchNews(react);
  watchNews(followCall);
  document.addEventListener("visibilitychange", followCall);
  prepareChime();
  shareView();
  followNews(gameInView);
  onIdentityChange(renewSubscription);
  renewSubscription();
}
