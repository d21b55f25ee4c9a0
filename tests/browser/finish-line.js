// A position in which every seat is one step from home, for any table.

/** @import { PublishedRules } from "../../apps/server/web/js/protocol.js" */
/** @import { Server } from "./server.js" */

import assert from "node:assert/strict";
import { distance, holesOf, isHop, UPRIGHT } from "../../apps/server/web/js/board/geometry.js";

const FULL_POINT_ROWS = 4;
const MIDDLE = { x: 0, y: 0 };

/** @param {string[]} holes */
function innermost(holes) {
  const away = (/** @type {string} */ hole) => Math.round(distance(UPRIGHT(hole), MIDDLE));
  return [...holes].sort((a, b) => away(a) - away(b))[0];
}

/**
 * @param {Server} server
 * @param {string} rules
 * @returns {Promise<{ start: string, steps: string[] }>} The steps are by seat.
 */
export async function finishLine(server, rules) {
  /** @type {PublishedRules} */
  const { seats, start } = await server.call(`rules?rules=${rules}`);
  const holes = holesOf(FULL_POINT_ROWS);
  const owners = new Map();
  const steps = [];
  for (const [index, { target }] of seats.entries()) {
    const gap = innermost(target);
    const outside = innermost(holes.filter((hole) => !isHop(UPRIGHT(hole), UPRIGHT(gap))));
    for (const hole of [outside, ...target.filter((hole) => hole !== gap)]) {
      assert.ok(!owners.has(hole), `two seats want ${hole}`);
      owners.set(hole, String(index + 1));
    }
    steps.push(`${outside}-${gap}`);
  }
  const cells = holes.map((hole) => owners.get(hole) ?? ".");
  const rows = start.split(" ")[0].replace(/[^/]/g, () => cells.shift());
  return { start: `${rows} 1`, steps };
}
