// Changing a network of one input and one hidden layer by hand.
import { jointsOf, LEAKS, layersOf, Pass, partition } from "./maths.js";
import { blank, functionOf } from "./networks.js";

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
 * Moves a handle to (x, y), and the others as little as it can. An end keeps its x.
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
  Object.assign(pins[handle], { y, hold: 1e7 });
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

/** @param {number} value */
const tidy = (value) => Number(value.toPrecision(5));

/** @param {Network} network @param {Interval} span */
function pinsOf(network, span) {
  const f = functionOf(network);
  const units = network.sizes[1];
  return handlesOf(network, span).map((x, k) => ({ x, y: f(x), hold: k < units ? 1000 : 1 }));
}

/**
 * These hinges, with the output weights that pass nearest the pins, by weighted least squares.
 * A slight pull towards the old weights settles those that no pin decides.
 * @param {Network} old @param {Hinge[]} hinges @param {ReturnType<typeof pinsOf>} pins @param {Interval} span
 */
function pinned(old, hinges, pins, [low, high]) {
  const pass = new Pass(old);
  const before = [...hinges.map(({ pull }) => pull), heightOf(old)];
  const sizes = [...hinges.map(({ weight }) => weight * (high - low) || 1), 1];
  const rows = before.map((value, i) => {
    const stay = 1e-7 * sizes[i] ** 2;
    return [...before.map((_, j) => (i === j ? stay : 0)), stay * value];
  });
  for (const { x, y, hold } of pins) {
    const terms = [...hinges.map(({ weight, bias }) => pass.activated(weight * x + bias)), 1, y];
    for (const [i, row] of rows.entries()) {
      for (const [j, term] of terms.entries()) row[j] += hold * terms[i] * term;
    }
  }
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const share = row[i] / pivot[i];
      for (const [j, value] of pivot.entries()) row[j] -= share * value;
    }
  }
  const solved = rows.map((row, i) => row[rows.length] / row[i]);
  const largest = Math.max(...solved.map((value, i) => Math.abs(value * sizes[i])));
  const pulls = solved.map((v, i) => (Math.abs(v * sizes[i]) < 1e-5 * largest ? 0 : tidy(v)));
  const fitted = hinges.map((hinge, unit) => ({ ...hinge, pull: pulls[unit] }));
  return fromHinges(fitted, pulls[hinges.length], old.activation);
}
