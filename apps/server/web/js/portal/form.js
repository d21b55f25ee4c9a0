// The form that a button of the server's pages opens.

/** @import { PortalForm, PortalInput } from "../protocol.js" */

import { field, select } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";

/** Most of these tell a password manager its part. */
const ATTRIBUTES = {
  text: { autocomplete: "off" },
  username: { autocomplete: "username", autocapitalize: "none", spellcheck: "false" },
  password: { type: "password", autocomplete: "current-password" },
  new_password: { type: "password", autocomplete: "new-password" },
  time: { type: "datetime-local" },
  date: { type: "date" },
};
/** A form with more is laid out in two columns. */
const MOST_IN_ONE_COLUMN = 6;

/**
 * @param {PortalInput} input
 * @param {string} typed
 */
function valueTyped({ kind, is_optional }, typed) {
  if (is_optional && typed.trim() === "") {
    return null;
  }
  return kind === "time" ? new Date(typed).toJSON() : typed;
}

/**
 * A field, and how to read it.
 * @param {PortalInput} input
 */
function controlFor(input) {
  const { name, label, kind, choices, text, is_optional } = input;
  if (kind === "choice") {
    const numbered = choices.map((choice, index) => ({
      value: String(index),
      label: choice.label,
    }));
    const menu = select(label, numbered, "0");
    return { name, element: field(label, menu), read: () => choices[menu.selectedIndex].value };
  }
  const box = el("input", { name, value: text, required: !is_optional, ...ATTRIBUTES[kind] });
  return { name, element: field(label, box), read: () => valueTyped(input, box.value) };
}

/** @param {{ name: string, read: () => unknown }[]} controls */
function fieldsOf(controls) {
  /** @type {Record<string, any>} */
  const fields = {};
  for (const { name, read } of controls) {
    const [key, index] = name.split("/");
    if (index === undefined) {
      fields[key] = read();
    } else {
      fields[key] ??= [];
      fields[key][Number(index)] = read();
    }
  }
  return fields;
}

/**
 * Resolves to the server's answer, or to null if the form was closed.
 * @param {PortalForm} form
 * @param {(fields: object) => Promise<any>} send
 */
export async function fillIn({ title, note, inputs, accept }, send) {
  const controls = inputs.map(controlFor);
  const fields = controls.map(({ element }) => element);
  const isLong = fields.length > MOST_IN_ONE_COLUMN;
  let answer = null;
  await ask({
    title,
    body: [
      note && el("p", "muted", note),
      ...(isLong ? [el("div", "columns", ...fields)] : fields),
    ],
    accept,
    onAccept: async () => {
      answer = await send(fieldsOf(controls));
    },
  });
  return answer;
}
