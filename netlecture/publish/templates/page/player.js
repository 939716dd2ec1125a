// A lesson's view: its video, and the links that jump within it.
/** @import {Film} from "./outline.js" */
import { keepInAddress, momentHash } from "./address.js";
import { rememberCaptions, showCaptions } from "./captions.js";
import { copyText } from "./clipboard.js";
import { all, one } from "./nodes.js";
import { course, frameOf, lessonAfter } from "./outline.js";
import { seek } from "./seeking.js";
import { fetchAhead } from "./sources.js";
import { transcriptFollower } from "./transcript.js";
import { bringIntoView, isShown, showView } from "./views.js";

const SECONDS_BETWEEN_ADDRESSES = 5;

export class Player {
  /** While a seek waits for the file, this is where the player counts as being. @type {number | null} */
  #wanted = null;
  #noted = 0;

  /** @param {HTMLElement} article @param {Film} film */
  constructor(article, film) {
    this.article = article;
    this.film = film;
    /** @type {HTMLVideoElement} */
    this.video = one("video", article);
    const { video } = this;
    video.dataset.lesson = film.id;
    rememberCaptions(video);
    for (const link of all("[data-frame]", article)) {
      link.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        this.#jump(Number(link.dataset.frame), true);
      });
    }
    for (const name of ["play", "pause", "seeking"])
      video.addEventListener(name, () => this.note());
    let unfetched = lessonAfter(film);
    const followInTranscript = transcriptFollower(article);
    video.addEventListener("timeupdate", () => {
      followInTranscript(this.frame);
      if (Math.abs(this.frame - this.#noted) < SECONDS_BETWEEN_ADDRESSES * film.fps) return;
      this.note();
      if (!unfetched || video.paused || video.currentTime < video.duration / 2) return;
      fetchAhead(unfetched.file);
      unfetched = undefined;
    });
    video.addEventListener("error", () => {
      const isOutage = video.error?.code === MediaError.MEDIA_ERR_NETWORK;
      if (isOutage && this.#isInUse && this.#wanted === null) this.#jump(this.frame, !video.paused);
    });
    const linkHere = one(".link-here", article);
    linkHere.addEventListener("click", () => {
      this.note();
      copyText(new URL(momentHash(film, this.frame), location.href).href, linkHere);
    });
    for (const snippet of all(".snippet", article)) {
      const button = one(".copy", snippet);
      button.addEventListener("click", () => copyText(one("code", snippet).textContent, button));
    }
  }

  get frame() {
    return this.#wanted ?? frameOf(this.video, this.film);
  }

  get #isInUse() {
    return isShown(this.article) && !document.querySelector("dialog[open]");
  }

  /** Puts the moment in the address. */
  note() {
    if (!this.#isInUse) return;
    this.#noted = this.frame;
    keepInAddress(momentHash(this.film, this.frame));
  }

  /** @param {number | null} frame @param {boolean} thenPlays */
  async #jump(frame, thenPlays) {
    const retry = one(".retry", this.article);
    retry.hidden = true;
    this.#wanted = frame;
    if (frame !== null) this.note();
    const outcome = await seek(this.video, this.film, frame, one(".notice", this.article));
    if (outcome === "dropped") return;
    this.#wanted = null;
    retry.hidden = outcome === "there";
    retry.onclick = () => this.#jump(frame, thenPlays);
    if (outcome === "there" && thenPlays && this.#isInUse) this.video.play().catch(() => {});
  }

  show(frame = this.frame) {
    const { video } = this;
    for (const other of players) if (other !== this) other.video.pause();
    showView(this.article, this.film.title);
    video.poster = video.dataset.poster ?? "";
    video.style.backgroundImage = "";
    showCaptions(video);
    this.#jump(frame === this.frame ? this.#wanted : frame, false);
  }

  bringIntoView() {
    bringIntoView(one("h1", this.article), this.video);
  }
}

const films = [...course.lessons, ...(course.whole ? [course.whole] : [])];
export const players = all(".lesson").map((article, index) => new Player(article, films[index]));

/** @param {Film} film */
export const playerOf = (film) => players[films.indexOf(film)];

export const shownPlayer = () => players.find(({ article }) => isShown(article));
