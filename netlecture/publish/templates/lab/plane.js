// The picture of a network with two inputs: its output, boundary, creases and data.
import { contour } from "./contours.js";
import { classColor, course, layerColor } from "./course.js";
import { element } from "./dom.js";
import { aimsOf } from "./goals.js";
import { channelsOf, cleared, Plot, roundStep, sheetOf, spanOf } from "./plot.js";
import { aspectOf, classOf } from "./survey.js";
import { t } from "./words.js";

const MOST_DOTS = 3000;

/**
 * The values that the palest and the fullest colour stand for.
 * @param {Setup} setup
 * @param {Field} field
 */
export const shadedSpan = ({ data }, field) => spanOf(data?.targets ?? field.values);

/**
 * How far a class's score is ahead of the others at a point.
 * @param {Field} field
 * @param {number} count
 * @param {number} point
 * @param {number} label
 */
function leadOf({ values }, count, point, label) {
  if (count === 2) return label ? values[point] : -values[point];
  let best = -Infinity;
  for (let k = 0; k < count; k++) if (k !== label) best = Math.max(best, values[point * count + k]);
  return values[point * count + label] - best;
}

/** @param {Setup} setup @param {Field} field */
function shading(setup, field) {
  const { columns, rows, values } = field;
  const count = setup.classes.length;
  const image = new ImageData(columns, rows);
  const colors = (count ? setup.classes.map((_, k) => classColor(k)) : [course.theme.accent]).map(
    channelsOf,
  );
  const [low, high] = count ? [0, 1] : shadedSpan(setup, field);
  for (let point = 0; point < columns * rows; point++) {
    let label = count === 2 ? Number(values[point] > 0) : 0;
    if (count > 2) label = classOf(values.subarray(point * count, (point + 1) * count));
    const strength = count
      ? 0.1 + 0.15 * Math.tanh(leadOf(field, count, point, label) / 2)
      : 0.7 * Math.min((values[point] - low) / (high - low), 1);
    image.data.set(colors[label], 4 * point);
    image.data[4 * point + 3] = 255 * strength;
  }
  return sheetOf(image);
}

export class Plane {
  /** @param {Lab} lab */
  constructor(lab) {
    this.lab = lab;
    const [x, y, z] = lab.setup.axes;
    this.plot = new Plot(t("{z} over {x} and {y}", { x, y, z }));
    // The data has a canvas of its own, which is not drawn again at each step.
    this.dots = element("canvas", { class: "over", "aria-hidden": "true" });
    this.plot.node.append(this.dots);
    /** What each canvas was last drawn from. @type {unknown[][]} */
    this.drawn = [[], []];
  }

  /** @param {number} canvas @param {unknown[]} sources */
  isStale(canvas, ...sources) {
    const now = [...sources, this.dots.clientWidth, this.dots.clientHeight];
    const before = this.drawn[canvas];
    this.drawn[canvas] = now;
    return now.some((source, k) => source !== before[k]);
  }

  /** @param {Survey | undefined} survey @param {boolean} hasCreases */
  draw(survey, hasCreases) {
    const { plot } = this;
    const { setup, state } = this.lab;
    if (this.isStale(0, survey, hasCreases, state.input, this.lab.goal())) {
      // Two pictures share the room, so they go without the names of their axes.
      const names = setup.bench === "width against depth" ? [] : setup.axes;
      plot.begin(setup.domain, names, aspectOf(setup.domain));
      if (survey?.field) this.drawNetwork(survey.field, hasCreases ? survey.creases : []);
      const { ink, background } = course.theme;
      for (const { at } of aimsOf(this.lab.goal()).filter(({ at }) => at.length > 1))
        plot.dot(at[at.length - 2], at[at.length - 1], 11, "transparent", ink);
      if (setup.controls.includes("input"))
        plot.dot(state.input[0], state.input[1], 8, background, ink);
    }
    if (this.isStale(1, setup.data)) this.drawData();
  }

  /** @param {Field} field @param {Float32Array[]} creases */
  drawNetwork(field, creases) {
    const { plot } = this;
    const { setup } = this.lab;
    const { domain, classes } = setup;
    const { left, top, width, height } = plot.box;
    plot.pen.drawImage(
      shading(setup, field),
      0.5,
      0.5,
      field.columns - 1,
      field.rows - 1,
      left,
      top,
      width,
      height,
    );
    const inUnits = (/** @type {number} */ place, /** @type {number} */ k) =>
      (domain[k % 2][0] * (1 - place) + domain[k % 2][1] * (1 + place)) / 2;
    const pieces = creases.reduce((sum, ends) => sum + ends.length / 4, 0);
    const opacity = Math.max(0.16, Math.min(0.9, 22 / Math.sqrt(pieces)));
    creases.forEach((ends, layer) => {
      plot.line(
        Float64Array.from(ends, inUnits),
        layerColor(layer),
        pieces > 150 ? 1 : 2,
        opacity,
        true,
      );
    });
    plot.pen.lineCap = "round";
    for (let label = classes.length === 2 ? 1 : 0; label < classes.length; label++) {
      const ends = contour(field, (point) => leadOf(field, classes.length, point, label), domain);
      plot.line(ends, course.theme.ink, plot.isSmall || ends.length > 4000 ? 1.6 : 3, 1, true);
    }
    plot.pen.lineCap = "butt";
    if (classes.length) return;
    const [low, high] = shadedSpan(setup, field);
    const step = roundStep((high - low) / 7);
    for (let level = Math.ceil(low / step) * step; level < high; level += step) {
      plot.line(
        contour(field, (point) => field.values[point] - level, domain),
        course.theme.ink,
        1,
        0.55,
        true,
      );
    }
  }

  drawData() {
    const { plot } = this;
    const { data, heldOut, classes } = this.lab.setup;
    const { accent, background, ink } = course.theme;
    const [own, { pen }] = [plot.pen, cleared(this.dots)];
    if (!data) return;
    plot.pen = pen;
    const count = data.targets.length;
    const radius =
      Math.max(2, Math.min(12, 50 / Math.sqrt(count + 12))) * (plot.isSmall ? 0.75 : 1);
    const [low, high] = spanOf(data.targets);
    const colorOf = (/** @type {number} */ target) =>
      classes.length
        ? classColor(target)
        : `color-mix(in srgb, ${accent} ${Math.min(100, Math.max(0, (70 * (target - low)) / (high - low)))}%, ${background})`;
    for (const set of count > MOST_DOTS ? [data] : [heldOut, data]) {
      set?.targets.forEach((target, row) => {
        const [x, y, color] = [set.inputs[2 * row], set.inputs[2 * row + 1], colorOf(target)];
        const isSquare = classes.length > 0 && target % 2 === 0;
        if (count > MOST_DOTS) {
          // So many dots would hide the network, so the first of two classes is left blank.
          if (classes.length === 2 && !target) return;
          Object.assign(pen, { fillStyle: color, globalAlpha: 0.55 });
          const side = Math.min(2, plot.box.width / 500);
          pen.fillRect(plot.x(x) - side / 2, plot.y(y) - side / 2, side, side);
        } else if (!classes.length) plot.dot(x, y, radius, color, ink, set === heldOut);
        else if (set === heldOut) plot.dot(x, y, 0.7 * radius, "transparent", color, isSquare);
        else plot.dot(x, y, radius, color, background, isSquare);
      });
    }
    plot.pen = own;
  }
}
