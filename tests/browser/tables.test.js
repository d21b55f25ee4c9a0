// The named tables on the new-game form, and the small board.

/** @import { Page } from "playwright-core" */
/** @import { PublishedGame, PublishedRules } from "../../apps/server/web/js/protocol.js" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./accessibility.js";
import { finishLine } from "./finish-line.js";
import { harness, PHONE } from "./harness.js";
import { assertInView, button, ending, holdBack, hole, myTurn, playMove } from "./player.js";
import { card, Table, tray } from "./table.js";

const rig = harness();

/** @param {import("playwright-core").BrowserContextOptions} [options] */
async function openForm(options) {
  const page = await rig.newPage(options);
  await page.goto(`${rig.server.url}/#/new`);
  await tile(page, "Standard").waitFor();
  return page;
}

/**
 * @param {Page} page
 * @param {string} name
 */
function tile(page, name) {
  return page.getByRole("radio", { name, exact: true });
}

/**
 * @param {Page} page
 * @param {string} name
 */
function menu(page, name) {
  return page.getByRole("combobox", { name, exact: true });
}

/**
 * @param {Page} page
 * @returns {Promise<PublishedGame>}
 */
async function start(page) {
  await button(page, "Start the game").click();
  await myTurn(page).waitFor();
  return rig.server.call(`games/${page.url().split("/").at(-1)}`);
}

test("every table has a picture, and the arrow keys go through them", async () => {
  /** @type {PublishedRules} */
  const { tables } = await rig.server.call("rules?rules=tournament");
  const page = await openForm();
  await tile(page, "Standard").focus();
  for (const { label, description, start } of tables) {
    await page.getByText(description).waitFor();
    assert.ok(await tile(page, label).isChecked(), label);
    const marbles = start.split(" ")[0].replace(/\D/g, "").length;
    assert.equal(await page.locator(".table-tile:has(:checked) .marble").count(), marbles);
    assert.equal(await page.locator(".preview .marble").count(), marbles);
    await page.keyboard.press("ArrowRight");
  }
});

test("several sets each has a row for each player, outlasts a preset and is remembered", async () => {
  const page = await openForm();
  await tile(page, "Three sets each").click();
  await page.getByText("Player 2: Blue, Green and Sky").waitFor();
  assert.equal(await page.getByRole("region", { name: "Players" }).locator("select").count(), 2);
  await menu(page, "Player 2").selectOption("me");
  await page.getByRole("button", { name: /^Super/ }).click();
  await page.getByRole("button", { name: /^Super/, pressed: true }).waitFor();
  await assertAccessible(page, "the form for several sets each");
  const game = await start(page);
  assert.equal(game.rules, "super,players=6,teams=alternate");
  assert.equal(game.sets_each, true);

  await page.goto(`${rig.server.url}/#/new`);
  assert.ok(await tile(page, "Three sets each").isChecked());
  assert.equal(await menu(page, "Player 2").inputValue(), "me");
});

test("partners' seats are grouped by team, and a phone keeps the start in reach", async () => {
  const page = await openForm(PHONE);
  await assertInView(page, tile(page, "Large Diamond Game"), button(page, "Start the game"));
  await tile(page, "2 v 2 partners").tap();
  const team = page.getByRole("group", { name: "Team A" });
  await team.waitFor();
  const seats = await team.locator(".field > span").allTextContents();
  assert.deepEqual(seats, ["Seat 1: Red", "Seat 3: Yellow"]);
  await menu(page, "Seat 2").selectOption("easy");
  await menu(page, "Seat 3").selectOption("me");
  await assertAccessible(page, "the form for partners");
  const game = await start(page);
  assert.ok(!game.sets_each);
  const kinds = game.seats.map(({ kind }) => kind);
  assert.deepEqual(kinds, ["person", "computer", "person", "computer"]);
});

test("on a slow link, a table and a preset that are chosen together both count", async () => {
  const page = await openForm();
  await menu(page, "Seat 2").selectOption("me");
  const release = await holdBack(page, /api\/rules/);
  await tile(page, "Two sets each").click();
  await page.getByRole("button", { name: /^Classic/ }).click();
  release();
  const game = await start(page);
  assert.deepEqual([game.rules, game.sets_each], ["classic,players=4,teams=opposite", true]);
});

test("a table that follows a solitaire has the usual rules back", async () => {
  const page = await openForm();
  await menu(page, "Players").selectOption("tournament,players=1");
  await page.getByRole("button", { name: /^Classic/, pressed: true }).waitFor();
  await tile(page, "Quick game").click();
  const { rules } = await start(page);
  assert.equal(rules, "tournament,board=small");
});

test("the small board is as large as the full one, and has only its own holes", async () => {
  const full = await rig.hostPage();
  const { game, page } = await rig.hostPage({ rules: "classic,board=small" });
  const boxes = [full.page, page].map((each) => each.locator(".slab-top").boundingBox());
  const [fullBox, smallBox] = await Promise.all(boxes);
  assert.ok(fullBox && smallBox && Math.abs(smallBox.height / fullBox.height - 1) < 0.02);
  assert.equal(await page.locator(".hole").count(), 73);
  assert.equal(await page.locator(".pit").count(), 73);

  await hole(page, "m3").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.locator(":focus").getAttribute("data-hole"), "m3");
  await playMove(page, "k5-l6");
  assert.deepEqual(await game.moves(), ["k5-l6"]);
  await assertAccessible(page, "the small board");

  await page.goto(rig.server.url);
  await page.locator(".game-card").waitFor();
  assert.equal(await page.locator(".game-card .pit").count(), 73);
});

test("with equal turns the last round is explained, and so is a tie", async () => {
  const rules = "classic,turns=equal";
  const { start, steps } = await finishLine(rig.server, rules);
  const table = await Table.seat(rig, ["Ada", "Ben"], { rules, start });
  const page = await table.open(2);
  await table.play(steps[0]);
  await tray(page).getByText("Ada finished. Anyone still to move").waitFor();
  await playMove(page, steps[1]);
  await ending(page).getByRole("heading", { name: "A draw" }).waitFor();
  await ending(page).getByText("they got home in the same round").waitFor();
  await card(page, 2).getByText("1st").waitFor();
});
