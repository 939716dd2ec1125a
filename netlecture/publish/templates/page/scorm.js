// Reports to a SCORM 1.2 LMS, if the page runs in one. A lesson counts once nine tenths of its
// steps have been played.
import { course, frameOf } from "./outline.js";
import { players, shownPlayer } from "./player.js";

/** @typedef {Record<string, (...values: string[]) => unknown>} Lms */

/** @param {Window & {API?: Lms}} frame @returns {Lms | undefined} */
function lmsAbove(frame) {
  try {
    if (frame.API) return frame.API;
  } catch {
    // A frame of another origin; the LMS may be above it.
  }
  return frame.parent === frame ? undefined : lmsAbove(frame.parent);
}

export function reportToLms() {
  /** @type {Lms | undefined} */
  const lms = lmsAbove(window) ?? (opener && lmsAbove(opener));
  if (!lms || String(lms.LMSInitialize("")) !== "true") return;
  const started = Date.now();
  const saved = String(lms.LMSGetValue("cmi.suspend_data")).split(",");
  const seen = course.lessons.map(({ steps }, index) =>
    steps.map((_, step) => saved[index]?.[step] === "1"),
  );
  let isComplete = lms.LMSGetValue("cmi.core.lesson_status") === "completed";

  const report = () => {
    isComplete ||= seen.every((steps) => steps.filter(Boolean).length >= 0.9 * steps.length);
    const player = shownPlayer();
    const values = {
      "cmi.core.lesson_status": isComplete ? "completed" : "incomplete",
      "cmi.suspend_data": seen.map((steps) => steps.map(Number).join("")).join(","),
      "cmi.core.lesson_location": player ? `${players.indexOf(player)},${player.frame}` : "",
      "cmi.core.session_time": new Date(Date.now() - started).toISOString().slice(11, 19),
      "cmi.core.exit": "suspend",
    };
    for (const [name, value] of Object.entries(values)) lms.LMSSetValue(name, value);
    lms.LMSCommit("");
  };

  const onTime = (/** @type {Event} */ event) => {
    const video = /** @type {HTMLVideoElement} */ (event.target);
    const index = course.lessons.findIndex(({ id }) => id === video.dataset.lesson);
    if (index < 0 || video.paused || video.seeking) return;
    const film = course.lessons[index];
    const step = film.steps.findLastIndex(({ start }) => start <= frameOf(video, film));
    if (seen[index][step]) return;
    seen[index][step] = true;
    report();
  };
  document.addEventListener("timeupdate", onTime, true);

  const finish = () => {
    report();
    lms.LMSFinish("");
  };
  addEventListener("pagehide", finish, { once: true });

  const [index, frame] = String(lms.LMSGetValue("cmi.core.lesson_location")).split(",").map(Number);
  if (frame >= 0 && !location.hash) players[index]?.show(frame);
  report();
}
