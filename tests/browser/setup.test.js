/** @import { Page } from "playwright-core" */
/** @import { PublishedGame } from "../../apps/server/web/js/protocol.js" */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { harness } from "./harness.js";
import { button, ending, holdBack, middleOf, myTurn } from "./player.js";
import { HostedGame } from "./server.js";

const SOLITAIRE_RECORD = new URL("../conformance/games/classic_players-1.hop", import.meta.url);

const rig = harness();

test("every option that the server lists has a menu, which shows its current value", async () => {
  const page = await rig.newPage();
  await page.goto(`${rig.server.url}/#/new`);
  await page.getByText("Fine-tune the rules").click();
  const { presets } = await rig.server.call("server");
  for (const preset of presets) {
    await page.locator(`.preset[name="${preset.value}"]`).click();
    await page.locator(`.preset[name="${preset.value}"][aria-pressed="true"]`).waitFor();
    const { options } = await rig.server.call(`rules?rules=${preset.value}`);
    for (const { title, current } of options) {
      const menu = page.getByRole("combobox", { name: title, exact: true });
      assert.equal(await menu.locator("option:checked").textContent(), current);
    }
  }
});

/**
 * The form, with its options open and nobody to invite.
 * @param {string} [secondSeat]
 */
async function openForm(secondSeat = "me") {
  const page = await rig.newPage();
  await page.goto(`${rig.server.url}/#/new`);
  await page.getByText("Fine-tune the rules").click();
  await menu(page, "Seat 2").selectOption(secondSeat);
  return page;
}

/** @param {string} screen The address's fragment. */
async function pageOfNewPlayer(screen) {
  const { token } = await rig.server.call("players", { name: "Ada" });
  const page = await rig.newPage();
  await page.goto(`${rig.server.url}/#me=${token}`);
  await page.getByRole("heading", { name: "Hop across" }).waitFor();
  await page.goto("about:blank");
  await page.goto(`${rig.server.url}/${screen}`);
  return { page, token };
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
async function startedGame(page) {
  await myTurn(page).waitFor();
  return rig.server.call(`games/${page.url().split("/").at(-1)}`);
}

/**
 * Chooses the value that the rules text writes as `setting`, in whichever menu has it.
 * @param {Page} page
 * @param {string} setting
 */
function choose(page, setting) {
  const value = `tournament,${setting}`;
  const options = page.locator(`option[value="${value}"]`);
  return page.getByRole("combobox").filter({ has: options }).selectOption(value);
}

test("Start waits for the last change, and quick changes all count", async () => {
  const page = await openForm();
  const release = await holdBack(page, /api\/rules/);
  await choose(page, "hops=long");
  await page.getByRole("button", { name: /^Classic/ }).click();
  await page.getByRole("button", { name: /^Super/ }).click();
  await page.getByRole("button", { name: /^Classic/ }).click();
  await choose(page, "corners=closed");
  await choose(page, "goal=locked");
  await button(page, "Start the game").click();
  release();
  const { rules } = await startedGame(page);
  assert.equal(rules, "classic,corners=closed,goal=locked");
});

test("if the last change fails, no game starts and the form shows the rules in force", async () => {
  const page = await openForm();
  const refusal = { status: 422, json: { error: "invalid", message: "not those rules" } };
  await page.route(/api\/rules/, (route) => route.fulfill(refusal), { times: 1 });
  const release = await holdBack(page, /api\/rules/);
  await choose(page, "hops=long");
  await button(page, "Start the game").click();
  release();
  await page.getByText("Not those rules").waitFor();
  await page.locator("[aria-busy]").first().waitFor({ state: "detached" });
  assert.equal(await page.locator("option:checked[value*='hops=long']").count(), 0);

  await choose(page, "goal=locked");
  assert.equal(await page.getByText("Not those rules").count(), 0);
  await button(page, "Start the game").click();
  const { rules } = await startedGame(page);
  assert.equal(rules, "tournament,goal=locked");
});

test("a solitaire from the form is mine to play, and counts for my best score", async () => {
  const { page, token } = await pageOfNewPlayer("#/new");
  await menu(page, "Seat 1").selectOption("easy");
  await choose(page, "players=1");
  await button(page, "Start the game").click();
  const { id, rules } = await startedGame(page);
  assert.equal(rules, "classic,players=1");
  const game = new HostedGame(rig.server, id, token);
  const record = await readFile(SOLITAIRE_RECORD, "utf8");
  const moves = record.match(/\b[a-y]\d+(-[a-y]\d+)+/g) ?? [];
  for (const move of moves) {
    await game.play(move);
  }
  await ending(page).waitFor();
  await page.goto(rig.server.url);
  await page.getByText(`Your best is ${moves.length} moves.`).waitFor();
});

test("the usual rules come back with a second player", async () => {
  const page = await openForm();
  await choose(page, "players=1");
  await page.getByRole("button", { name: /^Classic/, pressed: true }).waitFor();
  await menu(page, "Players").selectOption("classic,players=3");
  await button(page, "Start the game").click();
  const { rules } = await startedGame(page);
  assert.equal(rules, "tournament,players=3");
});

test("a double click on any button that starts a game makes one game", async () => {
  const starters = [
    ["#/", "Play the computer"],
    ["#/", "Invite a friend"],
    ["#/", "Solitaire"],
    ["#/new", "Start the game"],
  ];
  for (const [screen, name] of starters) {
    const { page, token } = await pageOfNewPlayer(screen);
    const starter = page.getByRole("button", { name });
    await starter.scrollIntoViewIfNeeded();
    const { x, y } = await middleOf(starter);
    // The second click comes after the game is made, while the browser is on its way to it.
    const release = await holdBack(page, /\/g\/\w+$/);
    const leaving = page.waitForRequest(/\/g\/\w+$/);
    await page.mouse.dblclick(x, y);
    await leaving;
    await page.mouse.click(x, y);
    release();
    await myTurn(page).waitFor();
    const { games } = await rig.server.call("me/games", undefined, token);
    assert.equal(games.length, 1, name);
  }
});

test("an invisible name is refused with the server's reason, which goes on typing", async () => {
  const name = "\u200b\u3164";
  const refusal = await rig.server.call("players", { name }).then(assert.fail, String);
  const page = await openForm("open");
  await button(page, "Start the game").click();
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  const problem = page.getByRole("dialog").getByRole("alert");
  const reason = await problem.getByText(/\w/).innerText();
  assert.ok(refusal.toLowerCase().includes(reason.toLowerCase()), `${reason} is not in ${refusal}`);

  await page.getByLabel("Your name").fill("Ada");
  assert.equal(await problem.textContent(), "");
});
