// Checks a page with axe-core.

/** @import { Result } from "axe-core" */
/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import axe from "axe-core";

const THEMES = /** @type {const} */ (["light", "dark"]);

/**
 * Runs in the page.
 * @returns {Promise<Result[]>}
 */
async function findViolations() {
  // axe-core gives up on the contrast of text over a gradient, and the body's is only a faint glow.
  document.body.style.backgroundImage = "none";
  const { violations } = await Reflect.get(window, "axe").run({ resultTypes: ["violations"] });
  document.body.style.backgroundImage = "";
  return violations;
}

/** @param {Result} violation */
function describe({ id, nodes }) {
  return nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`);
}

/**
 * Fails if the page, as it stands, breaks one of axe-core's rules in either theme.
 * @param {Page} page
 * @param {string} state What is on show, for the message.
 */
export async function assertAccessible(page, state) {
  await page.evaluate(axe.source);
  const faults = [];
  for (const theme of THEMES) {
    await page.emulateMedia({ colorScheme: theme });
    const violations = await page.evaluate(findViolations);
    faults.push(...violations.flatMap(describe).map((fault) => `${theme}: ${fault}`));
  }
  await page.emulateMedia({ colorScheme: "light" });
  assert.ok(faults.length === 0, `${state} is not accessible:\n${faults.join("\n")}`);
}
