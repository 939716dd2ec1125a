// The numbers beside the picture, and the curve of the loss.
import { course } from "./course.js";
import { element, group, setText } from "./dom.js";
import { isWithin, measured } from "./goals.js";
import { LEAKS } from "./maths.js";
import { cleared, spanOf } from "./plot.js";
import { Scaling } from "./training.js";
import { t, written } from "./words.js";

/** @type {Record<string, string>} */
const NAMES = {
  typical_error: t("typical error"),
  largest_error: t("largest error"),
  held_out_error: t("held-out error"),
  loss: t("loss"),
  wrong: t("wrong"),
  held_out_wrong: t("wrong, held out"),
  lead: t("points ahead"),
  units: t("units"),
  layers: t("layers"),
  parameters: t("parameters"),
  regions: t("regions"),
  dead_units: t("dead units"),
  revived_units: t("revived units"),
  active_units: t("units on"),
  pre_activation: t("unit {n}’s sum"),
  joint: t("joint {n}"),
  nearest_joint: t("gap to a joint"),
  output: t("output"),
  slope: t("slope"),
  twins: t("inputs that share it"),
  first_gradient: t("first layer’s gradient"),
  answer: t("answer"),
  units_off: t("units off"),
};

/** @type {Record<string, string>} */
const NAMES_OF_ONE = {
  lead: t("point ahead"),
  units: t("unit"),
  layers: t("layer"),
  regions: t("region"),
  dead_units: t("dead unit"),
  revived_units: t("revived unit"),
  active_units: t("unit on"),
  twins: t("input that gives it"),
  units_off: t("unit off"),
};

/** An error this small beside the targets is only rounding. @param {Setup} setup */
const noiseOf = (setup) => 1e-12 * new Scaling(setup).spread;

/** @param {Setup} setup */
function usualMeasures({ bench, data, heldOut, classes, controls }) {
  if (bench === "digits") return ["answer", "units_off"];
  const scores = classes.length ? ["wrong", "held_out_wrong"] : ["typical_error", "held_out_error"];
  const output = controls.includes("input") && bench !== "folding" ? ["output"] : [];
  const hasScores = data || controls.includes("paint");
  return [
    ...scores.slice(0, hasScores ? (heldOut ? 2 : 1) : 0),
    ...output,
    "regions",
    ...(bench === "width against depth" ? [] : ["dead_units"]),
  ];
}

/** @param {Lab} lab @param {Findings} findings @param {Pick<Bound, "measure" | "at">} bound */
function shown({ setup, isTraining }, findings, bound) {
  const value = measured(setup, findings, bound);
  if (bound.measure === "regions" && Number.isNaN(value)) {
    if (LEAKS[findings.state.settings.activation] === undefined) return t("smooth");
    if (!findings.isBrief) return t("too many");
    return isTraining ? t("on pause") : "…";
  }
  const unit = bound.measure.endsWith("wrong") && value >= 0 ? "%" : "";
  const isSampled = findings.isBrief && /wrong|error|loss|lead|dead/.test(bound.measure);
  const power = bound.measure === "loss" ? 2 : 1;
  const noise = /error|loss/.test(bound.measure) ? noiseOf(setup) ** power : undefined;
  const text = written(value, bound.measure === "output" ? 4 : 3, noise);
  return `${isSampled ? "≈" : ""}${text}${unit}`;
}

/** A name with {n} in it takes the first number of `at`. @param {Pick<Bound, "measure" | "at">} bound */
function nameOf({ measure, at }) {
  const name = NAMES[measure].replace("{n}", `${at[0]}`);
  const numbers = at.slice(Number(name !== NAMES[measure])).map((x) => written(x));
  const place = numbers.length > 1 ? `(${numbers.join(",\u00a0")})` : numbers[0];
  return place ? t("{name} at {place}", { name, place }) : name;
}

