// Words and numbers, as the lab shows them and as people type them.

export const LARGEST_VALUE = 1e6;

/**
 * Fills in the {names} of a sentence. The build rewrites each literal that is passed to it in the
 * course's own words.
 * @param {string} sentence @param {Record<string, string | number>} values
 */
export function t(sentence, values = {}) {
  return sentence.replace(/\{(\w+)\}/g, (typed, name) => String(values[name] ?? typed));
}

/**
 * To so many digits, but with the whole part in full. A size up to `noise` is written as 0.
 * @param {number} value
 */
export function written(value, digits = 4, noise = 1e-12) {
  const size = Math.abs(value);
  if (!Number.isFinite(value)) return "–";
  if (size <= noise) return "0";
  if (size >= (digits > 4 ? 1e15 : 1e9) || size < 1e-5)
    return Number(value.toPrecision(digits)).toExponential().replaceAll("-", "−");
  const enough = Math.max(digits, Math.floor(Math.log10(size)) + 1);
  const text = String(Number(value.toPrecision(enough))).replace("-", "−");
  return size < 1e4 ? text : text.replace(/\d(?=(\d{3})+(\.|$))(?<!\.\d*)/g, "$&\u202f");
}

/** As "x = 2", or "x ≈ 0.3333" where rounding shows. @param {string} name @param {number} value */
export function equation(name, value, digits = 4) {
  const sign = written(value, digits) === written(value, 11) ? "=" : "≈";
  return `${name} ${sign} ${written(value, digits)}`;
}

/** @param {number} index */
export const subscript = (index) => [...String(index)].map((d) => "₀₁₂₃₄₅₆₇₈₉"[Number(d)]).join("");

/**
 * Reads 0.5, 0,5, −1, 1/2 and 1e-3. Throws a RangeError that says what is wrong.
 * @param {string} typed
 */
export function anyNumberIn(typed) {
  const text = typed
    .trim()
    .replace(/[−–—-]\s*/g, "-")
    .replaceAll("\u202f", "");
  if (/\b[1-9]\d{0,2},\d{3}\b/.test(text)) {
    throw new RangeError(`“${typed}” could mean two numbers. Use a point, or no comma.`);
  }
  const parts = text.replaceAll(",", ".").split(/\s*[/⁄]\s*/);
  if (
    parts.length > 2 ||
    !parts.every((part) => /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(part))
  ) {
    throw new RangeError(text ? `“${typed}” is not a number.` : "The field was empty.");
  }
  return Number(parts[0]) / Number(parts[1] ?? 1);
}

/** Also refuses one that is too large for the lab. @param {string} typed */
export function numberIn(typed) {
  const value = anyNumberIn(typed);
  if (!(Math.abs(value) <= LARGEST_VALUE)) {
    throw new RangeError("Numbers go from −1,000,000 to 1,000,000.");
  }
  return value;
}
