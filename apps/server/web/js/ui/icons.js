// Line icons on a 24-unit grid.

import { svg } from "./dom.js";

const PATHS = {
  back: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  branch: "M7 4v16M7 14c0-5 10-2 10-8m-3 2 3-3 3 3",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  check: "m5 13 4 4L19 7",
  close: "M6 6l12 12M18 6 6 18",
  computer: "M4 5h16v11H4zM12 16v4M8 20h8",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  equal: "M5 9h14M5 15h14",
  first: "m17 6-6 6 6 6M7 6v12",
  flag: "M6 21V4h12l-3 4 3 5H6",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  hourglass: "M6 4h12L6 20h12z",
  last: "m7 6 6 6-6 6M17 6v12",
  leave: "M10 4H5v16h5M10 12h10m-4-4 4 4-4 4",
  link: "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  next: "m9 6 6 6-6 6",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4 21c1-8 15-8 16 0",
  play: "M7 4v16l13-8z",
  previous: "m15 6-6 6 6 6",
  repeat: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 0 6",
  send: "M12 19V5m-6 6 6-6 6 6",
  sliders:
    "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
  swap: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const drawing = svg("path", { d: PATHS[name] });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, drawing);
}
