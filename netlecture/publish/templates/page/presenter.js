// Presenter mode: its keys, its buttons, and full screen.
/** @import {Film} from "./outline.js" */
import { setText } from "../lab/dom.js";
import { actionOfButton, actionOfKey } from "./actions.js";
import { keepInAddress, momentHash } from "./address.js";
import { showCaptions } from "./captions.js";
import { one, targetOf } from "./nodes.js";
import { playerOf, players } from "./player.js";
import { closeSpeaker, listenToSpeaker, openSpeaker, tellSpeaker } from "./speaker.js";
import { Stepper, stops } from "./stepping.js";
import { bringIntoView, showView } from "./views.js";

const MILLISECONDS_UNTIL_IDLE = 2500;
const MILLISECONDS_TO_TAKE_FOCUS = 300;
/** @type {HTMLDialogElement} */
const dialog = one("#presenter");
const [room, screen, notice, prompt] = [".room", ".screen", ".notice", ".prompt"].map((name) =>
  one(name, dialog),
);
/** @type {Record<string, boolean>} */
const switches = { mute: false, captions: false, notes: false };
const stepper = new Stepper(screen, notice, onChange, () =>
  askForClick("Click the presenter's picture once, so that the browser lets it play."),
);
let leavesFullScreenOnPurpose = false;

/** @param {"moving" | "holding"} state */
function onChange(state) {
  const { lesson } = stops[stepper.place.index];
  const { position, now, upcoming } = cue();
  const next = upcoming?.isAnswer ? "the answer." : upcoming?.text;
  if (state === "moving") prompt.hidden = true;
  setText(one(".position", dialog), position);
  setText(one(".now", dialog), now);
  setText(one(".next", dialog), upcoming ? `Next: ${next}` : "The end.");
  applySwitches();
  tellSpeaker(cue());
  showView(playerOf(lesson).article, lesson.title);
  keepInAddress(`${momentHash(lesson, stepper.place.frame)}&present`);
  dialog.dataset.state = state;
}

function cue() {
  const { index, phase } = stepper.place;
  const { lesson, number, text } = stops[index];
  return {
    position: `${lesson.title}: step ${number + 1} of ${lesson.steps.length}`,
    now: phase === "waiting" ? "Press → to play." : text,
    upcoming: stops.at(phase === "waiting" ? index : index + 1),
    notice: prompt.hidden ? notice.textContent : prompt.textContent,
  };
}

function applySwitches() {
  for (const [name, isOn] of Object.entries(switches)) {
    one(`[data-action=${name}]`, dialog).ariaPressed = `${isOn}`;
  }
  one(".notes", dialog).hidden = !switches.notes;
  if (!stepper.video) return;
  stepper.video.muted = switches.mute;
  showCaptions(stepper.video, switches.captions);
}

/** The prompt covers the picture, so the click does not advance. @param {string} text */
function askForClick(text) {
  setText(one("span", prompt), text);
  prompt.hidden = false;
}

function offerFullScreen() {
  if (!document.fullscreenEnabled || document.fullscreenElement || !dialog.open) return;
  askForClick("For full screen, click the presenter's picture.");
}

/** A frame may be far taller than the window that shows it. */
function fitVisiblePart() {
  if (!dialog.open || window === top) return;
  dialog.removeAttribute("style");
  bringIntoView(dialog);
  const observer = new IntersectionObserver(([{ intersectionRect: seen }]) => {
    observer.disconnect();
    if (!seen.height) return;
    dialog.style.setProperty("--seen-top", `${seen.top}px`);
    dialog.style.setProperty("--seen-height", `${seen.height}px`);
  });
  observer.observe(dialog);
}

/** @param {Film} lesson @param {number} frame */
export function present(lesson, frame) {
  dialog.showModal();
  playerOf(lesson).video.pause();
  room.focus({ preventScroll: true });
  fitVisiblePart();
  actions.fill();
  wake();
  stepper.start(lesson, frame);
}

export function dismissPresenter() {
  if (!dialog.open) return;
  stepper.stop();
  closeSpeaker();
  dialog.close();
  if (document.fullscreenElement) document.exitFullscreen();
}

/** @type {Record<string, () => void>} */
const actions = {
  forward: () => stepper.forward(),
  back: () => stepper.back(),
  replay: () => stepper.replay(),
  fill() {
    prompt.hidden = true;
    if (!document.fullscreenElement) room.requestFullscreen?.().catch(offerFullScreen);
  },
  speaker() {
    // A new window ends full screen, which otherwise means that Esc was pressed.
    leavesFullScreenOnPurpose = Boolean(document.fullscreenElement);
    if (!openSpeaker()) {
      setText(notice, "The speaker's window was blocked. Allow pop-ups for this page.");
    }
    if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  },
  close() {
    const [player, { frame }] = [playerOf(stops[stepper.place.index].lesson), stepper];
    dismissPresenter();
    player.show(frame);
    player.note();
    one(".present", player.article).focus({ preventScroll: true });
    player.bringIntoView();
  },
};

/** @param {string} action */
function act(action) {
  if (action in switches) {
    switches[action] = !switches[action];
    applySwitches();
  } else actions[action]?.();
}

let idleTimer = 0;
function wake() {
  room.classList.remove("idle");
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => room.classList.add("idle"), MILLISECONDS_UNTIL_IDLE);
}

/** A click on the picture advances, unless it only brings the focus back from another window. */
function listenToClicks() {
  let [focusedAt, onlyTakesFocus] = [-Infinity, false];
  addEventListener("focus", () => {
    focusedAt = performance.now();
  });
  dialog.addEventListener("pointerdown", () => {
    const hasJustGotIt = performance.now() - focusedAt < MILLISECONDS_TO_TAKE_FOCUS;
    onlyTakesFocus = hasJustGotIt || !document.hasFocus();
  });
  dialog.addEventListener("click", (event) => {
    // After a click, Space must advance, and not press the same button again.
    if (event.detail) room.focus({ preventScroll: true });
    if (!targetOf(event).closest(".screen")) act(actionOfButton(event));
    else if (!onlyTakesFocus) act("forward");
  });
}

export function startPresenter() {
  for (const player of players) {
    player.article.querySelector(".present")?.addEventListener("click", () => {
      present(player.film, player.video.ended ? 0 : player.frame);
    });
  }
  listenToClicks();
  document.addEventListener("keydown", (event) => dialog.open && act(actionOfKey(event)));
  listenToSpeaker((action) => {
    if (dialog.open && action !== "speaker") act(action);
    if (dialog.open) tellSpeaker(cue());
    else closeSpeaker();
  });
  addEventListener("resize", fitVisiblePart);
  dialog.addEventListener("pointermove", wake);
  dialog.addEventListener("cancel", actions.close);
  // WebKit turns the page's captions off as it finds those inside the file.
  screen.addEventListener("loadeddata", applySwitches, true);
  document.addEventListener("fullscreenchange", () => {
    if (!dialog.open) return;
    if (document.fullscreenElement) prompt.hidden = true;
    else if (leavesFullScreenOnPurpose || !document.hasFocus()) offerFullScreen();
    else actions.close();
    leavesFullScreenOnPurpose = false;
  });
}
