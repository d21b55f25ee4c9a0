// Choosing seats before play.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./accessibility.js";
import { harness, UPRIGHT_PHONE } from "./harness.js";
import { assertInView, button, joinByLink, middleOf, myTurn } from "./player.js";
import { dialog, holdCommands, Table, tray } from "./table.js";

const PAIRS = { rules: "classic,players=4,teams=opposite", seats: ["me", "open", "open", "open"] };

const rig = harness();

/** @param {Table} table */
async function names(table) {
  const { seats } = await table.game.state();
  return seats.map(({ name }) => name);
}

/**
 * Fails unless this colour's marbles are at the bottom of the board.
 * @param {Page} page
 * @param {string} colour
 */
async function assertAtBottom(page, colour) {
  const holes = await page.locator(".hole.occupied").all();
  const middles = await Promise.all(holes.map(middleOf));
  const heights = middles.map(({ y }) => y);
  const lowest = holes[heights.indexOf(Math.max(...heights))];
  assert.match((await lowest.getAttribute("aria-label")) ?? "", new RegExp(colour));
}

test("a guest sees their team at once, and switches with a tap", async () => {
  const table = await Table.seat(rig, ["Ada"], PAIRS);
  const host = await table.open(1);
  const guest = await rig.newPage(UPRIGHT_PHONE);
  await joinByLink(guest, table.game.link, "Ben");
  const sitHere = button(guest, "Sit here: Yellow, Team A");
  await assertInView(guest, tray(guest).getByText("You are on Team B"), sitHere);
  await assertAccessible(guest, "a guest's choice of seats");
  await sitHere.tap();
  await tray(guest).getByText("You are on Team A with Ada").waitFor();
  await assertAtBottom(guest, "Yellow");
  await tray(host).getByText("Ben now has a seat on Team A.").waitFor();
  assert.equal(await button(guest, "Move players").count(), 0);
});

test("a visitor takes the seat that they choose, and shows as here", async () => {
  const table = await Table.seat(rig, ["Ada"], PAIRS);
  const host = await table.open(1);
  const page = await table.visit();
  await button(page, "Just watch").click();
  await button(page, "Sit here: Green, Team B").click();
  await page.getByLabel("Your name").fill("Ben");
  await button(page, "Join the game").click();
  await host.getByRole("list", { name: "Team B" }).getByText("Here", { exact: true }).waitFor();
  assert.deepEqual(await names(table), ["Ada", "", "", "Ben"]);
});

test("whoever is second to a seat is told, and stays where they were", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], PAIRS);
  const page = await table.open(2);
  const release = await holdCommands(page);
  await button(page, "Sit here: Yellow, Team A").click();
  await table.join("Cleo");
  await tray(page).getByText("Cleo joined").waitFor();
  release();
  await page.getByText("That seat is no longer free").waitFor();
  assert.deepEqual(await names(table), ["Ada", "Ben", "Cleo", ""]);
});

test("the host moves people with the keyboard, until play begins", async () => {
  const seats = ["me", "open", "open", "open"];
  const table = await Table.seat(rig, ["Ada", "Ben", "Cleo", "Dmitri"], { ...PAIRS, seats });
  const [host, ben] = [await table.open(1), await table.open(2)];
  await button(host, "Move players").click();
  await dialog(host).getByRole("button", { name: "Ben" }).press("Enter");
  await dialog(host).getByText("Choose a seat for Ben").waitFor();
  await assertAccessible(host, "the host's chart");
  await dialog(host).getByRole("button", { name: "Ada" }).press("Enter");
  await myTurn(ben).waitFor();
  await assertAtBottom(ben, "Red");
  await dialog(host).getByRole("group", { name: "Team A" }).getByText("Ben").waitFor();
  assert.equal(await host.locator(":focus").textContent(), "Ben");
  assert.deepEqual(await names(table), ["Ben", "Ada", "Cleo", "Dmitri"]);

  const move = { revision: 0, move: "j4-k5" };
  await rig.server.call(`games/${table.game.id}/moves`, move, table.tokens[1]);
  await dialog(host).waitFor({ state: "detached" });
  assert.equal(await button(host, "Move players").count(), 0);
});

test("the host's choice is dropped when that player leaves", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], PAIRS);
  const page = await table.open(1, UPRIGHT_PHONE);
  await button(page, "Move players").tap();
  await dialog(page).getByRole("button", { name: "Ben" }).tap();
  await dialog(page).getByText("Choose a seat for Ben").waitFor();
  await table.command(2, { type: "leave" });
  await dialog(page).getByText("Choose a player").waitFor();
  assert.equal(await dialog(page).locator(".chart-seat:enabled").count(), 1);
});

test("with several sets each, a player moves with all of them", async () => {
  const settings = { rules: "classic,players=6,teams=opposite", seats: ["me", "open", "open"] };
  const table = await Table.seat(rig, ["Ada", "Ben"], settings);
  const [host, guest] = [await table.open(1), await table.open(2)];
  await guest.getByRole("button", { name: "Sit here" }).click();
  await tray(guest).getByText("You play Yellow and Sky").waitFor();
  await button(host, "Seat the computer").click();
  await dialog(host).getByText("Give the empty seat to the computer?").waitFor();
  await button(dialog(host), "Cancel").click();
  await button(host, "Move players").click();
  await dialog(host).getByRole("button", { name: "Ben" }).click();
  await dialog(host).getByRole("button", { name: "Ada" }).click();
  await tray(guest).getByText("You play Red and Green").waitFor();
});

test("without teams, three can choose their seats too", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { seats: ["me", "open", "open"] });
  const page = await table.open(1);
  await button(page, "Move players").click();
  await dialog(page).getByRole("button", { name: "Ben" }).click();
  await dialog(page).getByRole("button", { name: "Open seat" }).click();
  await dialog(page).getByRole("button", { name: "Yellow Ben" }).waitFor();
  assert.deepEqual(await names(table), ["Ada", "", "Ben"]);
});
