import assert from "node:assert/strict";
import { test } from "node:test";
import { harness, PHONE } from "./harness.js";
import { button, myTurn } from "./player.js";
import { Table } from "./table.js";

const rig = harness();
const NAMES = ["王小明", "さくら"];
/** What is typed the same in every language, and the languages' own names. */
const NEVER_TRANSLATED = ["English", "Deutsch"];
const PAGES = [
  "",
  "new",
  "learn",
  "learn/step",
  "record",
  "study",
  "play",
  "players",
  "leaderboard",
  "account",
  "tournaments",
  "archive",
  "nowhere",
];
/** Set SHOTS to a folder, to get a picture of every screen. */
const SHOTS = process.env.SHOTS;

/** @typedef {import("playwright-core").Page} Page */

/**
 * Calls `look` at every screen, on a phone.
 * @param {string} locale
 * @param {(page: Page, where: string) => Promise<void>} look
 */
async function tour(locale, look) {
  const table = await Table.seat(rig, NAMES, { clock: "10m+5s", visibility: "public" });
  await table.play("j4-k5", "j14-k13");
  await table.offer(2, "draw");
  const page = await table.open(1, { ...PHONE, locale });
  /** @param {string} where */
  async function stop(where) {
    await page.waitForTimeout(400);
    if (SHOTS) {
      await page.screenshot({ path: `${SHOTS}/${locale}-${where.replaceAll("/", "-")}.png` });
    }
    await look(page, where);
  }
  await stop("game");
  await table.command(2, { type: "resign", seat: 2 });
  await page.locator(".ending").waitFor();
  await stop("ending");
  await page.locator(".masthead button").click();
  await stop("settings");

  const [token] = table.tokens;
  const study = await rig.server.call("studies", { game: table.game.id }, token);
  const event = await rig.server.call(
    "tournaments",
    { name: "春季杯", system: "swiss", on_boards: true },
    token,
  );
  for (const player of table.tokens) {
    await rig.server.call(`tournaments/${event.id}/join`, {}, player);
  }
  await rig.server.call(`tournaments/${event.id}/start`, {}, token);
  const others = {
    board: `study/${study.id}/2`,
    editor: `editor/${study.id}/2`,
    standings: `tournaments/${event.id}`,
    games: `tournaments/${event.id}/games`,
  };
  for (const [where, path] of [
    ...PAGES.map((path) => [path || "home", path]),
    ...Object.entries(others),
  ]) {
    const earlier = await page.locator("main > *").first().elementHandle();
    await page.goto(`${rig.server.url}/#/${path}`);
    await earlier?.waitForElementState("hidden").catch(() => {});
    await page.locator("main :is(h1, .board)").first().waitFor({ state: "attached" });
    await stop(where);
  }
}

/** What a reader or a screen reader gets besides the text of the body. */
function otherWords() {
  const names = ["aria-label", "title", "placeholder", "alt"];
  const attributes = [...document.querySelectorAll("*")].flatMap((element) =>
    names.map((name) => element.getAttribute(name) ?? ""),
  );
  const options = [...document.querySelectorAll("option")].map((option) => option.text);
  return [document.title, ...attributes, ...options].join(" ");
}

/** The labels that do not fit their buttons or links, and the page itself if it is too wide. */
function cutOff() {
  const controls = [
    ...document.querySelectorAll("button, a.button, .tabs a, .masthead a, .tile, label"),
  ];
  const cramped = controls.filter(
    (control) => control.scrollWidth > control.clientWidth + 1 && !control.querySelector(".unseen"),
  );
  const isTooWide = document.documentElement.scrollWidth > screen.width;
  return [...cramped.map((control) => control.textContent), ...(isTooWide ? ["the page"] : [])];
}

test("no screen has English in the made-up language", async () => {
  await tour("qps", async (page, where) => {
    const body = await page.locator("body").innerText();
    const words = `${body} ${await page.evaluate(otherWords)}`.split(/[^a-z\d]+/i);
    const english = words.filter(
      (word) => /^[a-z]{3,}$/i.test(word) && !NEVER_TRANSLATED.includes(word),
    );
    assert.deepEqual({ where, english }, { where, english: [] });
  });
});

for (const locale of ["de-DE", "zh-CN", "ja-JP"]) {
  test(`in ${locale} nothing is cut off on a phone`, async () => {
    /** @type {string[]} */
    const faults = [];
    await tour(locale, async (page, where) => {
      assert.equal(await page.locator("html").getAttribute("lang"), locale.slice(0, 2));
      faults.push(...(await page.evaluate(cutOff)).map((words) => `${where}: ${words}`));
    });
    assert.deepEqual(faults, []);
  });
}

test("a chosen language overrides the browser's, for the server's words too, and alone is loaded", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  const page = await table.open(1);
  await button(page, "Settings").click();
  /** @type {string[]} */
  const loaded = [];
  page.on("response", async (response) => {
    if (response.url().endsWith(".json")) {
      loaded.push((await response.json()).language);
    }
  });
  await page.getByRole("combobox", { name: "Language" }).selectOption({ label: "Deutsch" });
  await page.locator('html[lang="de"] .board').waitFor();
  await table.command(2, { type: "resign", seat: 2 });
  await page.locator(".ending").waitFor();
  assert.doesNotMatch(await page.locator("body").innerText(), /New game|resigned|Tournament/);
  assert.deepEqual(loaded, ["de"]);
});

test("an input method's Enter sends nothing, and a full-width move is played", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  const page = await table.open(1);
  await myTurn(page).waitFor();
  await page.getByPlaceholder(/j4-k5/).focus();
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", {
    text: "ｊ４",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await page.keyboard.press("Enter");
  await keyboard.send("Input.insertText", { text: "ｊ４ーｋ５" });
  assert.equal(await page.getByPlaceholder(/j4-k5/).inputValue(), "ｊ４ーｋ５");
  await page.keyboard.press("Enter");
  await myTurn(page).waitFor({ state: "detached" });
  assert.deepEqual(await table.game.moves(), ["j4-k5"]);
});
