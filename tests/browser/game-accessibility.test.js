// axe-core on each state of the game screen and the lists, on a laptop and on a phone.

/** @import { Page } from "playwright-core" */

import { test } from "node:test";
import { assertAccessible } from "./accessibility.js";
import { harness, NEARLY_OVER, UPRIGHT_PHONE } from "./harness.js";
import { button, ending, hole, prompt } from "./player.js";
import { card, dialog, NAMES, reloadEdited, Table, tray } from "./table.js";

const rig = harness();

/**
 * @param {Page} page
 * @param {string} name Of the button that opens it.
 */
async function checkDialog(page, name) {
  await button(page, name).click();
  await dialog(page).waitFor();
  await assertAccessible(page, `the question of ${name}`);
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "detached" });
}

for (const [device, options] of Object.entries({ laptop: {}, phone: UPRIGHT_PHONE })) {
  test(`${device}: a table that waits for players`, async () => {
    const table = await Table.seat(rig, ["Ada"], {
      seats: ["me", "open", "open"],
      clock: "1d/move",
    });
    const page = await table.open(1, options);
    await assertAccessible(page, "the invitation");
    await table.command(1, { type: "cancel" });
    await ending(page).waitFor();
    await assertAccessible(page, "a game called off");
  });

  test(`${device}: a full table in play`, async () => {
    const table = await Table.seat(rig, NAMES, { clock: "30m+5s" });
    await table.play("j4-k5");
    await table.command(3, { type: "resign", seat: 3 });
    await table.offer(1, "draw");
    await table.command(1, { type: "chat", text: "hello" });
    const page = await table.open(2, options);
    const { board } = await table.game.state();
    await hole(page, board.movable[0]).click();
    await prompt(page, "Marble on").waitFor();
    await assertAccessible(page, "an offer, news, chat and a marble in hand");
  });

  test(`${device}: the result and its review`, async () => {
    const table = await Table.seat(rig, ["Ada", "Ben"], { start: NEARLY_OVER });
    await table.play("j12-k13", "m7-l6", "k13-j12", "l6-k5", "j12-k13", "k5-j4");
    const page = await table.open(1, options);
    await assertAccessible(page, "the result");
    await button(page, "Review").click();
    await page.getByRole("button", { name: /played k13-j12/ }).click();
    await prompt(page, "Better").waitFor();
    await assertAccessible(page, "a turning point");
  });
}

test("the questions before play", async () => {
  const table = await Table.seat(rig, ["Ada"], { seats: ["me", "open", "open"], clock: "1d/move" });
  const page = await table.open(1);
  for (const name of ["Seat the computer", "Cancel game", "Share"]) {
    await checkDialog(page, name);
  }
  const visitor = await table.visit();
  await assertAccessible(visitor, "the question to join");
  await button(visitor, "Just watch").click();
  await assertAccessible(visitor, "a free seat");
});

test("the questions of a shared screen, and a hint", async () => {
  const table = await Table.seat(rig, ["Ada"], { seats: ["me", "me"] });
  await table.play("j4-k5");
  const page = await table.open(1);
  for (const name of ["Take back", "Offer draw", "Resign"]) {
    await checkDialog(page, name);
  }
  await button(page, "Hint").click();
  await prompt(page, "Try").waitFor();
  await assertAccessible(page, "a hint");
});

test("a reserved seat, and the lists", async () => {
  const first = await Table.seat(rig, ["Ada", "Ben"], { visibility: "public" });
  await first.command(1, { type: "resign", seat: 1 });
  await first.command(1, { type: "rematch" });
  const page = await first.home(2);
  const reserved = page.getByRole("link", { name: /reserved for you/ });
  await reserved.first().waitFor();
  await assertAccessible(page, "the lists");
  await reserved.first().click();
  await button(page, "Take a seat").waitFor();
  await assertAccessible(page, "a reserved seat");
});

test("trouble with the server, an absent player and little time", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { clock: "30m+5s" });
  await table.play("j4-k5");
  const page = await table.open(1);
  await reloadEdited(page, (game) => {
    game.halted = true;
    game.seats[1].time_left = 9000;
    game.permissions.seats[0].replace = [2];
  });
  await card(page, 2).locator(".clock.low").waitFor();
  await assertAccessible(page, "a halted server");

  const guest = await table.open(2);
  await guest.context().setOffline(true);
  await tray(guest).getByText("Reconnecting").waitFor();
  await assertAccessible(guest, "a lost connection");
});
