// What each action does to the state.
import { picture } from "./digits.js";
import { parameterCount } from "./maths.js";
import { widthsOf } from "./networks.js";
import { seededNetworks } from "./training.js";

/** A link can hold a network of this many parameters. */
export const LINKED_PARAMETERS = 200;
const OF_THE_START = ["width", "depth", "seed", "scale", "wide_scale"];

/** @param {Setup} setup @returns {State} */
export function opened(setup) {
  const { settings, input, networks } = setup;
  const base = networks.length ? networks : null;
  const pixels = setup.bench === "digits" ? input.flatMap((digit) => picture(setup, digit)) : [];
  const state = { settings, base, start: base, networks, step: 0, divergedAt: 0 };
  return restarted(setup, { ...state, input, pixels, off: [] });
}

/** @param {Setup} setup @param {State} state @returns {State} */
export function restarted(setup, state) {
  const { base, settings } = state;
  const networks = base ?? seededNetworks(setup, settings);
  return { ...state, start: base, networks, step: 0, divergedAt: 0 };
}

/**
 * With networks that were made by hand.
 * @param {State} state
 * @param {Network[]} networks
 * @returns {State}
 */
export function edited(state, networks) {
  const [widths, { activation }] = [widthsOf(networks[0]), networks[0]];
  const settings = { ...state.settings, width: widths[0], depth: widths.length, activation };
  return { ...state, settings, base: networks, start: networks, networks, step: 0, divergedAt: 0 };
}

/** @param {State} state @param {Goal | undefined} goal @returns {State} */
export const begun = (state, goal) => (goal?.start.length ? edited(state, goal.start) : state);

/**
 * With one setting changed. Training goes on from where it is, if a link can hold that network.
 * @param {Setup} setup @param {State} state @param {keyof Settings} name @param {number | string} value
 * @returns {State}
 */
export function changed(setup, state, name, value) {
  const settings = { ...state.settings, [name]: value };
  if (OF_THE_START.includes(name)) return restarted(setup, { ...state, settings, base: null });
  const activated = (/** @type {Network[]} */ networks) =>
    networks.map((network) => ({ ...network, activation: settings.activation }));
  const next = { ...state, settings, base: state.base && activated(state.base) };
  const isSmall = state.networks.every(({ sizes }) => parameterCount(sizes) <= LINKED_PARAMETERS);
  const isRace = setup.bench === "width against depth";
  if (!state.step || !isSmall || isRace || (name === "activation" && !state.base)) {
    const start = state.step || !state.base ? next.base : activated(state.networks);
    return { ...restarted(setup, { ...next, base: start }), base: next.base };
  }
  const networks = activated(state.networks);
  return { ...next, start: networks, networks, step: 0, divergedAt: 0 };
}
