// A canvas with axes, drawn on in the data's own units.
import { course } from "./course.js";
import { element } from "./dom.js";
import { written } from "./words.js";

/** A round number near a size: 1, 2 or 5 times a power of ten. @param {number} size */
export function roundStep(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((factor) => factor * power * 1.5 > size) ?? 10);
}

/** The nearest of about 200 round places in a span. @param {number} value @param {Interval} span */
export function snapped(value, [low, high]) {
  const step = roundStep((high - low) / 200);
  return Math.min(Math.max(Number((Math.round(value / step) * step).toPrecision(15)), low), high);
}

/** @param {Iterable<number>} values @returns {Interval} */
export function spanOf(values, margin = 0) {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) [low, high] = [Math.min(low, value), Math.max(high, value)];
  if (!(high - low > 1e-9 * Math.abs(high))) return low < Infinity ? [low - 1, low + 1] : [0, 1];
  return [low - margin * (high - low), high + margin * (high - low)];
}

/** @param {number} value */
const tickText = (value) => written(value, 14, 0);

/** @param {string} color As #RRGGBB. */
export const channelsOf = (color) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

/**
 * Clears a canvas, sized to its box, and returns a pen that works in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function cleared(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const density = Math.min(devicePixelRatio, 2);
  const size = [width, height].map((length) => Math.max(1, Math.round(length * density)));
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.clearRect(0, 0, width, height);
  pen.lineJoin = "round";
  return { pen, width, height };
}

/** A picture to draw from, with these pixels. @param {ImageData} image */
export function sheetOf(image) {
  const sheet = element("canvas", { width: image.width, height: image.height });
  sheet.getContext("2d")?.putImageData(image, 0, 0);
  return sheet;
}

export class Plot {
  /** @param {string} label */
  constructor(label) {
    this.canvas = element("canvas", { role: "img", "aria-label": label });
    this.node = element("div", { class: "plot" }, this.canvas);
    this.pen = cleared(this.canvas).pen;
    this.box = { left: 0, top: 0, width: 1, height: 1 };
    /** @type {Interval[]} */
    this.spans = [];
    this.isSmall = false;
  }

  /** Clears the picture, and draws the axes. @param {Interval[]} spans @param {string[]} names */
  begin(spans, names, aspect = 0) {
    const { pen, width, height } = cleared(this.canvas);
    this.spans = spans;
    this.isSmall = width < 480 || height < 300;
    const size = this.isSmall ? 12 : 15;
    pen.font = `${size}px system-ui, sans-serif`;
    // Where two pictures share a small screen, ticks would take most of the room.
    const isBare = !names.length && (width < 240 || height < 160);
    const ticks = (/** @type {number} */ axis, /** @type {number} */ count) => {
      if (isBare) return [];
      const [low, high] = spans[axis];
      const step = roundStep((high - low) / Math.max(count, 2));
      const first = Math.ceil(low / step - 1e-9);
      const length = Math.floor(high / step + 1e-9) - first + 1;
      return Array.from({ length }, (_, k) => (first + k) * step);
    };
    const ys = ticks(1, Math.min(6, (aspect ? Math.min(height, width / aspect) : height) / 70));
    const widest = Math.max(size, ...ys.map((y) => pen.measureText(tickText(y)).width));
    const box = { left: widest + 16, top: names.length ? 2 * size : size / 2, width: 0, height: 0 };
    box.width = Math.max(1, width - box.left - 18);
    box.height = Math.max(1, height - box.top - (names.length ? 3 : 1.7) * size);
    if (isBare) Object.assign(box, { left: 2, top: 2, width: width - 4, height: height - 4 });
    if (aspect) {
      const fitted = Math.min(box.width, box.height * aspect);
      box.left += (box.width - fitted) / 2;
      box.top += (box.height - fitted / aspect) / 2;
      [box.width, box.height] = [fitted, fitted / aspect];
    }
    this.box = box;
    const bottom = box.top + box.height;
    pen.fillStyle = course.theme.muted;
    pen.textBaseline = "middle";
    pen.textAlign = "right";
    for (const y of ys) {
      pen.fillText(tickText(y), box.left - 12, this.y(y));
      if (!aspect)
        this.line([spans[0][0], y, spans[0][1], y], course.theme.muted, 1, y ? 0.14 : 0.6);
    }
    const [[left, right], [low, high]] = spans;
    if (aspect)
      this.line(
        [left, low, left, high, right, high, right, low, left, low],
        course.theme.muted,
        1,
        0.3,
      );
    pen.textAlign = "center";
    let free = 0;
    for (const x of ticks(0, Math.min(8, box.width / 75))) {
      const half = pen.measureText(tickText(x)).width / 2;
      if (this.x(x) - half < free || this.x(x) + half > width) continue;
      pen.fillText(tickText(x), this.x(x), bottom + size);
      free = this.x(x) + half + size;
    }
    if (!names.length) return;
    pen.font = `italic ${size + 2}px ${getComputedStyle(document.body).getPropertyValue("--serif")}`;
    pen.textAlign = "right";
    pen.fillText(names[0], box.left + box.width, bottom + 2.25 * size, box.width);
    pen.textAlign = "left";
    pen.fillText(names[1], box.left - widest - 12, box.top - 1.2 * size, box.width);
  }

