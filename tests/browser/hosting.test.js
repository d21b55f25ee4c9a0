import { test } from "node:test";
import { harness } from "./harness.js";
import { button, marbleOn, myTurn, playMove } from "./player.js";
import { BadLine } from "./proxy.js";

const KEY = "open sesame";

const rig = harness("--create-key", KEY);

test("a server with a key, under a proxy's sub-path, asks for the key and plays", async (context) => {
  const { url: home } = await BadLine.start(context, rig.server.url, { hasSockets: false });
  const page = await rig.newPage();
  await page.goto(home);
  await button(page, "Play the computer").click();
  await page.getByLabel("Server key").fill("a guess");
  await button(page, "Start the game").click();
  await page.getByRole("alert").getByText("needs its key").waitFor();
  await page.getByLabel("Server key").fill(KEY);
  await button(page, "Start the game").click();

  await playMove(page, "j4-k5");
  await marbleOn(page, "k5", "Red").waitFor();
  await myTurn(page).waitFor();
  await page.getByRole("link", { name: "Starhop" }).click();
  await page.waitForURL(`${home}#/`);
  await page.getByRole("region", { name: "Your games" }).getByText("Your turn").waitFor();
});
