// Works out all that the page shows of a network: scores, dead units, regions and pictures.
import { jointsOf, Pass, partition, regionCount } from "./maths.js";
import { inARow, sumOf, widthsOf } from "./networks.js";
import { lossOf } from "./training.js";

export const TILE = 20;
const MOST_TILES = 256;
const SAMPLED_ROWS = 1000;

/**
 * The networks as they are scored: two in a row count as one.
 * @param {Setup} setup
 * @param {Network[]} networks
 */
export function wholeNetworks({ bench }, networks) {
  return bench === "folding" ? [inARow(networks[0], networks[1])] : networks;
}

/**
 * Whether a full survey is too slow to follow training.
 * @param {Setup} setup
 * @param {State} state
 */
export function isSlow({ data, domain }, { networks }) {
  return networks.some((network) => {
    const work = network.parameters.length * (data?.targets.length ?? 0);
    return work > 3e6 || (domain.length === 2 && sumOf(widthsOf(network)) > 64);
  });
}

/** @param {Setup} setup @param {State} state @param {boolean} isBrief @returns {Findings} */
export function findingsOf(setup, state, isBrief) {
  const networks = setup.bench === "digits" ? [] : wholeNetworks(setup, state.networks);
  const points = isSlow(setup, state) && !isBrief ? 60_000 : 6000;
  const surveys = networks.map((network) => survey(setup, network, isBrief, points));
  return { state, isBrief, surveys };
}

/**
 * @param {Setup} setup
 * @param {Network} network
 * @param {boolean} isBrief
 * @param {number} points
 * @returns {Survey}
 */
function survey(setup, network, isBrief, points) {
  const { domain, data, heldOut } = setup;
  const exact = isBrief ? null : partition(network, domain);
  const joints = exact && domain.length === 1 ? jointsOf(exact.cells, domain[0]) : [];
  const rows = isBrief ? SAMPLED_ROWS : Infinity;
  const isPlane = domain.length === 2;
  const isCheap = network.parameters.length < 60;
  return {
    training: score(network, data, lossOf(setup), rows),
    heldOut: score(network, heldOut, lossOf(setup), rows),
    dead: deadUnits(setup, network, rows),
    regions: exact && (isPlane ? regionCount(exact.cells) : joints.length + 1),
    joints,
    creases: exact?.creases.map((ends) => Float32Array.from(ends)) ?? [],
    field: isPlane ? field(network, domain, isCheap ? 30_000 : points) : null,
    tiles: tiles(network, domain),
  };
}

/** The class that a network's outputs pick. @param {Float64Array | Float32Array} outputs */
export function classOf(outputs) {
  return outputs.length > 1 ? outputs.indexOf(Math.max(...outputs)) : Number(outputs[0] > 0);
}

/**
 * @param {Network} network
 * @param {Data | null} data
 * @param {LossName} loss
 * @param {number} most
 * @returns {Score | null}
 */
function score(network, data, loss, most) {
  if (!data?.targets.length) return null;
  const pass = new Pass(network);
  const count = Math.min(most, data.targets.length);
  const result = { loss: 0, largest: 0, wrong: 0 };
  for (let k = 0; k < count; k++) {
    const row = Math.floor((k * data.targets.length) / count);
    const outputs = pass.forward(data.inputs, row);
    result.loss += pass.loss(loss, data.targets[row]) / count;
    result.largest = Math.max(result.largest, Math.abs(outputs[0] - data.targets[row]));
    result.wrong += Number(classOf(outputs) !== data.targets[row]);
  }
  return { ...result, wrong: (100 * result.wrong) / count };
}

/**
 * For each hidden unit, whether it is off for all the data, or else all over the domain.
 * @param {Setup} setup
 * @param {Network} network
 */
export function deadUnits({ data, domain }, network, most = Infinity) {
  const points = data?.targets.length ? data.inputs : grid(domain, 101, 101);
  const pass = new Pass(network);
  const count = points.length / domain.length;
  const units = [...Array(sumOf(widthsOf(network))).keys()];
  let dead = pass.curve || pass.leak === 1 ? [] : units;
  for (let row = 0; row < count && dead.length; row += Math.ceil(count / Math.min(most, count))) {
    pass.forward(points, Math.floor(row));
    dead = dead.filter((unit) => pass.sums[domain.length + unit] <= 0);
  }
  return units.map((unit) => dead.includes(unit));
}

/**
 * Points from edge to edge, in rows from the top.
 * @param {Interval[]} domain
 * @param {number} columns
 * @param {number} rows
 */
function grid([[left, right], upright], columns, rows) {
  const points = [];
  for (let row = 0; row < (upright ? rows : 1); row++) {
    for (let column = 0; column < columns; column++) {
      points.push(left + ((right - left) * column) / (columns - 1));
      if (upright) points.push(upright[1] - ((upright[1] - upright[0]) * row) / (rows - 1));
    }
  }
  return Float64Array.from(points);
}

/**
 * Width over height: true to scale, unless the inputs are too unlike for that.
 * @param {Interval[]} domain
 */
export function aspectOf([[left, right], [bottom, top]]) {
  const ratio = (right - left) / (top - bottom);
  return ratio > 0.7 && ratio < 3 ? ratio : 1.4;
}

/** @param {Network} network @param {Interval[]} domain @param {number} count @returns {Field} */
function field(network, domain, count) {
  const rows = Math.round(Math.sqrt(count / aspectOf(domain)));
  const columns = Math.round(count / rows);
  const [points, pass] = [grid(domain, columns, rows), new Pass(network)];
  const values = new Float32Array(columns * rows * pass.outputs.length);
  for (let k = 0; k < columns * rows; k++) {
    values.set(pass.forward(points, k), k * pass.outputs.length);
  }
  return { columns, rows, values };
}

/**
 * Each hidden unit's values on a small grid.
 * @param {Network} network
 * @param {Interval[]} domain
 */
function tiles(network, domain) {
  const units = sumOf(widthsOf(network));
  if (units > MOST_TILES) return [];
  const points = domain.length === 1 ? grid(domain, 3 * TILE, 1) : grid(domain, TILE, TILE);
  const [count, pass] = [points.length / domain.length, new Pass(network)];
  const pictures = Array.from({ length: units }, () => new Float32Array(count));
  for (let k = 0; k < count; k++) {
    pass.forward(points, k);
    for (let unit = 0; unit < units; unit++) {
      pictures[unit][k] = pass.activated(pass.sums[domain.length + unit]);
    }
  }
  return pictures;
}
