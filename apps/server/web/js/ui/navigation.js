// The browser's history. Each open dialog holds an entry of it, so that Back closes the dialog.

import { InOrder } from "./in-order.js";

/** A page that is still here after this long was stopped from leaving. */
const LEAVING_MS = 15_000;

/**
 * What closes each open dialog, the topmost last.
 * @type {(() => void)[]}
 */
const closers = [];
const changes = new InOrder();
/**
 * Set while the page itself is going back.
 * @type {(() => void) | null}
 */
let onWentBack = null;

/** @returns {number} */
function dialogsInHistory() {
  return history.state?.dialogs ?? 0;
}

/** @returns {Promise<void>} */
function goBack() {
  return new Promise((resolve) => {
    onWentBack = resolve;
    history.back();
  });
}

/** Adds or takes off entries until there is one for each open dialog. */
function matchHistory() {
  return changes.add(async () => {
    while (dialogsInHistory() > closers.length) {
      await goBack();
    }
    while (dialogsInHistory() < closers.length) {
      history.pushState({ dialogs: dialogsInHistory() + 1 }, "");
    }
  });
}

function onTraversal() {
  if (onWentBack) {
    onWentBack();
    onWentBack = null;
    return;
  }
  for (const close of closers.splice(dialogsInHistory())) {
    close();
  }
  matchHistory();
}

export function watchHistory() {
  addEventListener("popstate", onTraversal);
  // A reload keeps a dialog's entry, but not the dialog.
  matchHistory();
}

/**
 * Lets Back close a dialog. Returns what to call once the dialog has closed, in whichever way.
 * @param {() => void} close
 */
export function closeOnBack(close) {
  closers.push(close);
  matchHistory();
  return () => {
    if (closers.includes(close)) {
      closers.splice(closers.indexOf(close), 1);
    }
    return matchHistory();
  };
}

/**
 * Loads another address. It stays pending meanwhile, which keeps the pressed button busy.
 * @param {string} url
 */
export async function goTo(url) {
  await matchHistory();
  if (dialogsInHistory() > 0) {
    location.replace(url);
  } else {
    location.assign(url);
  }
  await new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
}
