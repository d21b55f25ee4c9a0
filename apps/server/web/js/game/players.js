// A card for each seat: who holds it, how far they are, and their clock.

/** @import { Session } from "./session.js" */

import { colourClass, marbleIcon } from "../board/marble.js";
import { myId } from "../net/identity.js";
import { recall } from "../storage.js";
import { button, field, progressBar, select } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { classes, el, redraw } from "../ui/dom.js";
import { capitalised, clockFace, counted, ordinal } from "../words.js";

const TICK_MS = 250;
const LOW_TIME_MS = 10_000;

/** @param {string} name @param {ServerInfo} server @param {(level: string) => void} onChange */
export function levelMenu(name, server, onChange) {
  const levels = server.levels.map((value) => ({ value, label: capitalised(value) }));
  return select(name, levels, recall("level"), onChange);
}

/** @param {Session} session @param {number} seat */
function giveToComputer(session, seat) {
  const level = levelMenu("Level", session.server, () => {});
  return ask({
    title: `Give ${session.nameOf(seat)}'s seat to the computer?`,
    body: [field("Level", level)],
    accept: "Seat the computer",
    onAccept: () => session.command({ type: "seat_computer", seat, level: level.value }),
  });
}

/** @param {Session} session @param {SeatState} state */
function mayReplace({ game, mySeats }, state) {
  const isHost = game.host === myId();
  const hostLeft = state.player === game.host && mySeats.length > 0;
  return state.replaceable && state.player !== myId() && (isHost || hostLeft);
}

/** @param {Session} session @param {SeatState} state @param {number} seat */
function presence(session, state, seat) {
  if (session.mySeats.includes(seat)) return el("span", "tag", "You");
  if (state.kind !== "person") return null;
  return el(
    "span",
    classes("presence", state.connected && "connected"),
    state.connected ? "Here" : "Away",
  );
}

/** @param {Session} session @param {SeatState} state @param {number} seat @param {HTMLElement} clock */
function card(session, state, seat, clock) {
  const { scores, turn } = session.shownBoard;
  const score = scores[seat - 1];
  const startScore = session.start.scores[seat - 1];
  const { capture } = session.rules;
  const standing = state.place !== null && !session.past ? `${ordinal(state.place)} place` : "";
  const progress = capture ? `${score} taken` : score > 0 && `${counted(score, "step")} to go`;
  const bar = capture
    ? progressBar(
        "Share of the marbles taken",
        score,
        scores.reduce((sum, taken) => sum + taken),
      )
    : progressBar("Progress", startScore - score, startScore);
  return el(
    "li",
    classes("card player", colourClass(seat), turn === seat && "to-move"),
    marbleIcon(seat),
    el(
      "div",
      "who",
      el("bdi", "name", state.kind === "open" ? "Open seat" : state.name),
      presence(session, state, seat),
    ),
    el(
      "div",
      "standing muted small",
      el("span", "", [standing, progress].filter(Boolean).join(" · ")),
      clock,
    ),
    bar,
    mayReplace(session, state) &&
      button("Seat the computer", () => giveToComputer(session, seat), { kind: "small" }),
  );
}

/** @param {Session} session */
export function playersPanel(session) {
  const list = el("ol", { class: "players", "aria-label": "Players" });
  const clocks = session.game.seats.map(() => el("span", { role: "timer" }));
  const tick = () => {
    const { seats, turn, clock_running } = session.game;
    for (const [index, { time_left }] of seats.entries()) {
      if (time_left === null) continue;
      const running = clock_running && turn === index + 1;
      const left = time_left - (running ? Date.now() - session.receivedAt : 0);
      clocks[index].className = classes(
        "clock",
        running && "running",
        running && left < LOW_TIME_MS && "low",
      );
      redraw(clocks[index], clockFace(left), () => [clockFace(left)]);
    }
  };
  if (session.game.clock) setInterval(tick, TICK_MS);
  session.watch(() => {
    const { seats } = session.game;
    redraw(list, [seats, session.shownBoard], () =>
      seats.map((state, index) => card(session, state, index + 1, clocks[index])),
    );
    tick();
  });
  return list;
}
