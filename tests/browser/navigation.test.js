// Addresses, and the Back button.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness } from "./harness.js";
import { button, myTurn } from "./player.js";

const CHAT_TAILS = [
  ".",
  "),",
  "/",
  "/.",
  "!",
  ">",
  "%22",
  "…",
  "。",
  "?utm_source=x&fbclid=y",
  "#_=_",
];

const rig = harness();

/**
 * @param {Page} page
 * @param {string} name
 */
function heading(page, name) {
  return page.getByRole("heading", { name }).waitFor();
}

/** Home, then Learn, then the settings dialog. */
async function settingsOverLearn() {
  const page = await rig.newPage();
  await page.goto(rig.server.url);
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await heading(page, "About the game");
  await button(page, "Settings").click();
  await page.getByRole("dialog").waitFor();
  return page;
}

/** @param {Page} page */
async function assertBackLeadsHome(page) {
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.waitForFunction(() => history.state === null);
  await heading(page, "About the game");
  await page.goBack();
  await heading(page, "Hop across the star.");
}

test("Back closes a dialog and stays on the screen", async () => {
  const page = await settingsOverLearn();
  await page.goBack();
  await assertBackLeadsHome(page);
});

test("a dialog that is closed in another way leaves nothing to go back through", async () => {
  const page = await settingsOverLearn();
  await button(page, "Done").click();
  await button(page, "Settings").and(page.locator(":not([aria-busy])")).click();
  await page.keyboard.press("Escape");
  await assertBackLeadsHome(page);
});

test("nor does a dialog that was open during a reload", async () => {
  const page = await settingsOverLearn();
  await page.reload();
  await assertBackLeadsHome(page);
});

test("Back from a game that was started in a dialog leads to the screen before", async () => {
  const page = await rig.newPage();
  await page.goto(`${rig.server.url}/#/learn`);
  await page.getByRole("link", { name: "Starhop" }).click();
  await button(page, "Invite a friend").click();
  await page.getByLabel("Your name").fill("Ada");
  await page.keyboard.press("Enter");
  await myTurn(page).waitFor();
  await page.goBack();
  await heading(page, "Hop across the star.");
  await page.goBack();
  await heading(page, "About the game");
});

test("a game's link opens with whatever a chat puts after it, and is tidied", async () => {
  const game = await rig.server.host("Ada", { seats: ["me", "me"] });
  const page = await rig.newPage();
  for (const tail of CHAT_TAILS) {
    await page.goto("about:blank");
    await page.goto(game.link + tail);
    await page.getByRole("region", { name: "Board" }).waitFor();
    assert.equal(page.url(), game.link, tail);
  }
});

test("so do links to the home page, to a lesson and to another device", async () => {
  const game = await rig.server.host("Ada");
  const page = await rig.newPage();
  const links = [
    ["/?fbclid=x", "Hop across the star."],
    ["/),", "Hop across the star."],
    ["/#/new/?utm_source=x", "New game"],
    ["/?fbclid=x#/learn.", "About the game"],
    [`/#me=${game.token}).`, "Your games"],
  ];
  for (const [link, title] of links) {
    await page.goto("about:blank");
    await page.goto(rig.server.url + link);
    await heading(page, title);
  }
  await page.goto(`${rig.server.url}/#/learn/hop%29.`);
  await page.getByText("Lesson 2 of").waitFor();
});

test("an unknown game, lesson or address says so, and leads home", async () => {
  const page = await rig.newPage();
  const links = [
    ["/g/0123abcd", "There is no game at this link"],
    ["/#/learn/flying", "There is nothing at this address"],
    ["/#/nowhere", "There is nothing at this address"],
    ["/some/where/else", "There is nothing at this address"],
  ];
  for (const [link, title] of links) {
    await page.goto(rig.server.url + link);
    await heading(page, title);
    await page.getByRole("link", { name: "Home" }).click();
    await heading(page, "Hop across the star.");
  }
});
