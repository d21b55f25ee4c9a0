// The game's rules and audience, and everything but a move that a player can do.

/** @import { Session } from "./session.js" */

import { button, link } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { el, redraw } from "../ui/dom.js";
import { invitationBox } from "./notices.js";

/** @param {Session} session */
const resign = (session) =>
  ask({
    title: "Resign this game?",
    body: [el("p", "muted", "You will take the last place that is still free.")],
    accept: "Resign",
    decline: "Keep playing",
    onAccept: () => session.command({ type: "resign" }),
  });

/** @param {Session} session */
const share = (session) =>
  ask({
    title: "Share this game",
    body: [
      el("p", "muted", "Anyone with the link can watch, or take a free seat."),
      invitationBox(session),
    ],
    accept: "Done",
    decline: null,
  });

/** @param {Session} session */
function facts({ game, rules, server, connection }) {
  const clock = server.clocks.find(({ value }) => value === game.clock)?.label ?? game.clock;
  return [
    rules.summary,
    clock,
    game.spectators > 0 && `${game.spectators} watching`,
    connection === "polling" && "No WebSocket: updating by polling",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Session} session */
export function actionsPanel(session) {
  const summary = el("p", "muted small");
  const buttons = el("div", "action-grid");
  session.watch(() => {
    const { game, isPlaying, mySeats } = session;
    const hasMoved = game.movers.some((seat) => mySeats.includes(seat));
    const kind = "quiet small";
    summary.textContent = facts(session);
    redraw(buttons, [isPlaying, hasMoved], () => [
      isPlaying &&
        button("Take back", () => session.offer("takeback"), {
          kind,
          icon: "back",
          disabled: !hasMoved,
        }),
      isPlaying &&
        game.seats.length > 1 &&
        button("Offer draw", () => session.offer("draw"), { kind, icon: "equal" }),
      isPlaying && button("Resign", () => resign(session), { kind, icon: "flag" }),
      button("Share", () => share(session), { kind, icon: "link" }),
      link("Download", `api/games/${game.id}/record`, { kind, icon: "download" }),
    ]);
  });
  return el("section", { class: "card actions", "aria-label": "Game" }, summary, buttons);
}
