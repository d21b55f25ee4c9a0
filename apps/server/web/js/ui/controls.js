// Buttons and form fields.

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

import { classes, el } from "./dom.js";
import { clearFailure, showFailure } from "./feedback.js";
import { icon } from "./icons.js";
import { InOrder } from "./in-order.js";

/**
 * @typedef {object} Look
 * @property {string} [kind] Classes, such as `primary` or `quiet small`.
 * @property {IconName} [icon]
 * @property {boolean} [iconOnly] Whether the label is only a tooltip, and for screen readers.
 * @property {boolean} [disabled]
 */

/**
 * @param {string} label
 * @param {Look} look
 */
function buttonAttributes(label, look) {
  if (!look.iconOnly) {
    return { class: classes("button", look.kind) };
  }
  return { class: classes("button", look.kind, "icon-only"), "aria-label": label, title: label };
}

/**
 * @param {string} label
 * @param {Look} look
 */
function buttonContent(label, look) {
  return [look.icon && icon(look.icon), !look.iconOnly && label];
}

/**
 * Puts the action's failure, if any, in place of an earlier one.
 * @param {() => unknown} action
 */
async function showingFailure(action) {
  clearFailure();
  try {
    await action();
  } catch (error) {
    showFailure(error);
  }
}

/**
 * A listener that shows failures, and ignores repeats while `action` is under way.
 * @param {() => unknown} action
 * @returns {(event: Event) => Promise<void>}
 */
export function guarded(action) {
  return async (event) => {
    event.preventDefault();
    const control = /** @type {Element} */ (event.currentTarget);
    if (control.hasAttribute("aria-busy")) {
      return;
    }
    control.setAttribute("aria-busy", "true");
    await showingFailure(action);
    control.removeAttribute("aria-busy");
  };
}

/**
 * The button that sends its form.
 * @param {string} label
 * @param {Look} look
 */
export function submitButton(label, look) {
  const attributes = { ...buttonAttributes(label, look), type: "submit", name: label };
  return el("button", attributes, ...buttonContent(label, look));
}

/**
 * @param {string} label
 * @param {(event: Event) => unknown} onclick
 * @param {Look} look
 */
function plainButton(label, onclick, look) {
  const attributes = {
    ...buttonAttributes(label, look),
    type: "button",
    name: label,
    disabled: look.disabled,
    onclick,
  };
  return el("button", attributes, ...buttonContent(label, look));
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Look} [look]
 */
export function button(label, action, look = {}) {
  return plainButton(label, guarded(action), look);
}

/**
 * A button of which every press counts, even while the one before is under way.
 * @param {string} label
 * @param {() => unknown} action
 * @param {Look} [look]
 */
export function repeatingButton(label, action, look = {}) {
  return plainButton(label, () => showingFailure(action), look);
}

/**
 * A link that looks like a button.
 * @param {string} label
 * @param {string} href
 * @param {Look} [look]
 */
export function link(label, href, look = {}) {
  return el("a", { ...buttonAttributes(label, look), href }, ...buttonContent(label, look));
}

/**
 * @param {Child} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return el("label", "field", el("span", "", label), control);
}

/**
 * @param {string} name
 * @param {{ value: string, label: string }[]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} [onChange]
 */
export function select(name, choices, chosen, onChange) {
  const menu = el("select", { name, "aria-label": name });
  for (const { value, label } of choices) {
    menu.append(el("option", { value, selected: value === chosen }, label));
  }
  menu.addEventListener("change", () => showingFailure(() => onChange?.(menu.value)));
  return menu;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(label, checked, onChange) {
  const box = el("input", { type: "checkbox", role: "switch", name: label, checked });
  box.addEventListener("change", () => onChange(box.checked));
  return el("label", "toggle", el("span", "", label), box);
}

/**
 * @param {string} label
 * @param {number} value
 * @param {number} max
 */
export function progressBar(label, value, max) {
  return el("progress", { "aria-label": label, value, max: max || 1 });
}

/**
 * One line of text with a send button. Lines are sent in order, and one that fails comes back.
 * @param {object} options
 * @param {string} options.label
 * @param {string} options.action The button's label.
 * @param {number} options.maxlength
 * @param {(text: string, isRetry: boolean) => Promise<unknown>} options.onSend A retry is what came
 *   back, sent again unchanged.
 */
export function lineForm({ label, action, maxlength, onSend }) {
  const input = el("input", {
    "aria-label": label,
    placeholder: label,
    maxlength,
    autocomplete: "off",
  });
  const sending = new InOrder();
  let returned = "";

  /**
   * Puts a line after any that came back before it, and before what has been typed since.
   * @param {string} text
   */
  function handBack(text) {
    const earlier = input.value.startsWith(returned) ? returned : "";
    const later = input.value.slice(earlier.length);
    returned = `${earlier} ${text}`.trimStart();
    input.value = later ? `${returned} ${later.trimStart()}` : returned;
  }

  /** @param {Event} event */
  async function send(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) {
      return;
    }
    const isRetry = text === returned;
    input.value = "";
    returned = "";
    clearFailure();
    try {
      await sending.add(() => onSend(text, isRetry));
    } catch (error) {
      handBack(text);
      showFailure(error);
    }
  }

  const submit = submitButton(action, { icon: "send", iconOnly: true });
  return el("form", { class: "line-form", onsubmit: send }, input, submit);
}
