// The server's pages about people: finding a game, profiles, tournaments, the archive and one's account.

/** @import { PortalButton, PortalPage, PortalSection } from "../protocol.js" */

import { api } from "../net/api.js";
import { watchNews } from "../net/news.js";
import { notificationsSwitch } from "../nudges/notifications.js";
import { portalSection, tiles } from "../portal/sections.js";
import { link } from "../ui/controls.js";
import { classes, el, redraw } from "../ui/dom.js";
import { setTitle } from "../ui/feedback.js";
import { say } from "../words/say.js";

const LIVE_REFRESH_MS = 3000;
const PROJECTOR_REFRESH_MS = 1000;

/** @param {PortalButton} tab */
function tabLink({ label, is_marked, target }) {
  const href = target.type === "page" ? `#/${target.path}` : null;
  return el("a", { href, name: label, "aria-current": is_marked && "page" }, label);
}

/**
 * What is on show. A request's own details differ at every fetch, and are no reason to draw again.
 * @param {PortalSection | undefined} section
 */
function looksOf(section) {
  return JSON.stringify(section, (key, value) => (key === "nonce" ? undefined : value));
}

/**
 * Keeps a page up to date.
 * @param {string} path
 * @param {PortalPage} first
 * @param {AbortSignal} signal
 * @param {(page: PortalPage, requests: number, afterRequest: () => unknown) => void} draw
 * @param {(isCutOff: boolean) => void} [onOutage]
 */
function keepFresh(path, first, signal, draw, onOutage) {
  let fetches = 0;
  let shown = 0;
  let requests = 0;
  async function refresh() {
    fetches += 1;
    const own = fetches;
    const page = await api.refreshPortal(path).catch(() => null);
    onOutage?.(page === null);
    if (page && own > shown && !signal.aborted) {
      shown = own;
      draw(page, requests, afterRequest);
    }
  }
  function afterRequest() {
    requests += 1;
    return refresh();
  }
  draw(first, requests, afterRequest);
  if (first.is_live && !signal.aborted) {
    const interval = first.is_projected ? PROJECTOR_REFRESH_MS : LIVE_REFRESH_MS;
    const timer = setInterval(() => document.hidden || refresh(), interval);
    signal.addEventListener("abort", () => clearInterval(timer));
    watchNews(refresh, signal);
  }
}

/**
 * @param {string} path
 * @param {AbortSignal} signal Aborts when the screen is left.
 */
export async function portalScreen(path, signal) {
  const first = await api.portal(path);
  const tabs = el("nav", { class: "tabs", "aria-label": say("portal-players") });
  const heading = el("div", "portal-heading");
  const sections = el("div", "stack sections");
  const outage = el(
    "p",
    { class: "problem", role: "status", hidden: true },
    say("page-reconnecting"),
  );
  /** @type {Parameters<typeof keepFresh>[3]} */
  const draw = (page, requests, afterRequest) => {
    setTitle(page.title);
    redraw(tabs, page.tabs, () => page.tabs.map(tabLink));
    redraw(heading, [page.title, page.about], () => [
      el("h1", "", el("bdi", "", page.title)),
      page.about && el("p", "muted", page.about),
    ]);
    // Each has a slot of its own, so that news in one leaves the scrolling and selection in another.
    while (sections.children.length < page.sections.length) {
      sections.append(el("div"));
    }
    for (const [index, slot] of [...sections.querySelectorAll(":scope > div")].entries()) {
      const section = page.sections[index];
      redraw(/** @type {HTMLElement} */ (slot), [looksOf(section), requests], () => [
        section && portalSection(section, afterRequest),
      ]);
    }
  };
  keepFresh(path, first, signal, draw, (isCutOff) => outage.toggleAttribute("hidden", !isCutOff));
  const local = path === "account" && el("section", "card", notificationsSwitch());
  return el(
    "div",
    classes("page stack portal", first.is_projected && "projected"),
    tabs,
    heading,
    outage,
    sections,
    local,
  );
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
  keepFresh("play", first, signal, (page, requests, afterRequest) => {
    const pools = page.sections.find(({ is_tiled }) => is_tiled);
    const more = link(say("page-home-more-people"), "#/play", { kind: "quiet", icon: "person" });
    const club = link(say("portal-tournaments"), "#/tournaments", { kind: "quiet", icon: "flag" });
    redraw(shelf, [looksOf(pools), requests], () => [
      el("div", "shelf-heading", el("h2", "", title), el("div", "row", more, club)),
      el("p", "muted", pools?.note),
      tiles(pools?.rows ?? [], afterRequest),
    ]);
  });
  return shelf;
}
