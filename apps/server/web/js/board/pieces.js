// The marbles on a live board, and their movement.

/** @import { Layout, Point } from "./geometry.js" */

import { recall } from "../storage.js";
import { svg } from "../ui/dom.js";
import { placed, translation } from "./artwork.js";
import { distance, midpoint, piecesOf, SPACING } from "./geometry.js";
import { marble } from "./marble.js";

const HOP_MS = 230;
const FADE_MS = 260;
/** Moves that arrive together are shown one after another, but never later than this. */
const LONGEST_WAIT_MS = 2500;

const isAnimated = () =>
  recall("animation") && !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A hop rises towards the eye; a step slides. @param {Point[]} points */
function keyframes(points) {
  const resting = (/** @type {Point} */ point) => ({
    transform: `${translation(point)} scale(1)`,
    easing: "ease-in",
  });
  const legs = points.slice(1).flatMap((to, index) => {
    const { x, y } = midpoint(points[index], to);
    const height = distance(points[index], to) > SPACING * 1.5 ? 1 : 0.15;
    const top = `${translation({ x, y: y - 20 * height })} scale(${1 + 0.3 * height})`;
    return [{ transform: top, easing: "ease-out" }, resting(to)];
  });
  return [resting(points[0]), ...legs];
}

/** @param {string[]} path @param {string[]} start */
const beginsWith = (path, start) => start.every((hole, index) => path[index] === hole);

export class Pieces {
  element = svg("g");
  /** @type {Map<string, { owner: string, node: SVGGElement }>} */
  #marbles = new Map();
  /** Where the marble in hand has been, from its own hole on. @type {string[]} */
  #carried = [];
  #busyUntil = 0;

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
  }

  /** @param {string} hole */
  ownerAt(hole) {
    return this.#marbles.get(hole)?.owner;
  }

  /** Lifts the marble at the path's start and holds it over the end. An empty path puts it back. @param {string[]} path */
  carry(path) {
    const before = this.#carried;
    if (path.join() === before.join()) return;
    this.#carried = path;
    const dropped = this.#marbles.get(before[0])?.node;
    if (dropped) placed(dropped, this.layout(before[0])).classList.remove("lifted");
    const node = this.#marbles.get(path[0])?.node;
    if (!node) return;
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
    this.#busyUntil = 0;
    node.classList.add("lifted");
    this.#travel(
      node,
      path.slice(before.length > 0 && beginsWith(path, before) ? before.length - 1 : -1),
    );
  }

  /** @param {string} position @param {string[][]} paths The moves that led here from the position now shown. */
  show(position, paths) {
    const carried = this.#carried;
    const continuesCarry = carried.length > 0 && paths.length > 0 && beginsWith(paths[0], carried);
    if (continuesCarry) this.#carried = [];
    else this.carry([]);
    for (const [index, path] of paths.entries())
      this.#move(path, continuesCarry && index === 0 ? carried.length - 1 : 0);

    const wanted = piecesOf(position);
    for (const [hole, { owner }] of this.#marbles) {
      if (wanted.get(hole) !== owner) this.#remove(hole, paths.length > 0);
    }
    for (const [hole, owner] of wanted) {
      if (this.#marbles.has(hole)) continue;
      const node = this.element.appendChild(placed(marble(owner), this.layout(hole)));
      this.#marbles.set(hole, { owner, node });
    }
  }

  /** @param {string[]} path @param {number} hopsShown */
  #move(path, hopsShown) {
    const moving = this.#marbles.get(path[0]);
    if (!moving) return;
    const end = path[path.length - 1];
    this.#marbles.delete(path[0]);
    moving.node.classList.remove("lifted");
    this.#travel(moving.node, path.slice(hopsShown));
    this.#remove(end, true);
    this.#marbles.set(end, moving);
  }

  /** @param {SVGGElement} node @param {string[]} path */
  #travel(node, path) {
    const points = path.map(this.layout);
    this.element.append(placed(node, points[points.length - 1]));
    if (points.length < 2 || !isAnimated()) return;
    const delay = this.#wait();
    const duration = HOP_MS * (points.length - 1);
    node.animate(keyframes(points), { delay, duration, fill: "backwards" });
    this.#busyUntil = performance.now() + delay + duration;
  }

  /** @param {string} hole @param {boolean} fades */
  #remove(hole, fades) {
    const node = this.#marbles.get(hole)?.node;
    this.#marbles.delete(hole);
    if (!node || !fades || !isAnimated()) return node?.remove();
    const timing = { delay: Math.max(0, this.#wait() - FADE_MS / 2), duration: FADE_MS };
    node.animate({ opacity: 0 }, timing).onfinish = () => node.remove();
  }

  #wait() {
    return Math.min(Math.max(0, this.#busyUntil - performance.now()), LONGEST_WAIT_MS);
  }
}