  /** @param {number} value */
  x(value) {
    const [low, high] = this.spans[0];
    return this.box.left + (this.box.width * (value - low)) / (high - low);
  }

  /** @param {number} value */
  y(value) {
    const [low, high] = this.spans[1];
    return this.box.top + (this.box.height * (high - value)) / (high - low);
  }

  /** The place under a pointer. @param {PointerEvent} event */
  placeOf({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const across = (clientX - left - this.box.left) / this.box.width;
    const up = 1 - (clientY - top - this.box.top) / this.box.height;
    return this.spans.map(([low, high], axis) => low + (high - low) * (axis ? up : across));
  }

  /** Draws within the axes. @param {() => void} draw */
  clipped(draw) {
    const { pen, box } = this;
    pen.save();
    pen.beginPath();
    pen.rect(box.left - 8, box.top - 8, box.width + 16, box.height + 16);
    pen.clip();
    draw();
    pen.restore();
  }

  /**
   * Through (x, y, x, y, ...), or with `isBroken` between each two points.
   * @param {ArrayLike<number>} points
   * @param {string} color
   * @param {number} width
   */
  line(points, color, width, opacity = 1, isBroken = false) {
    const { pen } = this;
    pen.beginPath();
    for (let k = 0; k < points.length; k += 2) {
      const [x, y] = [this.x(points[k]), this.y(points[k + 1])];
      if (isBroken && k % 4 === 0) pen.moveTo(x, y);
      else pen.lineTo(x, y);
    }
    Object.assign(pen, { strokeStyle: color, lineWidth: width, globalAlpha: opacity });
    pen.stroke();
    pen.globalAlpha = 1;
  }

  /**
   * Fills the room between two lists of points.
   * @param {number[][]} one @param {number[][]} other @param {string} color @param {number} opacity
   */
  band(one, other, color, opacity) {
    const { pen } = this;
    pen.beginPath();
    for (const [x, y] of [...one, ...other.toReversed()]) pen.lineTo(this.x(x), this.y(y));
    Object.assign(pen, { fillStyle: color, globalAlpha: opacity });
    pen.fill();
    pen.globalAlpha = 1;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   * @param {string} fill
   * @param {string} rim
   */
  dot(x, y, radius, fill, rim, isSquare = false) {
    const { pen } = this;
    const side = 1.8 * radius;
    pen.beginPath();
    if (isSquare) pen.rect(this.x(x) - side / 2, this.y(y) - side / 2, side, side);
    else pen.arc(this.x(x), this.y(y), radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: fill, strokeStyle: rim, lineWidth: radius > 3 ? 1.5 : 1 });
    pen.fill();
    pen.stroke();
  }

  /**
   * Puts an element over a place, or over the nearest edge.
   * @param {HTMLElement} node
   * @param {number} x
   * @param {number} y
   */
  pin(node, x, y) {
    const [low, high] = this.spans[1];
    node.style.left = `${this.x(x)}px`;
    node.style.top = `${this.y(Math.min(Math.max(y, low), high))}px`;
  }
}
