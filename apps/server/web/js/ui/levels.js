// The computer's levels: what they are called, and choosing one.

/** @import { LevelInfo, PublishedGame } from "../protocol.js" */

import { api } from "../net/api.js";
import { MATCH_ME } from "../net/start-game.js";
import { recall } from "../storage.js";
import { say } from "../words/say.js";
import { select } from "./controls.js";

/** What a computer that takes over a seat begins at, for someone who has never chosen a level. */
const USUAL_STAND_IN = "medium";

/** @type {LevelInfo[]} */
let ladder = [];

/** Everything else here needs this to have finished. */
export async function loadLevels() {
  if (ladder.length === 0) {
    ladder = (await api.levels()).levels;
  }
}

/** Every level, weakest first. */
export function allLevels() {
  return ladder;
}

/**
 * A computer's level as a request gives it: its name, or else its number. Null for a person.
 * @param {PublishedGame} game
 * @param {number} seat
 */
export function levelIn(game, seat) {
  const number = game.levels?.[seat - 1];
  return number ? ladder[number - 1].value : null;
}

/**
 * For a game against the computer. "Match me" comes first.
 * @param {string} name
 * @param {(level: string) => void} onChange
 */
export function opponentMenu(name, onChange) {
  const choices = [{ value: MATCH_ME, label: say("page-match-me") }, ...ladder];
  return select(name, choices, recall("level"), onChange);
}

/**
 * For a seat at a table of people, where there is no one player to match.
 * @param {string} name
 */
export function standInMenu(name) {
  const usual = recall("level");
  return select(name, ladder, usual === MATCH_ME ? USUAL_STAND_IN : usual);
}
