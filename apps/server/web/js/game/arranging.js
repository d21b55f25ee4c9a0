// Choosing seats before play: guests among the free ones, and the host among all.

/** @import { Look } from "../ui/controls.js" */
/** @import { Session } from "./session.js" */

import { colourName, marbleIcons, marbleName } from "../board/marble.js";
import { freshKey } from "../net/keys.js";
import { button, guarded } from "../ui/controls.js";
import { el, redraw } from "../ui/dom.js";
import { reasonOf } from "../ui/feedback.js";
import { andList } from "../words/phrases.js";
import { say } from "../words/say.js";
import { askToJoin } from "./invitation.js";
import { noticeCard } from "./notice.js";
import { askWhile } from "./questions.js";
import { hasCompany, partnerNames, playerName, sidesWith } from "./sides.js";

/**
 * Null unless I may take this seat.
 * @param {Session} session
 * @param {number} seat
 */
export function sitButton(session, seat) {
  if (!session.allowed.sit?.includes(seat)) {
    return null;
  }
  function sit() {
    const isKnown = session.mySeats.length > 0 || session.myClaims.length > 0;
    return isKnown ? session.sit(seat) : askToJoin(session, seat);
  }
  const sitHere = button(say("page-sit-here"), sit, { kind: "sit" });
  sitHere.name = `sit-${seat}`;
  const label = say("page-sit-here-as", { seat: marbleName(seat, session.teams) });
  sitHere.setAttribute("aria-label", label);
  return sitHere;
}

/** The host's chart of the table. One press chooses a person, and the next their new seat. */
class SeatingChart {
  #help = el("p", { class: "muted", role: "status" });
  #chart = el("div", "seating-chart");
  #problem = el("p", { class: "problem", role: "alert" });
  element = el("div", "stack", this.#help, this.#chart, this.#problem);
  /**
   * The chosen player's id, which stays true if they change seats meanwhile.
   * @type {string | null}
   */
  #chosen = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  get #seats() {
    return this.session.allowed.arrange ?? [];
  }

  /** @param {number} seat */
  #personIn(seat) {
    const claim = this.session.game.claims.find((claim) => claim.seat === seat);
    return this.session.seat(seat).player ?? claim?.player ?? null;
  }

  draw() {
    const { game } = this.session;
    const from = this.#seats.find((seat) => this.#chosen && this.#personIn(seat) === this.#chosen);
    if (!from) {
      this.#chosen = null;
    }
    const help = from
      ? say("page-arrange-place", { name: playerName(game, from) })
      : say("page-arrange-pick");
    redraw(this.#help, help, () => [help]);
    const people = this.#seats.map((seat) => [seat, this.#personIn(seat)]);
    redraw(this.#chart, [people, game.labels, from], () => this.#groups());
  }

  #groups() {
    const { game, teams } = this.session;
    if (teams.length === 0 || game.sets_each) {
      return [el("div", "stack", ...this.#seats.map((seat) => this.#seatButton(seat)))];
    }
    return teams.map(({ label, seats }) =>
      el(
        "div",
        { class: "stack", role: "group", "aria-label": label },
        el("strong", "small", label),
        ...seats.map((seat) => this.#seatButton(seat)),
      ),
    );
  }

  /** @param {number} seat */
  #seatButton(seat) {
    const { game, teams } = this.session;
    const person = this.#personIn(seat);
    const isUsable = this.#seats.includes(seat) && (this.#chosen ?? person) !== null;
    const attributes = {
      type: "button",
      class: "chart-seat",
      name: `chart-${seat}`,
      disabled: !isUsable,
      "aria-pressed": String(person !== null && person === this.#chosen),
      onclick: guarded(() => this.#press(seat)),
    };
    const sets = game.sets_each ? sidesWith(game, [seat])[0].seats : [seat];
    const name = el("bdi", "name", playerName(game, seat));
    return el("button", attributes, marbleIcons(sets, teams), name);
  }

  /** @param {number} seat */
  async #press(seat) {
    const player = this.#chosen;
    const person = this.#personIn(seat);
    this.#problem.textContent = "";
    if (player && player !== person) {
      try {
        await this.session.command({ type: "sit", seat, player, key: freshKey() });
      } catch (error) {
        // A toast would lie behind the dialog.
        this.#problem.textContent = reasonOf(error);
      }
    }
    this.#chosen = player ? null : person;
    this.draw();
  }
}

/** @param {Session} session */
export function mayArrange({ allowed, game, mySeats }) {
  return allowed.arrange !== undefined && hasCompany(game, mySeats);
}

/** @param {Session} session */
async function arrange(session) {
  const chart = new SeatingChart(session);
  const closing = new AbortController();
  session.watch(() => chart.draw(), closing.signal);
  await askWhile(session, () => mayArrange(session), {
    title: say("page-arrange"),
    body: [chart.element],
    accept: say("page-done"),
    decline: null,
  });
  closing.abort();
}

/**
 * Null unless I may move people.
 * @param {Session} session
 * @param {Look} look
 */
export function arrangeButton(session, look) {
  return mayArrange(session) ? button(say("page-arrange"), () => arrange(session), look) : null;
}

/** @param {Session} session */
function ownTeamLine({ game, mySeats }) {
  if (game.sets_each) {
    return say("page-own-sets", { colours: andList(mySeats.map(colourName)) });
  }
  const [{ title: team }] = sidesWith(game, mySeats);
  const partners = partnerNames(game, mySeats);
  if (partners.length === 0) {
    return say("page-own-team", { team });
  }
  return say("page-own-team-with", { team, names: andList(partners) });
}

/**
 * Which team I am on, until I have moved and nobody can be moved any more.
 * @param {Session} session
 */
export function ownTeamCard(session) {
  const { game, teams, mySeats, allowed } = session;
  if (teams.length === 0 || game.ended || !hasCompany(game, mySeats)) {
    return null;
  }
  const arranging = arrangeButton(session, { icon: "swap" });
  if (mySeats.length === 0 || session.isScreenShared) {
    return arranging && el("div", "card notice", el("div", "row", arranging));
  }
  if (!arranging && game.movers.some((seat) => mySeats.includes(seat))) {
    return null;
  }
  let detail = null;
  if (!arranging && allowed.sit) {
    detail = say("page-own-team-switch");
  } else if (!arranging && game.permissions.host.arrange?.includes(mySeats[0])) {
    detail = say("page-own-team-fixed");
  }
  return noticeCard({ headline: ownTeamLine(session), detail, buttons: [arranging] });
}
