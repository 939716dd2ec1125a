// A student's CSV file, down to its named columns. It follows the rules of `netlecture inspect`.

export const MOST_ROWS = 100_000;
export const MOST_BYTES = 32 * 2 ** 20;
const MISSING = /^(|#?n\/?a|<na>|nan|null|\?|\.|[-–—]+)$/i;

/** @typedef {{line: number, cells: string[]}} Row */
/**
 * @typedef {{name: string, cells: string[], lines: number[], isNumeric: boolean, mark: string}} Column
 */

/** What is wrong with a file, in words for the student. */
export class TableError extends Error {}

const FORMS = Object.fromEntries(
  [".,", ",."].map(([mark, other]) => {
    const whole = `(\\d+|[1-9]\\d{0,2}([${other} ]\\d{3})+)`;
    return [mark, new RegExp(`^[-+]?(${whole}([${mark}]\\d*)?|[${mark}]\\d+)(e[-+]?\\d+)?$`, "i")];
  }),
);

/** @param {string} cell */
const tidied = (cell) => cell.replace(/[−–]/g, "-").replace(/['’]/g, " ").trim();

/** The decimal marks with which a cell is a number: none, one or both. @param {string} cell */
const marksFor = (cell) => [".", ","].filter((mark) => FORMS[mark].test(tidied(cell)));

/** @param {string} cell */
const isNumber = (cell) => marksFor(cell).length > 0;

/** @param {string} cell */
export const isMissing = (cell) => MISSING.test(cell);

/** @param {string} cell */
function adviceOn(cell) {
  if (/^\d{1,4}([-/.])\w{1,3}\1\d{1,4}|^\d{4}-\d\d$|\d:\d\d/.test(cell))
    return "dates and times are not numbers, so use a count, such as days from the start";
  const bare = cell.replace(/\p{Sc} ?| ?[%°].*| \p{L}+$/gu, "");
  return bare !== cell && isNumber(bare) ? "remove units and signs such as $ and %" : "";
}

/**
 * The end of a message that names a cell which looks meant as a number, if there is one.
 * @param {Pick<Column, "name" | "cells" | "lines">[]} columns
 */
export function nearNumberIn(columns) {
  for (const { name, cells, lines } of columns) {
    const row = cells.slice(0, 100).findIndex(adviceOn);
    if (row < 0) continue;
    const [cell, advice] = [cells[row].slice(0, 40), adviceOn(cells[row])];
    return `. Line ${lines[row]}, column “${name}”, has “${cell}”: ${advice}`;
  }
  return "";
}

/** @param {Row[]} rows */
function noNumbers([header, ...body]) {
  const lines = body.map(({ line }) => line);
  const columns = (header?.cells ?? []).map((name, place) => ({
    name,
    cells: body.map(({ cells }) => cells[place] ?? ""),
    lines,
  }));
  const first = body.length ? `. Line ${lines[0]} begins “${body[0].cells[0].slice(0, 40)}”` : "";
  return new TableError(`has no rows of numbers${nearNumberIn(columns) || first}`);
}

/** @param {Column} column @param {number} row */
export function numberAt({ name, cells, lines, mark }, row) {
  const text = tidied(cells[row]);
  const value = Number(text.replace(mark === "." ? /[ ,]/g : /[ .]/g, "").replace(",", "."));
  const isRead = FORMS[mark].test(text);
  if (isRead && Math.abs(value) < 1e15) return value;
  const cause = isRead ? "is too large" : "is not a number";
  throw new TableError(
    `line ${lines[row]}, column “${name}”: “${cells[row].slice(0, 40)}” ${cause}`,
  );
}

/** @param {Uint8Array} bytes @returns {Column[]} */
export function columnsIn(bytes) {
  const text = textOf(bytes);
  const delimiter = delimiterOf(text);
  const rows = rowsOf(text, delimiter);
  let start = rows.findIndex(isData);
  if (start < 0) throw noNumbers(rows);
  if (isNumberedHeader(rows[start], rows[start + 1])) start++;
  const titles = rows.slice(0, start).filter((row) => filledIn(row) > 1);
  const header = titles.sort((one, other) => filledIn(other) - filledIn(one))[0];
  const body = rows.slice(header ? rows.indexOf(header) + 1 : start);
  if (body.length > MOST_ROWS)
    throw new TableError("is over the limit of 100,000 rows; save a sample");
  const width = widthOf(body);
  const names = header?.cells ?? [];
  if (names.slice(width).some(Boolean)) {
    throw new TableError(
      `line ${header.line}: the header has ${names.length} columns, but the rows have ${width}`,
    );
  }
  if (header && names.length === width - 1 && body.some(({ cells }) => cells[width - 1])) {
    if (!hasRowNames(body)) {
      throw new TableError(
        `line ${header.line}: the header has ${names.length} columns, but the rows have ${width}`,
      );
    }
    names.unshift("");
  }
  const lines = body.map(({ line }) => line);
  const columns = Array.from({ length: width }, (_, place) => {
    const cells = body.map((row) => row.cells[place] ?? "");
    const first = cells.filter((cell) => !isMissing(cell)).slice(0, 100);
    const isNumeric = 2 * first.filter(isNumber).length > first.length;
    const name = names[place]?.replace(/^# *(?=\w)/, "") || `column ${place + 1}`;
    return { name, cells, lines, isNumeric, mark: "." };
  }).filter(({ cells }) => cells.some(Boolean));
  const mark = decimalMark(
    columns.filter(({ isNumeric }) => isNumeric),
    delimiter,
  );
  return columns.map((column) => ({ ...column, mark }));
}

/** @param {Uint8Array} bytes */
function textOf(bytes) {
  const start = String.fromCharCode(...bytes.subarray(0, 2));
  if (["\xd0\xcf", "\x1f\x8b"].includes(start) || (start === "PK" && bytes[2] === 3)) {
    throw new TableError("is a workbook or an archive; save its table as CSV");
  }
  const encoding = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[start] ?? "utf-8";
  let text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\ufffd")) text = new TextDecoder("windows-1252").decode(bytes);
  if (text.includes("\0"))
    throw new TableError("is not plain text; save the table as CSV, in UTF-8");
  return text.replace(/\r\n?/g, "\n");
}

/**
 * The one that gives the most rows of one length, and then the most numbers.
 * @param {string} text
 */
function delimiterOf(text) {
  const sample = text.trimEnd().slice(-100_000).split("\n").slice(-40).join("\n");
  const merits = ["\t", ";", "|", ",", " "].map((delimiter) => {
    const rows = rowsOf(sample, delimiter).filter(({ cells }) => cells.length > 1);
    const cells = rows.flatMap((row) => row.cells).filter(Boolean);
    const isJoined = (/** @type {string} */ cell) => /[;|]|^,|,$/.test(cell) || !isNumber(cell);
    const numbers = cells.filter((cell) => !isJoined(cell)).length;
    return { delimiter, merit: (rows.length * numbers) / (cells.length || 1) + rows.length };
  });
  return merits.sort((one, other) => other.merit - one.merit)[0].delimiter;
}

/**
 * The rows that hold anything. A space stands for any run of spaces and tabs.
 * @param {string} text
 * @param {string} delimiter
 * @returns {Row[]}
 */
function rowsOf(text, delimiter) {
  const spaced = delimiter === " " ? text.replace(/[ \t]+/g, " ").replace(/^ | $/gm, "") : text;
  let next = 1;
  return d3
    .dsv(delimiter)
    .parseRows(spaced.replaceAll(`${delimiter} "`, `${delimiter}"`))
    .map((cells) => {
      const line = next;
      next += cells.join("").split("\n").length;
      return { line, cells: cells.map((cell) => cell.normalize().replace(/\s+/g, " ").trim()) };
    })
    .filter(filledIn);
}

/** @param {Row} row */
const filledIn = ({ cells }) => cells.filter(Boolean).length;

/** @param {Row} row */
const isData = (row) => filledIn(row) > 1 && row.cells.some((cell) => isNumber(cell));

/**
 * pandas calls columns 0, 1, 2 if they have no names.
 * @param {Row} row
 * @param {Row | undefined} next
 */
function isNumberedHeader({ cells }, next) {
  const names = cells.slice(cells[0] ? 0 : 1);
  const last = names[names.length - 1];
  if (!next || !names.slice(0, -1).every((name, k) => name === String(k))) return false;
  const isNamed = !isNumber(last) && isNumber(next.cells[cells.length - 1] ?? "");
  const counts = last === String(names.length - 1) && names.length > 2;
  return !cells[0] || isNamed || (counts && next.cells.join("").includes("."));
}

/** R writes a name before each row, and no heading for it. @param {Row[]} body */
function hasRowNames(body) {
  const names = body.map(({ cells }) => cells[0]);
  return new Set(names).size === body.length && names.every((n) => /^\d+$/.test(n) || !isNumber(n));
}

/** @param {Row[]} body */
function widthOf(body) {
  const width = body.map(({ cells }) => cells.length).sort((a, b) => a - b)[body.length >> 1];
  const isLastUsed = body.some(({ cells }) => cells[width - 1]);
  for (const { line, cells } of body) {
    if (cells.slice(width).some(Boolean) || (cells.length < width && isLastUsed)) {
      const count = cells.length === 1 ? "1 column" : `${cells.length} columns`;
      throw new TableError(`line ${line}: has ${count}, where most have ${width}`);
    }
  }
  return width;
}

/** The one that all the numbers agree on. @param {Column[]} columns @param {string} delimiter */
function decimalMark(columns, delimiter) {
  /** @type {Record<string, string>[]} */
  const [settled, doubtful] = [{}, {}];
  for (const { cells, lines } of columns) {
    cells.forEach((cell, row) => {
      const [marks, typed] = [marksFor(cell), cell.match(/[.,]/)];
      if (marks.length === 1) settled[marks[0]] ??= `line ${lines[row]} has ${cell}`;
      else if (marks.length && typed) doubtful[typed[0]] ??= `line ${lines[row]}: ${cell}`;
    });
  }
  const marks = Object.keys(settled);
  if (marks.length > 1) {
    throw new TableError(
      `${Object.values(settled).join(" and ")}; use one decimal mark throughout`,
    );
  }
  const doubt = doubtful[","] ?? (delimiter === ";" && doubtful["."]);
  if (doubt && !marks.length) {
    throw new TableError(
      `${doubt} could have a decimal mark or a thousands separator; save the numbers without separators, or with another number of decimals`,
    );
  }
  return marks[0] ?? ".";
}
