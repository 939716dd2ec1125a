// Changing a network of one input and one hidden layer by hand.
import { jointsOf, LEAKS, layersOf, Pass, partition } from "./maths.js";
import { blank, functionOf, sumOf } from "./networks.js";

export const MOST_HINGES = 12;

/** @typedef {{weight: number, bias: number, pull: number}} Hinge */

/** @param {Network} network */
export function isHinged({ sizes, activation }) {
  const bends = (LEAKS[activation] ?? 1) < 1;
  return bends && sizes.length === 3 && sizes[0] === 1 && sizes[1] <= MOST_HINGES;
}

/**
 * The first layer's units. `pull` is the weight to the next layer's first.
 * @param {Network} network
 */
export function hingesOf(network) {
  const [hidden, output] = layersOf(network);
  return [...hidden.biases].map((bias, unit) => {
    const weight = hidden.weights[unit];
    return { weight, bias, pull: output.weights[unit], joint: -bias / weight };
  });
}

/** @param {Network} network */
export const heightOf = ({ parameters }) => parameters[parameters.length - 1];

/** @param {Hinge[]} hinges @param {number} height @param {ActivationName} activation */
export function fromHinges(hinges, height, activation) {
  const network = blank([1, hinges.length, 1], activation);
  const names = /** @type {const} */ (["weight", "bias", "pull"]);
  network.parameters.set([...names.flatMap((name) => hinges.map((hinge) => hinge[name])), height]);
  return network;
}

/**
 * The x of each joint, kept within the span, and then of the two ends.
 * @param {Network} network
 * @param {Interval} span
 */
export function handlesOf(network, [low, high]) {
  const joints = hingesOf(network).map(({ joint }) => Math.min(Math.max(joint || 0, low), high));
  return [...joints, low, high];
}

/**
 * Moves a handle to (x, y). An end keeps its x. There is one handle more than the hinges can hold
 * still, so the ends give way before any joint.
 * @param {Network} network
 * @param {Interval} span
 * @param {number} handle
 * @param {number} x
 * @param {number} y
 */
export function dragged(network, span, handle, x, y) {
  const [hinges, pins] = [hingesOf(network), pinsOf(network, span)];
  if (handle < hinges.length) {
    hinges[handle].weight ||= 1;
    hinges[handle].bias = -hinges[handle].weight * x;
    pins[handle].x = x;
  }
  Object.assign(pins[handle], { y, rank: 0 });
  return pinned(network, hinges, pins, span);
}

/**
 * With one hinge facing the other way.
 * @param {Network} network
 * @param {Interval} span
 * @param {number} unit
 */
export function turned(network, span, unit) {
  const hinges = hingesOf(network);
  hinges[unit].weight *= -1;
  hinges[unit].bias *= -1;
  return pinned(network, hinges, pinsOf(network, span), span);
}

/**
 * With a unit that adds nothing yet, in the widest gap.
 * @param {Network} network
 * @param {Interval} span
 */
export function withUnit(network, span) {
  const places = handlesOf(network, span).sort((a, b) => a - b);
  const gaps = places.slice(1).map((place, k) => place - places[k]);
  const widest = gaps.indexOf(Math.max(...gaps));
  const hinge = { weight: 1, bias: -tidy(places[widest] + gaps[widest] / 2), pull: 0 };
  return fromHinges([...hingesOf(network), hinge], heightOf(network), network.activation);
}

/** @param {Network} network @param {number} unit */
export function withoutUnit(network, unit) {
  const others = hingesOf(network).filter((_, other) => other !== unit);
  return fromHinges(others, heightOf(network), network.activation);
}

/**
 * The inputs with the same output as x. Where the graph is level, its ends stand for it.
 * @param {Network} network
 * @param {Interval} span
 * @param {number} x
 */
