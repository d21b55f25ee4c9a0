// Partners and several sets each, from the first move to the review.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./accessibility.js";
import { finishLine } from "./finish-line.js";
import { harness, UPRIGHT_PHONE } from "./harness.js";
import { assertInView, button, ending, hole, middleOf, playMove, prompt } from "./player.js";
import { dialog, NAMES, Table, tray } from "./table.js";

const PAIRS = "classic,players=4,teams=opposite";
const THREE_PAIRS = "classic,players=6,teams=opposite";
const TRIOS = "classic,players=6,teams=alternate";

const rig = harness();

/**
 * @param {Page} page
 * @param {string} label
 */
function team(page, label) {
  return page.locator(".team").filter({ has: page.getByRole("list", { name: label }) });
}

/**
 * A table of Ada's and Ben's, at which `tokens` is by seat although each has two.
 * @param {string} [start]
 */
async function twoSetsEach(start) {
  const table = await Table.seat(rig, ["Ada", "Ben"], { rules: PAIRS, start });
  table.tokens.push(...table.tokens);
  return table;
}

test("partners share a shape and fill it differently, and a screen reader hears the team", async () => {
  const table = await Table.seat(rig, NAMES, { rules: TRIOS });
  const page = await table.open(1);
  const emblems = await page.locator(".player .ball").evaluateAll((balls) =>
    balls.map((ball) => {
      const layers = ball.querySelectorAll("polygon");
      return [layers[0].points.length, layers.length].join(" corners in ");
    }),
  );
  const fills = ["1", "2", "3"];
  const circles = fills.map((layers) => `20 corners in ${layers}`);
  const squares = fills.map((layers) => `4 corners in ${layers}`);
  assert.deepEqual(emblems, [...circles, ...squares]);
  assert.equal(await page.locator(".stage .board .seat-pink polygon.mark").count(), 20);
  assert.equal(await hole(page, "m17").getAttribute("aria-label"), "m17, Green marble, Team B");
  await team(page, "Team A").getByRole("img", { name: "Pink, Team A" }).waitFor();
  await team(page, "Team B").getByText("330 to go").waitFor();
  await assertAccessible(page, "two teams of three");
});

test("on a phone, every team's cards are in view with the board", async () => {
  for (const rules of [THREE_PAIRS, TRIOS]) {
    const table = await Table.seat(rig, NAMES, { rules, clock: "10m" });
    const page = await table.open(2, UPRIGHT_PHONE);
    const cards = await page.locator(".player, .team-heading").all();
    await assertInView(page, ...cards, page.locator(".stage .board"), tray(page));
  }
});

test("a partner who is home keeps their say, and the team wins together", async () => {
  const { start, steps } = await finishLine(rig.server, PAIRS);
  const table = await Table.seat(rig, NAMES.slice(0, 4), { rules: PAIRS, start });
  const [ada, ben] = [await table.open(1), await table.open(2)];
  await playMove(ada, steps[0]);
  await team(ben, "Team A").getByText("Home", { exact: true }).waitFor();
  await tray(ben).getByText("Ada reached home").waitFor();
  await prompt(ada, "You are home").waitFor();
  assert.ok(await ada.getByLabel("Type a move").isHidden());
  await table.offer(2, "draw");
  await button(ada, "Decline").click();
  await tray(ben).getByText("Ada declined the draw").waitFor();

  await table.play(steps[1], steps[2]);
  await ending(ada).getByRole("heading", { name: "Your team wins!" }).waitFor();
  await ending(ben).getByRole("heading", { name: "Team A wins" }).waitFor();
  const podium = await ending(ben).getByRole("listitem").allTextContents();
  assert.deepEqual(podium, ["1stAda and Cleo", "2ndBen and Dmitri"]);
  await team(ben, "Team B").getByText("2nd").waitFor();
  await assertAccessible(ben, "a team's result");

  await button(ben, "Review").click();
  await ben.locator(".lead-graph").waitFor();
  assert.equal(await ben.locator(".lead-graph :is(.area, .curve)").count(), 2);
  const legend = await ben.locator(".legend li").allTextContents();
  assert.deepEqual(legend, ["Ada and Cleo", "Ben and Dmitri"]);
  await assertAccessible(ben, "a team's review");
  await table.command(1, { type: "rematch" });
  await button(ben.getByRole("region", { name: "Review" }), "Join the rematch").waitFor();

  await ben.goto(rig.server.url);
  await ben.getByText("Ada and Cleo v Ben and Dmitri").waitFor();
});

