// Talk at the table.

/** @import { Session } from "./session.js" */

import { marbleIcon } from "../board/marble.js";
import { api } from "../net/api.js";
import { lineForm } from "../ui/controls.js";
import { el } from "../ui/dom.js";

const LONGEST_LINE = 300;

/** Lets the server drop a line that was sent twice. crypto.randomUUID would need HTTPS. */
const freshKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {Session} session */
export function chatPanel(session) {
  const log = el("div", {
    class: "chat-log scrolling",
    role: "log",
    tabindex: 0,
    "data-empty": "Nobody has spoken yet.",
  });
  const form = lineForm({
    label: "Say something",
    action: "Send",
    maxlength: LONGEST_LINE,
    onSend: (text) => session.command({ type: "chat", text, key: freshKey() }),
  });
  const heading = el("div", "panel-heading", el("h2", "", "Chat"));
  const panel = el(
    "section",
    { class: "card panel chat", "aria-label": "Chat" },
    heading,
    log,
    form,
  );
  let newest = 0;

  /** @param {{ lines: ChatLine[] }} chat */
  const append = ({ lines }) => {
    for (const { number, seat, name, text } of lines.filter((line) => line.number > newest)) {
      log.append(el("p", "", marbleIcon(seat), el("bdi", "name", name), " ", el("bdi", "", text)));
      newest = number;
    }
    log.scrollTop = log.scrollHeight;
  };
  session.watch(() => {
    const { id, chat_count } = session.game;
    panel.hidden = !session.hasOtherPeople && chat_count === 0;
    form.hidden = session.mySeats.length === 0;
    // After a failure, the next update asks again.
    if (chat_count > newest) api.chat(id).then(append, () => {});
  });
  return panel;
}
