// Chromium, and what a person does on the page.

/** @import { Locator, Page, Response } from "playwright-core" */

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/**
 * The path of a program that the tests cannot do without.
 * @param {string} name
 * @param {string} variable One that may give the path instead.
 * @param {string} [debianPackage]
 */
export function installed(name, variable, debianPackage = name) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const path =
    process.env[variable] ?? folders.map((folder) => join(folder, name)).find(existsSync);
  if (!path) {
    throw new Error(
      `Install Debian's ${debianPackage}, or set ${variable} to the path of ${name}.`,
    );
  }
  return path;
}

export function launchChromium() {
  return chromium.launch({
    executablePath: installed("chromium", "CHROMIUM"),
    args: ["--no-sandbox", "--disable-background-networking"],
  });
}

/**
 * @param {Page | Locator} scope
 * @param {string} name
 */
export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function hole(page, name) {
  return page.locator(`[data-hole="${name}"]`);
}

/** @param {Page} page */
export function myTurn(page) {
  return page.locator(".move-bar.to-move");
}

/** @param {Page} page */
export function ending(page) {
  return page.getByRole("region", { name: "Result" });
}

/**
 * @param {Page} page
 * @param {string | RegExp} text
 */
export function prompt(page, text) {
  return page.locator(".prompt").filter({ hasText: text });
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} colour
 */
export function marbleOn(page, name, colour) {
  return page.getByRole("button", { name: `${name}, ${colour} marble` });
}

/**
 * @param {Page} page
 * @param {string} link
 * @param {string} name
 */
export async function joinByLink(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the game").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/**
 * Fails unless the whole of each element is on the screen, as it is scrolled now.
 * @param {Page} page
 * @param {Locator[]} locators
 */
export async function assertInView(page, ...locators) {
  const screen = page.viewportSize();
  assert.ok(screen);
  for (const locator of locators) {
    await locator.waitFor();
    const box = await locator.boundingBox();
    assert.ok(box);
    const fitsAcross = box.x > -1 && box.x + box.width < screen.width + 1;
    const fitsDown = box.y > -1 && box.y + box.height < screen.height + 1;
    assert.ok(fitsAcross && fitsDown, `${locator} is off the screen: ${JSON.stringify(box)}`);
  }
}

/**
 * The middle of an element, on the screen.
 * @param {Locator} locator
 */
export async function middleOf(locator) {
  const box = await locator.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Keeps the page's requests to an address waiting. Resolves to what lets them, and later ones, go.
 * @param {Page} page
 * @param {string | RegExp} address
 */
export async function holdBack(page, address) {
  let release = () => {};
  /** @type {Promise<void>} */
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(address, async (route) => {
    await released;
    await route.fallback();
  });
  return release;
}

/** @param {Response} response */
function answersMove(response) {
  const isPost = response.request().method() === "POST";
  return isPost && /\/moves$|\/exercises\/|\/practice\//.test(response.url());
}

/**
 * Clicks each hole of the move, confirms if the chain could go on, and waits for the server's
 * answer.
 * @param {Page} page
 * @param {string} move
 */
export async function playMove(page, move) {
  await myTurn(page).waitFor();
  const answered = page.waitForResponse(answersMove);
  for (const name of move.split("-")) {
    await hole(page, name).click();
  }
  const question = prompt(page, new RegExp(`^${move}(?![-\\d]).*(confirm|Play this)`));
  const asked = question.waitFor().then(() => true);
  const sent = answered.then(() => false);
  const needsConfirming = await Promise.race([sent, asked]);
  if (needsConfirming) {
    await button(page, "Confirm").click();
  }
  const response = await answered;
  if (!response.ok()) {
    throw new Error(`${move} was refused: ${await response.text()}`);
  }
  await prompt(page, "Playing…").waitFor({ state: "detached" });
}