test("a partner resigns for the team, which the others see", async () => {
  const table = await Table.seat(rig, NAMES, { rules: THREE_PAIRS });
  await table.play("j4-k5");
  const [ben, esperanza] = [await table.open(2), await table.open(5)];
  await button(ben, "Resign").click();
  await dialog(ben).getByText("You resign for all of Team B").waitFor();
  await button(dialog(ben), "Resign").click();
  await tray(esperanza).getByText("Play goes on without Team B").waitFor();
  const standings = await team(esperanza, "Team B").locator(".total, .standing").allTextContents();
  assert.deepEqual(standings, ["3rd", "Resigned", "Out"]);
  assert.equal(await team(esperanza, "Team B").locator(".player.out").count(), 2);
});

test("with two sets each, the one to move is named and the board stays still", async () => {
  const { start, steps } = await finishLine(rig.server, PAIRS);
  const table = await twoSetsEach(start);
  const page = await table.open(1);
  const before = await middleOf(hole(page, "m1"));
  await prompt(page, "Your turn as Red").waitFor();
  await assertAccessible(page, "two sets each");
  await table.play(steps[0], steps[1]);
  await prompt(page, "Your turn as Yellow").getByRole("img", { name: "Yellow" }).waitFor();
  await page.locator(".player.to-move").getByText("Yellow").waitFor();
  assert.deepEqual(await middleOf(hole(page, "m1")), before);
  await playMove(page, steps[2]);
  await ending(page).getByRole("heading", { name: "You win!" }).waitFor();
  const podium = await ending(page).getByRole("listitem").allTextContents();
  assert.deepEqual(podium, ["1stAda", "2ndBen"]);

  await button(page, "First position").click();
  await button(page, "Play on from here").click();
  await page.waitForURL((url) => !url.href.includes(table.game.id));
  const next = await rig.server.call(`games/${page.url().split("/").at(-1)}`);
  assert.equal(next.sets_each, true);
});

test("a player with two sets offers, answers and resigns once", async () => {
  const table = await twoSetsEach();
  await table.play("j4-k5");
  const [ada, ben] = [await table.open(1), await table.open(2)];
  await button(ada, "Take back").click();
  await tray(ada).getByText("Waiting for Ben to answer.").waitFor();
  assert.equal(await button(ada, "Accept").count(), 0);
  await tray(ben).getByText("Ada asks to take back a move").waitFor();
  await button(ben, "Decline").click();

  await button(ben, "Resign").click();
  await dialog(ben).getByRole("heading", { name: "Resign this game?" }).waitFor();
  assert.equal(await dialog(ben).getByRole("combobox").count(), 0);
  await button(dialog(ben), "Resign").click();
  await ending(ben).getByRole("heading", { name: "Ada wins" }).waitFor();
  await ada.getByRole("button", { name: /Ben resigns/ }).waitFor();
});

test("where rivals with two sets each share a screen, one of the two resigns", async () => {
  const table = await Table.seat(rig, ["Ada"], { rules: PAIRS, seats: ["me", "me"] });
  const page = await table.open(1);
  await team(page, "Team B").getByText("Ada (Team B)").waitFor();
  await button(page, "Resign").click();
  assert.deepEqual(await dialog(page).locator("option").allTextContents(), ["Team A", "Team B"]);
  await dialog(page).getByRole("combobox").selectOption("Team B");
  await button(dialog(page), "Resign").click();
  await ending(page).getByRole("heading", { name: "Team A wins" }).waitFor();
});
