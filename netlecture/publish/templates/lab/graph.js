// The graph of a network with one input: its data, its errors, and handles to drag.
import { course, unitColor } from "./course.js";
import { element, onArrows, onDrag, remade } from "./dom.js";
import { aimsOf } from "./goals.js";
import { dragged, handlesOf, isHinged } from "./hinges.js";
import { jointsOf, partition } from "./maths.js";
import { functionOf } from "./networks.js";
import { Plot, roundStep, snapped, spanOf } from "./plot.js";
import { edited } from "./state.js";
import { t, written } from "./words.js";

const MOST_DOTS = 1500;

/**
 * The corners of the graph, or many points on a smooth one.
 * @param {Network} network
 * @param {Interval} span
 */
export function curveOf(network, [low, high]) {
  const exact = partition(network, [[low, high]], 5000);
  const xs = exact
    ? [low, ...jointsOf(exact.cells, [low, high]), high]
    : Array.from({ length: 401 }, (_, k) => low + ((high - low) * k) / 400);
  const f = functionOf(network);
  return { xs, ys: xs.map((x) => f(x)), isExact: Boolean(exact) };
}

export class Graph {
  /**
   * @param {Lab} lab
   * @param {string[]} names
   * @param {number | null} index Which of the state's networks can be dragged here.
   */
  constructor(lab, names, index) {
    this.lab = lab;
    this.names = names;
    this.index = index ?? 0;
    this.plot = new Plot(t("The graph of {y} against {x}", { x: names[0], y: names[1] }));
    /**
     * The network as it was when a drag began. The axes keep still meanwhile.
     * @type {Network | null}
     */
    this.held = null;
    const count = () => {
      const canDrag =
        index !== null && lab.setup.controls.includes("drag") && isHinged(this.network);
      return canDrag ? this.network.sizes[1] + 2 : 0;
    };
    const make = () => Array.from({ length: count() }, (_, k) => this.handle(k, count() - 2));
    this.handles = remade("handles", () => String(count()), make);
    this.plot.node.append(this.handles.node);
  }

  get network() {
    return this.lab.state.networks[this.index];
  }

  /**
   * @param {Network} network
   * @param {Interval} span
   * @param {Data | null} data
   * @param {Data | null} heldOut
   */
  draw(network, span, data = null, heldOut = null) {
    const { plot } = this;
    const { ink, background } = course.theme;
    const { xs, ys, isExact } = curveOf(network, span);
    const heights = data ? [...data.targets, ...(heldOut?.targets ?? [])] : ys;
    const [old, [low, high]] = [plot.spans[1], spanOf(heights)];
    const stillFits = old && low >= old[0] && high <= old[1] && high - low > (old[1] - old[0]) / 3;
    const spans = this.held ? plot.spans : [span, stillFits ? old : spanOf(heights, 0.12)];
    plot.begin(spans, this.names);
    const f = functionOf(network);
    plot.clipped(() => {
      if (data && this.lab.setup.isCurve) this.drawTarget(f, data);
      else if (data) this.drawDots(f, data, heldOut);
      plot.line(
        xs.flatMap((x, k) => [x, ys[k]]),
        ink,
        isExact && xs.length > 200 ? 1.5 : plot.isSmall ? 2.5 : 4,
      );
      if (!isExact || xs.length > 80) return;
      for (let k = 1; k < xs.length - 1; k++) plot.dot(xs[k], ys[k], 4, background, ink);
    });
    this.handles.update();
  }

  /** @param {(x: number) => number} f @param {Data} data @param {Data | null} heldOut */
  drawDots(f, data, heldOut) {
    const { plot } = this;
    const { accent, second, background } = course.theme;
    const count = data.targets.length;
    const radius = Math.max(1.5, Math.min(plot.isSmall ? 3.5 : 5.5, 45 / Math.sqrt(count)));
    /** @type {(set: Data | null, draw: (x: number, y: number) => void) => void} */
    const each = (set, draw) =>
      set?.targets.slice(0, MOST_DOTS).forEach((y, row) => void draw(set.inputs[row], y));
    plot.pen.globalAlpha = 0.45;
    each(heldOut, (x, y) => plot.dot(x, y, Math.min(radius, 3), background, accent));
    plot.pen.globalAlpha = 1;
    if (count <= 300)
      each(data, (x, y) => plot.line([x, y, x, f(x)], second, count > 60 ? 1 : 2.5, 0.85));
    each(data, (x, y) => plot.dot(x, y, radius, accent, accent));
  }