export function twinsOf(network, [low, high], x) {
  const exact = partition(network, [[low, high]]);
  const xs = exact
    ? [low, ...jointsOf(exact.cells, [low, high]), high]
    : Array.from({ length: 801 }, (_, k) => low + ((high - low) * k) / 800);
  const f = functionOf(network);
  const ys = xs.map((place) => f(place));
  const doubt = 1e-9 * Math.max(...ys.map(Math.abs));
  const gaps = ys.map((y) => (Math.abs(y - f(x)) > doubt ? y - f(x) : 0));
  return xs.flatMap((place, k) => {
    if (gaps[k] === 0) return [place];
    const share = gaps[k] / (gaps[k] - gaps[k + 1]);
    return gaps[k] * gaps[k + 1] < 0 ? [place + share * (xs[k + 1] - place)] : [];
  });
}

/** Drops only the noise of arithmetic: any more would move a joint. @param {number} value */
const tidy = (value) => Number(value.toPrecision(13));

/** @param {Network} network @param {Interval} span */
function pinsOf(network, span) {
  const f = functionOf(network);
  const joints = hingesOf(network).map(({ joint }) => joint);
  // The handle of a joint that lies outside the span stands at an end, and counts as one.
  return handlesOf(network, span).map((x, k) => ({ x, y: f(x), rank: x === joints[k] ? 1 : 2 }));
}

/** @param {number[]} one @param {number[]} other */
const dot = (one, other) => sumOf(one.map((value, k) => value * other[k]));

/** @param {number[]} start @param {number} share @param {number[]} way */
const along = (start, share, way) => start.map((value, k) => value + share * way[k]);

/**
 * Unit vectors for what the rows add to the known ones, all at right angles.
 * @param {number[][]} rows
 * @param {number[][]} known
 */
function newWays(rows, known) {
  const ways = [...known];
  for (const row of rows) {
    // A second round clears the first one's rounding.
    const rest = [...ways, ...ways].reduce((left, way) => along(left, -dot(left, way), way), row);
    const length = Math.hypot(...rest);
    if (length > 1e-6 * Math.hypot(...row)) ways.push(rest.map((value) => value / length));
  }
  return ways.slice(known.length);
}

/** The least-squares blend of columns. @param {number[][]} columns @param {number[]} aims */
function blendOf(columns, aims) {
  const rows = columns.map((column) => [...columns, aims].map((other) => dot(column, other)));
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const share = row[i] / pivot[i];
      for (const [j, value] of pivot.entries()) row[j] -= share * value;
    }
  }
  return rows.map((row, i) => row[rows.length] / row[i]);
}

/**
 * These hinges, with the least change of output weights that passes through the pins. Each rank of
 * pins uses only the freedom that those before it leave.
 * @param {Network} old @param {Hinge[]} hinges @param {ReturnType<typeof pinsOf>} pins @param {Interval} span
 */
function pinned(old, hinges, pins, [low, high]) {
  const pass = new Pass(old);
  const sizes = [...hinges.map(({ weight }) => weight * (high - low) || 1), 1];
  const termsAt = (/** @type {number} */ x) => [
    ...hinges.map(({ weight, bias }, unit) => pass.activated(weight * x + bias) / sizes[unit]),
    1,
  ];
  let values = [...hinges.map(({ pull }, unit) => pull * sizes[unit]), heightOf(old)];
  /** @type {number[][]} */
  const used = [];
  for (const rank of [0, 1, 2]) {
    const own = pins.filter((pin) => pin.rank === rank);
    const rows = own.map(({ x }) => termsAt(x));
    const ways = newWays(rows, used);
    const shares = blendOf(
      ways.map((way) => rows.map((row) => dot(row, way))),
      own.map(({ y }, k) => y - dot(rows[k], values)),
    );
    values = ways.reduce((sum, way, k) => along(sum, shares[k], way), values);
    used.push(...ways);
  }
  const noise = 1e-11 * Math.max(...values.map(Math.abs));
  const pulls = values.map((value, i) => (Math.abs(value) < noise ? 0 : tidy(value / sizes[i])));
  const fitted = hinges.map((hinge, unit) => ({ ...hinge, pull: pulls[unit] }));
  return fromHinges(fitted, pulls[hinges.length], old.activation);
}
