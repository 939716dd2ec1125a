// Plays the course a step at a time. The place never runs ahead of a picture that has failed.
/** @import {Film} from "./outline.js" */
import { element, setText } from "../lab/dom.js";
import { all } from "./nodes.js";
import { course, frameOf, lessonAfter } from "./outline.js";
import { playerOf } from "./player.js";
import { delay, MILLISECONDS_UNTIL_SLOW, seek } from "./seeking.js";
import { fetchAhead } from "./sources.js";

/** @typedef {{index: number, phase: "waiting" | "playing" | "played", frame: number}} Place */

const FRAMES_TO_BRAKE = 4;
export const stops = course.lessons.flatMap((lesson) =>
  lesson.steps.map((step, number) => ({ ...step, lesson, number })),
);

export class Stepper {
  /** @type {Place} */
  place = { index: 0, phase: "waiting", frame: 0 };
  /** The one on show. @type {HTMLVideoElement | null} */
  video = null;
  /** The last place that the picture reached. @type {Place | null} */
  #reached = null;
  /** From when a press is ignored, because the picture has not caught up with the last. */
  #behindFrom = Infinity;

  /**
   * @param {HTMLElement} screen @param {HTMLElement} notice
   * @param {(state: "moving" | "holding") => void} onChange
   * @param {() => void} onRefusal The browser wants a click before it plays sound.
   */
  constructor(screen, notice, onChange, onRefusal) {
    this.screen = screen;
    this.notice = notice;
    this.onChange = onChange;
    this.onRefusal = onRefusal;
  }

  get frame() {
    const { lesson } = stops[this.place.index];
    return this.video?.dataset.lesson === lesson.id
      ? frameOf(this.video, lesson)
      : this.place.frame;
  }

  /** @param {Film} lesson @param {number} frame */
  start(lesson, frame) {
    const index = stops.findLastIndex((stop) => stop.lesson === lesson && stop.start <= frame);
    if (frame >= stops[index].end - 1) this.#go(index, "played");
    else this.#go(index, "waiting", frame);
  }

  stop() {
    this.place = { ...this.place };
    this.video?.pause();
    this.video = this.#reached = null;
    this.#behindFrom = Infinity;
    this.screen.replaceChildren();
    setText(this.notice, "");
  }

  forward() {
    const { index, phase, frame } = this.place;
    if (performance.now() >= this.#behindFrom) return;
    if (phase === "waiting") this.#go(index, "playing", frame);
    else if (phase === "playing" && this.frame < stops[index].settled) this.#go(index, "played");
    else if (index + 1 < stops.length) this.#go(index + 1, "playing");
  }

  back() {
    if (this.place.index) this.#go(this.place.index - 1, "played");
    else this.#go(0, "waiting");
  }

  replay() {
    this.#go(this.place.index, "playing");
  }

  /** @param {Film} lesson */
  #videoFor(lesson) {
    /** @type {HTMLVideoElement[]} */
    const videos = all("video", this.screen);
    const made = videos.find(({ dataset }) => dataset.lesson === lesson.id);
    if (made) return made;
    const tracks = all("track", playerOf(lesson).video).map((track) => track.cloneNode());
    const fresh = element("video", { playsinline: "", "data-lesson": lesson.id }, ...tracks);
    // It loads behind the one on show, which stays until the new frame is ready.
    this.screen.prepend(fresh);
    return fresh;
  }

  /** @param {number} index @param {Place["phase"]} phase @param {number} [frame] */
  async #go(index, phase, frame) {
    const { lesson, start, end } = stops[index];
    const move = { index, phase, frame: frame ?? (phase === "played" ? end - 1 : start) };
    this.place = move;
    this.onChange("moving");
    this.video?.pause();
    const video = this.#videoFor(lesson);
    const patience = video === this.video ? MILLISECONDS_UNTIL_SLOW : 0;
    this.#behindFrom = Math.min(this.#behindFrom, performance.now() + patience);
    const isReady = !video.seeking && !video.error && video.readyState > 1;
    const runsOn =
      phase === "playing" && isReady && Math.abs(video.currentTime * lesson.fps - move.frame) < 1;
    const isThere = runsOn || (await seek(video, lesson, move.frame, this.notice)) === "there";
    if (move !== this.place) return;
    this.#behindFrom = Infinity;
    if (isThere) this.video = video;
    for (const other of all("video", this.screen)) if (other !== this.video) other.remove();
    if (isThere) {
      this.#reached = move;
      setText(this.notice, "");
      const next = lessonAfter(lesson);
      if (next) fetchAhead(next.file);
      this.onChange("moving");
      if (phase === "playing") await this.#playToTheEnd(video, move);
      if (move !== this.place) return;
    } else {
      this.place = this.#reached ?? move;
    }
    // A step that was cut short goes on from there at the next press.
    if (this.place.phase === "playing") {
      Object.assign(this.place, { phase: "waiting", frame: this.video ? this.frame : move.frame });
    }
    this.onChange("holding");
  }

  /** @param {HTMLVideoElement} video @param {Place} move */
  async #playToTheEnd(video, move) {
    const { lesson, end } = stops[move.index];
    // Pausing is not exact, so it stops just short and then steps to the last frame.
    const isShort = () => frameOf(video, lesson) < end - FRAMES_TO_BRAKE;
    await video.play().catch(({ name }) => name === "NotAllowedError" && this.onRefusal());
    while (move === this.place && !video.paused && !video.error && isShort()) await delay(8);
    if (move !== this.place) return;
    video.pause();
    if (video.error) await seek(video, lesson, frameOf(video, lesson), this.notice);
    else if (!isShort()) {
      await seek(video, lesson, end - 1, this.notice);
      Object.assign(move, { phase: "played", frame: end - 1 });
    }
  }
}
