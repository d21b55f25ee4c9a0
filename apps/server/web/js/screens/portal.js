// The server's pages about people: finding a game, profiles, the leaderboard and one's account.

/** @import { PortalButton, PortalPage } from "../protocol.js" */

import { api } from "../net/api.js";
import { watchNews } from "../net/news.js";
import { notificationsSwitch } from "../nudges/notifications.js";
import { portalSection, tiles } from "../portal/sections.js";
import { link } from "../ui/controls.js";
import { el, redraw } from "../ui/dom.js";
import { setTitle } from "../ui/feedback.js";
import { say } from "../words/say.js";

const LIVE_REFRESH_MS = 3000;

/** @param {PortalButton} tab */
function tabLink({ label, is_marked, target }) {
  const href = target.type === "page" ? `#/${target.path}` : null;
  return el("a", { href, name: label, "aria-current": is_marked && "page" }, label);
}

/**
 * What is on show. A request's own details differ at every fetch, and are no reason to draw again.
 * @param {PortalPage} page
 */
function looksOf(page) {
  return JSON.stringify(page, (key, value) => (key === "nonce" ? undefined : value));
}

/**
 * Keeps a page up to date.
 * @param {string} path
 * @param {PortalPage} first
 * @param {AbortSignal} signal
 * @param {(page: PortalPage, facts: unknown, afterRequest: () => unknown) => void} draw
 */
function keepFresh(path, first, signal, draw) {
  let fetches = 0;
  let requests = 0;
  async function refresh() {
    fetches += 1;
    const own = fetches;
    const page = await api.refreshPortal(path).catch(() => null);
    if (page && own === fetches && !signal.aborted) {
      draw(page, [looksOf(page), requests], afterRequest);
    }
  }
  function afterRequest() {
    requests += 1;
    return refresh();
  }
  draw(first, [looksOf(first), requests], afterRequest);
  if (first.is_live && !signal.aborted) {
    const timer = setInterval(() => document.hidden || refresh(), LIVE_REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    watchNews(refresh, signal);
  }
}

/**
 * @param {string} path
 * @param {AbortSignal} signal Aborts when the screen is left.
 */
export async function portalScreen(path, signal) {
  const content = el("div", "stack");
  keepFresh(path, await api.portal(path), signal, (page, facts, afterRequest) => {
    setTitle(page.title);
    redraw(content, facts, () => [
      el("nav", { class: "tabs", "aria-label": say("portal-players") }, ...page.tabs.map(tabLink)),
      el(
        "div",
        "",
        el("h1", "", el("bdi", "", page.title)),
        page.about && el("p", "muted", page.about),
      ),
      ...page.sections.map((section) => portalSection(section, afterRequest)),
    ]);
  });
  const local = path === "account" && el("section", "card", notificationsSwitch());
  return el("div", "page stack portal", content, local);
}

/**
 * The pools of two, for the home screen. Null if the server could not be asked.
 * @param {AbortSignal} signal
 */
export async function quickGame(signal) {
  const first = await api.refreshPortal("play").catch(() => null);
  if (!first) {
    return null;
  }
  const title = say("portal-pools");
  const shelf = el("section", { class: "shelf", "aria-label": title });
  keepFresh("play", first, signal, (page, facts, afterRequest) => {
    const pools = page.sections.find(({ is_tiled }) => is_tiled);
    const more = link(say("page-home-more-people"), "#/play", { kind: "quiet", icon: "person" });
    redraw(shelf, facts, () => [
      el("div", "shelf-heading", el("h2", "", title), more),
      el("p", "muted", pools?.note),
      tiles(pools?.rows ?? [], afterRequest),
    ]);
  });
  return shelf;
}
