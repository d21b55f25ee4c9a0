// Making a study and going to it.

/** @import { NewStudy } from "../protocol.js" */

import { placeLink } from "../address.js";
import { api } from "../net/api.js";
import { ensureIdentity } from "../net/identity.js";
import { address } from "../net/request.js";
import { field, select } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { say } from "../words/say.js";

/** What a decoder puts in place of bytes that are no text. */
const REPLACEMENT = "\uFFFD";

/**
 * @param {NewStudy} wanted
 * @param {number} [entries] How far along the main line to open it. Its owner may have cut that short.
 */
export async function openStudy(wanted, entries = 0) {
  await ensureIdentity();
  const { id, rows } = await api.createStudy(wanted);
  const length = rows.filter((row) => row.depth === 0).length;
  location.assign(address(placeLink("study", id, String(Math.min(entries, length)))));
}

/**
 * Unlike `File.text`, this also reads UTF-16 with a byte-order mark.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(file);
  });
}

/**
 * Resolves to the number of the game that is chosen, or to 0 if none is.
 * @param {string[]} headings
 */
async function chooseGame(headings) {
  const choices = headings.map((heading, index) => ({
    value: String(index + 1),
    label: say("page-study-numbered", { number: index + 1, heading }),
  }));
  const label = say("page-game");
  const menu = select(label, choices, "1");
  const isChosen = await ask({
    title: say("page-study-several", { count: headings.length }),
    body: [field(label, menu)],
    accept: say("desktop-file-open"),
  });
  return isChosen ? Number(menu.value) : 0;
}

/** @param {File} file */
export async function openFile(file) {
  const record = await textOf(file);
  if (record.includes(REPLACEMENT)) {
    throw new Error(say("record-not-unicode"));
  }
  const { headings } = await api.gamesIn(record);
  const number = headings.length === 1 ? 1 : await chooseGame(headings);
  if (number > 0) {
    await openStudy({ record, number });
  }
}
