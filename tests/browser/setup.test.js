import assert from "node:assert/strict";
import { test } from "node:test";
import { harness } from "./harness.js";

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
