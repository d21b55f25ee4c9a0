// The front door: a game in one click, games under way, and ways to learn.

import { boardPicture, trail } from "../board/artwork.js";
import { pathOf, turnedLayout } from "../board/geometry.js";
import { colourClass } from "../board/marble.js";
import { levelMenu } from "../game/players.js";
import { api } from "../net/api.js";
import { startGame } from "../net/start-game.js";
import { recall, remember } from "../storage.js";
import { button, link } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { lobby, myGames } from "./game-lists.js";
import { practiceTiles } from "./learn.js";

const SHOWPIECE = {
  rules: "classic,players=6",
  position:
    "4/44/4.4/.44./33.3...4..555/3.3.4.1..5.5/33..4..5.55/3.3.4.5.5./..3..6.../2.2.1..6.6/22..2...6.6/2.2..1.6..66/22.2.1....6.6/1.11/1.1/.1/1 2",
  move: "l2-j4-l6-j8-l10-n12",
};

/** @param {ServerInfo} server @param {RulesInfo} rules */
function hero(server, rules) {
  const playComputer = () => startGame({ seats: ["me", recall("level")] });
  const invite = () => startGame({ seats: ["me", "open"] });
  const lastMove = trail(`chain ${colourClass(1)}`, pathOf(SHOWPIECE.move).map(turnedLayout(0)));
  return el(
    "section",
    "hero",
    el(
      "div",
      "pitch",
      el("p", "eyebrow", "Chinese Checkers"),
      el("h1", "", "Hop across the star."),
      el(
        "p",
        "lead muted",
        "Build a ladder, leap the whole board, and get home first. Play the computer, or send a friend a link. No account needed.",
      ),
      el(
        "div",
        "row",
        el(
          "div",
          "joined",
          button("Play the computer", playComputer, { kind: "primary large", icon: "play" }),
          levelMenu("Computer's level", server, (level) => remember("level", level)),
        ),
        button("Invite a friend", invite, { kind: "large", icon: "person" }),
      ),
      link("More players, clocks and other rules", "#/new", { kind: "quiet", icon: "sliders" }),
    ),
    boardPicture(SHOWPIECE.position, rules.seats, lastMove),
  );
}

/** @param {AbortSignal} signal */
export async function homeScreen(signal) {
  const [server, rules, mine, exercises] = await Promise.all([
    api.server(),
    api.rules(SHOWPIECE.rules),
    myGames(signal),
    api.exercises(),
  ]);
  const learn = el("section", "shelf", el("h2", "", "Get better"), practiceTiles(exercises));
  return el("div", "page", hero(server, rules), mine, lobby(signal), learn);
}
