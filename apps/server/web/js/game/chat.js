// Talk at the table.

/** @import { ChatLine } from "../protocol.js" */
/** @import { Session } from "./session.js" */

import { marbleIcon } from "../board/marble.js";
import { api } from "../net/api.js";
import { lineForm } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { say } from "../words/say.js";

const LONGEST_LINE = 300;

/** Lets the server drop a line that was sent twice. crypto.randomUUID would need HTTPS. */
function freshKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @param {ChatLine} line */
function lineElement({ seat, name, text }) {
  return el("p", "", marbleIcon(seat), el("bdi", "name", name), " ", el("bdi", "", text));
}

/**
 * Whether anyone else sits at the table, or is still to come.
 * @param {Session} session
 */
function hasCompany({ game, mySeats }) {
  return game.seats.some((seat, index) => seat.kind !== "computer" && !mySeats.includes(index + 1));
}

/** @param {Session} session */
export function chatPanel(session) {
  const log = el("div", {
    class: "chat-log scrolling",
    role: "log",
    tabindex: 0,
    "data-empty": say("page-chat-empty"),
  });
  const form = lineForm({
    label: say("app-chat-prompt"),
    action: say("page-chat-send"),
    maxlength: LONGEST_LINE,
    onSend: (text) => session.command({ type: "chat", text, key: freshKey() }),
  });
  const title = say("page-chat");
  const heading = el("div", "panel-heading", el("h2", "", title));
  const panel = el(
    "section",
    { class: "card panel chat", "aria-label": title },
    heading,
    log,
    form,
  );
  let newest = 0;

  async function catchUp() {
    // After a failure, the next update asks again.
    const chat = await api.chat(session.game.id).catch(() => null);
    if (!chat) {
      return;
    }
    for (const line of chat.lines) {
      if (line.number <= newest) {
        continue;
      }
      log.append(lineElement(line));
      newest = line.number;
    }
    log.scrollTop = log.scrollHeight;
  }

  session.watch(() => {
    const lineCount = session.game.chat_count;
    panel.hidden = lineCount === 0 && !hasCompany(session);
    form.hidden = !session.may("chat");
    if (lineCount > newest) {
      catchUp();
    }
  });
  return panel;
}
