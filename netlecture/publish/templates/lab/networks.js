// Making, joining and saving networks.
import { layersOf, normal, Pass, parameterCount } from "./maths.js";

/** @param {number[]} sizes @param {ActivationName} activation @returns {Network} */
export function blank(sizes, activation) {
  return { sizes, activation, parameters: new Float64Array(parameterCount(sizes)) };
}

/** @param {Network} network @returns {Network} */
export const copied = (network) => ({ ...network, parameters: network.parameters.slice() });

/** @param {Network} network */
export const widthsOf = ({ sizes }) => sizes.slice(1, -1);

/** @param {number[]} values */
export const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);

/** The first output, as a function of the inputs. @param {Network} network */
export function functionOf(network) {
  const pass = new Pass(network);
  const inputs = new Float64Array(network.sizes[0]);
  return (/** @type {number[]} */ ...point) => {
    inputs.set(point);
    return pass.forward(inputs)[0];
  };
}

/**
 * The first network's one output is the second's input.
 * @param {Network} first
 * @param {Network} second
 */
export function inARow(first, second) {
  const whole = blank([...first.sizes.slice(0, -1), ...second.sizes.slice(1)], first.activation);
  const [last, next] = [layersOf(first)[first.sizes.length - 2], layersOf(second)[0]];
  whole.parameters.set([
    ...first.parameters.subarray(0, -last.inputs - 1),
    ...[...next.weights].flatMap((weight) => [...last.weights.map((value) => value * weight)]),
    ...next.biases.map((bias, unit) => bias + next.weights[unit] * last.biases[0]),
    ...second.parameters.subarray(2 * next.biases.length),
  ]);
  return whole;
}

/**
 * He's weights, with every crease through a point of the data. `scale` steepens the first layer,
 * and the second undoes that.
 * @param {number[]} sizes @param {ActivationName} activation @param {number} scale
 * @param {Float64Array} points @param {() => number} random
 */
export function drawn(sizes, activation, scale, points, random) {
  const network = blank(sizes, activation);
  const pass = new Pass(network);
  let place = sizes[0];
  layersOf(network).forEach(({ inputs, weights, biases }, layer) => {
    const deviation = Math.sqrt(2 / inputs) * ([scale, 1 / scale][layer] ?? 1);
    weights.set(weights.map(() => deviation * normal(random)));
    if (layer === sizes.length - 2) return;
    for (let unit = 0; unit < biases.length; unit++) {
      pass.forward(points, Math.floor((random() * points.length) / sizes[0]));
      biases[unit] = -pass.sums[place++];
    }
  });
  return network;
}

/** The JSON that `netlecture inspect` reads. @param {Network} network @param {Interval[]} domain */
export function networkFile(network, domain) {
  /** @type {Record<string, string>} */
  const names = { leaky: "leaky_relu(0.1)", none: "leaky_relu(1)" };
  const layers = layersOf(network).map(({ inputs, weights, biases }) => ({
    weights: [...biases].map((_, unit) => [...weights.slice(unit * inputs, (unit + 1) * inputs)]),
    biases: [...biases],
  }));
  const activation = names[network.activation] ?? network.activation;
  return JSON.stringify({ activation, domain, layers });
}
