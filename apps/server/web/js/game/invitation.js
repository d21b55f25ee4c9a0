// Inviting someone to a game, and taking the invitation up.

/** @import { Session } from "./session.js" */

import { nameInput, setName } from "../net/identity.js";
import { gameLink } from "../net/start-game.js";
import { button, field } from "../ui/controls.js";
import { copyBox } from "../ui/copy-box.js";
import { ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { say } from "../words/say.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @param {Session} session */
export function invitationBox({ game }) {
  return copyBox(say("page-invite-link"), gameLink(game.id));
}

/** @param {Session} session */
export function askToJoin(session) {
  const { game, rules } = session;
  const host = game.seats.find((seat) => seat.player === game.host);
  const input = nameInput();
  return ask({
    title: host ? say("page-join-invited-by", { name: host.name }) : say("page-join-invited"),
    body: [
      el("p", "muted", say("page-join-help", { rules: rules.summary })),
      field(say("app-your-name"), input),
    ],
    accept: say("page-join-accept"),
    decline: say("page-join-decline"),
    onAccept: async () => {
      await setName(input.value.trim());
      await session.join();
    },
  });
}

/** @param {Session} session */
export function joinCard(session) {
  const join = button(say("page-join"), () => askToJoin(session), { kind: "primary" });
  return el("div", "card notice", el("h2", "", say("page-join-heading")), join);
}

/** @param {Session} session */
export function inviteCard(session) {
  const isLoopback = LOOPBACK.test(location.hostname);
  return el(
    "div",
    "card notice",
    el("h2", "", say("page-invite")),
    el("p", "muted small", say("page-invite-help")),
    invitationBox(session),
    isLoopback && el("p", "muted small", say("page-invite-loopback")),
  );
}
