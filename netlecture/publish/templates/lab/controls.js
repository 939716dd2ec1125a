// The controls. A set-up says which show, and the others go under a fold.
import { course, setupNamed } from "./course.js";
import { diagram } from "./diagram.js";
import { button, element, fixed, group, numberField, setText } from "./dom.js";
import { CHOICES, isAllowed } from "./links.js";
import { networkFile } from "./networks.js";
import { roundStep } from "./plot.js";
import { lossCurve } from "./readouts.js";
import { restarted } from "./state.js";
import { wholeNetworks } from "./survey.js";
import { units } from "./units.js";
import { weights } from "./weights.js";
import { t, written } from "./words.js";

/** @type {Record<string, string>} */
const NAMES = {
  width: t("Width"),
  depth: t("Depth"),
  activation: t("Activation"),
  step_size: t("Step size"),
  wide_step_size: t("Step size, wide"),
  scale: t("Starting scale"),
  wide_scale: t("Starting scale, wide"),
  optimiser: t("Optimiser"),
  schedule: t("Step size over time"),
  batch: t("Batch"),
  steps: t("Steps in a run"),
  seed: t("Seed"),
  relu: t("ReLU"),
  leaky: t("leaky ReLU"),
  sigmoid: t("sigmoid"),
  tanh: t("tanh"),
  elu: t("ELU"),
  none: t("none"),
  adam: t("Adam"),
  descent: t("gradient descent"),
  steady: t("steady"),
  falling: t("falling"),
};
const SETTINGS = Object.keys(NAMES).slice(0, Object.keys(NAMES).indexOf("relu"));
const LADDER = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6].flatMap((power) =>
  [1, 2, 3, 5].map((digit) => Number(`${digit}e${power}`)),
);

/** @param {string} name @param {Part[]} parts */
const row = (name, ...parts) => group("control", [fixed(element("span", {}, name)), ...parts]);

/**
 * @param {string} label
 * @param {string[][]} options Each is a value and its name.
 * @param {() => string} get
 * @param {(value: string) => void} set
 * @returns {Part}
 */
export function menu(label, options, get, set) {
  const node = element(
    "select",
    { "aria-label": label, onchange: () => set(node.value) },
    ...options.map(([value, name]) => element("option", { value }, name)),
  );
  const update = () => {
    if (node.value !== get()) node.value = get();
  };
  return row(label, { node, update });
}

/** @param {Lab} lab @param {keyof Settings} name @returns {Part} */
function setting(lab, name) {
  const label = NAMES[name];
  if (name in CHOICES) {
    const options = CHOICES[name].map((value) => [value, NAMES[value]]);
    return menu(
      label,
      options,
      () => `${lab.state.settings[name]}`,
      (value) => lab.change(name, value),
    );
  }
  const get = () => Number(lab.state.settings[name]);
  const set = (/** @type {number} */ value) => {
    const [low, high] = course.limits[name].map((limit) => written(limit));
    if (isAllowed(name, value)) return lab.change(name, value);
    const isWithin = isAllowed(name, Math.round(value));
    throw new RangeError(
      isWithin
        ? t("{label} is a whole number.", { label })
        : t("{label} goes from {low} to {high}.", { label, low, high }),
    );
  };
  const counts = ["width", "depth", "seed"].includes(name);
  const [less, more] = [-1, 1].map((sign) => {
    const next = () =>
      (counts
        ? get() + sign
        : sign > 0
          ? LADDER.find((v) => v > get())
          : LADDER.findLast((v) => v < get())) ?? NaN;
    const node = button(sign > 0 ? "+" : "−", () => isAllowed(name, next()) && set(next()), {
      "aria-label": sign > 0 ? t("Raise {label}", { label }) : t("Lower {label}", { label }),
    });
    return {
      node,
      update: () => node.setAttribute("aria-disabled", `${!isAllowed(name, next())}`),
    };
  });
  return row(label, group("stepper", [less, numberField(lab, label, get, set), more]));
}

