// What has lately happened at the table, in the server's words.

/** @import { NewsItem } from "../protocol.js" */
/** @import { Session } from "./session.js" */

import { marbleIcon } from "../board/marble.js";
import { el } from "../ui/dom.js";
import { announce } from "../ui/feedback.js";
import { noticeSlot } from "./notice.js";

const MOST_SHOWN = 3;
/** Other news makes room for the next, since on a phone each line is taken from the board. */
const LASTING = ["resigned", "timed_out", "finished", "home"];

/**
 * I know that I have joined, and a notice of its own says that I was replaced.
 * @param {Session} session
 * @param {NewsItem} item
 */
function isKnownToMe({ mySeats, myClaims }, { kind, seat }) {
  if (kind === "joined") {
    return mySeats.includes(seat);
  }
  return kind === "replaced" && myClaims.some((claim) => claim.seat === seat);
}

/**
 * Who is out, and the newest of the rest. The server lists who is out last, however long ago.
 * @param {NewsItem[]} news
 */
function worthShowing(news) {
  const lasting = news.filter(({ kind }) => LASTING.includes(kind));
  const latest = news.filter((item) => !lasting.includes(item)).at(-1);
  const isTrifle = latest?.kind === "joined" && lasting.length > 0;
  if (!latest || isTrifle) {
    return lasting.slice(-MOST_SHOWN);
  }
  return [...lasting, latest].slice(-MOST_SHOWN);
}

/** @param {Session} session */
function newsCard(session) {
  const { game } = session;
  const news = game.news.filter((item) => !isKnownToMe(session, item));
  // The result says how a game ended.
  if (game.ended || news.length === 0) {
    return null;
  }
  const lines = worthShowing(news).map(({ seat, text }) =>
    el("p", "", marbleIcon(seat, session.teams), el("span", "", text)),
  );
  return el("div", "card notice news", ...lines);
}

/**
 * Reads out each item once. The card is not a live region, which would repeat the older ones.
 * @param {Session} session
 */
function announceNews(session) {
  let known = session.game.news.map(({ text }) => text);
  session.watch(() => {
    const latest = session.game.news.map(({ text }) => text);
    for (const text of latest) {
      const index = known.indexOf(text);
      if (index < 0) {
        announce(text);
      } else {
        known.splice(index, 1);
      }
    }
    known = latest;
  });
}

/** @param {Session} session */
export function newsPanel(session) {
  announceNews(session);
  return noticeSlot(session, newsCard);
}
