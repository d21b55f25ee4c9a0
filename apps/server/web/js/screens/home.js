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
    "./44/4.4/.1../.3..341.55.5./...3344.655./33536..5.5./..42..6415/2.4...5../..22....1./.22.3..6..6/2..3.11..6../..221..266.6./31.6/.11/../. 2",
  move: "m5-o7-s7-u9-s11-o11-m13",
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
    api.exercises().catch(() => null),
  ]);
  const learn =
    exercises && el("section", "shelf", el("h2", "", "Get better"), practiceTiles(exercises));
  return el("div", "page", hero(server, rules), mine, lobby(signal), learn);
}
