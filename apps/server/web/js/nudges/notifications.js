// The system's notifications: from this page while it is open, and by Web Push when it is not.

/** @import { Nudge } from "../protocol.js" */

import { api } from "../net/api.js";
import { ensureIdentity, myId } from "../net/identity.js";
import { address } from "../net/request.js";
import { recall, remember } from "../storage.js";
import { toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { reasonOf } from "../ui/feedback.js";
import { language, say } from "../words/say.js";

function isPossible() {
  return "Notification" in window && "serviceWorker" in navigator;
}

function isOn() {
  return isPossible() && recall("notifications") && Notification.permission === "granted";
}

async function worker() {
  await navigator.serviceWorker.register(address("service-worker.js"));
  return navigator.serviceWorker.ready;
}

/** @param {Nudge} nudge */
export async function notify(nudge) {
  if (isOn()) {
    (await worker()).active?.postMessage(nudge);
  }
}

async function subscribe() {
  const [{ pushManager }, { key }] = await Promise.all([worker(), api.pushKey()]);
  const wanted = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(wanted).catch(async () => {
    // It may be subscribed under the key of other data.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(wanted);
  });
  await api.subscribe({ ...subscription.toJSON(), page: document.baseURI, language: language() });
}

/** A browser may change its subscription at any time, and a new token has none. */
export function renewSubscription() {
  if (isOn() && myId()) {
    subscribe().catch(() => {});
  }
}

/** Resolves to what there is to say about it. */
async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") {
    return say("page-notifications-denied");
  }
  remember("notifications", true);
  await ensureIdentity();
  return subscribe().then(
    () => "",
    () => say("page-notifications-no-push"),
  );
}

async function turnOff() {
  remember("notifications", false);
  await api.unsubscribe();
  return "";
}

export function notificationsSwitch() {
  if (!isPossible()) {
    const why = isSecureContext
      ? say("page-notifications-install")
      : say("page-notifications-https");
    return el("p", "muted small", why);
  }
  const outcome = el("p", { class: "muted small", role: "status" });
  const control = toggle(say("page-notifications"), isOn(), async (isWanted) => {
    outcome.textContent = await (isWanted ? turnOn() : turnOff()).catch(reasonOf);
    const box = /** @type {HTMLInputElement} */ (control.querySelector("input"));
    box.checked = isOn();
  });
  return el("div", "", control, outcome);
}
