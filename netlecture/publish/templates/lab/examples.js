// Turns the columns that a student picks into examples to train on.
import { seeded } from "./maths.js";
import { isMissing, nearNumberIn, numberAt, TableError } from "./table.js";

/** @typedef {import("./table.js").Column} Column */

const MOST_CLASSES = 6;

/** @param {Column} column */
const isVaried = ({ cells }) => new Set(cells.filter((cell) => !isMissing(cell))).size > 1;

/**
 * The last column is the target. Those with one value are passed over, and so is a first one that
 * only names the rows.
 * @param {Column[]} all
 */
export function usualPicks(all) {
  const varied = all.filter(isVaried);
  const columns = varied.slice(0, -1).some(({ isNumeric }) => isNumeric) ? varied : all;
  const target = columns[columns.length - 1];
  const numeric = columns.filter((column) => column.isNumeric && column !== target);
  if (!numeric.length) {
    throw new TableError(
      `needs a column of numbers before the last, which is the target${nearNumberIn(columns)}`,
    );
  }
  const [{ name, cells }] = columns;
  const counts = cells.every((cell, row) => Number(cell) === Number(cells[0]) + row);
  const isIndex =
    /^(id|index|row|no\.?|#|unnamed: 0)$/i.test(name) || (counts && Number(cells[0]) < 2);
  const skipped = isIndex && numeric.length > 1 && numeric[0] === columns[0] ? 1 : 0;
  return { inputs: numeric.slice(skipped, skipped + 2), target };
}

/**
 * The complete rows. Text, or just two values, makes a target of classes.
 * @param {Column[]} inputs
 * @param {Column} target
 */
export function examplesOf(inputs, target, wantsClasses = false) {
  const used = [...inputs, target];
  if (new Set(used).size < used.length) throw new TableError("pick a different column for each");
  const rows = [...target.cells.keys()].filter(
    (row) => !used.some(({ cells }) => isMissing(cells[row])),
  );
  if (rows.length < 2) throw new TableError("has fewer than two complete rows");
  const points = rows.map((row) => inputs.map((column) => numberAt(column, row)));
  const values = rows.map((row) => (target.isNumeric ? numberAt(target, row) : target.cells[row]));
  const distinct = [...new Set(values)].sort((a, b) => (a < b ? -1 : 1));
  const isClasses = wantsClasses || !target.isNumeric || distinct.length === 2;
  const domain = inputs.map(({ name }, axis) => {
    /** @type {Interval} */
    const span = [Infinity, -Infinity];
    for (const point of points)
      span.splice(0, 2, Math.min(span[0], point[axis]), Math.max(span[1], point[axis]));
    if (span[0] === span[1])
      throw new TableError(`column “${name}” has only one value; pick another`);
    return span;
  });
  if (distinct.length < 2)
    throw new TableError(`column “${target.name}” has only one value; pick another`);
  const most = inputs.length === 1 ? 2 : MOST_CLASSES;
  if (isClasses && distinct.length > most) {
    throw new TableError(
      `column “${target.name}” has ${distinct.length} classes; the limit is 2 with one input, and ${MOST_CLASSES} with two${nearNumberIn([target])}`,
    );
  }
  // With one input, the two classes are fitted as numbers, so that the graph passes through them.
  const classes = isClasses && inputs.length === 2 ? distinct.map(String) : [];
  const isIndexed = classes.length > 0 || !target.isNumeric;
  const targets = values.map((value) => (isIndexed ? distinct.indexOf(value) : Number(value)));
  const name = isIndexed && !classes.length ? `${target.name}: 1 is ${distinct[1]}` : target.name;
  const axes = [...inputs.map((column) => column.name), name];
  return { points, targets, classes, domain, axes, leftOut: target.cells.length - rows.length };
}

/**
 * Holds a fifth out, unless there are too few to spare.
 * @param {number[][]} points
 * @param {number[]} targets
 */
export function dealt(points, targets) {
  const random = seeded(0);
  const order = targets.map((_, row) => ({ row, key: random() })).sort((a, b) => a.key - b.key);
  const spared = targets.length < 30 ? 0 : Math.floor(targets.length / 5);
  const [heldOut, data] = [order.slice(0, spared), order.slice(spared)].map((part) => ({
    inputs: Float64Array.from(part.flatMap(({ row }) => points[row])),
    targets: Float64Array.from(part, ({ row }) => targets[row]),
  }));
  return { data, heldOut: spared ? heldOut : null };
}
