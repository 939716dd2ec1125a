// Runs of training. They work on scaled data, and give networks in the data's own units.
import { Descent, LEAKS, layersOf, parameterCount, seeded } from "./maths.js";
import { copied, drawn } from "./networks.js";

const BLOW_UP = 1e8;

/** @param {Setup} setup @returns {LossName} */
export function lossOf({ classes }) {
  if (classes.length > 2) return "softmax";
  return classes.length ? "logistic" : "squared";
}

/** By default, takes the domain to [−1, 1], and a numeric target to mean 0 and deviation 1. */
export class Scaling {
  /** @param {Setup} setup */
  constructor({ domain, data, classes, scaling }) {
    this.middles = scaling ? [scaling.middle] : domain.map(([low, high]) => (high + low) / 2);
    this.radii = scaling ? [scaling.input] : domain.map(([low, high]) => (high - low) / 2);
    const targets = data && !classes.length ? data.targets : Float64Array.of(0);
    const mean = targets.reduce((sum, y) => sum + y) / targets.length;
    const variance = targets.reduce((sum, y) => sum + (y - mean) ** 2, 0) / targets.length;
    this.mean = scaling ? 0 : mean;
    this.spread = scaling?.output ?? (Math.sqrt(variance) || 1);
  }

  /** @param {Data} data @returns {Data} */
  data({ inputs, targets }) {
    const { middles, radii } = this;
    return {
      inputs: inputs.map((x, k) => (x - middles[k % radii.length]) / radii[k % radii.length]),
      targets: targets.map((y) => (y - this.mean) / this.spread),
    };
  }

  /** @param {Network} network */
  scaled(network) {
    const { middles, radii, mean, spread } = this;
    return rewired(network, middles, radii, 1 / this.gain(network), -mean / spread, 1 / spread);
  }

  /** @param {Network} network */
  unscaled(network) {
    const shifts = this.middles.map((middle, axis) => -middle / this.radii[axis]);
    const factors = this.radii.map((radius) => 1 / radius);
    return rewired(network, shifts, factors, this.gain(network), this.mean, this.spread);
  }

  /**
   * Hinges can be scaled too, so that a weight of 1 stays 1. Deep networks are not, so that a
   * change of activation keeps the weights that training sees.
   * @param {Network} network
   */
  gain({ sizes, activation }) {
    return sizes.length > 3 || LEAKS[activation] === undefined ? 1 : this.radii[0];
  }
}

/**
 * x ↦ offset + factor · network(shifts + factors · x), with hidden values `gain` times as large.
 * @param {Network} network @param {number[]} shifts @param {number[]} factors
 * @param {number} gain @param {number} offset @param {number} factor
 */
function rewired(network, shifts, factors, gain, offset, factor) {
  const result = copied(network);
  const layers = layersOf(result);
  const [first, last] = [layers[0], layers[layers.length - 1]];
  first.weights.forEach((weight, k) => {
    first.biases[Math.floor(k / first.inputs)] += weight * shifts[k % first.inputs];
    first.weights[k] *= gain * factors[k % first.inputs];
  });
  for (const { biases } of layers.slice(0, -1)) biases.set(biases.map((bias) => bias * gain));
  last.weights.set(last.weights.map((weight) => (weight * factor) / gain));
  last.biases.set(last.biases.map((bias) => offset + factor * bias));
  return result;
}

/**
 * The sizes, step size and scale of each network that is trained.
 * @param {Setup} setup
 * @param {Settings} settings
 */
function sidesOf({ bench, domain, classes }, settings) {
  const [inputs, outputs] = [domain.length, classes.length > 2 ? classes.length : 1];
  const sizes = [inputs, ...Array(settings.depth).fill(settings.width), outputs];
  const deep = { sizes, stepSize: settings.step_size, scale: settings.scale };
  if (bench !== "width against depth") return [deep];
  const width = Math.round((parameterCount(sizes) - outputs) / (inputs + 1 + outputs));
  const { wide_step_size: stepSize, wide_scale: scale } = settings;
  return [{ sizes: [inputs, width, outputs], stepSize, scale }, deep];
}

/** The networks that the seed gives. @param {Setup} setup @param {Settings} settings */
export function seededNetworks(setup, settings) {
  const scaling = new Scaling(setup);
  return sidesOf(setup, settings).map(({ sizes, scale }) => {
    const random = seeded(settings.seed);
    const points = setup.data?.targets.length
      ? scaling.data(setup.data).inputs
      : new Float64Array(200).map(() => 2 * random() - 1);
    return scaling.unscaled(drawn(sizes, settings.activation, scale, points, random));
  });
}

/** Trains from a state's start. Two networks take their steps together, on the same batches. */
export class Run {
  /** @param {Setup} setup @param {State} state */
  constructor(setup, { settings, start }) {
    this.settings = settings;
    this.scaling = new Scaling(setup);
    this.data = this.scaling.data(/** @type {Data} */ (setup.data));
    this.start = start ?? seededNetworks(setup, settings);
    this.sides = sidesOf(setup, settings).map(({ stepSize }, side) => {
      const network = this.scaling.scaled(this.start[side]);
      const descent = new Descent(network, lossOf(setup), settings.optimiser);
      return { network, descent, stepSize, worstLoss: 0 };
    });
    this.rows = new Int32Array(Math.min(settings.batch, this.data.targets.length)).map((_, k) => k);
    this.random = seeded(~settings.seed);
    this.step = 0;
    this.divergedAt = 0;
  }

  get isOver() {
    return this.divergedAt > 0 || this.step >= this.settings.steps;
  }

  /** A run that diverges goes back to its start. */
  get progress() {
    const { step, divergedAt } = this;
    if (divergedAt) return { step: 0, divergedAt, networks: this.start };
    const networks = this.sides.map(({ network }) => this.scaling.unscaled(network));
    return { step, divergedAt, networks };
  }

  advance() {
    const { rows, data, settings } = this;
    const count = data.targets.length;
    if (rows.length < count) for (let k = 0; k < rows.length; k++) rows[k] = this.random() * count;
    const share = settings.schedule === "falling" ? 1 - this.step / settings.steps : 1;
    this.step++;
    for (const side of this.sides) {
      const loss = side.descent.step(data, rows, share * side.stepSize);
      side.worstLoss ||= BLOW_UP * Math.max(loss, 1e-3);
      if (!(loss <= side.worstLoss)) this.divergedAt = this.step;
    }
  }
}
