// The marbles on a live board, and their movement.

/** @import { TeamInfo } from "../protocol.js" */
/** @import { Layout, Point } from "./geometry.js" */

import { recall } from "../storage.js";
import { svg } from "../ui/dom.js";
import { placed, translation } from "./artwork.js";
import { isHop, midpoint, piecesOf } from "./geometry.js";
import { marble } from "./marble.js";

const HOP_MS = 230;
const FADE_MS = 260;
/** Moves that arrive together are shown one after another, but never later than this. */
const LONGEST_WAIT_MS = 2500;
/** At the top of a hop a marble is this much higher in the picture, and this much larger. */
const HOP_RISE = 20;
const HOP_GROWTH = 0.3;
/** As a share of a hop's height. */
const STEP_HEIGHT = 0.15;

function isAnimated() {
  return recall("animation") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {Point} point */
function restingFrame(point) {
  return { transform: `${translation(point)} scale(1)`, easing: "ease-in" };
}

/**
 * A hop rises towards the eye; a step slides.
 * @param {Point} from
 * @param {Point} to
 */
function halfwayFrame(from, to) {
  const height = isHop(from, to) ? 1 : STEP_HEIGHT;
  const { x, y } = midpoint(from, to);
  const top = { x, y: y - HOP_RISE * height };
  return { transform: `${translation(top)} scale(${1 + HOP_GROWTH * height})`, easing: "ease-out" };
}

/** @param {Point[]} points */
function keyframes(points) {
  const frames = [restingFrame(points[0])];
  for (let index = 1; index < points.length; index += 1) {
    frames.push(halfwayFrame(points[index - 1], points[index]));
    frames.push(restingFrame(points[index]));
  }
  return frames;
}

/**
 * Whether `path` carries on from another, which is not empty.
 * @param {string[]} path
 * @param {string[]} start
 */
function continues(path, start) {
  return start.length > 0 && start.every((hole, index) => path[index] === hole);
}

export class Pieces {
  element = svg("g");
  /** @type {Map<string, { owner: string, node: SVGGElement }>} */
  #marbles = new Map();
  /**
   * Where the marble in hand has been, from its own hole on.
   * @type {string[]}
   */
  #carried = [];
  /**
   * Where the marble in hand is being dragged.
   * @type {Point | null}
   */
  #draggedTo = null;
  /** Whether the marble in hand was let go just now, and so need not be seen to travel. */
  #wasDropped = false;
  #busyUntil = 0;

  /**
   * @param {Layout} layout
   * @param {TeamInfo[]} teams
   */
  constructor(layout, teams) {
    this.layout = layout;
    this.teams = teams;
  }

  /** @param {string} hole */
  ownerAt(hole) {
    return this.#marbles.get(hole)?.owner;
  }

  /**
   * Lifts the marble at the path's start and holds it over the end. An empty path puts it back.
   * @param {string[]} path
   */
  carry(path) {
    const before = this.#carried;
    if (path.join() === before.join()) {
      return;
    }
    this.#carried = path;
    this.#putBack(before[0]);
    const node = this.#marbles.get(path[0])?.node;
    if (!node) {
      return;
    }
    this.#finishAnimations();
    node.classList.add("lifted");
    const travels = continues(path, before) && !this.#wasDropped;
    this.#wasDropped = false;
    this.#travel(node, travels ? path.slice(before.length - 1) : path.slice(-1));
    if (this.#draggedTo) {
      placed(node, this.#draggedTo);
    }
  }

  /**
   * Holds the marble in hand at a point, or with null lets it settle in its hole.
   * @param {Point | null} point
   */
  drag(point) {
    this.#draggedTo = point;
    this.#wasDropped = point === null;
    const node = this.#marbles.get(this.#carried[0])?.node;
    const tip = this.#carried.at(-1);
    if (node && tip) {
      this.#finishAnimations();
      placed(node, point ?? this.layout(tip));
    }
  }

  /**
   * @param {string} position
   * @param {string[][]} paths The moves that led here from the position now shown.
   */
  show(position, paths) {
    let hopsSeen = 0;
    if (paths.length > 0 && continues(paths[0], this.#carried)) {
      hopsSeen = this.#carried.length - 1;
      this.#carried = [];
    } else {
      this.carry([]);
    }
    for (const path of paths) {
      this.#move(path, hopsSeen);
      hopsSeen = 0;
    }
    this.#match(position, paths.length > 0);
  }

  /**
   * Removes and adds marbles until they are those of the position.
   * @param {string} position
   * @param {boolean} fades
   */
  #match(position, fades) {
    const wanted = piecesOf(position);
    for (const [hole, { owner }] of this.#marbles) {
      if (wanted.get(hole) !== owner) {
        this.#remove(hole, fades);
      }
    }
    for (const [hole, owner] of wanted) {
      if (this.#marbles.has(hole)) {
        continue;
      }
      const node = placed(marble(owner, this.teams), this.layout(hole));
      this.element.append(node);
      this.#marbles.set(hole, { owner, node });
    }
  }

  /** @param {string} hole */
  #putBack(hole) {
    const node = this.#marbles.get(hole)?.node;
    if (!node) {
      return;
    }
    placed(node, this.layout(hole));
    node.classList.remove("lifted");
  }

  #finishAnimations() {
    for (const animation of this.element.getAnimations({ subtree: true })) {
      animation.finish();
    }
    this.#busyUntil = 0;
  }

  /**
   * @param {string[]} path
   * @param {number} hopsSeen
   */
  #move(path, hopsSeen) {
    const moving = this.#marbles.get(path[0]);
    if (!moving) {
      return;
    }
    const end = path[path.length - 1];
    this.#marbles.delete(path[0]);
    moving.node.classList.remove("lifted");
    this.#travel(moving.node, path.slice(hopsSeen));
    this.#remove(end, true);
    this.#marbles.set(end, moving);
  }

  /**
   * @param {SVGGElement} node
   * @param {string[]} path
   */
  #travel(node, path) {
    const points = path.map(this.layout);
    placed(node, points[points.length - 1]);
    // The last child is drawn over the others.
    this.element.append(node);
    if (points.length < 2 || !isAnimated()) {
      return;
    }
    const delay = this.#waitMs();
    const duration = HOP_MS * (points.length - 1);
    node.animate(keyframes(points), { delay, duration, fill: "backwards" });
    this.#busyUntil = performance.now() + delay + duration;
  }

  /**
   * @param {string} hole
   * @param {boolean} fades
   */
  #remove(hole, fades) {
    const node = this.#marbles.get(hole)?.node;
    if (!node) {
      return;
    }
    this.#marbles.delete(hole);
    if (!fades || !isAnimated()) {
      node.remove();
      return;
    }
    const delay = Math.max(0, this.#waitMs() - FADE_MS / 2);
    const fading = node.animate({ opacity: 0 }, { delay, duration: FADE_MS });
    fading.onfinish = () => node.remove();
  }

  /** How long until the moves before have been shown. */
  #waitMs() {
    const busyMs = Math.max(0, this.#busyUntil - performance.now());
    return Math.min(busyMs, LONGEST_WAIT_MS);
  }
}
