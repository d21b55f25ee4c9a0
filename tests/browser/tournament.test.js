import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertAccessible } from "./accessibility.js";
import { harness, PHONE } from "./harness.js";
import { button, ending, myTurn } from "./player.js";
import { dialog } from "./table.js";

const rig = harness();
const NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli", "Fay", "<b>Gus", "=Hal"];

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string} name
 */
function link(page, name) {
  return page.getByRole("link", { name, exact: true }).first();
}

/**
 * Resolves to the organiser's page and the invitation.
 * @param {Record<string, string>} choices
 */
async function organise(choices) {
  const page = await rig.newPage();
  await page.goto(rig.server.url);
  await link(page, "Tournaments").click();
  await button(page, "Organise a tournament").click();
  await assertAccessible(page, "the form");
  await dialog(page).getByLabel("Name", { exact: true }).fill("Club night");
  for (const [name, label] of Object.entries(choices)) {
    await dialog(page).getByRole("combobox", { name, exact: true }).selectOption({ label });
  }
  await button(dialog(page), "Organise a tournament").click();
  return { page, invitation: await page.getByLabel("Invitation link").inputValue() };
}

/**
 * @param {string} invitation
 * @param {string} name
 */
async function entrant(invitation, name) {
  const page = await rig.newPage(PHONE);
  await page.goto(invitation);
  await button(page, "Join").click();
  await dialog(page).getByLabel("Your name").fill(name);
  await button(dialog(page), "Join").click();
  await page.getByText("You are in.").waitFor();
  return page;
}

/**
 * Whoever moves first makes a move, and then the other resigns.
 * @param {Page[]} players
 * @param {number} round
 */
async function playRound(players, round) {
  /** @type {Page[]} */
  const seconds = [];
  for (const page of players) {
    await page.getByText(`Club night, round ${round}`).waitFor({ state: "attached" });
    if (!(await myTurn(page).isVisible())) {
      seconds.push(page);
    }
  }
  for (const page of players.filter((page) => !seconds.includes(page))) {
    await page.getByPlaceholder(/j4-k5/).fill("j4-k5");
    await page.keyboard.press("Enter");
  }
  assert.equal(seconds.length, players.length / 2);
  for (const page of seconds) {
    await myTurn(page).waitFor();
    await button(page, "Resign").click();
    await button(dialog(page), "Resign").click();
    await ending(page).waitFor();
  }
}

test("eight phones play a whole Swiss, from one link to the final standings", async () => {
  const { page: organiser, invitation } = await organise({
    "Who can join": "anyone: it is listed",
  });
  const players = [];
  for (const name of NAMES) {
    players.push(await entrant(invitation, name));
  }
  await assertAccessible(players[0], "the entrants");
  const projector = await rig.newPage();
  await projector.goto(`${invitation}/screen`);
  await projector.getByText("8 players").waitFor();
  await button(organiser, "Hold the next round").click();
  await button(organiser, "Start now").click();
  for (const round of [1, 2, 3]) {
    if (round > 1) {
      await button(organiser, `Start round ${round}`).click();
    }
    await projector.getByText(`Round ${round} of 3`).waitFor();
    assert.equal(await projector.locator(".board").count(), 4);
    await playRound(players, round);
    for (const page of players) {
      await page.getByRole("table").waitFor();
    }
  }
  await players[0].getByText("has won the tournament").waitFor();
  await assertAccessible(players[0], "the standings");
  const points = await players[0].locator("tbody td:nth-child(3)").allInnerTexts();
  assert.equal(
    points.map(Number).reduce((sum, more) => sum + more),
    12,
  );
  assert.deepEqual(
    (await players[0].getByRole("rowheader").allInnerTexts()).sort(),
    [...NAMES].sort(),
  );

  const download = organiser.waitForEvent("download");
  await link(organiser, "Download the standings").click();
  assert.match(await readFile(await (await download).path(), "utf8"), /,'=Hal,/);

  await organiser.goto(`${rig.server.url}/#/archive`);
  await button(organiser, "Search").click();
  await dialog(organiser).getByLabel("Player").fill("ada");
  await button(dialog(organiser), "Search").click();
  await link(organiser, "Show all").waitFor();
  assert.equal(await button(organiser, "Study").count(), 3);
  await button(organiser, "Study").first().click();
  await organiser.waitForURL(/#\/study\//);
});

test("a knockout on wooden boards is entered by hand, and a correction shows", async () => {
  const { page } = await organise({ System: "Knockout", "Played on": "wooden boards" });
  for (const name of ["Gran", "Tom"]) {
    await button(page, "Add a player").click();
    await dialog(page).getByLabel("Their name").fill(name);
    await button(dialog(page), "Add a player").click();
    await page.getByText(name, { exact: true }).waitFor();
  }
  await button(page, "Start now").click();
  await link(page, "Go to the games").click();
  for (const [act, winner] of [
    ["Enter the result", "Gran"],
    ["Correct", "Tom"],
  ]) {
    await button(page, act).click();
    await dialog(page)
      .getByLabel("Result")
      .selectOption({ label: `${winner} wins` });
    await button(dialog(page), act).click();
    await page.getByText(`${winner} has won the tournament`).waitFor();
  }
  await link(page, "Bracket").click();
  await page.locator(".contender.marked", { hasText: "1*" }).waitFor();
  await assertAccessible(page, "the bracket");
});
