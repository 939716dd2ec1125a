// What the build put into the page: the course's look, and the set-ups.

/**
 * @typedef {{values: number[], picks: string}} Column Its distinct values, and base 64 of which each row has.
 * @typedef {Omit<Setup, "data" | "heldOut"> & {data: string, heldOut: string}} Packed
 * @type {{
 *   theme: Record<string, string>, symbols: Record<string, string[]>, limits: Record<string, Interval>,
 *   setups: Packed[], tables: Record<string, Column[]>,
 * }}
 */
export const course = JSON.parse(document.getElementById("course")?.textContent ?? "");

/** @param {string} key @returns {Setup | undefined} */
export function setupNamed(key) {
  const packed = course.setups.find((setup) => setup.key === key);
  if (!packed) return undefined;
  const typed = (/** @type {Network} */ one) => ({
    ...one,
    parameters: Float64Array.from(one.parameters),
  });
  const networks = packed.networks.map(typed);
  const goals = packed.goals.map((goal) => ({ ...goal, start: goal.start.map(typed) }));
  return {
    ...packed,
    networks,
    goals,
    data: unpacked(packed.data),
    heldOut: unpacked(packed.heldOut),
  };
}

/** @param {string} name @returns {Data | null} */
function unpacked(name) {
  if (!name) return null;
  const columns = course.tables[name].map(({ values, picks }) => {
    const bytes = Uint8Array.from(atob(picks), (letter) => letter.charCodeAt(0));
    const rows = values.length > 256 ? new Uint16Array(bytes.buffer) : bytes;
    return Float64Array.from(rows, (pick) => values[pick]);
  });
  const targets = /** @type {Float64Array} */ (columns.pop());
  const inputs = new Float64Array(targets.length * columns.length);
  const count = columns.length;
  return { inputs: inputs.map((_, k) => columns[k % count][Math.floor(k / count)]), targets };
}

/** Every other layer starts at the fourth colour, as in the videos. @param {number} unit */
export const unitColor = (unit, layer = 0) => course.theme[`unit${((unit + 3 * layer) % 6) + 1}`];

/** @param {number} layer */
export const layerColor = (layer) => course.theme[`unit${[1, 2, 3, 4, 5, 6][layer % 6]}`];

/** @param {number} index */
export function classColor(index) {
  return course.theme[["second", "accent", "unit1", "unit2", "unit3", "muted"][index]];
}
