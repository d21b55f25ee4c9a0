// The shape that everything in the tray has.

/** @import { Child } from "../ui/dom.js" */
/** @import { Session } from "./session.js" */

import { classes, el, redraw } from "../ui/dom.js";

/**
 * @param {object} parts
 * @param {string} parts.headline
 * @param {string | false | null} [parts.detail]
 * @param {Child[]} [parts.buttons]
 * @param {string} [parts.kind] Classes.
 */
export function noticeCard({ headline, detail, buttons = [], kind }) {
  const gist = el(
    "div",
    "gist",
    el("strong", "", headline),
    detail && el("p", "muted small", detail),
  );
  const row = buttons.some(Boolean) && el("div", "row", ...buttons);
  return el("div", classes("card notice", kind), gist, row);
}

/**
 * A place for one notice. It is redrawn, and so read out, only when that notice changes.
 * @param {Session} session
 * @param {(session: Session) => HTMLElement | null} draw
 * @param {() => unknown} [meaning] What its buttons depend on, beyond what they say.
 */
export function noticeSlot(session, draw, meaning) {
  const slot = el("div", "notice-slot");
  session.watch(() => {
    const notice = draw(session);
    redraw(slot, [notice?.outerHTML, meaning?.()], () => [notice]);
  });
  return slot;
}
