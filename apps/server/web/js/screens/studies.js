// The ways to begin a study, and those that I have made.

/** @import { StudyListing } from "../protocol.js" */

import { placeLink } from "../address.js";
import { api } from "../net/api.js";
import { myId } from "../net/identity.js";
import { openFile, openStudy } from "../study/open.js";
import { button, guarded, link } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { el, fill } from "../ui/dom.js";
import { setTitle } from "../ui/feedback.js";
import { say } from "../words/say.js";

function fileButton() {
  const input = el("input", { type: "file", hidden: true });
  const open = async () => {
    const file = input.files?.[0];
    // So that the same file can be chosen again once it has been mended.
    input.value = "";
    if (file) {
      await openFile(file);
    }
  };
  input.addEventListener("change", guarded(open));
  return [button(say("page-study-open-file"), () => input.click(), { icon: "download" }), input];
}

/**
 * @param {HTMLElement} list
 * @param {StudyListing[]} studies
 */
function showStudies(list, studies) {
  /** @param {StudyListing} study */
  const tile = ({ id, heading, moves }) => {
    const remove = () =>
      ask({
        title: say("page-study-delete-question", { heading }),
        body: [el("p", "muted", say("page-study-delete-help"))],
        accept: say("page-study-delete"),
        onAccept: async () => showStudies(list, (await api.deleteStudy(id)).studies),
      });
    const words = [
      el("strong", "", heading),
      el("span", "muted small", say("count-moves", { count: moves })),
    ];
    return el(
      "div",
      "card tile study-tile",
      el("a", { class: "tile-text", href: placeLink("study", id, "0") }, ...words),
      button(say("page-study-delete"), remove, {
        kind: "quiet small",
        icon: "close",
        iconOnly: true,
      }),
    );
  };
  fill(
    list,
    ...studies.map(tile),
    studies.length === 0 && el("p", "muted", say("page-study-none")),
  );
}

export async function studiesScreen() {
  const title = say("study-title");
  setTitle(title);
  const list = el("div", "tiles");
  showStudies(list, myId() ? (await api.myStudies()).studies : []);
  const ways = el(
    "div",
    "row",
    button(say("page-study-new"), () => openStudy({}), { kind: "primary", icon: "branch" }),
    link(say("editor-title"), "#/editor", { icon: "pencil" }),
    ...fileButton(),
  );
  return el(
    "div",
    "page",
    el("section", "shelf", el("h1", "", title), el("p", "muted", say("page-study-about")), ways),
    el("section", "shelf", el("h2", "", say("page-study-mine")), list),
  );
}
