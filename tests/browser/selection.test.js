// Runs the shared selection scripts through the page's machine. It needs a server, but no browser.

/** @import { HostedGame } from "./server.js" */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { MoveBuilder } from "../../apps/server/web/js/board/move-builder.js";
import { Server } from "./server.js";

/** @typedef {{ do: string, hole: string, expect: object }} Step */
/** @typedef {{ name: string, rules: string, position?: string, steps: Step[] }} Script */

const SCRIPTS = new URL("../selection/scripts.json", import.meta.url);

/** @type {Record<string, (builder: MoveBuilder, step: Step) => void>} */
const ACTIONS = {
  click: (builder, step) => builder.choose(step.hole),
  back: (builder) => builder.takeBack(),
  stop: (builder) => builder.confirm(),
  cancel: (builder) => builder.cancel(),
};

/** @type {Server} */
let server;
before(async () => {
  server = await Server.start();
});
after(() => server?.stop());

/**
 * How things stand, in the form of a step's `expect`.
 * @param {MoveBuilder} builder
 * @param {HostedGame} game
 */
async function observe(builder, game) {
  const [played] = await game.moves();
  if (played) {
    return { played };
  }
  const destinations = builder.destinations.map((choice) => choice.to);
  return { chain: builder.path, destinations: destinations.sort(), can_stop: builder.canStop };
}

/** @param {Script} script */
async function run({ rules, position, steps }) {
  const game = await server.host("Ada", { rules, start: position, seats: ["me", "me"] });
  const { board } = await game.state();
  let refused = false;
  const builder = new MoveBuilder({
    onChange: () => {},
    onFailure: () => {
      refused = true;
    },
  });
  builder.begin({
    board,
    choices: (path) => server.call("choices", { rules, position: board.position, path }),
    play: (move) => game.play(move),
  });
  for (const [index, step] of steps.entries()) {
    refused = false;
    ACTIONS[step.do](builder, step);
    await builder.settled();
    const seen = { step: index + 1, refused, ...(await observe(builder, game)) };
    assert.deepEqual(seen, { step: index + 1, refused: false, ...step.expect });
  }
}

/** @type {Script[]} */
const scripts = JSON.parse(await readFile(SCRIPTS, "utf8"));
for (const script of scripts) {
  test(script.name, () => run(script));
}
