// Choosing how well the computer plays.

/** @import { ServerInfo } from "../protocol.js" */

import { recall } from "../storage.js";
import { say } from "../words/say.js";
import { select } from "./controls.js";

/**
 * @param {string} name
 * @param {ServerInfo} server
 * @param {(level: string) => void} [onChange]
 */
export function levelMenu(name, server, onChange) {
  const choices = server.levels.map((level) => ({
    value: level,
    label: say("page-level-name", { level }),
  }));
  return select(name, choices, recall("level"), onChange);
}
