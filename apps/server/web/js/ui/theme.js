// Light or dark. The dark colours are a style sheet of their own, which is switched on and off.

import { required } from "./dom.js";

const WHEN_THE_SYSTEM_IS_DARK = "(prefers-color-scheme: dark)";

/** @type {Record<string, string>} */
const WHEN_DARK = { light: "not all", dark: "all" };

/** @param {string} theme `light`, `dark`, or anything else to follow the system. */
export function applyTheme(theme) {
  required("#dark-theme").setAttribute("media", WHEN_DARK[theme] ?? WHEN_THE_SYSTEM_IS_DARK);
}
