// Lists, times and reasons as people say them.

import { say } from "./say.js";

/**
 * "Ada, Ben, Cleo".
 * @param {string[]} items At least one.
 */
export function commaList(items) {
  return items.reduce((first, next) => say("list", { first, next }));
}

/**
 * "Ada, Ben and Cleo".
 * @param {string[]} items At least one.
 */
export function andList(items) {
  const last = items[items.length - 1];
  if (items.length === 1) {
    return last;
  }
  const others = commaList(items.slice(0, -1));
  return say("list-and", { others, last });
}

/**
 * Facts that each stand alone, on one line.
 * @param {string[]} facts
 */
export function factLine(facts) {
  if (facts.length === 0) {
    return "";
  }
  return facts.reduce((first, next) => say("page-facts", { first, next }));
}

/**
 * A clause made to stand alone. A hole's name keeps its small letter.
 * @param {string} clause
 */
export function capitalised(clause) {
  return clause.replace(/^.(?!\d)/u, (letter) => letter.toUpperCase());
}

/** @param {string} written Such as 2026-12-25. */
export function dateInWords(written) {
  const [year, month, day] = written.split("-");
  return day ? say("date", { year, month, day }) : written;
}

/** @param {number} number */
export function toTenths(number) {
  const [whole, fraction] = number.toFixed(1).split(".");
  return say("decimal", { whole, fraction });
}

/** @param {number} number */
export function twoDigits(number) {
  return String(number).padStart(2, "0");
}

/** @param {number} millis */
export function clockFace(millis) {
  const seconds = Math.max(0, Math.ceil(millis / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (days > 0) {
    return say("clock-face-days", { days, hours: hours % 24 });
  }
  if (hours > 0) {
    return say("page-clock-hours", { hours, minutes: twoDigits(minutes % 60) });
  }
  return say("clock-face-minutes", { minutes, seconds: twoDigits(seconds % 60) });
}
