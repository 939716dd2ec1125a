// The measures that a challenge can bound, and whether a goal is met.
import { reading } from "./digits.js";
import { hingesOf, twinsOf } from "./hinges.js";
import { Descent, layersOf, Pass } from "./maths.js";
import { functionOf, sumOf, widthsOf } from "./networks.js";
import { deadUnits, wholeNetworks } from "./survey.js";
import { lossOf, Scaling } from "./training.js";

/**
 * @typedef {{setup: Setup, state: State, network: Network, survey: Survey, wide: Survey, at: number[]}} Subject
 */

/** @param {boolean[]} flags */
const countOf = (flags) => flags.filter(Boolean).length;

/**
 * Undefined, or not a number, where a measure has no value.
 * @type {Record<string, (subject: Subject) => number | undefined>}
 */
export const MEASURES = {
  typical_error: ({ survey }) => Math.sqrt(survey.training?.loss ?? NaN),
  largest_error: ({ survey }) => survey.training?.largest,
  held_out_error: ({ survey }) => Math.sqrt(survey.heldOut?.loss ?? NaN),
  loss: ({ survey }) => survey.training?.loss,
  wrong: ({ survey }) => survey.training?.wrong,
  held_out_wrong: ({ survey }) => survey.heldOut?.wrong,
  lead: ({ survey, wide }) => (wide.heldOut?.wrong ?? NaN) - (survey.heldOut?.wrong ?? NaN),
  units: ({ network }) => sumOf(widthsOf(network)),
  layers: ({ network }) => widthsOf(network).length,
  parameters: ({ network }) => network.parameters.length,
  regions: ({ survey }) => survey.regions ?? undefined,
  dead_units: ({ survey }) => countOf(survey.dead),
  revived_units: ({ setup, state, survey }) => {
    const before = state.start ? deadUnits(setup, wholeNetworks(setup, state.start)[0]) : [];
    return countOf(before.map((wasDead, unit) => wasDead && !survey.dead[unit]));
  },
  active_units: ({ network, at, state }) => {
    const pass = new Pass(network);
    pass.forward(Float64Array.from(at.length ? at : state.input));
    return pass.sums.slice(network.sizes[0], -pass.outputs.length).filter((sum) => sum > 0).length;
  },
  pre_activation: ({ network, at: [unit, ...point], state }) => {
    const pass = new Pass(network);
    pass.forward(Float64Array.from(point.length ? point : state.input));
    return pass.sums[network.sizes[0] + unit - 1];
  },
  joint: ({ state, at }) => hingesOf(state.networks[0])[at[0] - 1]?.joint,
  nearest_joint: ({ survey, at }) => Math.min(...survey.joints.map((x) => Math.abs(x - at[0]))),
  output: ({ network, at, state }) => functionOf(network)(...(at.length ? at : state.input)),
  slope: ({ setup, network, at, state }) => {
    const [x, ...rest] = at.length ? at : state.input;
    const [f, nudge] = [functionOf(network), 1e-6 * (setup.domain[0][1] - setup.domain[0][0])];
    return (f(x + nudge, ...rest) - f(x, ...rest)) / nudge;
  },
  input: ({ state, at }) => state.input[(at[0] ?? 1) - 1],
  twins: ({ setup, state }) => twinsOf(state.networks[0], setup.domain[0], state.input[0]).length,
  first_gradient: ({ setup, network }) => firstGradient(setup, network),
  steps: ({ state }) => state.step,
  step_size: ({ state }) => state.settings.step_size,
  diverged: ({ state }) => Number(state.divergedAt > 0),
  answer: ({ state }) => reading(state).answer,
  answer_error: ({ state }) => {
    const isPicked = state.input.every((digit) => digit >= 0);
    return isPicked ? Math.abs(reading(state).answer - (sumOf(state.input) % 10)) : undefined;
  },
  units_off: ({ state }) => state.off.length,
};

/**
 * The root mean square of the loss's slopes along the first layer's weights, as training sees them.
 * @param {Setup} setup
 * @param {Network} network
 */
function firstGradient(setup, network) {
  const scaling = new Scaling(setup);
  const data = scaling.data(/** @type {Data} */ (setup.data));
  const descent = new Descent(scaling.scaled(network), lossOf(setup), "descent");
  descent.step(data, Int32Array.from(data.targets.keys()), 0);
  const [{ weights }] = layersOf({ ...network, parameters: descent.gradient });
  return Math.hypot(...weights) / Math.sqrt(weights.length) / data.targets.length;
}

/**
 * In a race, it is the deep side that is measured.
 * @param {Setup} setup
 * @param {Findings} findings
 * @param {Pick<Bound, "measure" | "at">} bound
 */
export function measured(setup, { state, surveys }, { measure, at }) {
  const networks = wholeNetworks(setup, state.networks);
  const [network, survey] = [networks[networks.length - 1], surveys[surveys.length - 1]];
  return MEASURES[measure]({ setup, state, network, survey, wide: surveys[0], at }) ?? NaN;
}

/** @param {Bound} bound @param {number} value */
export function isWithin(bound, value) {
  const { above = -Infinity, below = Infinity, at_least = -Infinity, at_most = Infinity } = bound;
  return value > above && value < below && value >= at_least - 1e-9 && value <= at_most + 1e-9;
}

/** The bounds that ask for one value at one place. @param {Goal | undefined} goal */
export function aimsOf(goal) {
  return (goal?.bounds ?? [])
    .map(({ measure, at, at_least = NaN, at_most = NaN }) => ({
      measure,
      at,
      aim: (at_least + at_most) / 2,
    }))
    .filter(({ at, aim }) => at.length && Number.isFinite(aim));
}

/** @param {Setup} setup @param {Findings} findings @param {Goal} goal */
export function isMet(setup, findings, { bounds, activation }) {
  return (
    !findings.isBrief &&
    ["", findings.state.settings.activation].includes(activation) &&
    bounds.every((bound) => isWithin(bound, measured(setup, findings, bound)))
  );
}
