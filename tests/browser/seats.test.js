// Seats are taken, left, reserved and given to the computer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness, NEARLY_OVER } from "./harness.js";
import { button, ending, myTurn, prompt } from "./player.js";
import { card, dialog, reloadEdited, Table, tray } from "./table.js";

const rig = harness();

/** Ada has asked for a rematch, in which Ben's seat is the first. */
async function rematchTable() {
  const first = await Table.seat(rig, ["Ada", "Ben"], { start: NEARLY_OVER, visibility: "public" });
  await first.play("j12-k13", "m7-l6", "k13-j14");
  const { rematch } = await first.command(1, { type: "rematch" });
  assert.ok(rematch);
  return first.withGame(rematch);
}

test("the invitation and the question to join give the clock, and when it starts", async () => {
  const table = await Table.seat(rig, ["Ada"], { seats: ["me", "open"], clock: "15s/move" });
  const terms = "Clock: 15s for each move. It starts once every seat is taken and the first move";
  const host = await table.open(1);
  await tray(host).getByText(terms).waitFor();
  const guest = await table.visit();
  await dialog(guest).getByText(terms).waitFor();

  await table.play("j4-k5");
  await guest.reload();
  await dialog(guest).getByText("It starts as soon as every seat is taken.").waitFor();
});

test("the question to join goes when someone else takes the last seat", async () => {
  const table = await Table.seat(rig, ["Ada"], { seats: ["me", "open"] });
  const page = await table.visit();
  await dialog(page).getByText("There is no clock.").waitFor();
  await table.join("Ben");
  await dialog(page).waitFor({ state: "detached" });
  await prompt(page, "You are watching.").waitFor();
});

test("a seat can be left before play, and the others are told", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { seats: ["me", "open", "open"] });
  const host = await table.open(1);
  const guest = await table.open(2);
  assert.equal(await button(guest, "Resign").count(), 0);
  await button(guest, "Leave seat").click();
  await button(dialog(guest), "Leave seat").click();
  await button(guest, "Take a seat").waitFor();
  await card(host, 2).getByText("Open seat").waitFor();
  await tray(host).getByText("Ben left").waitFor();
});

test("a game that is called off has no winner and no places", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { seats: ["me", "open", "open"] });
  const host = await table.open(1);
  const guest = await table.open(2);
  await button(host, "Cancel game").click();
  await button(dialog(host), "Cancel game").click();
  for (const page of [host, guest]) {
    await ending(page).getByRole("heading", { name: "Called off" }).waitFor();
    assert.doesNotMatch(await page.locator("main").innerText(), /1st|win|draw/i);
    assert.equal(await page.locator(".in-view").getByText("called off").count(), 1);
  }
  await ending(host).getByRole("link", { name: "New game" }).click();
  await host.getByRole("heading", { name: "New game" }).waitFor();
  await guest.goto(rig.server.url);
  await guest.getByRole("region", { name: "Your games" }).getByText("Called off").waitFor();
});

test("a rematch's seat shows as reserved, and only its player is offered it", async () => {
  const table = await rematchTable();
  const visitor = await table.visit();
  await card(visitor, 1).getByText("Reserved for Ben").waitFor();
  assert.equal(await dialog(visitor).or(button(visitor, "Take a seat")).count(), 0);
  const ada = await table.open(1);
  await tray(ada).getByText("Waiting for Ben to join").waitFor();
  assert.equal(await button(ada, "Copy").count(), 0);

  const ben = await table.home(2);
  const mine = ben.getByRole("region", { name: "Your games" }).getByRole("link");
  assert.match(await mine.first().innerText(), /A seat is reserved for you/);
  await mine.first().click();
  await button(ben, "Take a seat").click();
  await myTurn(ben).waitFor();
});

test("a reserved seat can be declined, which frees it", async () => {
  const table = await rematchTable();
  const ada = await table.open(1);
  const ben = await table.open(2);
  await button(ben, "Decline").click();
  await card(ada, 1).getByText("Open seat").waitFor();
  await button(ada, "Copy").waitFor();
});

test("the host chooses which empty seat the computer takes", async () => {
  const table = await Table.seat(rig, ["Ada"], { seats: ["me", "open", "open"] });
  const page = await table.open(1);
  await button(page, "Seat the computer").click();
  await dialog(page).getByRole("combobox", { name: "Seat" }).selectOption("3");
  await button(dialog(page), "Seat the computer").click();
  await card(page, 3).getByText("Computer").waitFor();
  await card(page, 2).getByText("Open seat").waitFor();
});

test("a player who has gone can be replaced, until they are back", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  const page = await table.open(1);
  await reloadEdited(page, (game) => {
    game.permissions.seats[0].replace = game.seats[1].connected ? [] : [2];
  });
  await tray(page).getByText("Ben seems to have gone").waitFor();
  await button(page, "Seat the computer").click();
  await page.getByRole("dialog", { name: "Give Ben's seat to the computer?" }).waitFor();
  await table.open(2);
  await dialog(page).waitFor({ state: "detached" });
  assert.equal(await button(page, "Seat the computer").count(), 0);
});

test("a replaced player is told, and can ask for the seat back", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  const page = await table.open(2);
  const real = await table.game.state();
  const player = String(real.seats[1].player);
  await reloadEdited(page, (game) => {
    Object.assign(game.seats[1], { kind: "computer", level: "hard", player: null });
    game.levels = [null, 9];
    game.claims = [{ seat: 2, player, name: "Ben", kind: "replaced" }];
    game.permissions.claimants = { [player]: { may: ["reclaim"], replace: [] } };
  });
  await tray(page).getByText("The computer took your seat").waitFor();
  await page.route("**/commands", (route) => route.fulfill({ json: real }));
  const sent = page.waitForRequest("**/commands");
  await button(page, "Take seat back").click();
  assert.deepEqual((await sent).postDataJSON(), { type: "reclaim" });
});

test("a host without a seat finds the table again, and its invitation", async () => {
  const table = await Table.seat(rig, ["Ada"], { seats: ["open", "open"], clock: "10m+5s" });
  const page = await table.home(1);
  const listed = page.getByRole("region", { name: "Your games" }).getByRole("link");
  assert.match(await listed.innerText(), /10m \+ 5s a move.*you are the host/);
  await listed.click();
  await button(page, "Copy").waitFor();
  assert.equal(await dialog(page).count(), 0);
});

test("full games do not push a joinable one out of the lobby's sight", async () => {
  await Table.seat(rig, ["Zoe"], { seats: ["me", "open"], visibility: "public" });
  for (let count = 0; count < 8; count += 1) {
    await Table.seat(rig, ["Ada", "Ben"], { visibility: "public" });
  }
  const page = await rig.newPage();
  await page.goto(rig.server.url);
  const first = page.getByRole("region", { name: "Lobby" }).getByRole("link").first();
  assert.match(await first.innerText(), /Zoe.*1 seat free/s);
});
