// What can be done to a study, and said of the move on show.

/** @import { StudySession } from "./session.js" */

import { placeLink } from "../address.js";
import { address } from "../net/request.js";
import { button, field, guarded, link, repeatingButton } from "../ui/controls.js";
import { copyBox } from "../ui/copy-box.js";
import { ask } from "../ui/dialog.js";
import { el, redraw } from "../ui/dom.js";
import { setTitle, showFailure } from "../ui/feedback.js";
import { language, say } from "../words/say.js";

const KIND = "quiet small";
const MARKS = ["!!", "!", "!?", "?!", "?", "??"];
const LONGEST_COMMENT = 2000;
const TYPING_PAUSE_MS = 800;

/** @param {StudySession} session */
function editDetails(session) {
  const { details } = session.study;
  const title = el("input", { value: details.title });
  const date = el("input", { value: details.date });
  const names = details.names.map((value) => el("input", { value }));
  return ask({
    title: say("study-details"),
    body: [
      field(say("study-details-title"), title),
      field(say("study-details-date"), date),
      ...names.map((name, index) => field(say("study-details-name", { seat: index + 1 }), name)),
    ],
    accept: say("desktop-file-save"),
    onAccept: () => {
      const typed = {
        title: title.value,
        date: date.value,
        names: names.map(({ value }) => value),
      };
      return session.edit({ type: "describe", details: typed });
    },
  });
}

/** @param {StudySession} session */
function share({ study, spot }) {
  /** @type {(label: string, ending: string) => HTMLElement} */
  const download = (label, ending) => {
    const file = `api/studies/${study.id}/places/${spot.place}/starhop.${ending}?lang=${language()}`;
    return link(label, file, { kind: "small", icon: "download" });
  };
  return ask({
    title: say("page-study-share"),
    body: [
      el("p", "muted", say("page-study-share-help")),
      copyBox(say("page-study-link"), address(placeLink("study", study.id, spot.place))),
      el(
        "div",
        "row",
        download(say("page-study-picture"), "png"),
        download(say("page-study-drawing"), "svg"),
        download(say("page-study-animation"), "gif"),
        download(say("page-study-record"), "hop"),
      ),
    ],
    accept: say("page-done"),
    decline: null,
  });
}

/** @param {StudySession} session */
function toolButtons(session) {
  const { study, spot, earlier, undone } = session;
  const kind = KIND;
  return [
    repeatingButton(say("control-undo"), () => session.undo(), {
      kind,
      icon: "back",
      disabled: earlier.length === 0,
    }),
    repeatingButton(say("control-redo"), () => session.redo(), {
      kind,
      icon: "repeat",
      disabled: undone.length === 0,
    }),
    button(say("control-promote"), () => session.edit({ type: "promote" }), {
      kind,
      icon: "send",
      disabled: !spot.can_promote,
    }),
    button(say("control-delete-move"), () => session.edit({ type: "delete" }), {
      kind,
      icon: "close",
      disabled: !spot.previous,
    }),
    button(say("study-details"), () => editDetails(session), { kind, icon: "pencil" }),
    button(say("page-share"), () => share(session), { kind, icon: "link" }),
    link(say("page-study-edit-or-play"), placeLink("editor", study.id, spot.place), {
      kind,
      icon: "play",
    }),
  ];
}

/** @param {StudySession} session */
export function toolsPanel(session) {
  const heading = el("h1");
  const buttons = el("div", "action-grid");
  session.watch(() => {
    const { study, spot, earlier, undone } = session;
    heading.textContent = study.heading;
    setTitle(study.heading);
    const facts = [study.id, spot.place, earlier.length > 0, undone.length > 0];
    redraw(buttons, facts, () => toolButtons(session));
  });
  return el(
    "section",
    { class: "card actions study-tools", "aria-label": say("study-title") },
    heading,
    el("p", "muted small", session.rules.summary),
    buttons,
  );
}

/**
 * @param {StudySession} session
 * @param {string} mark
 */
function markButton(session, mark) {
  const toggle = () =>
    session.edit({ type: "mark", mark: session.spot.mark === mark ? null : mark });
  const attributes = {
    type: "button",
    "aria-label": say("study-mark", { mark }),
    onclick: guarded(toggle),
  };
  const control = el("button", attributes, mark);
  session.watch(() => {
    control.disabled = !session.spot.previous;
    control.setAttribute("aria-pressed", String(session.spot.mark === mark));
  });
  return control;
}

/**
 * It is saved at each pause in the typing and when it is left, to the place at which it was typed.
 * @param {StudySession} session
 */
function commentField(session) {
  const label = say("study-comment");
  const input = el("input", {
    "aria-label": label,
    placeholder: label,
    maxlength: LONGEST_COMMENT,
  });
  let shown = { place: "", comment: "" };
  let pauseTimer = 0;
  function save() {
    clearTimeout(pauseTimer);
    session.edit({ type: "comment", text: input.value }, shown.place).catch(showFailure);
  }
  input.addEventListener("change", save);
  input.addEventListener("input", () => {
    clearTimeout(pauseTimer);
    pauseTimer = setTimeout(save, TYPING_PAUSE_MS);
  });
  session.watch(() => {
    const { place, comment } = session.spot;
    const isTyping = document.activeElement === input;
    if (place !== shown.place || (comment !== shown.comment && !isTyping)) {
      input.value = comment;
    }
    shown = { place, comment };
  });
  return input;
}

/** @param {StudySession} session */
export function notesPanel(session) {
  const marks = el("div", "marks", ...MARKS.map((mark) => markButton(session, mark)));
  return el("div", "card stack study-notes", marks, commentField(session));
}