/** The usual measures, and those that the present goal bounds. @param {Lab} lab @returns {Part} */
export function readouts(lab) {
  const { setup } = lab;
  const id = (/** @type {Pick<Bound, "measure" | "at">} */ { measure, at }) => `${measure} ${at}`;
  const bounded = setup.goals
    .flatMap(({ bounds }) => bounds)
    .filter(({ measure }) => measure in NAMES);
  const usual = usualMeasures(setup).map((measure) => ({ measure, at: [] }));
  const all = [...usual, ...bounded];
  const tiles = [...new Map(all.map((bound) => [id(bound), bound])).values()].map((bound) => {
    const { measure } = bound;
    const isPair =
      setup.bench === "width against depth" && /wrong|error|loss|regions|dead/.test(measure);
    const [value, rival] = [element("b", {}, "–"), element("b", {}, "–")];
    const name = element("span", {}, nameOf(bound));
    const scores = isPair
      ? [element("p", {}, t("deep"), " ", value), element("p", {}, t("wide"), " ", rival)]
      : [value];
    const node = element("div", { class: "readout", "data-measure": measure }, ...scores, name);
    const isUsual = usual.some((one) => id(one) === id(bound));
    const isOptional = measure === "dead_units";
    node.hidden = !isUsual || isOptional;
    const update = () => {
      const { findings } = lab;
      if (!findings) return;
      const number = measured(setup, findings, bound);
      const own = lab.goal()?.bounds.filter((one) => id(one) === id(bound)) ?? [];
      setText(value, shown(lab, findings, bound));
      setText(name, (number === 1 && !isPair && NAMES_OF_ONE[measure]) || nameOf(bound));
      node.hidden = !own.length && (!isUsual || (isOptional && !number));
      node.classList.toggle("met", own.length > 0 && own.every((one) => isWithin(one, number)));
      if (!isPair) return;
      const wide = { ...findings, surveys: findings.surveys.slice(0, 1) };
      setText(rival, shown(lab, wide, bound));
    };
    return { node, update };
  });
  return group("readouts", tiles);
}

/** The loss against the step, on a logarithmic scale. @param {Lab} lab @returns {Part} */
export function lossCurve(lab) {
  const canvas = element("canvas", { role: "img", "aria-label": t("The loss at each step") });
  const caption = element("figcaption");
  const node = element("figure", { class: "loss" }, canvas, caption);
  /** @type {{step: number, losses: number[]}[]} */
  let history = [];
  const noise = noiseOf(lab.setup) ** 2;
  const update = () => {
    const { findings } = lab;
    node.hidden = !findings?.state.step;
    if (!findings) return;
    const { step } = findings.state;
    const scores = findings.surveys
      .toReversed()
      .flatMap(({ training, heldOut }) => [training, heldOut]);
    const losses = scores.map((score) => score?.loss ?? NaN);
    history = [...history.filter((point) => point.step < step), { step, losses }];
    if (history.length > 400) history = history.filter((_, k) => k % 2 === 0);
    if (node.hidden) return;
    const [training, heldOut, wide] = losses.map((loss) => written(loss, 3, noise));
    const own = scores[1]
      ? t("loss {training}, held out {heldOut} (dashed)", { training, heldOut })
      : t("loss {training}", { training });
    const both = t("loss: deep {training}, wide {wide} (grey)", { training, wide });
    const race = scores[1] ? t("{both}; held out is dashed", { both }) : both;
    setText(caption, scores.length > 2 ? race : own);
    const { pen, width, height } = cleared(canvas);
    const level = (/** @type {number} */ loss) => Math.log(loss + 1e12 * noise);
    const [low, high] = spanOf(
      history.flatMap((point) => point.losses.filter(Number.isFinite).map(level)),
      0.06,
    );
    losses.forEach((_, k) => {
      pen.beginPath();
      for (const point of history)
        pen.lineTo(
          (width * point.step) / step,
          (height * (high - level(point.losses[k]))) / (high - low),
        );
      Object.assign(pen, {
        strokeStyle: course.theme[k < 2 ? "second" : "muted"],
        lineWidth: k % 2 ? 1.2 : 2,
      });
      pen.setLineDash(k % 2 ? [4, 3] : []);
      pen.stroke();
    });
  };
  return { node, update };
}
