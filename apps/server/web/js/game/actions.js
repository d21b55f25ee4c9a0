// The game's rules and audience, and everything but a move that a player can do.

/** @import { Session } from "./session.js" */

import { button, link } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { el, redraw } from "../ui/dom.js";
import { factLine } from "../words/phrases.js";
import { say } from "../words/say.js";
import { invitationBox } from "./invitation.js";

/** @param {Session} session */
function askToResign(session) {
  return ask({
    title: say("question-resign"),
    body: [el("p", "muted", say("page-resign-warning"))],
    accept: say("control-resign"),
    decline: say("page-resign-decline"),
    onAccept: () => session.command({ type: "resign" }),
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
function summaryOf({ game, rules, server, connection }) {
  const facts = [rules.summary];
  if (game.clock) {
    const listed = server.clocks.find((clock) => clock.value === game.clock);
    facts.push(listed?.label ?? game.clock);
  }
  if (game.spectators > 0) {
    facts.push(say("app-spectators", { count: game.spectators }));
  }
  if (connection === "polling") {
    facts.push(say("page-game-polling"));
  }
  return factLine(facts);
}

/** @param {Session} session */
function actionButtons(session) {
  const kind = "quiet small";
  const buttons = [];
  if (session.isPlaying) {
    // It holds its place until there is a move to take back.
    const disabled = !session.may("undo");
    buttons.push(
      button(say("page-take-back"), () => session.offer("takeback"), {
        kind,
        icon: "back",
        disabled,
      }),
    );
  }
  if (session.may("offer_draw")) {
    buttons.push(
      button(say("page-offer-draw"), () => session.offer("draw"), { kind, icon: "equal" }),
    );
  }
  if (session.may("resign")) {
    buttons.push(button(say("control-resign"), () => askToResign(session), { kind, icon: "flag" }));
  }
  const record = `api/games/${session.game.id}/record`;
  return [
    ...buttons,
    button(say("page-share"), () => share(session), { kind, icon: "link" }),
    link(say("page-download"), record, { kind, icon: "download" }),
  ];
}

/** @param {Session} session */
export function actionsPanel(session) {
  const summary = el("p", "muted small");
  const buttons = el("div", "action-grid");
  session.watch(() => {
    summary.textContent = summaryOf(session);
    const allowed = [session.may("undo"), session.may("offer_draw"), session.may("resign")];
    redraw(buttons, allowed, () => actionButtons(session));
  });
  return el("section", { class: "card actions", "aria-label": say("page-game") }, summary, buttons);
}
