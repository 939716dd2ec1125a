// Where the values on a grid cross zero.

/**
 * The ends of short lines, in the domain's units.
 * @param {Field} field
 * @param {(point: number) => number} height
 * @param {Interval[]} domain
 */
export function contour({ columns, rows }, height, [[left, right], [bottom, top]]) {
  const heights = new Float32Array(columns * rows).map((_, point) => height(point));
  const around = [0, 1, columns + 1, columns, 0];
  const ends = [];
  for (let row = 0; row < rows - 1; row++) {
    for (let point = row * columns; point < (row + 1) * columns - 1; point++) {
      for (let side = 0; side < 4; side++) {
        const from = point + around[side];
        const to = point + around[side + 1];
        if (heights[from] > 0 === heights[to] > 0) continue;
        const share = heights[from] / (heights[from] - heights[to]);
        const x = (from % columns) * (1 - share) + (to % columns) * share;
        const y = Math.floor(from / columns) * (1 - share) + Math.floor(to / columns) * share;
        ends.push(
          left + ((right - left) * x) / (columns - 1),
          top - ((top - bottom) * y) / (rows - 1),
        );
      }
    }
  }
  return ends;
}
