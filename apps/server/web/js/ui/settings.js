// The settings dialog. Style sheets act on the settings through attributes of the root element.

import { myId, nameInput, privateLink, setName } from "../net/identity.js";
import { recall, remember } from "../storage.js";
import { button, field, select, toggle } from "./controls.js";
import { copyBox } from "./copy-box.js";
import { ask } from "./dialog.js";
import { el } from "./dom.js";

const THEMES = [
  { value: "system", label: "Same as this device" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

const SWITCHES = /** @type {const} */ ([
  ["animation", "Animate moves"],
  ["stragglers", "Warn of marbles left behind"],
  ["holeNames", "Show the names of holes"],
]);

export function applySettings() {
  const { dataset } = document.documentElement;
  dataset.theme = recall("theme");
  for (const [key] of SWITCHES) dataset[key] = recall(key) ? "on" : "off";
}

/** @type {typeof remember} */
function change(key, value) {
  remember(key, value);
  applySettings();
}

function otherDevices() {
  return el(
    "details",
    "",
    el("summary", "", "Play on another device"),
    el(
      "p",
      "muted small",
      "Open this link there. Keep it to yourself: whoever has it can play as you.",
    ),
    copyBox("Private link", privateLink()),
  );
}

function openSettings() {
  const name = nameInput();
  name.required = false;
  const theme = select("Theme", THEMES, recall("theme"), (value) => change("theme", value));
  return ask({
    title: "Settings",
    body: [
      field("Theme", theme),
      ...SWITCHES.map(([key, label]) => toggle(label, recall(key), (on) => change(key, on))),
      field("Your name", name),
      myId() && otherDevices(),
    ],
    accept: "Done",
    decline: null,
    onAccept: () => name.value.trim() && setName(name.value.trim()),
  });
}

export const settingsButton = () =>
  button("Settings", openSettings, { kind: "quiet", icon: "sliders", iconOnly: true });
