// The front door: a game in one click, games under way, and ways to learn.

/** @import { PublishedRules } from "../protocol.js" */

import { boardPicture, trail } from "../board/artwork.js";
import { pathOf, UPRIGHT } from "../board/geometry.js";
import { colourClass } from "../board/marble.js";
import { api } from "../net/api.js";
import { startGame } from "../net/start-game.js";
import { recall, remember } from "../storage.js";
import { button, link } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { loadLevels, opponentMenu } from "../ui/levels.js";
import { say } from "../words/say.js";
import { lobby, myGames } from "./game-lists.js";
import { quickGame } from "./portal.js";
import { myPractice, practiceTiles } from "./practice.js";

const SHOWPIECE = {
  rules: "classic,players=6",
  position:
    "./44/4.4/.1../.3..341.55.5./...3344.655./33536..5.5./..42..6415/2.4...5../..22....1./.22.3..6..6/2..3.11..6../..221..266.6./31.6/.11/../. 2",
  move: "m5-o7-s7-u9-s11-o11-m13",
};

function playComputer() {
  return startGame({ seats: ["me", recall("level")] });
}

function inviteFriend() {
  return startGame({ seats: ["me", "open"] });
}

function pitch() {
  const play = button(say("page-home-play"), playComputer, { kind: "primary large", icon: "play" });
  const level = opponentMenu(say("page-home-level"), (chosen) => remember("level", chosen));
  const invite = button(say("page-invite"), inviteFriend, { kind: "large", icon: "person" });
  return el(
    "div",
    "pitch",
    el("p", "eyebrow", say("app-game-name")),
    el("h1", "", say("page-home-heading")),
    el("p", "lead muted", say("page-home-pitch")),
    el("div", "row", el("div", "joined", play, level), invite),
    link(say("page-home-more"), "#/new", { kind: "quiet", icon: "sliders" }),
  );
}

/** @param {PublishedRules} rules */
function showpiece(rules) {
  const lastMove = trail(`chain ${colourClass(1)}`, pathOf(SHOWPIECE.move).map(UPRIGHT));
  return boardPicture(SHOWPIECE.position, rules, lastMove);
}

/** @param {AbortSignal} signal */
export async function homeScreen(signal) {
  const [rules, mine, pools, exercises, practice] = await Promise.all([
    api.rules(SHOWPIECE.rules),
    myGames(signal),
    quickGame(signal),
    api.exercises().catch(() => null),
    myPractice(),
    loadLevels(),
  ]);
  const hero = el("section", "hero", pitch(), showpiece(rules));
  const screen = el("div", "page", hero, mine, pools, lobby(signal));
  if (exercises) {
    const heading = el("h2", "", say("page-home-practice"));
    screen.append(el("section", "shelf", heading, practiceTiles(exercises, practice)));
  }
  return screen;
}
