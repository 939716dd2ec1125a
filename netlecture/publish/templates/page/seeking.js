// The only code that loads and seeks the lessons' videos.
/** @import {Film} from "./outline.js" */
import { setText } from "../lab/dom.js";
import { findSource, forgetSource } from "./sources.js";

/** @typedef {"missing" | "damaged" | "unanswered" | "stuck" | "stopped"} Fault */

const MILLISECONDS_BEFORE_RETRIES = [400, 1500];
export const MILLISECONDS_UNTIL_SLOW = 600;
const SECONDS_OF_SLACK = 0.4;
/** One video is in use at a time, so a new seek drops any other. */
let latest = Symbol();

/** @param {number} milliseconds */
export const delay = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Whether the event came, and not an error. @param {HTMLVideoElement} video @param {string} name */
async function fired(video, name) {
  const listening = new AbortController();
  const hasFired = await new Promise((resolve) => {
    video.addEventListener(name, () => resolve(true), { signal: listening.signal });
    video.addEventListener("error", () => resolve(false), { signal: listening.signal });
  });
  listening.abort();
  return hasFired;
}

/** @param {HTMLVideoElement} video @param {number} time */
const isAt = (video, time) =>
  video.readyState > 0 && !video.error && Math.abs(video.currentTime - time) < SECONDS_OF_SLACK;

/** @param {HTMLVideoElement} video @param {number} time */
function canReach({ seekable, error }, time) {
  return !error && seekable.length > 0 && time < seekable.end(0) + SECONDS_OF_SLACK;
}

/** @param {HTMLVideoElement} video @param {string} url */
async function load(video, url) {
  video.preload = "metadata";
  if (video.getAttribute("src") !== url || video.error) {
    const [time, wasPlaying] = [video.currentTime, !video.paused];
    video.src = url;
    if (time) video.currentTime = time;
    if (wasPlaying) video.play().catch(() => {});
  }
  if (video.readyState) return true;
  if (video.networkState !== video.NETWORK_LOADING && video.paused) video.load();
  return await fired(video, "loadedmetadata");
}

/**
 * With no `time`, it only makes the video's own seek bar work.
 * @param {HTMLVideoElement} video @param {string} file @param {number | null} time
 * @param {(share: string) => void} onProgress @param {() => boolean} isDropped
 * @returns {Promise<Fault | null>}
 */
async function attempt(video, file, time, onProgress, isDropped) {
  let isServed = false;
  if (!canReach(video, video.duration)) {
    if (time !== null && isAt(video, time)) return null;
    const found = await findSource(file, onProgress);
    if (isDropped()) return "stopped";
    if ("fault" in found && found.fault !== "unanswered") return found.fault;
    isServed = "url" in found;
    await load(video, "url" in found ? found.url : file);
    if (isDropped()) return "stopped";
  }
  const target = Math.min(time ?? Infinity, video.duration);
  if (time !== null && canReach(video, target)) {
    video.currentTime = target;
    await fired(video, "seeked");
  }
  if (!video.error) return (time === null ? canReach : isAt)(video, target) ? null : "stuck";
  forgetSource(file);
  return isServed && video.error.code !== MediaError.MEDIA_ERR_NETWORK ? "damaged" : "unanswered";
}

/** @param {Fault} fault @param {string} file */
function explained(fault, file) {
  const isHosted = location.protocol.startsWith("http");
  if (fault === "missing") return `The video cannot be played: ${file} is missing.`;
  if (!document.createElement("video").canPlayType('video/mp4; codecs="avc1.640028"')) {
    return "This browser cannot play H.264 video. Try another browser.";
  }
  if (fault === "damaged") {
    return `The video cannot be played: ${file} is ${isHosted ? "" : "missing or "}damaged.`;
  }
  if (fault === "stuck" && origin === "null") {
    return "In this frame, the video plays only from its start. To jump, open the page in a tab of its own.";
  }
  return "The video could not be loaded. Check the connection, and try again.";
}

/**
 * Progress and failures are told in the notice.
 * @param {HTMLVideoElement} video @param {Film} film @param {number | null} frame
 * @param {HTMLElement} notice
 * @returns {Promise<"there" | "failed" | "dropped">}
 */
export async function seek(video, film, frame, notice) {
  const request = Symbol();
  latest = request;
  const isDropped = () => latest !== request;
  const tell = (/** @type {string} */ text) => isDropped() || setText(notice, text);
  const onProgress = (/** @type {string} */ share) => tell(`Loading the video: ${share}`);
  const slow = setTimeout(() => {
    if (!notice.textContent.startsWith("Loading")) tell("Loading the video…");
  }, MILLISECONDS_UNTIL_SLOW);
  const time = frame === null ? null : (frame + 0.5) / film.fps;
  let fault = await attempt(video, film.file, time, onProgress, isDropped);
  for (const milliseconds of MILLISECONDS_BEFORE_RETRIES) {
    const isFinal = fault === "damaged" && !video.src.startsWith("http");
    if (!fault || fault === "missing" || isFinal) break;
    // A video that plays, though it cannot jump, needs no notice until a jump is asked for.
    if (fault === "stuck" && time === null) clearTimeout(slow);
    await delay(milliseconds);
    if (!isDropped()) fault = await attempt(video, film.file, time, onProgress, isDropped);
  }
  clearTimeout(slow);
  if (isDropped()) return "dropped";
  if (fault === "stuck" && time === null) fault = null;
  tell(fault ? explained(fault, decodeURIComponent(film.file)) : "");
  return fault ? "failed" : "there";
}
