// Shows a nudge as a notification, and opens its game. It caches nothing.

/** @import { Nudge } from "../js/protocol.js" */

/**
 * As much of a worker's scope as is used here. The page's types are those of a window.
 * @typedef {{ waitUntil(work: Promise<unknown>): void }} Lasting
 * @typedef {{ url: string, focus(): Promise<unknown> }} Tab
 * @typedef {object} Scope
 * @property {ServiceWorkerRegistration} registration
 * @property {{ matchAll(options: object): Promise<Tab[]>, openWindow(url: string): Promise<unknown> }} clients
 * @property {(event: Lasting & { data: { json(): Nudge } }) => void} onpush
 * @property {(event: Lasting & { data: Nudge }) => void} onmessage
 * @property {(event: Lasting & { notification: Notification }) => void} onnotificationclick
 */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));

/** @param {Nudge} nudge */
function show({ text, game }) {
  const options = { tag: game, renotify: true, icon: "assets/icon-192.png" };
  return scope.registration.showNotification(text, options);
}

/** @param {string} game */
async function openGame(game) {
  const link = new URL(`g/${game}`, scope.registration.scope).href;
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === link);
  return tab ? tab.focus() : scope.clients.openWindow(link);
}

scope.onpush = (event) => event.waitUntil(show(event.data.json()));
scope.onmessage = (event) => event.waitUntil(show(event.data));
scope.onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.tag));
};
