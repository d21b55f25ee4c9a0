// The game's rules and audience, and everything but a move that a player can begin.

/** @import { Act, Session } from "./session.js" */
/** @import { Side } from "./sides.js" */

import { openStudy } from "../study/open.js";
import { button, field, link, select } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { el, redraw } from "../ui/dom.js";
import { factLine } from "../words/phrases.js";
import { say } from "../words/say.js";
import { arrangeButton, mayArrange } from "./arranging.js";
import { standingsLink } from "./competition.js";
import { invitationBox } from "./invitation.js";
import { askWhile } from "./questions.js";
import { askToCancel, askToLeave } from "./seating.js";
import { sidesWith } from "./sides.js";
import { hasOtherPeople, seatsInPlay } from "./standpoint.js";

const KIND = "quiet small";
/** @type {Act[]} */
const PLAYING_ACTS = ["undo", "offer_draw", "resign"];
/** @type {Act[]} */
const ACTS = [...PLAYING_ACTS, "leave", "cancel", "consult"];

/**
 * @param {Session} session
 * @param {Side[]} sides Those that could resign.
 */
function resignTitle(session, sides) {
  if (sides.length > 1) {
    return say("page-resign-who");
  }
  if (session.isScreenShared) {
    return say("question-resign-for", { name: sides[0].title });
  }
  return say("question-resign");
}

/**
 * @param {Session} session
 * @param {Side} side
 */
function resignWarning({ game, teams, isScreenShared }, side) {
  const hasPartners = teams.length > 0 && !game.sets_each;
  if (isScreenShared) {
    const isAlone = teams.length === 0;
    return isAlone ? say("page-resign-warning-shared") : say("page-resign-warning-shared-team");
  }
  if (hasPartners) {
    return say("page-resign-warning-team", { team: side.title });
  }
  return say("page-resign-warning");
}

/** @param {Session} session */
function askToResign(session) {
  const seats = session.mySeatsInPlay;
  const sides = sidesWith(session.game, seats);
  const choices = sides.map((side) => {
    const seat = seats.find((seat) => side.seats.includes(seat));
    return { value: String(seat), label: side.title };
  });
  const label = say("page-seat");
  const menu = select(label, choices, choices[0].value);
  const applies = () => seats.every((seat) => session.mySeatsInPlay.includes(seat));
  const warning = el("p", "muted", resignWarning(session, sides[0]));
  return askWhile(session, applies, {
    title: resignTitle(session, sides),
    body: [sides.length > 1 && field(label, menu), warning],
    accept: say("control-resign"),
    decline: say("page-keep-playing"),
    onAccept: () => session.command({ type: "resign", seat: Number(menu.value) }),
  });
}

/**
 * Where several people share the screen, they are told first whose move would go.
 * @param {Session} session
 */
function takeBack(session) {
  const seat = session.allowed.undo_seat;
  if (!session.isScreenShared || !seat) {
    return session.offer("takeback");
  }
  const name = session.nameOf(seat);
  return askWhile(session, () => session.may("undo") && session.allowed.undo_seat === seat, {
    title: say("page-take-back-for", { name }),
    body: [el("p", "muted", say("page-take-back-help"))],
    accept: say("page-take-back"),
    onAccept: () => session.offer("takeback"),
  });
}

/**
 * With nobody else to answer it, an offer ends the game at once, so I am asked instead.
 * @param {Session} session
 */
function offerDraw(session) {
  const { game, mySeats } = session;
  const others = seatsInPlay(game).filter((seat) => !mySeats.includes(seat));
  if (others.some((seat) => session.seat(seat).kind !== "computer")) {
    return session.offer("draw");
  }
  const help = others.length > 0 && el("p", "muted", say("page-draw-computers"));
  return askWhile(session, () => session.may("offer_draw"), {
    title: session.isScreenShared ? say("question-all-draw") : say("question-end-as-draw"),
    body: [help],
    accept: say("page-draw-accept"),
    decline: say("page-keep-playing"),
    onAccept: () => session.offer("draw"),
  });
}

/** @param {Session} session */
function share(session) {
  return ask({
    title: say("page-share-heading"),
    body: [el("p", "muted", say("page-share-help")), invitationBox(session)],
    accept: say("page-done"),
    decline: null,
  });
}

/** @param {Session} session */
function summaryOf({ game, rules, connection }) {
  const facts = [rules.summary];
  if (game.tournament) {
    const { name, round } = game.tournament;
    facts.unshift(say("tournament-game-of", { name, round }));
  }
  if (game.clock_label) {
    facts.push(game.clock_label);
  }
  if (game.head_start) {
    facts.push(game.head_start);
  }
  if (typeof game.rated === "boolean") {
    facts.push(game.rated ? say("client-rated") : say("client-not-rated"));
  }
  if (game.spectators > 0) {
    facts.push(say("app-spectators", { count: game.spectators }));
  }
  if (connection === "polling") {
    facts.push(say("page-game-polling"));
  }
  return factLine(facts);
}

/**
 * Each holds its place while it cannot be used, so that no other slides under a finger.
 * @param {Session} session
 */
function playingButtons(session) {
  const hasRivals = session.game.seats.length > 1;
  return [
    button(say("page-take-back"), () => takeBack(session), {
      kind: KIND,
      icon: "back",
      disabled: !session.may("undo"),
    }),
    hasRivals &&
      button(say("page-offer-draw"), () => offerDraw(session), {
        kind: KIND,
        icon: "equal",
        disabled: !session.may("offer_draw"),
      }),
    button(say("control-resign"), () => askToResign(session), {
      kind: KIND,
      icon: "flag",
      disabled: !session.may("resign"),
    }),
  ];
}

/** @param {Session} session */
function actionButtons(session) {
  const { tournament } = session.game;
  const record = `api/games/${session.game.id}/record`;
  const mayPlay = PLAYING_ACTS.some((act) => session.may(act));
  const mayLeave = session.may("leave") && session.mySeats.length > 0;
  return [
    ...(mayPlay ? playingButtons(session) : []),
    tournament &&
      link(say("tournament-standings"), standingsLink(tournament), { kind: KIND, icon: "chart" }),
    button(say("page-share"), () => share(session), { kind: KIND, icon: "link" }),
    link(say("page-download"), record, { kind: KIND, icon: "download" }),
    hasOtherPeople(session.game) &&
      link(say("portal-players"), `#/table/${session.game.id}`, { kind: KIND, icon: "person" }),
    session.may("consult") &&
      button(say("control-study"), () => openStudy({ game: session.game.id }, session.shownIndex), {
        kind: KIND,
        icon: "branch",
      }),
    // With teams it stands in the tray, beside the line about my own.
    session.teams.length === 0 && arrangeButton(session, { kind: KIND, icon: "swap" }),
    mayLeave &&
      button(say("control-leave"), () => askToLeave(session), { kind: KIND, icon: "leave" }),
    session.may("cancel") &&
      button(say("control-cancel-game"), () => askToCancel(session), { kind: KIND, icon: "close" }),
  ];
}

/** @param {Session} session */
export function actionsPanel(session) {
  const summary = el("p", "muted small");
  const buttons = el("div", "action-grid");
  session.watch(() => {
    summary.textContent = summaryOf(session);
    const facts = [
      ACTS.map((act) => session.may(act)),
      session.mySeats,
      mayArrange(session),
      hasOtherPeople(session.game),
    ];
    redraw(buttons, facts, () => actionButtons(session));
  });
  return el("section", { class: "card actions", "aria-label": say("page-game") }, summary, buttons);
}
