// The state as a link, and back. docs/lab.md gives the format, which old links rely on.
import { course, setupNamed } from "./course.js";
import { PIXELS, picture } from "./digits.js";
import { fromHinges } from "./hinges.js";
import { parameterCount } from "./maths.js";
import { edited, opened, restarted } from "./state.js";
import { t } from "./words.js";

const VERSION = "1";
export const OWN_DATA = "bench=own";
export const MOST_PAINTED = 300;

/** @type {Record<string, string[]>} */
export const CHOICES = {
  activation: ["relu", "leaky", "sigmoid", "tanh", "elu", "none"],
  optimiser: ["adam", "descent"],
  schedule: ["steady", "falling"],
};
const WHOLE = ["width", "depth", "batch", "steps", "seed"];

/** @param {string} name @param {number | string} value */
export function isAllowed(name, value) {
  if (typeof value === "string") return CHOICES[name].includes(value);
  const [low, high] = course.limits[name];
  return value >= low && value <= high && (Number.isInteger(value) || !WHOLE.includes(name));
}

/** @param {ArrayLike<number>} values */
const listed = (values) => Array.from(values).join().replaceAll("+", "");

/** @param {number[]} values Each from 0 to 35. */
const lettered = (values) => values.map((value) => Math.round(value).toString(36)).join("");

/**
 * The hash for a state. Nothing that comes from a student's file is in it.
 * @param {Setup} setup
 * @param {State} state
 * @param {number} goal
 */
export function linkTo(setup, state, goal) {
  if (setup.isPrivate) return `#${OWN_DATA}&v=${VERSION}`;
  const { settings, start, step, input, off, pixels } = state;
  const usual = course.setups.find(({ key }) => key === setup.key) ?? setup;
  const parts = [setup.key];
  for (const [name, value] of Object.entries(settings)) {
    if (value !== usual.settings[/** @type {keyof Settings} */ (name)])
      parts.push(`${name}=${value}`);
  }
  if (!start && usual.networks.length) parts.push("net1=seeded");
  start?.forEach(({ sizes, parameters }, k) => {
    const text = listed(parameters);
    if (text === listed(usual.networks[k]?.parameters ?? [])) return;
    parts.push(`net${k + 1}=${sizes.join("-")}:${text}`);
  });
  if (`${setup.domain}` !== `${usual.domain}`) parts.push(`domain=${listed(setup.domain[0])}`);
  if (`${input}` !== `${usual.input}`) parts.push(`x=${listed(input)}`);
  if (off.length) parts.push(`off=${off}`);
  if (pixels.length && input.includes(-1)) parts.push(`ink=${lettered(pixels.map((p) => 16 * p))}`);
  if (setup.controls.includes("paint") && setup.data)
    parts.push(`points=${painted(setup, setup.data)}`);
  if (step) parts.push(`step=${step}`);
  if (goal) parts.push(`goal=${goal}`);
  // The version comes last, so that a link which is cut off can be told from a whole one.
  return `#${parts.join("&")}&v=${VERSION}`;
}

/** Painted points lie on a grid of this many steps across the domain. */
export const PAINT_STEPS = 1000;

/** Five letters for each point. @param {Setup} setup @param {Data} data */
function painted({ domain }, { inputs, targets }) {
  const point = (/** @type {number} */ label, /** @type {number} */ row) => {
    const places = domain.map(([low, high], axis) =>
      Math.round((PAINT_STEPS * (inputs[2 * row + axis] - low)) / (high - low)),
    );
    return lettered([...places.flatMap((place) => [Math.floor(place / 36), place % 36]), label]);
  };
  return [...targets].map(point).join("");
}

/** @param {Interval} span @param {number} place */
export const onPaintGrid = ([low, high], place) => low + ((high - low) * place) / PAINT_STEPS;

