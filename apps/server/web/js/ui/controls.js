// Buttons and form fields.

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

import { classes, el } from "./dom.js";
import { showFailure } from "./feedback.js";
import { icon } from "./icons.js";

/** @typedef {{ kind?: string, icon?: IconName, iconOnly?: boolean, disabled?: boolean }} Look */

/** @param {string} label @param {Look} look */
function dress(label, look) {
  const name = look.iconOnly && label;
  return {
    attributes: {
      class: classes("button", look.kind, name && "icon-only"),
      "aria-label": name,
      title: name,
    },
    children: [look.icon && icon(look.icon), !name && label],
  };
}

/**
 * A listener that shows failures, and ignores repeats while `action` is under way.
 * @param {() => unknown} action
 */
export function guarded(action) {
  /** @param {Event} event */
  return async (event) => {
    event.preventDefault();
    const control = /** @type {Element} */ (event.currentTarget);
    if (control.hasAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    try {
      await action();
    } catch (error) {
      showFailure(error);
    }
    control.removeAttribute("aria-busy");
  };
}

/** @param {string} label @param {(() => unknown) | "submit"} action @param {Look} [look] */
export function button(label, action, look = {}) {
  const { attributes, children } = dress(label, look);
  const behaviour =
    action === "submit" ? { type: "submit" } : { type: "button", onclick: guarded(action) };
  return el(
    "button",
    { ...attributes, ...behaviour, name: label, disabled: look.disabled },
    ...children,
  );
}

/** A link that looks like a button. @param {string} label @param {string} href @param {Look} [look] */
export function link(label, href, look = {}) {
  const { attributes, children } = dress(label, look);
  return el("a", { ...attributes, href }, ...children);
}

/** @param {Child} label @param {HTMLElement} control */
export const field = (label, control) => el("label", "field", el("span", "", label), control);

/**
 * @param {string} name
 * @param {{ value: string, label: string }[]} choices
 * @param {string | undefined} chosen
 * @param {(value: string) => unknown} onChange
 */
export function select(name, choices, chosen, onChange) {
  const options = choices.map(({ value, label }) =>
    el("option", { value, selected: value === chosen }, label),
  );
  const menu = el("select", { name, "aria-label": name }, ...options);
  menu.addEventListener("change", () => Promise.resolve(onChange(menu.value)).catch(showFailure));
  return menu;
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} onChange */
export function toggle(label, checked, onChange) {
  const box = el("input", { type: "checkbox", role: "switch", name: label, checked });
  box.addEventListener("change", () => onChange(box.checked));
  return el("label", "toggle", el("span", "", label), box);
}

/** @param {string} label @param {number} value @param {number} max */
export const progressBar = (label, value, max) =>
  el("progress", { "aria-label": label, value, max: max || 1 });

/**
 * One line of text with a send button. It empties once `onSend` has succeeded.
 * @param {{ label: string, action: string, maxlength: number, onSend: (text: string) => Promise<unknown> }} options
 */
export function lineForm({ label, action, maxlength, onSend }) {
  const input = el("input", {
    "aria-label": label,
    placeholder: label,
    maxlength,
    autocomplete: "off",
  });
  const send = async () => {
    const text = input.value;
    if (!text.trim()) return;
    await onSend(text.trim());
    if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
  };
  const submit = button(action, "submit", { icon: "send", iconOnly: true });
  return el("form", { class: "line-form", onsubmit: guarded(send) }, input, submit);
}
