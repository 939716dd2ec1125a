// Values, gradients, training steps and exact regions. It follows netmath, and is tested against it.

const TOLERANCE = 1e-11;

/** Numbers from 0 to 1 that depend only on the seed. @param {number} seed */
export function seeded(seed) {
  let count = seed;
  return () => {
    count = (count + 0x9e3779b9) | 0;
    let bits = Math.imul(count ^ (count >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** @param {() => number} random */
export function normal(random) {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/**
 * The slope left of zero, for activations made of straight pieces.
 * @type {Record<string, number | undefined>}
 */
export const LEAKS = { relu: 0, leaky: 0.1, none: 1 };

/** @param {number} z */
const sigmoid = (z) => 1 / (1 + Math.exp(-z));

/**
 * The others, with the slope at a value.
 * @type {Record<string, Record<"at" | "slope", (z: number) => number>>}
 */
const CURVES = {
  sigmoid: { at: sigmoid, slope: (h) => h * (1 - h) },
  tanh: { at: Math.tanh, slope: (h) => 1 - h * h },
  elu: { at: (z) => (z > 0 ? z : Math.expm1(z)), slope: (h) => (h > 0 ? 1 : h + 1) },
};

/** @param {number[]} sizes */
export function parameterCount(sizes) {
  return sizes.slice(1).reduce((sum, size, layer) => sum + size * (sizes[layer] + 1), 0);
}

/** Views into the parameters, so writing to one changes the network. @param {Network} network */
export function layersOf({ sizes, parameters }) {
  let end = 0;
  const next = (/** @type {number} */ count) => {
    end += count;
    return parameters.subarray(end - count, end);
  };
  return sizes.slice(1).map((size, layer) => {
    const inputs = sizes[layer];
    return { inputs, weights: next(size * inputs), biases: next(size) };
  });
}

/** Takes one example at a time through a network. Units that are off cost nothing further on. */
export class Pass {
  /** @param {Network} network */
  constructor({ sizes, activation, parameters }) {
    const total = sizes.reduce((sum, size) => sum + size);
    this.parameters = parameters;
    this.sizes = Int32Array.from(sizes);
    this.leak = LEAKS[activation] ?? 0;
    this.curve = CURVES[activation] ?? null;
    /** Each unit's pre-activation, after a place for each input. */
    this.sums = new Float64Array(total);
    this.outputs = this.sums.subarray(total - sizes[sizes.length - 1]);
    // From each layer's first place on, these list only its `counts` units that are on.
    this.counts = Int32Array.from(sizes);
    this.units = Int32Array.from(sizes.flatMap((size) => [...Array(size).keys()]));
    this.values = new Float64Array(total);
    this.deltas = new Float64Array(total);
  }

  /** Returns the outputs, which the next call overwrites. @param {Float64Array} inputs */
  forward(inputs, row = 0) {
    const { parameters, sizes, sums, counts, units, values, leak, curve } = this;
    for (let i = 0; i < sizes[0]; i++) values[i] = inputs[row * sizes[0] + i];
    for (let layer = 1, from = 0, at = 0; layer < sizes.length; layer++) {
      const n = sizes[layer - 1];
      const size = sizes[layer];
      const to = from + n;
      const end = from + counts[layer - 1];
      const biases = at + n * size;
      let j = 0;
      // Four sums at once do not wait for each other, which nearly doubles the speed.
      for (; j + 3 < size; j += 4, at += 4 * n) {
        let a = parameters[biases + j];
        let b = parameters[biases + j + 1];
        let c = parameters[biases + j + 2];
        let d = parameters[biases + j + 3];
        for (let k = from; k < end; k++) {
          const place = (at + units[k]) | 0;
          const value = values[k];
          a += parameters[place] * value;
          b += parameters[(place + n) | 0] * value;
          c += parameters[(place + n + n) | 0] * value;
          d += parameters[(place + n + n + n) | 0] * value;
        }
        sums[to + j] = a;
        sums[to + j + 1] = b;
        sums[to + j + 2] = c;
        sums[to + j + 3] = d;
      }
      for (; j < size; j++, at += n) {
        let sum = parameters[biases + j];
        for (let k = from; k < end; k++) sum += parameters[at + units[k]] * values[k];
        sums[to + j] = sum;
      }
      if (layer === sizes.length - 1) break;
      if (curve || leak) {
        for (let k = to; k < to + size; k++) values[k] = this.activated(sums[k]);
      } else {
        let next = to;
        for (let unit = 0; unit < size; unit++) {
          const sum = sums[to + unit];
          units[next] = unit;
          values[next] = sum;
          next += +(sum > 0);
        }
        counts[layer] = next - to;
      }
      at += size;
      from = to;
    }
    return this.outputs;
  }

  /** @param {number} z */
  activated(z) {
    if (this.curve) return this.curve.at(z);
    return z > 0 ? z : this.leak * z;
  }

  /**
   * The last example's loss. Its slopes are kept for `backward`.
   * @param {LossName} name
   * @param {number} target
   */
  loss(name, target) {
    const { outputs, deltas } = this;
    const first = deltas.length - outputs.length;
    const y = outputs[0];
    if (name === "squared") {
      deltas[first] = 2 * (y - target);
      return (y - target) * (y - target);
    }
    if (name === "logistic") {
      deltas[first] = sigmoid(y) - target;
      return Math.max(y, 0) + Math.log1p(Math.exp(-Math.abs(y))) - target * y;
    }
    const top = Math.max(...outputs);
    const logTotal = top + Math.log(outputs.reduce((sum, z) => sum + Math.exp(z - top), 0));
    for (let k = 0; k < outputs.length; k++) {
      deltas[first + k] = Math.exp(outputs[k] - logTotal) - Number(k === target);
    }
    return logTotal - outputs[target];
  }

  /** Adds the gradient of the last `loss`. @param {Float64Array} gradient */
  backward(gradient) {
    const { parameters, sizes, sums, counts, units, values, deltas, leak, curve } = this;
    let to = sums.length;
    let at = parameters.length;
    for (let layer = sizes.length - 1; layer > 0; layer--) {
      const n = sizes[layer - 1];
      const biases = at - sizes[layer];
      at = biases - n * sizes[layer];
      to -= sizes[layer];
      const from = to - n;
      const end = to + counts[layer];
      for (let j = to; j < end; j++) gradient[biases + units[j]] += deltas[j];
      for (let k = from, last = from + counts[layer - 1]; k < last; k++) {
        const value = values[k];
        const column = at + units[k];
        let delta = 0;
        for (let j = to; j < end; j++) {
          const place = (column + Math.imul(units[j], n)) | 0;
          const above = deltas[j];
          gradient[place] += above * value;
          delta += above * parameters[place];
        }
        if (curve) delta *= curve.slope(value);
        else if (leak && sums[k] <= 0) delta *= leak;
        deltas[k] = delta;
      }
    }
  }
}

/** Changes a network's parameters, a step at a time. */
export class Descent {
  /** @param {Network} network @param {LossName} loss @param {"adam" | "descent"} optimiser */
  constructor(network, loss, optimiser) {
    this.pass = new Pass(network);
    this.lossName = loss;
    this.isAdam = optimiser === "adam";
    this.count = 0;
    this.gradient = new Float64Array(network.parameters.length);
    this.means = this.gradient.slice();
    this.squares = this.gradient.slice();
  }

  /**
   * Returns the loss on these rows before the step.
   * @param {Data} data
   * @param {Int32Array} rows
   * @param {number} stepSize
   */
  step({ inputs, targets }, rows, stepSize) {
    const { pass, gradient, means, squares } = this;
    const { parameters } = pass;
    const share = 1 / rows.length;
    let loss = 0;
    gradient.fill(0);
    for (let k = 0; k < rows.length; k++) {
      pass.forward(inputs, rows[k]);
      loss += pass.loss(this.lossName, targets[rows[k]]);
      pass.backward(gradient);
    }
    this.count++;
    if (!this.isAdam) {
      for (let k = 0; k < gradient.length; k++) parameters[k] -= stepSize * share * gradient[k];
      return loss * share;
    }
    const toMean = stepSize / (1 - 0.9 ** this.count);
    const toSquare = 1 / (1 - 0.999 ** this.count);
    for (let k = 0; k < gradient.length; k++) {
      const slope = share * gradient[k];
      const mean = 0.9 * means[k] + 0.1 * slope;
      // A dead unit's mean would fade into subnormal numbers, on which processors are slow.
      means[k] = Math.abs(mean) < 1e-30 ? 0 : mean;
      squares[k] = 0.999 * squares[k] + 0.001 * slope * slope;
      parameters[k] -= (toMean * mean) / (Math.sqrt(toSquare * squares[k]) + 1e-8);
    }
    return loss * share;
  }
}

/**
 * A layer's sums as planes (a, b, c), from those of its inputs. Terms that cancel but for
 * rounding, as 0.1 + 0.2 − 0.3, give exactly zero.
 * @param {ReturnType<typeof layersOf>[number]} layer @param {Float64Array} planes @param {Float64Array} gains
 */
function planesOf({ inputs, weights, biases }, planes, gains) {
  const result = new Float64Array(3 * biases.length);
  for (let j = 0; j < biases.length; j++) {
    for (let part = 0; part < 3; part++) {
      let sum = part === 2 ? biases[j] : 0;
      let size = Math.abs(sum);
      for (let i = 0; i < inputs; i++) {
        const term = gains[i] * weights[j * inputs + i] * planes[3 * i + part];
        sum += term;
        size += Math.abs(term);
      }
      result[3 * j + part] = Math.abs(sum) > TOLERANCE * size ? sum : 0;
    }
  }
  return result;
}

/**
 * The two sides of a polygon, and the cut.
 * @param {number[]} corners
 * @param {Float64Array} heights
 */
function split(corners, heights) {
  /** @type {number[][]} */
  const [below, above, cut] = [[], [], []];
  for (let k = 0, count = corners.length / 2; k < count; k++) {
    const next = (k + 1) % count;
    const x = corners[2 * k];
    const y = corners[2 * k + 1];
    if (heights[k] <= 0) below.push(x, y);
    if (heights[k] >= 0) above.push(x, y);
    if (heights[k] === 0) cut.push(x, y);
    if (heights[k] * heights[next] < 0) {
      const share = heights[k] / (heights[k] - heights[next]);
      const point = [x + share * (corners[2 * next] - x), y + share * (corners[2 * next + 1] - y)];
      for (const list of [below, above, cut]) list.push(point[0], point[1]);
    }
  }
  return { below, above, cut };
}

/**
 * Cuts the domain, drawn as the square from −1 to 1, wherever a unit switches. With one input the
 * cells are upright strips. Null if the network is smooth, or has more than `most` cells.
 * @param {Network} network @param {Interval[]} domain
 */
export function partition(network, domain, most = 300_000) {
  const leak = LEAKS[network.activation];
  if (leak === undefined) return null;
  const layers = layersOf(network);
  /** @type {Cell[]} */
  const cells = [];
  /** For each hidden layer, the ends of its creases. @type {number[][]} */
  const creases = layers.slice(1).map(() => []);
  const gains = layers.map(({ biases }) => new Float64Array(biases.length));
  const heights = new Float64Array(4 + network.sizes.reduce((sum, size) => sum + size));

  /** @type {(corners: number[], layer: number, planes: Float64Array, first: number) => void} */
  const visit = (corners, layer, planes, first) => {
    if (cells.length > most) return;
    if (layer === creases.length) {
      cells.push({ corners, map: planes });
      return;
    }
    for (let unit = first; unit < gains[layer].length; unit++) {
      const a = planes[3 * unit];
      const b = planes[3 * unit + 1];
      const c = planes[3 * unit + 2];
      const doubt = TOLERANCE * (Math.abs(a) + Math.abs(b) + Math.abs(c));
      let isOn = false;
      let isOff = false;
      for (let k = 0; k < corners.length; k += 2) {
        const height = a * corners[k] + b * corners[k + 1] + c;
        heights[k >> 1] = Math.abs(height) > doubt ? height : 0;
        isOn ||= height > doubt;
        isOff ||= height < -doubt;
      }
      gains[layer][unit] = isOn ? 1 : leak;
      if (isOn && isOff && leak !== 1) {
        const { below, above, cut } = split(corners, heights);
        creases[layer].push(cut[0], cut[1], cut[2], cut[3]);
        visit(above, layer, planes, unit + 1);
        gains[layer][unit] = leak;
        visit(below, layer, planes, unit + 1);
        return;
      }
    }
    visit(corners, layer + 1, planesOf(layers[layer + 1], planes, gains[layer]), 0);
  };

  const inputs = new Float64Array(6);
  domain.forEach(([low, high], axis) => {
    inputs[4 * axis] = (high - low) / 2;
    inputs[3 * axis + 2] = (high + low) / 2;
  });
  visit([-1, -1, 1, -1, 1, 1, -1, 1], 0, planesOf(layers[0], inputs, Float64Array.of(1, 1)), 0);
  return cells.length > most ? null : { cells, creases };
}

/**
 * Whether two cells slope alike, and so, if they touch, lie in one plane.
 * @param {Cell} one
 * @param {Cell} other
 */
function slopeAlike({ map: one }, { map: other }) {
  return one.every((value, k) => {
    const size = Math.abs(value) + Math.abs(other[k]);
    return k % 3 === 2 || Math.abs(value - other[k]) <= TOLERANCE * size;
  });
}

/** Whether two cells share some length of edge. @param {Cell} one @param {Cell} other */
function areNeighbours({ corners: one }, { corners: other }) {
  for (let k = 0; k < one.length; k += 2) {
    const dx = one[(k + 2) % one.length] - one[k];
    const dy = one[(k + 3) % one.length] - one[k + 1];
    const length = Math.sqrt(dx * dx + dy * dy);
    let low = Infinity;
    let high = -Infinity;
    for (let m = 0; m < other.length; m += 2) {
      const x = other[m] - one[k];
      const y = other[m + 1] - one[k + 1];
      if (Math.abs(x * dy - y * dx) > 1e-9 * length) continue;
      low = Math.min(low, (x * dx + y * dy) / length);
      high = Math.max(high, (x * dx + y * dy) / length);
    }
    if (Math.min(high, length) - Math.max(low, 0) > 1e-9) return true;
  }
  return false;
}

/** Neighbours that lie in one plane are one region. @param {Cell[]} cells */
export function regionCount(cells) {
  // Sorting by a blend of the slopes brings cells that slope alike together.
  const sorted = cells
    .map((cell) => {
      const key = cell.map.reduce((sum, v, k) => sum + (k % 3 < 2 ? v * Math.sqrt(k + 2) : 0), 0);
      return { cell, key };
    })
    .sort((one, other) => one.key - other.key);
  const seen = new Uint8Array(cells.length);
  let count = 0;
  sorted.forEach(({ cell, key }, first) => {
    if (seen[first]) return;
    count++;
    const region = [cell];
    for (const member of region) {
      for (let k = first + 1; sorted[k]?.key - key <= 1e-9 * Math.abs(key); k++) {
        const other = sorted[k].cell;
        if (!seen[k] && areNeighbours(member, other) && slopeAlike(member, other)) {
          seen[k] = 1;
          region.push(other);
        }
      }
    }
  });
  return count;
}

/**
 * Where the slope changes, for the cells of a network with one input.
 * @param {Cell[]} cells
 * @param {Interval} span
 */
export function jointsOf(cells, [low, high]) {
  const left = (/** @type {Cell} */ cell) => Math.min(...cell.corners.filter((_, k) => k % 2 < 1));
  return [...cells]
    .sort((one, other) => left(one) - left(other))
    .filter((cell, k, row) => k > 0 && !slopeAlike(cell, row[k - 1]))
    .map((cell) => (high + low + left(cell) * (high - low)) / 2);
}
