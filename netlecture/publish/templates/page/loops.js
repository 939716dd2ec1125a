// The silent loops: a few in turn at the top of the page, and one on the card that is pointed at.
import { element } from "../lab/dom.js";
import { all, markCurrent, one } from "./nodes.js";
import { prefer, preference } from "./preferences.js";

// A pointer that only crosses a card downloads nothing.
const MILLISECONDS_OF_POINTING = 200;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let isPaused = reducedMotion.matches || preference("motion") === "paused";

/** @param {HTMLElement} cover */
function playCover(cover) {
  /** @type {HTMLVideoElement} */
  const video = one("video", cover);
  const [captions, picks, button] = [all("a", cover), all(".pick", cover), one("#motion")];
  let [current, isInView] = [0, false];

  function update() {
    button.classList.toggle("paused", isPaused);
    button.ariaLabel = button.title = isPaused ? "Play the animations" : "Pause the animations";
    if (isPaused || !isInView || document.hidden) video.pause();
    else video.play().catch(({ name }) => name === "NotAllowedError" && pause(true));
  }

  /** @param {boolean} wanted */
  function pause(wanted) {
    isPaused = wanted;
    update();
  }

  /** @param {number} index */
  function turnTo(index) {
    current = index;
    for (const caption of captions) caption.hidden = caption !== captions[index];
    markCurrent(picks, picks[index]);
    cover.classList.remove("moving");
    one("img", cover).setAttribute("src", captions[index].dataset.still ?? "");
    video.src = captions[index].dataset.loop ?? "";
    update();
  }

  video.controls = video.loop = false;
  video.addEventListener("playing", () => cover.classList.add("moving"));
  video.addEventListener("ended", () => {
    // The link under the picture stays while someone is about to follow it.
    const isHeld = captions.length === 1 || captions[current].matches(":hover, :focus");
    if (isHeld) update();
    else turnTo((current + 1) % captions.length);
  });
  picks.forEach((pick, index) => {
    pick.addEventListener("click", () => turnTo(index));
  });
  button.addEventListener("click", () => {
    pause(!isPaused);
    prefer("motion", isPaused ? "paused" : "playing");
  });
  reducedMotion.addEventListener("change", () => pause(reducedMotion.matches));
  document.addEventListener("visibilitychange", update);
  new IntersectionObserver((changes) => {
    isInView = changes[changes.length - 1].isIntersecting;
    update();
  }).observe(video);
  markCurrent(picks, picks[0]);
  update();
}

/** @param {HTMLElement[]} cards */
function playCards(cards) {
  const video = element("video", { playsinline: "", loop: "", "aria-hidden": "true" });
  video.muted = true;
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    video.remove();
    video.removeAttribute("src");
    video.load();
  }

  /** @param {HTMLElement} card */
  function start(card) {
    stop();
    if (isPaused) return;
    timer = setTimeout(() => {
      video.src = card.dataset.loop ?? "";
      one(".picture", card).append(video);
      video.play().catch(() => {});
    }, MILLISECONDS_OF_POINTING);
  }

  for (const card of cards) {
    const link = one(".name", card);
    card.addEventListener(
      "pointerenter",
      ({ pointerType }) => pointerType === "mouse" && start(card),
    );
    link.addEventListener("focus", () => link.matches(":focus-visible") && start(card));
    for (const name of ["pointerleave", "focusout", "click"]) card.addEventListener(name, stop);
  }
}

export function startLoops() {
  for (const cover of all(".cover")) if (cover.querySelector("video")) playCover(cover);
  playCards(all(".card").filter(({ dataset }) => dataset.loop));
}
