/** @import { PortalTarget } from "../protocol.js" */
/** @import { Child } from "../ui/dom.js" */

import { address } from "../net/request.js";
import { gameLink } from "../net/start-game.js";
import { openStudy } from "../study/open.js";
import { guarded } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { perform } from "./requests.js";

/**
 * A link or a button, as the target calls for.
 * @param {PortalTarget | null | undefined} target
 * @param {{ class: string, name: string }} attributes The name keeps the focus through a redraw.
 * @param {() => unknown} onDone Called after a request.
 * @param {Child[]} content
 */
export function pressable(target, attributes, onDone, ...content) {
  switch (target?.type) {
    case "page":
      return el("a", { ...attributes, href: `#/${target.path}` }, ...content);
    case "game":
      return el("a", { ...attributes, href: gameLink(target.id) }, ...content);
    case "file":
      return el(
        "a",
        { ...attributes, href: address(`api/${target.path}`), download: "" },
        ...content,
      );
    case "study": {
      const onclick = guarded(() => openStudy({ game: target.game }));
      return el("button", { ...attributes, type: "button", onclick }, ...content);
    }
    case "request": {
      const onclick = guarded(() => perform(target.request).then(onDone));
      return el("button", { ...attributes, type: "button", onclick }, ...content);
    }
    default:
      return el("div", attributes.class, ...content);
  }
}
