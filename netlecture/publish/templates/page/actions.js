// What keys and buttons ask of the presenter, in its own window and in the speaker's.
import { targetOf } from "./nodes.js";

/** A clicker's "start" button sends F5. @type {Record<string, string>} */
const KEYS = {
  arrowright: "forward",
  arrowdown: "forward",
  pagedown: "forward",
  " ": "forward",
  arrowleft: "back",
  arrowup: "back",
  pageup: "back",
  f5: "fill",
  f: "fill",
  r: "replay",
  m: "mute",
  c: "captions",
  n: "notes",
  s: "speaker",
  escape: "close",
};

/** Keeps a key of the presenter's from the browser. @param {KeyboardEvent} event */
export function actionOfKey(event) {
  const action = KEYS[event.key.toLowerCase()];
  const pressesButton = event.key === " " && targetOf(event).matches("button, summary");
  if (!action || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return "";
  event.preventDefault();
  return event.repeat ? "" : action;
}

/** @param {MouseEvent} event */
export const actionOfButton = (event) =>
  targetOf(event).closest("button")?.getAttribute("data-action") ?? "";