  /** A curve, its gap from the graph, and the goal's tube. @param {(x: number) => number} f @param {Data} data */
  drawTarget(f, { inputs, targets }) {
    const { plot } = this;
    const { accent, second } = course.theme;
    const points = [...targets].map((y, row) => [inputs[row], y]).sort(([a], [b]) => a - b);
    const lifted = (/** @type {number} */ rise) => points.map(([x, y]) => [x, y + rise]);
    const tolerance = this.lab.goal()?.bounds.find((one) => one.measure === "largest_error")?.below;
    if (tolerance) plot.band(lifted(tolerance), lifted(-tolerance), accent, 0.16);
    plot.band(
      points,
      points.map(([x]) => [x, f(x)]),
      second,
      0.16,
    );
    plot.line(points.flat(), accent, plot.isSmall ? 2 : 3);
  }

  /** Shows the heights, slopes and joints that the goal asks for. @param {Network} network */
  drawAims(network) {
    const { plot } = this;
    const { ink, accent } = course.theme;
    const [[left, right], [bottom, top]] = plot.spans;
    const aims = aimsOf(this.lab.goal());
    for (const { measure, at, aim } of aims)
      if (measure === "output") plot.dot(at[0], aim, 11, "transparent", ink);
    plot.clipped(() => {
      plot.pen.setLineDash([6, 5]);
      for (const { measure, at, aim } of aims) {
        const [x, reach] = [at[0], (right - left) / 12];
        if (measure === "joint") plot.line([aim, bottom, aim, top], accent, 2);
        if (measure !== "slope") continue;
        const y = functionOf(network)(x);
        plot.line([x - reach, y - aim * reach, x + reach, y + aim * reach], accent, 2.5);
      }
    });
  }

  /** @param {number} handle @param {number} units @returns {Part} */
  handle(handle, units) {
    const { lab, plot } = this;
    const isJoint = handle < units;
    const ends = [t("Slope at the left end"), t("Slope at the right end")];
    const name = isJoint ? t("Joint {n}", { n: handle + 1 }) : ends[handle - units];
    const color = isJoint ? unitColor(handle, this.index) : course.theme.ink;
    const node = element("button", {
      class: isJoint ? "joint" : "end",
      style: `--color: ${color}`,
    });
    const isFirstMove = lab.setup.controls[0] === "drag" && !this.index;
    if (isFirstMove && handle === Math.min(1, units - 1)) node.dataset.hint = t("drag me");
    const place = () => {
      const x = handlesOf(this.network, plot.spans[0])[handle];
      return [x, functionOf(this.network)(x)];
    };
    const move = (/** @type {number[]} */ point) => {
      const [x, y] = point.map((value, axis) => snapped(value, plot.spans[axis]));
      const moved = dragged(this.held ?? this.network, plot.spans[0], handle, x, y);
      document.body.classList.add("has-dragged");
      lab.set(edited(lab.state, lab.state.networks.with(this.index, moved)));
    };
    const release = () => {
      this.held = null;
      lab.set(lab.state);
    };
    const drag = (/** @type {PointerEvent} */ event, /** @type {boolean} */ isFirst) => {
      if (isFirst) this.held = this.network;
      else move(plot.placeOf(event));
    };
    onDrag(node, drag, release);
    onArrows(node, (...steps) => {
      const sizes = plot.spans.map(([low, high]) => roundStep((high - low) / 200));
      move(place().map((value, axis) => value + steps[axis] * sizes[axis]));
    });
    const update = () => {
      const [x, y] = place();
      plot.pin(node, x, y);
      node.ariaLabel = t("{name}, at {x}, {y}. Move it with the arrow keys.", {
        name,
        x: written(x),
        y: written(y),
      });
    };
    return { node, update };
  }

  /**
   * Marks an input on the graph, with a line down to its axis.
   * @param {number} x
   * @param {number} y
   */
  mark(x, y, isChosen = true) {
    const { plot } = this;
    const { accent, background } = course.theme;
    plot.clipped(() => {
      plot.line([x, plot.spans[1][0], x, y], accent, 1.5, 0.7);
      plot.dot(x, y, isChosen ? 8 : 5, isChosen ? background : accent, accent);
    });
  }
}
