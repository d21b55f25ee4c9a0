// Runs the shared selection scripts through the page's machine. It needs a server, but no browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { MoveBuilder } from "../../apps/server/web/js/board/move-builder.js";
import { Server } from "./server.js";

const SCRIPTS = new URL("../selection/scripts.json", import.meta.url);

const ACTIONS = {
  click: (builder, step) => builder.choose(step.hole, false),
  back: (builder) => builder.takeBack(),
  stop: (builder) => builder.confirm(),
  cancel: (builder) => builder.cancel(),
};

let server;
before(async () => {
  server = await Server.start();
});
after(() => server?.stop());

/** How things stand, in the form of a step's `expect`. */
async function observe(builder, game, failures) {
  const { moves } = await game.state();
  const seen = failures.length > 0 ? { refused: true } : {};
  if (moves.length > 0) {
    return { ...seen, played: moves[0] };
  }
  return {
    ...seen,
    chain: builder.path,
    destinations: builder.destinations.map((choice) => choice.to).sort(),
    can_stop: builder.canStop,
  };
}

async function run({ rules, position, steps }) {
  const game = await server.host("Ada", { rules, start: position, seats: ["me", "me"] });
  const { board } = await game.state();
  let failures = [];
  const builder = new MoveBuilder(
    () => {},
    (error) => failures.push(error),
  );
  builder.begin({
    board,
    choices: (path) => server.call("choices", { rules, position: board.position, path }),
    play: game.play,
  });
  for (const [index, step] of steps.entries()) {
    failures = [];
    ACTIONS[step.do](builder, step);
    await builder.settled();
    const seen = await observe(builder, game, failures);
    assert.deepEqual({ step: index + 1, ...seen }, { step: index + 1, ...step.expect });
  }
}

for (const script of JSON.parse(await readFile(SCRIPTS, "utf8"))) {
  test(script.name, () => run(script));
}
