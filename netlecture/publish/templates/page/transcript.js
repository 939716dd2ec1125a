// Marks the chapter and the words that a video has reached, and keeps those in view.
import { all, markCurrent, one } from "./nodes.js";

const MILLISECONDS_TO_READ = 4000;

/** @param {HTMLElement} article @returns {(frame: number) => void} */
export function transcriptFollower(article) {
  const [chapters, steps] = [all(".chapters a", article), all(".scroller button", article)];
  const [scroller] = all(".scroller", article);
  /** @type {HTMLDetailsElement | null} */
  const rest = one("[data-from]", article);
  /** @type {HTMLElement | undefined} */
  let scrolledTo;
  // CSS's :hover would stay on after a tap.
  let isUnderMouse = false;
  let swipedAt = -Infinity;
  scroller?.addEventListener("pointerenter", ({ pointerType }) => {
    isUnderMouse = pointerType === "mouse";
  });
  scroller?.addEventListener("pointerleave", () => {
    isUnderMouse = false;
  });
  const onSwipe = () => {
    swipedAt = performance.now();
  };
  scroller?.addEventListener("touchmove", onSwipe, { passive: true });
  const isBeingRead = () =>
    isUnderMouse ||
    performance.now() - swipedAt < MILLISECONDS_TO_READ ||
    scroller.querySelector(":focus-visible");

  return (frame) => {
    const isReached = (/** @type {HTMLElement} */ link) => Number(link.dataset.frame) <= frame;
    const step = steps.findLast(isReached);
    if (rest && frame >= Number(rest.dataset.from)) rest.open = true;
    if (step && step !== scrolledTo && !isBeingRead()) {
      const above = Math.max(0, scroller.clientHeight - step.offsetHeight) / 3;
      scroller.scrollTop = step.offsetTop - above;
      scrolledTo = step;
    }
    markCurrent(chapters, chapters.findLast(isReached));
    markCurrent(steps, step);
  };
}
