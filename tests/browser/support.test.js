/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { test } from "node:test";
import { harness } from "./harness.js";
import { button } from "./player.js";
import { tooNewFeatures, tooNewSyntax } from "./support.js";

const PAGE = new URL("../../apps/server/web/", import.meta.url);

const rig = harness();

/** @param {string} extension */
async function sources(extension) {
  const paths = await readdir(PAGE, { recursive: true });
  const files = [];
  for (const path of paths.filter((path) => path.endsWith(extension))) {
    files.push({ path, source: await readFile(new URL(path, PAGE), "utf8") });
  }
  assert.notEqual(files.length, 0);
  return files;
}

/** @param {Page} page */
function headings(page) {
  return page.getByRole("heading").allInnerTexts();
}

test("iOS 16.0 can parse every script, and any browser the one that starts the page", async () => {
  for (const { path, source } of await sources(".js")) {
    const target = path === "js/start.js" ? "es5" : undefined;
    assert.equal(await tooNewSyntax(source, "js", target), undefined, path);
  }
});

test("iOS 16.0 understands every style sheet", async () => {
  for (const { path, source } of await sources(".css")) {
    assert.equal(await tooNewSyntax(source, "css"), undefined, path);
    assert.deepEqual({ path, tooNew: tooNewFeatures(source) }, { path, tooNew: [] });
  }
});

test("the checks notice what came after iOS 16.0", async () => {
  assert.ok(await tooNewSyntax("const after = /(?<=a)b/;", "js"));
  assert.ok(await tooNewSyntax("a { b { top: 0 } }", "css"));
  assert.ok(await tooNewSyntax("a { user-select: none }", "css"));
  const sheet = `@starting-style { a:user-invalid {
    --ink: light-dark(red, color-mix(in srgb, red, blue));
    color: hsl(from red h s l); field-sizing: initial; height: 1lh; width: 1dvw; display: math;
  } }`;
  const expected = ["@starting-style", ":user-invalid", "light-dark()", "color-mix()", "hsl()"];
  assert.deepEqual(tooNewFeatures(sheet), [...expected, "field-sizing", "lh", "display: math"]);
});

test("a browser from before iOS 16 is told that it is too old", async () => {
  const page = await rig.newPage();
  await page.addInitScript(() => Reflect.deleteProperty(AbortSignal, "timeout"));
  await page.goto(rig.server.url);
  await page.getByText("it needs iOS 16 or later").waitFor();
  assert.deepEqual(await headings(page), ["This browser is too old for Starhop"]);
});

test("a browser that cannot parse a module is told that it is too old", async () => {
  const page = await rig.newPage();
  const unreadable = { contentType: "text/javascript", body: "class Later { %%% }" };
  await page.route("**/js/board/pieces.js", (route) => route.fulfill(unreadable));
  await page.goto(rig.server.url);
  await page.getByText("it needs iOS 16 or later").waitFor();
  assert.equal(rig.takeProblems().length, 1);
});

test("a module that does not arrive is not blamed on the browser", async () => {
  const page = await rig.newPage();
  await page.route("**/js/board/pieces.js", (route) => route.abort());
  await page.goto(rig.server.url);
  await page.getByText("Check your connection").waitFor();
  assert.deepEqual(await headings(page), ["Starhop could not be loaded"]);
});

test("with scripts off the page asks for them", async () => {
  const page = await rig.newPage({ javaScriptEnabled: false });
  await page.goto(rig.server.url);
  assert.deepEqual(await headings(page), ["Starhop needs JavaScript"]);
});

test("the theme follows the system until one is chosen, which is then remembered", async () => {
  const page = await rig.newPage({ colorScheme: "dark" });
  const scheme = () => page.evaluate(() => getComputedStyle(document.body).colorScheme);
  await page.goto(rig.server.url);
  assert.equal(await scheme(), "dark");
  await button(page, "Settings").click();
  await page.getByRole("combobox", { name: "Theme" }).selectOption("light");
  assert.equal(await scheme(), "light");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await page.emulateMedia({ colorScheme: "light" });
  await page.reload();
  await button(page, "Settings").waitFor();
  assert.equal(await scheme(), "dark");
});