/** @param {Lab} lab @returns {Part} */
function transport(lab) {
  const play = button("", () => (lab.isTraining ? lab.pause() : lab.train()), { class: "primary" });
  const count = element("span", { class: "muted", id: "step" });
  const step = button(t("Step"), () => lab.train(lab.state.step + 1));
  const restart = button(t("Restart"), () => lab.set(restarted(lab.setup, lab.state)));
  const update = () => {
    setText(play, lab.isTraining ? t("Pause") : t("Train"));
    setText(count, lab.state.step ? t("step {n}", { n: written(lab.state.step) }) : "");
  };
  return group("training", [
    { node: element("div", { class: "transport" }, play, step, restart, count), update },
    lossCurve(lab),
  ]);
}

/** A slider and a field for each input. @param {Lab} lab @returns {Part} */
function inputs(lab) {
  const rows = lab.setup.domain.map(([low, high], axis) => {
    const name = lab.setup.axes[axis];
    const get = () => lab.state.input[axis];
    const set = (/** @type {number} */ value) => {
      if (value < low || value > high)
        throw new RangeError(
          t("{label} goes from {low} to {high}.", {
            label: name,
            low: written(low),
            high: written(high),
          }),
        );
      lab.set({ ...lab.state, input: lab.state.input.with(axis, value) });
    };
    const step = roundStep((high - low) / 200);
    const node = element("input", {
      type: "range",
      min: low,
      max: high,
      step,
      "aria-label": name,
      oninput: () => set(Number(node.value)),
    });
    const update = () => {
      node.value = `${get()}`;
    };
    return row(name, { node, update }, numberField(lab, name, get, set));
  });
  return group("inputs", rows);
}

/** The other data sets of this bench. @param {Lab} lab */
function dataMenu(lab) {
  const others = course.setups.filter(
    ({ key, bench }) => key.startsWith("bench=") && bench === lab.setup.bench,
  );
  const open = (/** @type {string} */ key) => lab.open(/** @type {Setup} */ (setupNamed(key)));
  const part = menu(
    t("Data"),
    others.map(({ key, title }) => [key, title]),
    () => lab.setup.key,
    open,
  );
  part.node.querySelector("select")?.setAttribute("id", "data");
  return others.length > 1 && others.some(({ key }) => key === lab.setup.key) ? [part] : [];
}

/** @param {Lab} lab */
function saveButton(lab) {
  return button(t("Save the network"), () => {
    const network = /** @type {Network} */ (wholeNetworks(lab.setup, lab.state.networks).at(-1));
    const href = URL.createObjectURL(
      new Blob([networkFile(network, lab.setup.domain)], { type: "application/json" }),
    );
    element("a", { href, download: "network.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

/** @param {Lab} lab @returns {Part[]} */
export function controls(lab) {
  const { bench, controls: shown, data, isPrivate } = lab.setup;
  if (bench === "digits") return [];
  const isRace = bench === "width against depth";
  const canTrain = bench !== "folding" && (data !== null || shown.includes("paint"));
  const ofShape = bench === "folding" ? ["activation"] : ["width", "depth", "activation", "seed"];
  const settings = canTrain
    ? SETTINGS.filter((name) => isRace || !name.startsWith("wide_"))
    : ofShape;
  /** @type {[string, Part][]} */
  const parts = settings.map((name) => [name, setting(lab, /** @type {keyof Settings} */ (name))]);
  if (shown.includes("input")) parts.unshift(["input", inputs(lab)]);
  if (canTrain) parts.unshift(["train", transport(lab)]);
  if (!isRace) parts.push(["weights", weights(lab)]);
  const [open, folded] = [true, false].map((wanted) =>
    parts.filter(([name]) => shown.includes(name) === wanted).map(([, part]) => part),
  );
  const hasCards = bench === "one input" && (shown.includes("drag") || shown.includes("units"));
  if (hasCards) open.unshift(units(lab));
  else if (!shown.includes("weights") && bench !== "folding") open.push(diagram(lab));
  (isPrivate ? open : folded).push(fixed(saveButton(lab)));
  (shown.includes("data") ? open : folded).unshift(...dataMenu(lab));
  const more = group("stack", folded);
  const fold = element(
    "details",
    { ontoggle: () => lab.set(lab.state) },
    element("summary", {}, t("More controls")),
    more.node,
  );
  return [...open, { node: fold, update: () => fold.open && more.update() }];
}
