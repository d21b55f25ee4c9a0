// Talk at the table.

/** @import { ChatLine } from "../protocol.js" */
/** @import { Session } from "./session.js" */

import { marbleIcon } from "../board/marble.js";
import { api } from "../net/api.js";
import { lineForm } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words/say.js";

const LONGEST_LINE = 300;
/** How far from the end of the log a reader still counts as following it, in pixels. */
const NEAR_THE_END = 16;

/** Lets the server drop a line that was sent twice. crypto.randomUUID would need HTTPS. */
function freshKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * Whether anyone else sits at the table, or is still to come.
 * @param {Session} session
 */
function hasCompany({ game, mySeats }) {
  return game.seats.some((seat, index) => seat.kind !== "computer" && !mySeats.includes(index + 1));
}

export class ChatPanel {
  #log = el("div", {
    class: "chat-log scrolling",
    role: "log",
    tabindex: 0,
    "aria-label": say("page-chat-log"),
    "data-empty": say("page-chat-empty"),
  });
  /** For the tray: the latest line, until the reader has had it in view. */
  preview = el("div", "notice-slot");
  #newest = 0;
  /** @type {ChatLine[]} */
  #unread = [];
  /**
   * The keys of the lines that failed, by their text. It may be only the answer that was lost.
   * @type {Map<string, string>}
   */
  #failedKeys = new Map();
  /** Watches the last line of the log. */
  #lookout = new IntersectionObserver((entries) => this.#noteSight(entries));

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const form = lineForm({
      label: say("app-chat-prompt"),
      action: say("page-chat-send"),
      maxlength: LONGEST_LINE,
      onSend: (text, isRetry) => this.#send(text, isRetry),
    });
    const title = say("page-chat");
    this.element = el(
      "section",
      { class: "card panel chat", "aria-label": title },
      el("div", "panel-heading", el("h2", "", title)),
      this.#log,
      form,
    );
    session.watch(() => {
      const lineCount = session.game.chat_count;
      this.element.hidden = lineCount === 0 && !hasCompany(session);
      form.hidden = !session.may("chat");
      if (lineCount > this.#newest) {
        this.#catchUp();
      }
    });
  }

  /**
   * @param {string} text
   * @param {boolean} isRetry
   */
  async #send(text, isRetry) {
    this.#scrollToEnd();
    const key = (isRetry && this.#failedKeys.get(text)) || freshKey();
    try {
      await this.session.command({ type: "chat", text, key });
      this.#failedKeys.delete(text);
    } catch (error) {
      this.#failedKeys.set(text, key);
      throw error;
    }
  }

  async #catchUp() {
    // After a failure, the next update asks again.
    const chat = await api.chat(this.session.game.id).catch(() => null);
    const lines = chat?.lines.filter((line) => line.number > this.#newest) ?? [];
    if (lines.length === 0) {
      return;
    }
    const { scrollHeight, scrollTop, clientHeight } = this.#log;
    const isFollowing = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
    for (const line of lines) {
      this.#append(line);
    }
    if (isFollowing) {
      this.#scrollToEnd();
    }
  }

  /** @param {ChatLine} line */
  #append(line) {
    const row = el("p", "", marbleIcon(line.seat), ...this.#wordsOf(line));
    this.#log.append(row);
    this.#newest = line.number;
    // Whoever answers has read what came before, which matters after a reload.
    if (this.session.mySeats.includes(line.seat)) {
      this.#unread = [];
    } else {
      this.#unread.push(line);
    }
    this.#lookout.disconnect();
    this.#lookout.observe(row);
  }

  /** @param {ChatLine} line */
  #wordsOf({ seat, name, text }) {
    // A seat's label tells namesakes apart, but the seat may have changed hands.
    const isStillTheirs = this.session.seat(seat).name === name;
    const speaker = isStillTheirs ? this.session.nameOf(seat) : name;
    return [el("bdi", "speaker", speaker), " ", el("bdi", "", text)];
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #noteSight(entries) {
    const last = this.#log.lastElementChild;
    if (entries.some((entry) => entry.target === last && entry.isIntersecting)) {
      this.#unread = [];
    }
    const latest = this.#unread.at(-1);
    fill(this.preview, latest && this.#previewOf(latest));
  }

  /** @param {ChatLine} line */
  #previewOf(line) {
    const count = this.#unread.length;
    return el(
      "button",
      {
        type: "button",
        class: "card notice new-chat",
        name: "new-chat",
        onclick: () => this.#open(),
      },
      icon("chat"),
      el("span", "name", ...this.#wordsOf(line)),
      el("span", "tag urgent", say("page-chat-unread", { count })),
    );
  }

  #open() {
    this.#scrollToEnd();
    this.element.scrollIntoView({ block: "nearest" });
    this.#log.focus({ preventScroll: true });
  }

  #scrollToEnd() {
    this.#log.scrollTop = this.#log.scrollHeight;
  }
}
