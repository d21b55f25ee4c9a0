// Where holes lie in the picture, and how position and move text name them.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {(hole: string) => Point} Layout */

/** Picture units between neighbouring holes. */
export const SPACING = 50;

const ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const COLUMNS = "abcdefghijklmnopqrstuvwxy";
const MIDDLE_COLUMN = 12;
const MIDDLE_ROW = 9;

/** In the order of position text. */
export const HOLES = ROW_LENGTHS.flatMap((length, row) =>
  Array.from(
    { length },
    (_, index) => COLUMNS[MIDDLE_COLUMN - length + 1 + 2 * index] + (ROW_LENGTHS.length - row),
  ),
);

/** @param {Point} point @param {number} degrees Clockwise. */
function rotated({ x, y }, degrees) {
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((degrees * Math.PI) / 180));
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** @param {number} sixths Clockwise sixths of a turn. @returns {Layout} */
export const turnedLayout = (sixths) => (hole) => {
  const x = ((COLUMNS.indexOf(hole[0]) - MIDDLE_COLUMN) * SPACING) / 2;
  const y = (MIDDLE_ROW - Number(hole.slice(1))) * SPACING * Math.sqrt(0.75);
  return rotated({ x, y }, sixths * 60);
};

/** Corners round the origin from the top, taking turns at the radii. @param {number} corners @param {number[]} radii */
export const ring = (corners, radii) =>
  Array.from({ length: corners }, (_, index) =>
    rotated({ x: 0, y: -radii[index % radii.length] }, (index * 360) / corners),
  );

/** @param {Point} from @param {Point} to */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** @param {Point} from @param {Point} to */
export const midpoint = (from, to) => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });

/** @param {Point} from @param {Point} to @param {number} length */
export function towards(from, to, length) {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @param {Point[]} points */
export const pointList = (points) =>
  points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/** @param {string[]} holes @param {Layout} layout @param {Point} point @param {number} reach In hole spacings. */
export function nearest(holes, layout, point, reach) {
  const away = (/** @type {string} */ hole) => distance(layout(hole), point);
  return holes
    .filter((hole) => away(hole) <= reach * SPACING)
    .sort((a, b) => away(a) - away(b))
    .at(0);
}

/** The occupied holes, each with its seat's number or `o`. @param {string} position */
export function piecesOf(position) {
  const cells = position.split(" ")[0].replaceAll("/", "");
  return new Map(
    HOLES.flatMap((hole, index) => (cells[index] === "." ? [] : [[hole, cells[index]]])),
  );
}

/** Empty for `pass` and the other entries that move nothing. @param {string} move */
export const pathOf = (move) => (move.includes("-") ? move.split("-") : []);