/** Takes what it can from a link, and lists the keys that it could not read. */
class Reader {
  /** @param {string} hash */
  constructor(hash) {
    this.query = new URLSearchParams(hash.slice(1));
    /** @type {string[]} */
    this.lost = [];
  }

  /** @template T @param {string} key @param {(text: string) => T | false | undefined} read */
  take(key, read, isNeeded = false) {
    const text = this.query.get(key);
    const value = text === null ? undefined : read(text);
    if (value !== false && value !== undefined) return value;
    if (text !== null || isNeeded) this.lost.push(key);
    return undefined;
  }

  /** @param {string} key @param {(values: number[]) => boolean} accepts */
  numbers(key, accepts, isNeeded = false) {
    const read = (/** @type {string} */ text) => {
      const values = numbersIn(text);
      return values && accepts(values) && values;
    };
    return this.take(key, read, isNeeded);
  }
}

/** @param {string} text */
function numbersIn(text) {
  const values = text.split(",").map((part) => (part ? Number(part) : NaN));
  return values.every((value) => Math.abs(value) < 1e30) && values;
}

/** @param {number[]} values */
const isSpan = (values) => values.length === 2 && values[1] - values[0] > 1e-6;

/**
 * @param {string} hash
 * @returns {{setup: Setup, state: State, step: number, goal: number, notice: string}}
 */
export function followed(hash) {
  const reader = new Reader(hash);
  const { query, lost } = reader;
  const kind = ["lesson", "bench"].find((name) => query.has(name));
  const named = kind && setupNamed(`${kind}=${encodeURIComponent(query.get(kind) ?? "")}`);
  const first = /** @type {Setup} */ (setupNamed(course.setups[0].key));
  const plain = { setup: first, state: opened(first), step: 0, goal: 0, notice: "" };
  if (Number(query.get("v")) > Number(VERSION)) {
    return { ...plain, notice: t("This link is from a newer lab than this one.") };
  }
  if (kind && !named) {
    return { ...plain, notice: t("This lab has no “{name}”.", { name: `${query.get(kind)}` }) };
  }
  const found = query.has("demo") ? demoIn(reader) : named && stateIn(reader, named);
  if (!lost.length) return { ...plain, ...found };
  const notice = t(
    "This link is cut off or damaged (at {keys}), so this may not be the network that it meant.",
    { keys: lost.join(", ") },
  );
  return { ...plain, ...found, notice };
}

/** @param {Reader} reader @param {Setup} setup */
function stateIn(reader, setup) {
  const settings = { ...setup.settings };
  for (const name of Object.keys(settings)) {
    const value = reader.take(name, (text) => {
      const typed = name in CHOICES ? text : Number(text || NaN);
      return isAllowed(name, typed) && typed;
    });
    if (value !== undefined) Object.assign(settings, { [name]: value });
  }
  const isDigits = setup.bench === "digits";
  const span = setup.domain.length === 1 && reader.numbers("domain", isSpan);
  if (span) setup.domain = [[span[0], span[1]]];
  if (setup.controls.includes("paint")) {
    setup.data = reader.take("points", (text) => pointsIn(text, setup)) ?? setup.data;
  }
  const isDigit = (/** @type {number} */ value) =>
    Number.isInteger(value) && value >= -1 && value < 10;
  const input = reader.numbers(
    "x",
    (xs) => xs.length === setup.input.length && (!isDigits || xs.every(isDigit)),
  );
  const state = { ...opened(setup), settings, input: input ?? setup.input };
  state.base = networksIn(reader, setup, settings.activation);
  if (isDigits) {
    const ink = reader.take(
      "ink",
      (text) => text.length === 2 * PIXELS && /^[0-9a-g]+$/.test(text) && text,
    );
    state.pixels = ink
      ? [...ink].map((letter) => parseInt(letter, 36) / 16)
      : state.input.flatMap((digit) => picture(setup, Math.max(digit, 0)));
    state.off = reader.numbers("off", (units) => units.every(Number.isInteger)) ?? [];
  }
  const count = (/** @type {string} */ key, /** @type {number} */ most) =>
    reader.take(key, (text) => /^\d+$/.test(text) && Number(text) <= most && Number(text)) ?? 0;
  const canTrain = setup.data?.targets.length && !isDigits && setup.bench !== "folding";
  const [step, goal] = [
    count("step", canTrain ? settings.steps : 0),
    count("goal", setup.goals.length),
  ];
  if ([...reader.query].length > 1) reader.take("v", (text) => text === VERSION, true);
  return { setup, state: restarted(setup, state), step, goal };
}

