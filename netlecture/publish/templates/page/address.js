// The only code that changes the address.
/** @import {Film} from "./outline.js" */
import { targetOf } from "./nodes.js";

/** @typedef {"load" | "link" | "history"} Arrival */

// Browsers ignore or refuse more than ten changes a second.
const MILLISECONDS_BETWEEN_CHANGES = 125;
let unsaved = "";
let timer = 0;

function save() {
  try {
    if (unsaved) history.replaceState(null, "", unsaved);
  } catch {
    // Some frames have no history; the page works without.
  }
  unsaved = "";
}

/** Puts this in the address, without a new entry in the history. @param {string} hash */
export function keepInAddress(hash) {
  unsaved = hash;
  if (timer) return;
  save();
  timer = setTimeout(() => {
    timer = 0;
    save();
  }, MILLISECONDS_BETWEEN_CHANGES);
}

/** @param {(hash: string, arrival: Arrival) => void} visit */
export function followAddress(visit) {
  addEventListener("popstate", () => {
    unsaved = "";
    visit(location.hash, "history");
  });
  document.addEventListener("click", (event) => {
    const hash = targetOf(event).closest("a[href^='#']")?.getAttribute("href");
    if (!hash || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    save();
    try {
      if (hash !== location.hash) history.pushState(null, "", hash);
    } catch {
      // As in `save`.
    }
    visit(hash, "link");
  });
  visit(location.hash, "load");
}

/** @param {Film} film @param {number} frame */
export function momentHash(film, frame) {
  const time = frame ? `&t=${Math.ceil((100 * frame) / film.fps) / 100}` : "";
  return `#lesson=${encodeURIComponent(film.id)}${time}`;
}

/** Reads 90, 90s, 1:30 and 1m30s. @param {string} typed */
export function secondsIn(typed) {
  const clock = /^(\d+:){0,2}\d+([.,]\d+)?$/.test(typed) && typed.replace(",", ".").split(":");
  const units = typed && /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+(?:\.\d+)?)s?)?$/.exec(typed)?.slice(1);
  const parts = clock || units;
  return parts ? parts.reduce((total, part) => 60 * total + Number(part ?? 0), 0) : NaN;
}
