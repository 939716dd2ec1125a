// The network's diagram, with a small picture for each unit.
import { course, layerColor, unitColor } from "./course.js";
import { element } from "./dom.js";
import { layersOf, Pass } from "./maths.js";
import { widthsOf } from "./networks.js";
import { channelsOf, cleared, sheetOf, spanOf } from "./plot.js";
import { TILE, wholeNetworks } from "./survey.js";
import { subscript, t } from "./words.js";

const MOST_WIRED = 8;

/**
 * With two inputs a unit has the colour of its layer's creases.
 * @param {Network} network
 * @param {number} unit
 * @param {number} layer
 */
export const colorOf = ({ sizes }, unit, layer) =>
  sizes[0] === 2 ? layerColor(layer) : unitColor(unit, layer);

/**
 * The middle of each node, layer by layer. A wide layer wraps into rows.
 * @param {number[]} sizes
 * @param {number} width
 * @param {number} tallest
 */
function layout(sizes, width, tallest) {
  const widest = Math.max(...sizes);
  if (widest <= MOST_WIRED) {
    const pitch = Math.min(54, tallest / widest, (1.05 * width) / sizes.length);
    const across = (width - 28) / (sizes.length - 1);
    const places = sizes.map((size, layer) =>
      Array.from({ length: size }, (_, unit) => [
        14 + layer * across,
        (unit + (widest - size + 1) / 2) * pitch,
      ]),
    );
    return { places, side: pitch - 5, height: widest * pitch, isWired: true };
  }
  const pitch = width / 16;
  const band = Math.ceil(widest / 16) * pitch + 6;
  const places = sizes.map((size, layer) =>
    Array.from({ length: size }, (_, unit) => [
      ((unit % 16) + 0.5) * pitch,
      (layer - 1) * band + (Math.floor(unit / 16) + 0.5) * pitch,
    ]),
  );
  return { places, side: pitch - 2, height: (sizes.length - 2) * band, isWired: false };
}

/**
 * All the units' pictures, one under another.
 * @param {Float32Array[]} tiles
 * @param {string[]} colors
 */
function atlasOf(tiles, colors) {
  const image = new ImageData(TILE, TILE * tiles.length);
  tiles.forEach((values, unit) => {
    const [[low, high], channels] = [spanOf([0, ...values]), channelsOf(colors[unit])];
    values.forEach((value, k) => {
      const at = 4 * (unit * TILE * TILE + k);
      image.data.set(channels, at);
      image.data[at + 3] = value && (255 * (value - low)) / (high - low);
    });
  });
  return sheetOf(image);
}

/**
 * Draws values as a graph in a box.
 * @param {CanvasRenderingContext2D} pen
 * @param {ArrayLike<number> & Iterable<number>} values
 * @param {number[]} box
 * @param {Interval} span
 */
export function sketch(pen, values, [left, top, width, height], [low, high]) {
  pen.beginPath();
  for (let k = 0; k < values.length; k++) {
    pen.lineTo(
      left + (width * k) / (values.length - 1),
      top + (height * (high - values[k])) / (high - low),
    );
  }
  pen.stroke();
}

/**
 * @param {Lab} lab
 * @param {() => number} chosen The parameter that is being edited, or −1.
 * @param {(parameter: number) => void} choose
 * @returns {Part}
 */
