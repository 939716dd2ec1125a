// The pictures of the benches with two inputs: one network, or a wide one beside a deep one.
import { classColor, course, layerColor } from "./course.js";
import { button, element, group, onArrows, onDrag, remade, setText } from "./dom.js";
import { MOST_PAINTED, onPaintGrid, PAINT_STEPS } from "./links.js";
import { Plane, shadedSpan } from "./plane.js";
import { aspectOf } from "./survey.js";
import { t, written } from "./words.js";

/** @param {string} kind @param {string} color @param {string} text */
const key = (kind, color, text) =>
  element("span", { class: `key ${kind}`, style: `--color: ${color}` }, text);

/**
 * Names the colours, and switches the creases on and off.
 * @param {Lab} lab
 * @param {HTMLInputElement} box
 */
function legend(lab, box) {
  const keys = () => {
    const { classes, heldOut, axes } = lab.setup;
    const survey = lab.findings?.surveys.at(-1);
    const found = classes.map((name, k) => [k % 2 ? "disc" : "square", classColor(k), name]);
    if (!classes.length && survey?.field) {
      const [low, high] = shadedSpan(lab.setup, survey.field).map((value) => written(value, 2));
      found.push([
        "ramp",
        course.theme.accent,
        t("{name}, {low} to {high}", { name: axes[2], low, high }),
      ]);
    }
    if (heldOut && classes.length && heldOut.targets.length < 1000)
      found.push(["ring", course.theme.muted, t("held out")]);
    if (classes.length) found.push(["stroke", course.theme.ink, t("boundary")]);
    const layers = box.checked
      ? lab.state.networks[lab.state.networks.length - 1].sizes.length - 2
      : 0;
    for (let n = 1; n <= layers; n++)
      found.push(["stroke", layerColor(n - 1), n > 1 ? `${n}` : t("creases of layer 1")]);
    return found;
  };
  const make = () =>
    keys().map(([kind, color, text]) => ({ node: key(kind, color, text), update() {} }));
  const part = group("legend", [remade("keys", () => `${keys()}`, make)]);
  part.node.append(element("label", {}, box, t("show creases")));
  return part;
}

/** Lets a pointer or the keys put points on the plane. @param {Lab} lab @param {Plane} plane */
function brushes(lab, { plot }) {
  const { domain, classes } = lab.setup;
  let brush = 1;
  const names = [...classes, t("Erase")];
  const choices = names.map((name, k) =>
    element(
      "label",
      {},
      element("input", {
        type: "radio",
        name: "brush",
        ...(k === brush && { checked: "" }),
        onchange: () => {
          brush = k;
        },
      }),
      name,
    ),
  );
  const paint = (/** @type {number[]} */ place) => {
    const shares = place.map(
      (value, axis) => (value - domain[axis][0]) / (domain[axis][1] - domain[axis][0]),
    );
    if (shares.some((share) => share < 0 || share > 1)) return;
    const point = shares.map((share, axis) =>
      onPaintGrid(domain[axis], Math.round(share * PAINT_STEPS)),
    );
    const { inputs, targets } = lab.setup.data ?? { inputs: [], targets: [] };
    const rows = [...targets].map((label, row) => [inputs[2 * row], inputs[2 * row + 1], label]);
    const others = rows.filter(
      ([x, y]) => Math.hypot(plot.x(x) - plot.x(point[0]), plot.y(y) - plot.y(point[1])) > 18,
    );
    const isErasing = brush === classes.length;
    if (isErasing === (others.length === rows.length)) return;
    if (!isErasing && rows.length >= MOST_PAINTED)
      return lab.tell(t("The limit is {n} points.", { n: MOST_PAINTED }));
    const kept = isErasing ? others : [...rows, [...point, brush]];
    lab.setData({
      inputs: Float64Array.from(kept.flatMap((row) => row.slice(0, 2))),
      targets: Float64Array.from(kept, (row) => row[2]),
    });
  };
  plot.node.classList.add("paintable");
  onDrag(plot.canvas, (event) => paint(plot.placeOf(event)));
  let cursor = domain.map(([low, high]) => (low + high) / 2);
  const pen = button("", () => paint(cursor), {
    class: "pen",
    "aria-label": t("Brush. Move it with the arrow keys, and paint with Enter."),
  });
  onArrows(pen, (...steps) => {
    cursor = domain.map(([low, high], axis) =>
      Math.min(Math.max(cursor[axis] + (steps[axis] * (high - low)) / 20, low), high),
    );
    plot.pin(pen, cursor[0], cursor[1]);
  });
  pen.addEventListener("focus", () => plot.pin(pen, cursor[0], cursor[1]));
  plot.node.append(pen);
  const clear = button(t("Clear"), () =>
    lab.setData({ inputs: new Float64Array(), targets: new Float64Array() }),
  );
  return element(
    "div",
    { class: "brushes", role: "group", "aria-label": t("Brush") },
    ...choices,
    clear,
  );
}

/** @param {Lab} lab @returns {Part} */
export function planeBench(lab) {
  const isRace = lab.setup.bench === "width against depth";
  const planes = lab.state.networks.map(() => new Plane(lab));
  const captions = planes.map(() => element("figcaption"));
  const isCrowded = (lab.setup.data?.targets.length ?? 0) > 3000;
  const box = element("input", {
    type: "checkbox",
    onchange: () => lab.set(lab.state),
    ...(!isCrowded && { checked: "" }),
  });
  const keys = legend(lab, box);
  const figures = planes.map(({ plot }, k) =>
    element("figure", {}, ...(isRace ? [captions[k]] : []), plot.node),
  );
  const shape = aspectOf(lab.setup.domain) > 2 ? "maps" : "";
  const node = element(
    "div",
    { class: `plane-bench ${shape} ${isRace ? "race" : ""}` },
    element("div", { class: "planes" }, ...figures),
    keys.node,
  );
  if (lab.setup.controls.includes("paint")) node.prepend(brushes(lab, planes[0]));
  const update = () => {
    keys.update();
    planes.forEach((plane, side) => {
      const { sizes, parameters } = lab.state.networks[side];
      const values = { sizes: sizes.join("-"), n: written(parameters.length) };
      setText(
        captions[side],
        side
          ? t("Deep: {sizes}, {n} parameters", values)
          : t("Wide: {sizes}, {n} parameters", values),
      );
      plane.draw(lab.findings?.surveys[side], box.checked);
    });
  };
  return { node, update };
}
