// The network that adds two handwritten digits, with some first-layer units switched off.
import { layersOf, Pass } from "./maths.js";
import { copied } from "./networks.js";

export const SIDE = 8;
export const PIXELS = SIDE * SIDE;

/** The pixels of one example of a digit. @param {Setup} setup @param {number} digit */
export function picture({ data }, digit) {
  const { inputs, targets } = /** @type {Data} */ (data);
  const row = targets.indexOf(digit);
  return [...inputs.subarray(row * PIXELS, (row + 1) * PIXELS)];
}

/** The first layer's values, the scores and the answer. @param {State} state */
export function reading({ networks, pixels, off }) {
  const network = copied(networks[0]);
  const { inputs, weights } = layersOf(network)[1];
  weights.set(weights.map((weight, k) => (off.includes(k % inputs) ? 0 : weight)));
  const pass = new Pass(network);
  const scores = [...pass.forward(Float64Array.from(pixels))];
  const values = [...pass.sums.subarray(2 * PIXELS, 2 * PIXELS + inputs)];
  const answer = scores.indexOf(Math.max(...scores));
  return { values: values.map((sum) => pass.activated(sum)), scores, answer };
}
