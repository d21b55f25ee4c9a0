/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness, NEARLY_OVER } from "./harness.js";
import { button, ending, myTurn, playMove, prompt } from "./player.js";
import { reloadEdited } from "./table.js";

const GAME_BUTTONS = [
  "Accept",
  "Cancel game",
  "Decline",
  "Hint",
  "Leave seat",
  "Offer draw",
  "Rematch",
  "Resign",
  "Review",
  "Seat the computer",
  "Send",
  "Take a seat",
  "Take back",
  "Withdraw",
];

const rig = harness();

/**
 * Those of the buttons above that can be pressed.
 * @param {Page} page
 */
async function offered(page) {
  const names = [];
  for (const name of GAME_BUTTONS) {
    const count = await page.getByRole("button", { name, exact: true, disabled: false }).count();
    if (count > 0) {
      names.push(name);
    }
  }
  return names;
}

/** @param {string} link */
async function visit(link) {
  const page = await rig.newPage();
  await page.goto(link);
  await page.locator(".prompt").waitFor();
  return page;
}

test("before the guest comes, the host may replace them and a visitor may join", async () => {
  const { game, page } = await rig.hostPage();
  assert.deepEqual(await offered(page), ["Cancel game", "Seat the computer", "Send"]);
  const visitor = await visit(game.link);
  await button(visitor, "Just watch").click();
  assert.deepEqual(await offered(visitor), ["Take a seat"]);
});

test("an offer can be withdrawn by its maker, answered by the rival, and only read by others", async () => {
  const { game, host, guest } = await rig.twoPlayers();
  await playMove(host, "j4-k5");
  await button(host, "Offer draw").click();
  await button(host, "Withdraw").waitFor();
  await button(guest, "Accept").waitFor();
  assert.deepEqual(await offered(host), ["Resign", "Send", "Withdraw"]);
  assert.deepEqual(await offered(guest), ["Accept", "Decline", "Resign", "Send"]);
  const visitor = await visit(game.link);
  await visitor.getByText("Ada offers a draw").waitFor();
  assert.deepEqual(await offered(visitor), []);
});

test("anyone may review a finished game, but only its players have a rematch", async () => {
  const { game, page } = await rig.hostPage({ start: NEARLY_OVER, seats: ["me", "me"] });
  for (const move of ["j12-k13", "m7-l6", "k13-j14"]) {
    await game.play(move);
  }
  await ending(page).waitFor();
  assert.deepEqual(await offered(page), ["Rematch", "Review"]);
  assert.deepEqual(await offered(await visit(game.link)), ["Review"]);
});

test("the buttons and the board follow the server, and no rules of the page's own", async () => {
  const { page } = await rig.hostPage({ seats: ["me", "me"] });
  assert.deepEqual(await offered(page), ["Hint", "Offer draw", "Resign"]);

  await reloadEdited(page, (game) => {
    game.permissions.seats[0] = { may: ["offer_draw", "a_later_act"], replace: [2] };
  });
  await prompt(page, "Ada (Red) is thinking…").waitFor();
  assert.deepEqual(await offered(page), ["Offer draw", "Seat the computer"]);
  assert.equal(await myTurn(page).count(), 0);
});
