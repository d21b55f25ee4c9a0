import assert from "node:assert/strict";
import { test } from "node:test";
import { Catalogue } from "../../apps/server/web/js/words/catalogue.js";
import { harness } from "./harness.js";
import { button, myTurn, playMove, prompt } from "./player.js";

const rig = harness();

async function servedWords() {
  const response = await fetch(`${rig.server.url}/assets/words.json`);
  return response.json();
}

// crates/words/src/text.rs expects the same of Rust.
test("numbers choose their plural and ordinal", async () => {
  const catalogue = new Catalogue(await servedWords());
  const counts = [0, 1, 2, 21, 1000].map((count) => catalogue.format("count-moves", { count }));
  assert.deepEqual(counts, ["0 moves", "1 move", "2 moves", "21 moves", "1000 moves"]);
  const places = [1, 2, 3, 4, 11, 12, 21, 53].map((place) => catalogue.format("place", { place }));
  assert.deepEqual(places, ["1st", "2nd", "3rd", "4th", "11th", "12th", "21st", "53rd"]);
});

test("a variant is chosen by its value, or else by default", async () => {
  const catalogue = new Catalogue(await servedWords());
  assert.equal(catalogue.format("page-grade", { grade: 1 }), "Warm-up");
  assert.equal(catalogue.format("page-level-name", { level: "hard" }), "Hard");
  assert.equal(catalogue.format("page-level-name", { level: "constructor" }), "Level constructor");
});

test("a message passes its variables to one inside it, and a missing one shows its id", async () => {
  const catalogue = new Catalogue(await servedWords());
  assert.equal(catalogue.format("card-moves", { count: 2 }), "2 moves");
  assert.equal(catalogue.format("no-such-id", {}), "no-such-id");
});

test("a name that looks like Fluent, a template or markup stays as typed", async () => {
  const name = "{ $name } {{place}} $& <i>x</i>";
  const { host } = await rig.twoPlayers({}, name);
  await playMove(host, "j4-k5");
  await prompt(host, `${name} is thinking…`).waitFor();
  assert.equal(await host.locator("main i").count(), 0);
});

test("the stand-in name is the catalogue's, and is not taken for a chosen one", async () => {
  const words = await servedWords();
  words.messages["app-guest-name"] = ["Gast"];
  const page = await rig.newPage();
  await page.route("**/assets/words.json", (route) => route.fulfill({ json: words }));
  await page.goto(rig.server.url);
  await button(page, "Play the computer").click();
  await myTurn(page).waitFor();
  await page.getByRole("list", { name: "Players" }).getByText("Gast").waitFor();

  await page.goto(rig.server.url);
  await button(page, "Invite a friend").click();
  await page.getByRole("heading", { name: "What should friends call you?" }).waitFor();
});

test("without its words the page keeps its frame, says so, and recovers on reload", async () => {
  const page = await rig.newPage();
  await page.route("**/assets/words.json", (route) => route.abort(), { times: 1 });
  const stopped = page.waitForEvent("pageerror");
  await page.goto(rig.server.url);
  await stopped;
  assert.equal(rig.takeProblems().length, 1);
  await page.getByRole("link", { name: "New game" }).waitFor();
  await page.getByRole("heading", { name: "Starhop could not be loaded" }).waitFor();

  await page.reload();
  await button(page, "Play the computer").waitFor();
});
