// Playing on a line that stalls, loses and repeats traffic.

/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */
/** @import { NewGame } from "../../apps/server/web/js/protocol.js" */
/** @import { Fate } from "./proxy.js" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness } from "./harness.js";
import { button, marbleOn, myTurn, playMove } from "./player.js";
import { BadLine } from "./proxy.js";
import { myGames, playAs } from "./returning.js";
import { HostedGame } from "./server.js";

const rig = harness();

/** @param {Page} page */
function banner(page) {
  return page.locator(".cut-off");
}

/**
 * Ada's page behind a bad line, with the first move to make, and Ben's hand in the same game.
 * @param {TestContext} context
 * @param {Partial<NewGame>} settings
 */
async function behindBadLine(context, settings, { hasSockets = true } = {}) {
  const line = await BadLine.start(context, rig.server.url, { hasSockets });
  const game = await rig.server.host("Ada", settings);
  const { token } = await rig.server.call("players", { name: "Ben" });
  await rig.server.call(`games/${game.id}/join`, {}, token);
  const page = await rig.newPage();
  await playAs(page, line.url, game.token);
  await myGames(page).getByRole("link").click();
  await myTurn(page).waitFor();
  return { line, page, ben: new HostedGame(rig.server, game.id, token) };
}

for (const hasSockets of [true, false]) {
  const means = hasSockets ? "on a socket" : "while polling";

  test(`a stall ${means} is announced, holds the clock and ends by itself`, async (context) => {
    const { line, page, ben } = await behindBadLine(context, { clock: "10m+0s" }, { hasSockets });
    await playMove(page, "j4-k5");
    const resume = line.stall();
    await banner(page).waitFor();
    await ben.play("p14-o13");
    const clocks = () => page.getByRole("timer").allTextContents();
    const held = await clocks();
    // A running clock would have shown another second by now.
    await page.waitForTimeout(1500);
    assert.deepEqual(await clocks(), held);

    resume();
    await marbleOn(page, "o13", "Blue").waitFor();
    await banner(page).waitFor({ state: "detached" });
    await playMove(page, "k5-l6");
    assert.deepEqual(await ben.moves(), ["j4-k5", "p14-o13", "k5-l6"]);
  });

  test(`${means}, play resumes when what was held up never arrives`, async (context) => {
    const { line, page, ben } = await behindBadLine(context, {}, { hasSockets });
    await playMove(page, "j4-k5");
    line.stall();
    await ben.play("p14-o13");
    await banner(page).waitFor();
    line.changeNetwork();
    await playMove(page, "k5-l6");
    assert.deepEqual(await ben.moves(), ["j4-k5", "p14-o13", "k5-l6"]);
  });
}

test("no move or chat line is lost or doubled, whatever becomes of its request", async (context) => {
  const { line, page, ben } = await behindBadLine(context, {});
  /** @type {[Fate, string, string][]} */
  const rounds = [
    ["lose request", "j4-k5", "p14-o13"],
    ["lose answer", "k5-l6", "o13-n12"],
    ["cut request", "l6-k7", "n12-o11"],
    ["cut answer", "k7-j8", "o11-p10"],
    ["repeat", "j8-i9", "p10-q9"],
  ];
  for (const [fate, mine, his] of rounds) {
    const fates = [fate];
    line.spoil("POST", /\/moves$/, fates);
    await playMove(page, mine);
    assert.deepEqual(fates, []);
    await ben.play(his);

    line.spoil("POST", /\/commands$/, [fate]);
    const answered = page.waitForResponse(/\/commands$/);
    await page.getByLabel("Say something").fill(fate);
    await button(page, "Send").click();
    await answered;
  }
  const moves = rounds.flatMap(([, mine, his]) => [mine, his]);
  assert.deepEqual(await ben.moves(), moves);
  /** @type {{ lines: { text: string }[] }} */
  const { lines } = await rig.server.call(`games/${ben.id}/chat`);
  assert.deepEqual(
    lines.map(({ text }) => text),
    rounds.map(([fate]) => fate),
  );
});

test("a lost question about where a marble can go is asked again", async (context) => {
  const { line, page, ben } = await behindBadLine(context, {});
  /** @type {Fate[]} */
  const fates = ["lose answer"];
  line.spoil("POST", /choices$/, fates);
  await playMove(page, "j4-k5");
  assert.deepEqual(fates, []);
  assert.deepEqual(await ben.moves(), ["j4-k5"]);
});

test("a stall outside a game is announced too", async (context) => {
  const line = await BadLine.start(context, rig.server.url);
  const page = await rig.newPage();
  await page.goto(line.url);
  await button(page, "Play the computer").waitFor();
  const resume = line.stall();
  await button(page, "Play the computer").click();
  await page.getByText("The server is slow to answer").waitFor();
  resume();
  await myTurn(page).waitFor();
});

test("with two seats on one device, a resignation that is sent twice takes one", async (context) => {
  const { line, page, ben } = await behindBadLine(context, {
    rules: "classic,players=4",
    seats: ["me", "me", "open", "easy"],
  });
  line.spoil("POST", /\/commands$/, ["lose answer"]);
  const answered = page.waitForResponse(/\/commands$/);
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
  assert.ok((await answered).ok());

  assert.ok(line.delivered.filter(({ body }) => body.includes("resign")).length >= 2);
  const { moves, turn } = await ben.state();
  assert.equal(moves.length, 1);
  assert.equal(turn, 2);
});

test("a double click and a lost answer make one player and one game", async (context) => {
  const line = await BadLine.start(context, rig.server.url);
  const page = await rig.newPage();
  await page.goto(line.url);
  line.spoil("POST", /^api\/games$/, ["lose answer", "repeat"]);
  await button(page, "Play the computer").dblclick();
  await myTurn(page).waitFor();

  const paths = line.delivered.map(({ path }) => path);
  assert.equal(paths.filter((path) => path === "api/players").length, 1);
  assert.ok(paths.filter((path) => path === "api/games").length >= 3);
  await page.goto(line.url);
  await myGames(page).waitFor();
  assert.equal(await myGames(page).getByRole("link").count(), 1);
});

test("a game goes on when the server comes back with lower sequence numbers", async () => {
  const game = await rig.server.host("Ada");
  const page = await rig.newPage();
  let lead = 1e12;
  await page.routeWebSocket(/./, (socket) => {
    socket.connectToServer().onMessage((message) => {
      const frame = JSON.parse(String(message));
      if (frame.game) {
        frame.game.sequence += lead;
      }
      socket.send(JSON.stringify(frame));
    });
  });
  await page.goto(game.link);
  await game.play("j4-k5");
  await button(page, "Just watch").click();
  await marbleOn(page, "k5", "Red").waitFor();
  const { token } = await rig.server.call("players", { name: "Ben" });
  await rig.server.call(`games/${game.id}/join`, {}, token);
  await page.getByRole("list", { name: "Players" }).getByText("Ben").waitFor();

  await rig.server.kill();
  lead = 0;
  await rig.server.launch();
  await new HostedGame(rig.server, game.id, token).play("p14-o13");
  await marbleOn(page, "o13", "Blue").waitFor();
});
