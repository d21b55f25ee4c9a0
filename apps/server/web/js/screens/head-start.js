// Evening a race between two people.

/** @import { HeadStartInfo, PublishedRules } from "../protocol.js" */

import { colourName } from "../board/marble.js";
import { field, select } from "../ui/controls.js";
import { say } from "../words/say.js";

/** @param {string} holder One of a new game's `seats`. */
export function isPerson(holder) {
  return holder === "me" || holder === "open";
}

/**
 * Against the computer there are none, since the level is what evens that game.
 * @param {PublishedRules} rules
 * @param {string[]} seats
 */
export function offeredHeadStarts(rules, seats) {
  return seats.every(isPerson) ? rules.head_starts : [];
}

/**
 * It stays the same when the rules change.
 * @param {HeadStartInfo} headStart
 */
function choiceOf({ seat, moves }) {
  return `${seat}:${moves}`;
}

/**
 * The position that a choice begins from, or undefined for the usual one.
 * @param {HeadStartInfo[]} offered
 * @param {string} chosen
 */
export function startWith(offered, chosen) {
  return offered.find((headStart) => choiceOf(headStart) === chosen)?.start;
}

/**
 * @param {HeadStartInfo[]} offered
 * @param {string} chosen Empty for none.
 * @param {(chosen: string) => void} onChange
 */
export function headStartField(offered, chosen, onChange) {
  const label = say("setup-head-start");
  const choices = offered.map((headStart) => ({
    value: choiceOf(headStart),
    label: say("head-start", { name: colourName(headStart.seat), moves: headStart.moves }),
  }));
  const none = { value: "", label: say("page-setup-no-head-start") };
  return field(label, select(label, [none, ...choices], chosen, onChange));
}
