// Two digits to draw or pick, the units that read them, and the ten scores.
import { course } from "./course.js";
import { PIXELS, picture, reading, SIDE } from "./digits.js";
import { button, element, fixed, group, onDrag, setText } from "./dom.js";
import { layersOf } from "./maths.js";
import { channelsOf } from "./plot.js";
import { t, written } from "./words.js";

const DIGITS = [...Array(10).keys()];

/**
 * Positive values in one colour, and negative ones in another.
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} values
 * @param {string} color
 */
function drawPixels(canvas, values, color) {
  const image = new ImageData(SIDE, SIDE);
  values.forEach((value, k) => {
    image.data.set(
      [...channelsOf(value < 0 ? course.theme.second : color), 255 * Math.abs(value)],
      4 * k,
    );
  });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** @param {Lab} lab @param {number} side @returns {Part} */
function pad(lab, side) {
  const name = side ? t("Right digit") : t("Left digit");
  const canvas = element("canvas", { width: SIDE, height: SIDE, role: "img", "aria-label": name });
  const own = () => lab.state.pixels.slice(side * PIXELS, (side + 1) * PIXELS);
  /** @type {(digit: number, pixels: number[]) => void} */
  const show = (digit, pixels) => {
    const { state } = lab;
    lab.set({
      ...state,
      input: state.input.with(side, digit),
      pixels: state.pixels.toSpliced(side * PIXELS, PIXELS, ...pixels),
    });
  };
  onDrag(canvas, ({ offsetX, offsetY }) => {
    const [x, y] = [offsetX, offsetY].map((place) => (SIDE * place) / canvas.clientWidth - 0.5);
    const isPicked = lab.state.input[side] >= 0;
    const inked = own().map((old, k) => {
      const ink = 1.6 - 1.4 * Math.hypot((k % SIDE) - x, Math.floor(k / SIDE) - y);
      return Math.max(isPicked ? 0 : old, Math.round(16 * Math.min(ink, 1)) / 16);
    });
    show(-1, inked);
  });
  const picks = DIGITS.map((digit) =>
    button(`${digit}`, () => show(digit, picture(lab.setup, digit))),
  );
  const clear = button(t("Clear"), () => show(-1, Array(PIXELS).fill(0)), { class: "clear" });
  const update = () => {
    drawPixels(canvas, own(), course.theme.ink);
    for (const digit of DIGITS) picks[digit].ariaPressed = `${digit === lab.state.input[side]}`;
  };
  const choices = element(
    "div",
    { class: "picks", role: "group", "aria-label": name },
    ...picks,
    clear,
  );
  return { node: element("div", { class: "pad" }, canvas, choices), update };
}

/** @param {Lab} lab @param {number} unit */
function reader(lab, unit) {
  const { inputs, weights } = layersOf(lab.state.networks[0])[0];
  const row = [...weights.subarray(unit * inputs, (unit + 1) * inputs)];
  const largest = Math.max(...row.map(Math.abs)) || 1;
  const node = button("", () => {
    const { off } = lab.state;
    lab.set({
      ...lab.state,
      off: off.includes(unit) ? off.filter((other) => other !== unit) : [...off, unit],
    });
  });
  for (const half of [row.slice(0, PIXELS), row.slice(PIXELS)]) {
    const canvas = element("canvas", { width: SIDE, height: SIDE });
    drawPixels(
      canvas,
      half.map((weight) => (1.6 * weight) / largest),
      course.theme.unit1,
    );
    node.append(canvas);
  }
  return node;
}

/** @param {Lab} lab @returns {Part} */
export function digitsBench(lab) {
  const readers = Array.from({ length: lab.state.networks[0].sizes[1] }, (_, unit) =>
    reader(lab, unit),
  );
  const bars = DIGITS.map((digit) => element("div", { role: "img" }, element("i"), `${digit}`));
  const verdict = element("span", { role: "status" });
  const update = () => {
    const { values, scores, answer } = reading(lab.state);
    const brightest = Math.max(...values) || 1;
    readers.forEach((node, unit) => {
      node.style.setProperty("--lit", `${values[unit] / brightest}`);
      node.ariaPressed = `${lab.state.off.includes(unit)}`;
      node.ariaLabel = t("Switch off unit {n}, whose value is {value}", {
        n: unit + 1,
        value: written(values[unit], 2),
      });
    });
    const low = Math.min(...scores);
    bars.forEach((bar, digit) => {
      bar.style.setProperty("--share", `${(scores[digit] - low) / (scores[answer] - low || 1)}`);
      bar.classList.toggle("best", digit === answer);
      bar.ariaLabel = t("{digit} scores {score}", { digit, score: written(scores[digit], 2) });
    });
    setText(verdict, t("It says that the sum ends in {answer}", { answer }));
  };
  const figure = (
    /** @type {Node | string} */ caption,
    /** @type {string} */ name,
    /** @type {Node[]} */ nodes,
  ) =>
    element(
      "figure",
      {},
      element("figcaption", {}, caption),
      element("div", { class: name }, ...nodes),
    );
  return group("digits-bench", [
    group("pads", [pad(lab, 0), fixed(element("b", {}, "+")), pad(lab, 1)]),
    fixed(
      figure(
        t("The first layer's units, lit by their values. Press one to switch it off."),
        "readers",
        readers,
      ),
    ),
    { node: figure(verdict, "scores", bars), update },
  ]);
}
