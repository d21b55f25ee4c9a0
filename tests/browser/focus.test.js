// With the keyboard alone, the focus is always somewhere from which one can go on.

/** @import { Locator, Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness } from "./harness.js";
import { button, hole, marbleOn, myTurn, playMove, prompt } from "./player.js";

const rig = harness();

/**
 * @param {Page} page
 * @param {Locator} locator
 */
function focusIsOn(page, locator) {
  return locator.and(page.locator(":focus")).waitFor();
}

test("after Cancel and Confirm the focus is back on the board", async () => {
  const { page } = await rig.hostPage({ rules: "classic,players=1", seats: ["me"] });
  await playMove(page, "p4-o5");
  await hole(page, "n2").press("Enter");
  await button(page, "Cancel").press("Enter");
  await focusIsOn(page, hole(page, "n2"));

  await page.keyboard.press("Enter");
  await hole(page, "p4").press("Enter");
  await prompt(page, "n2-p4").waitFor();
  await button(page, "Confirm").press("Enter");
  await focusIsOn(page, marbleOn(page, "p4", "Red"));
});

test("after Hint the focus is on the board", async () => {
  const { page } = await rig.hostPage({ seats: ["me", "easy"] });
  await button(page, "Hint").press("Enter");
  await prompt(page, "Try").waitFor();
  await focusIsOn(page, page.locator(".hole"));
});

test("a dialog hands the focus back, however it is closed", async () => {
  const page = await rig.newPage();
  await page.goto(rig.server.url);
  const ways = [
    () => page.keyboard.press("Escape"),
    () => button(page, "Done").press("Enter"),
    () => page.goBack(),
  ];
  for (const close of ways) {
    await button(page, "Settings").and(page.locator(":not([aria-busy])")).press("Enter");
    await page.locator("dialog :focus").waitFor();
    await close();
    await focusIsOn(page, button(page, "Settings"));
  }
});

test("a new screen takes the focus, and a redrawn form keeps it", async () => {
  const page = await rig.newPage();
  await page.goto(rig.server.url);
  await page.getByRole("link", { name: "More players" }).press("Enter");
  await page.getByRole("heading", { name: "New game" }).waitFor();
  await focusIsOn(page, page.getByRole("main"));

  await page.getByRole("button", { name: /^Super/ }).press("Enter");
  await focusIsOn(page, page.getByRole("button", { name: /^Super/, pressed: true }));
  const players = page.getByRole("combobox", { name: "Players", exact: true });
  await players.press("ArrowDown");
  await page.getByRole("combobox", { name: "Seat 3" }).waitFor();
  await focusIsOn(page, players);
});

test("a lesson is done, undone and left with the keyboard", async () => {
  const page = await rig.newPage();
  const { answer } = await rig.server.call("exercises/step", { moves: [] });
  async function solve() {
    await myTurn(page).waitFor();
    for (const name of answer[0].split("-")) {
      await hole(page, name).press("Enter");
    }
    await prompt(page, "Solved!").waitFor();
  }
  await page.goto(`${rig.server.url}/#/learn/step`);
  await solve();
  await button(page, "Undo").press("Enter");
  await myTurn(page).waitFor();
  await focusIsOn(page, page.locator(".hole"));

  await solve();
  await page.keyboard.press("Tab");
  await focusIsOn(page, page.getByRole("link", { name: "Next lesson" }));
  await page.keyboard.press("Enter");
  await page.getByText("Lesson 2 of").waitFor();
  assert.equal(await page.evaluate(() => document.activeElement?.localName), "main");
});
