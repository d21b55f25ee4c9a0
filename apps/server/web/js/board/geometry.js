// Where holes lie in the picture, and how position and move text name them.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {(hole: string) => Point} Layout */

/** Picture units between neighbouring holes. */
export const SPACING = 50;

const ROW_SPACING = SPACING * Math.sqrt(0.75);
const ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const COLUMNS = "abcdefghijklmnopqrstuvwxy";
const MIDDLE_COLUMN = 12;
const MIDDLE_ROW = 9;
/** In hole spacings. */
const NEIGHBOUR_REACH = 0.6;
const EMPTY_CELL = ".";

function holeNames() {
  const names = [];
  for (const [rowsFromTop, length] of ROW_LENGTHS.entries()) {
    const row = ROW_LENGTHS.length - rowsFromTop;
    const firstColumn = MIDDLE_COLUMN - length + 1;
    for (let index = 0; index < length; index += 1) {
      names.push(COLUMNS[firstColumn + 2 * index] + row);
    }
  }
  return names;
}

/** In the order of position text, which has them all on the small board too. */
const HOLES = holeNames();

/**
 * The holes of a star: two triangles, one pointing up and one down.
 * @param {number} pointRows
 */
export function holesOf(pointRows) {
  return HOLES.filter((hole) => {
    const across = COLUMNS.indexOf(hole[0]) - MIDDLE_COLUMN;
    const up = Number(hole.slice(1)) - MIDDLE_ROW;
    const cube = [up, (across - up) / 2, (-across - up) / 2];
    return Math.min(...cube) >= -pointRows || Math.max(...cube) <= pointRows;
  });
}

/**
 * @param {Point} point
 * @param {number} degrees Clockwise.
 */
function rotated({ x, y }, degrees) {
  const radians = (degrees * Math.PI) / 180;
  const sin = Math.sin(radians);
  const cos = Math.cos(radians);
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/**
 * @param {number} sixths Clockwise sixths of a turn.
 * @returns {Layout}
 */
export function turnedLayout(sixths) {
  return (hole) => {
    const column = COLUMNS.indexOf(hole[0]);
    const row = Number(hole.slice(1));
    const x = ((column - MIDDLE_COLUMN) * SPACING) / 2;
    const y = (MIDDLE_ROW - row) * ROW_SPACING;
    return rotated({ x, y }, sixths * 60);
  };
}

/** The board as diagrams show it, with seat 1 at the bottom. */
export const UPRIGHT = turnedLayout(0);

/**
 * Corners round the origin from the top, taking turns at the radii.
 * @param {number} corners
 * @param {number[]} radii
 */
export function ring(corners, radii) {
  const points = [];
  for (let index = 0; index < corners; index += 1) {
    const top = { x: 0, y: -radii[index % radii.length] };
    points.push(rotated(top, (index * 360) / corners));
  }
  return points;
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/**
 * Whether two holes are further apart than neighbours.
 * @param {Point} from
 * @param {Point} to
 */
export function isHop(from, to) {
  return distance(from, to) > SPACING * 1.5;
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function midpoint(from, to) {
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

/** @param {Point[]} points At least one. */
export function centreOf(points) {
  const centre = { x: 0, y: 0 };
  for (const { x, y } of points) {
    centre.x += x / points.length;
    centre.y += y / points.length;
  }
  return centre;
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} length
 */
export function towards(from, to, length) {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * Points as SVG writes them.
 * @param {Point[]} points
 */
export function pointList(points) {
  return points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
}

/**
 * @param {string[]} holes
 * @param {Layout} layout
 * @param {Point} point
 * @param {number} reach In hole spacings.
 */
export function nearest(holes, layout, point, reach) {
  let best;
  let shortest = Infinity;
  for (const hole of holes) {
    const away = distance(layout(hole), point);
    if (away <= reach * SPACING && away < shortest) {
      best = hole;
      shortest = away;
    }
  }
  return best;
}

/**
 * Where each arrow key leads, in hole spacings.
 * @type {Record<string, Point>}
 */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -0.87 },
  ArrowDown: { x: 0, y: 0.87 },
};

/**
 * @param {string} hole
 * @param {Point} direction One of the `ARROWS`.
 * @param {string[]} holes
 * @param {Layout} layout
 */
export function neighbourOf(hole, direction, holes, layout) {
  const { x, y } = layout(hole);
  // No hole lies straight above another: leaning to alternate sides keeps to a column.
  const column = Math.round((2 * x) / SPACING);
  const lean = column % 2 === 0 ? 1 : -1;
  const aim = { x: x + direction.x * SPACING + lean, y: y + direction.y * SPACING };
  return nearest(holes, layout, aim, NEIGHBOUR_REACH);
}

/**
 * The occupied holes, each with its seat's number or `o`.
 * @param {string} position
 */
export function piecesOf(position) {
  const [rows] = position.split(" ");
  const cells = rows.replaceAll("/", "");
  /** @type {Map<string, string>} */
  const pieces = new Map();
  for (const [index, hole] of HOLES.entries()) {
    if (cells[index] !== EMPTY_CELL) {
      pieces.set(hole, cells[index]);
    }
  }
  return pieces;
}

/**
 * Empty for `pass` and the other entries that move nothing.
 * @param {string} move
 */
export function pathOf(move) {
  return move.includes("-") ? move.split("-") : [];
}
