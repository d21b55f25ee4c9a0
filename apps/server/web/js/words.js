// Numbers and names as people say them.

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A hole's name keeps its small letter. @param {string} text */
export const capitalised = (text) => text.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase());

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {number} place */
export function ordinal(place) {
  /** @type {Record<string, string>} */
  const suffixes = { one: "st", two: "nd", few: "rd", other: "th" };
  return place + suffixes[new Intl.PluralRules("en", { type: "ordinal" }).select(place)];
}

/** @param {number} number */
export const twoDigits = (number) => String(number).padStart(2, "0");

/** @param {number} millis */
export function clockFace(millis) {
  const seconds = Math.max(0, Math.ceil(millis / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours > 0
    ? `${hours}h ${twoDigits(minutes % 60)}m`
    : `${minutes}:${twoDigits(seconds % 60)}`;
}
