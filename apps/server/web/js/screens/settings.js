// The settings dialog. Style sheets act on the settings through attributes of the root element.

/** @import { Identity, Stored } from "../storage.js" */

import { myId, nameInput, otherPlayers, privateLink, setName, switchTo } from "../net/identity.js";
import { spareTokens } from "../net/keyring.js";
import { notificationsSwitch } from "../nudges/notifications.js";
import { recall, remember } from "../storage.js";
import { button, field, select, toggle } from "../ui/controls.js";
import { copyBox } from "../ui/copy-box.js";
import { ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { reasonOf } from "../ui/feedback.js";
import { applyTheme } from "../ui/theme.js";
import { languages, say } from "../words/say.js";

const SWITCHES = /** @type {const} */ (["animation", "stragglers", "holeNames", "sound"]);

export function applySettings() {
  const { dataset } = document.documentElement;
  applyTheme(recall("theme"));
  for (const key of SWITCHES) {
    dataset[key] = recall(key) ? "on" : "off";
  }
}

/**
 * @template {keyof Stored} K
 * @param {K} key
 * @param {Stored[K]} value
 */
function change(key, value) {
  remember(key, value);
  applySettings();
}

function languageField() {
  const label = say("app-language");
  const choices = [
    { value: "", label: say("app-same-as-device") },
    ...languages().map(([value, name]) => ({ value, label: name })),
  ];
  const menu = select(label, choices, recall("language"), (language) => {
    remember("language", language);
    location.reload();
  });
  return field(label, menu);
}

function themeField() {
  const label = say("app-theme");
  const themes = [
    { value: "system", label: say("app-same-as-device") },
    { value: "light", label: say("app-theme-light") },
    { value: "dark", label: say("app-theme-dark") },
  ];
  const menu = select(label, themes, recall("theme"), (theme) => change("theme", theme));
  return field(label, menu);
}

/**
 * @param {(typeof SWITCHES)[number]} key
 * @param {string} label
 */
function switchFor(key, label) {
  return toggle(label, recall(key), (isOn) => change(key, isOn));
}

function otherDevices() {
  return el(
    "details",
    "",
    el("summary", "", say("page-settings-other-device")),
    el("p", "muted small", say("page-settings-private-link-help")),
    copyBox(say("page-settings-private-link"), privateLink()),
  );
}

/** @param {Identity} player */
function switchButton(player) {
  async function play() {
    await switchTo(player);
    location.reload();
  }
  return button(say("app-play-as", { name: player.name }), play, { kind: "wraps" });
}

async function switchButtons() {
  const players = await otherPlayers();
  if (players.length === 0) {
    return [el("p", "muted small", say("page-settings-no-other-player"))];
  }
  return players.map(switchButton);
}

/** Folded, so that the server's answer cannot move a button under the player's finger. */
function playerSwitches() {
  const row = el("div", "row");
  switchButtons().then(
    (buttons) => row.append(...buttons),
    (error) => row.append(el("p", "problem", reasonOf(error))),
  );
  return el("details", "", el("summary", "", say("page-settings-other-player")), row);
}

function openSettings() {
  const input = nameInput();
  input.required = false;
  const shownName = input.value;
  async function saveName() {
    const name = input.value.trim();
    // The other settings need no server, so the dialog must close without one.
    if (name && name !== shownName) {
      await setName(name);
    }
  }
  return ask({
    title: say("app-settings"),
    body: [
      languageField(),
      themeField(),
      switchFor("animation", say("page-settings-animation")),
      switchFor("stragglers", say("page-settings-stragglers")),
      switchFor("holeNames", say("page-settings-hole-names")),
      switchFor("sound", say("page-settings-sound")),
      notificationsSwitch(),
      field(say("app-your-name"), input),
      spareTokens().length > 0 && playerSwitches(),
      myId() && otherDevices(),
    ],
    accept: say("page-done"),
    decline: null,
    onAccept: saveName,
  });
}

export function settingsButton() {
  return button(say("app-settings"), openSettings, {
    kind: "quiet",
    icon: "sliders",
    iconOnly: true,
  });
}