/** @param {Reader} reader @param {Setup} setup @param {ActivationName} activation */
function networksIn(reader, { bench, networks, domain, classes }, activation) {
  if (bench === "digits") return networks;
  const isFolding = bench === "folding";
  if (bench === "width against depth" || (reader.query.get("net1") === "seeded" && !isFolding))
    return null;
  const read = (/** @type {string} */ text) => {
    const [shape, values = ""] = text.split(":");
    const [sizes, parameters] = [shape.split("-").map(Number), numbersIn(values)];
    const fits =
      sizes[0] === domain.length &&
      sizes[sizes.length - 1] === (classes.length > 2 ? classes.length : 1) &&
      isAllowed("depth", sizes.length - 2) &&
      sizes.every((size) => isAllowed("width", size));
    if (!fits || !parameters || parameters.length !== parameterCount(sizes)) return false;
    return { sizes, activation, parameters: Float64Array.from(parameters) };
  };
  const found = (isFolding ? [0, 1] : [0]).map(
    (k) => reader.take(`net${k + 1}`, read) ?? networks[k],
  );
  return found[0] ? found.map((network) => ({ ...network, activation })) : null;
}

/** @param {string} text @param {Setup} setup */
function pointsIn(text, { domain }) {
  if (!/^([0-9a-z]{4}[01])*$/.test(text) || text.length > 5 * MOST_PAINTED) return false;
  const points = text.match(/.{5}/g) ?? [];
  const inputs = points.flatMap((point) =>
    domain.map((span, axis) =>
      onPaintGrid(span, parseInt(point.slice(2 * axis, 2 * axis + 2), 36)),
    ),
  );
  return {
    inputs: Float64Array.from(inputs),
    targets: Float64Array.from(points, (p) => Number(p[4])),
  };
}

/**
 * A link to the demo that the course page once had. Its networks are θ₁₀, θ₁₁, ..., ϕ₀, ..., ϕ₃.
 * @param {Reader} reader
 */
function demoIn(reader) {
  const tab = reader.take("demo", (text) => ["", "shallow", "compose"].includes(text) && text);
  const setup = /** @type {Setup} */ (
    setupNamed(tab === "compose" ? "bench=folding" : "bench=sketch")
  );
  if ([...reader.query].length === 1) return { setup, state: opened(setup) };
  const lists = setup.networks.map((_, k) =>
    reader.numbers(`net${k + 1}`, (p) => p.length === 10, true),
  );
  const [low, high] = reader.numbers("domain", isSpan, true) ?? setup.domain[0];
  const [x] = reader.numbers("x", (values) => values.length === 1, true) ?? setup.input;
  const name = reader.take("a", (text) => isAllowed("activation", text) && text, true);
  const activation = /** @type {ActivationName} */ (name ?? "relu");
  const networks = lists.map((p, k) => {
    if (!p) return { ...setup.networks[k], activation };
    const hinges = [0, 1, 2].map((d) => ({ bias: p[2 * d], weight: p[2 * d + 1], pull: p[7 + d] }));
    return fromHinges(hinges, p[6], activation);
  });
  setup.domain = [[low, high]];
  const state = { ...edited(opened(setup), networks), input: [Math.min(Math.max(x, low), high)] };
  return { setup, state };
}
