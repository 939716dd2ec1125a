// The page shows one view at a time: its opening, or a lesson.
import { all } from "./nodes.js";
import { course } from "./outline.js";

/** @param {HTMLElement} view */
export const isShown = (view) => view.classList.contains("shown");

/** @param {HTMLElement} view @param {string} [title] */
export function showView(view, title) {
  for (const other of all(".view")) other.classList.toggle("shown", other === view);
  document.documentElement.classList.remove("unrouted");
  document.title = title && title !== course.title ? `${title} · ${course.title}` : course.title;
}

/** Gives a heading or a section the focus, so that Tab goes on from there. @param {HTMLElement} node */
export function focusOn(node) {
  if (node.tabIndex < 0) node.tabIndex = -1;
  node.focus({ preventScroll: true });
}

/**
 * In a frame, this scrolls the host too, if it has to. Later nodes matter more.
 * @param {HTMLElement[]} nodes
 */
export function bringIntoView(...nodes) {
  for (const node of nodes) node.scrollIntoView({ block: "nearest" });
}