export function diagram(lab, chosen = () => -1, choose = () => {}) {
  const canvas = element("canvas", {
    class: "diagram",
    role: "img",
    "aria-label": t("The network, with a picture of each unit's value"),
  });
  const { ink, muted, second, background } = course.theme;
  /** Points along each wire, and its parameter. @type {number[][]} */
  let spots = [];
  canvas.addEventListener("click", ({ offsetX, offsetY }) => {
    const distance = (/** @type {number[]} */ [x, y]) => Math.hypot(x - offsetX, y - offsetY);
    const [nearest] = spots.toSorted((one, other) => distance(one) - distance(other));
    if (nearest) choose(nearest[2]);
  });

  /** @param {CanvasRenderingContext2D} pen @param {Network} network @param {number[][][]} places */
  function drawWires(pen, network, places) {
    layersOf(network).forEach(({ inputs, weights, biases }, layer) => {
      const largest = Math.max(...weights.map(Math.abs)) || 1;
      weights.forEach((weight, k) => {
        const [from, to] = [places[layer][k % inputs], places[layer + 1][Math.floor(k / inputs)]];
        const parameter = weights.byteOffset / 8 + k;
        const isChosen = parameter === chosen();
        pen.strokeStyle = isChosen ? course.theme.accent : weight < 0 ? second : ink;
        pen.globalAlpha = isChosen ? 1 : 0.12 + (0.5 * Math.abs(weight)) / largest;
        pen.lineWidth = isChosen ? 4 : 0.6 + (1.8 * Math.abs(weight)) / largest;
        pen.stroke(new Path2D(`M${from} L${to}`));
        for (const share of [0.3, 0.45, 0.6, 0.75])
          spots.push([...from.map((v, axis) => v + share * (to[axis] - v)), parameter]);
      });
      spots.push(
        ...places[layer + 1].map((place, unit) => [...place, biases.byteOffset / 8 + unit]),
      );
    });
    Object.assign(pen, {
      globalAlpha: 1,
      lineWidth: 1.5,
      textAlign: "center",
      textBaseline: "middle",
      font: "italic 15px Georgia, serif",
    });
    for (const [name, column] of Object.entries({ x: places[0], y: places[places.length - 1] })) {
      column.forEach(([x, y], unit) => {
        Object.assign(pen, { fillStyle: background, strokeStyle: muted });
        pen.beginPath();
        pen.arc(x, y, 13, 0, 2 * Math.PI);
        pen.fill();
        pen.stroke();
        pen.fillStyle = ink;
        pen.fillText(column.length > 1 ? name + subscript(unit + 1) : name, x, y);
      });
    }
  }

  const update = () => {
    const { findings, setup } = lab;
    if (!findings || !canvas.clientWidth) return;
    const network = /** @type {Network} */ (wholeNetworks(setup, findings.state.networks).at(-1));
    const { tiles, dead } = findings.surveys[findings.surveys.length - 1];
    // Beside many controls it is lower, so that all fit a laptop's screen.
    const tallest = setup.controls.length > 5 ? 168 : 216;
    const { places, side, height, isWired } = layout(network.sizes, canvas.clientWidth, tallest);
    canvas.style.height = `${height}px`;
    const { pen } = cleared(canvas);
    spots = [];
    if (isWired) drawWires(pen, network, places);
    const colors = widthsOf(network).flatMap((size, layer) =>
      Array.from({ length: size }, (_, unit) => colorOf(network, unit, layer)),
    );
    const pass = new Pass(network);
    pass.forward(Float64Array.from(findings.state.input));
    const isLit = (/** @type {number} */ unit) =>
      setup.controls.includes("input") && pass.sums[network.sizes[0] + unit] > 0;
    const atlas = network.sizes[0] === 2 && atlasOf(tiles, colors);
    places
      .slice(1, -1)
      .flat()
      .forEach(([x, y], unit) => {
        const [left, top] = [x - side / 2, y - side / 2];
        Object.assign(pen, {
          fillStyle: background,
          strokeStyle: dead[unit] ? muted : colors[unit],
          lineWidth: 1,
        });
        pen.fillRect(left, top, side, side);
        if (atlas)
          pen.drawImage(atlas, 0.5, unit * TILE + 0.5, TILE - 1, TILE - 1, left, top, side, side);
        if (isLit(unit)) pen.lineWidth = 4;
        if (isWired || dead[unit]) pen.strokeRect(left, top, side, side);
        pen.lineWidth = 1.5;
        if (dead[unit])
          pen.stroke(new Path2D(`M${left},${top} l${side},${side} m0,${-side} l${-side},${side}`));
        else if (!atlas)
          sketch(pen, tiles[unit], [left, top, side, side], spanOf(tiles[unit], 0.2));
      });
  };
  return { node: canvas, update };
}
