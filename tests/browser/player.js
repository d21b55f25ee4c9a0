// Chromium, and what a person does on the page.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export function launchChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath)
    throw new Error("Install Debian's chromium, or set CHROMIUM to the browser's path.");
  return chromium.launch({
    executablePath,
    args: ["--no-sandbox", "--disable-background-networking"],
  });
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const hole = (page, name) => page.locator(`[data-hole="${name}"]`);
export const myTurn = (page) => page.locator(".move-bar.to-move");
export const ending = (page) => page.getByRole("region", { name: "Result" });
export const prompt = (page, text) => page.locator(".prompt").filter({ hasText: text });
export const marbleOn = (page, name, colour) =>
  page.getByRole("button", { name: `${name}, ${colour} marble` });

export async function joinByLink(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the game").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Clicks each hole of the move, confirms if the chain could go on, and waits for the server's answer. */
export async function playMove(page, move) {
  await myTurn(page).waitFor();
  const answered = page.waitForResponse(
    (response) =>
      response.request().method() === "POST" && /\/moves$|\/exercises\//.test(response.url()),
  );
  for (const name of move.split("-")) await hole(page, name).click();
  const confirm = prompt(page, new RegExp(`^${move}(?![-\\d]).*(confirm|Play this)`));
  const asksToConfirm = confirm.waitFor().then(() => true);
  if (await Promise.race([answered.then(() => false), asksToConfirm]))
    await button(page, "Confirm").click();
  const response = await answered;
  if (!response.ok()) throw new Error(`${move} was refused: ${await response.text()}`);
  await prompt(page, "Playing…").waitFor({ state: "detached" });
}
