// The speaker's window is this page again, at #speaker. The two only send each other messages, and
// the speaker's keeps asking what to show, so that either can be reloaded.
/** @import {Step} from "./outline.js" */
import { setText } from "../lab/dom.js";
import { actionOfButton, actionOfKey } from "./actions.js";
import { one, targetOf } from "./nodes.js";

/** @typedef {{position: string, now: string, upcoming?: Step, notice: string}} Cue */

const MILLISECONDS_BETWEEN_ASKING = 500;
const MILLISECONDS_UNTIL_LOST = 3000;
/** @type {Window | null} */
let speaker = null;

/** Says whether the browser allowed it. */
export function openSpeaker() {
  const address = new URL(`#speaker=${Date.now()}`, location.href);
  if (speaker && !speaker.closed) speaker.focus();
  else speaker = window.open(address, "netlecture-speaker", "popup,width=1040,height=640");
  return Boolean(speaker);
}

export const closeSpeaker = () => speaker?.close();

/** @param {Cue} cue */
export const tellSpeaker = (cue) => speaker?.postMessage({ cue }, "*");

/** @param {(action: string) => void} act It is also called with none, to ask for the cue. */
export function listenToSpeaker(act) {
  addEventListener("message", ({ source, data }) => {
    const sender = /** @type {Window | null} */ (source);
    if (sender?.opener !== window || typeof data?.speakerAsks !== "string") return;
    speaker = sender;
    act(data.speakerAsks);
  });
}

/** @param {string} action */
function ask(action) {
  const message = { speakerAsks: action };
  try {
    // Only the window that got the key may go full screen, but Chromium lets it pass that right on.
    const lending = { targetOrigin: "/", delegate: "fullscreen" };
    if (action === "fill") opener?.postMessage(message, lending);
  } catch {
    // The presenter then asks for a click.
  }
  opener?.postMessage(message, "*");
}

/** @param {Cue} cue */
function show({ position, now, upcoming, notice }) {
  setText(one(".notice"), notice);
  setText(one(".position"), position);
  setText(one(".now"), now);
  const [fold, still] = [one("details"), one("img")];
  if (fold.dataset.step === JSON.stringify([position, upcoming?.start])) return;
  fold.dataset.step = JSON.stringify([position, upcoming?.start]);
  // The screens may be mirrored, so an answer stays folded away.
  fold.toggleAttribute("open", !upcoming?.isAnswer);
  setText(one("summary"), upcoming?.isAnswer ? "Next: the answer" : "Next");
  setText(one(".next"), upcoming?.text ?? "The end.");
  still.hidden = !upcoming?.still;
  if (upcoming?.still) still.setAttribute("src", upcoming.still);
}

/** Turns this window into the speaker's. @param {number} started */
export function becomeSpeaker(started) {
  document.title = "Speaker's window";
  document.body.replaceChildren(/** @type {HTMLTemplateElement} */ (one("#speaker")).content);
  let heardAt = Date.now();
  addEventListener("message", ({ source, data }) => {
    if (source !== opener || !data?.cue) return;
    heardAt = Date.now();
    show(data.cue);
  });
  addEventListener("keydown", (event) => ask(actionOfKey(event)));
  addEventListener("click", (event) => {
    // After a click, Space must advance, and not press the same button again.
    if (event.detail) targetOf(event).blur();
    ask(actionOfButton(event));
  });
  const tick = () => {
    if (!opener || opener.closed) close();
    setText(one(".elapsed"), new Date(Date.now() - started).toISOString().slice(11, 19));
    if (Date.now() - heardAt > MILLISECONDS_UNTIL_LOST) {
      setText(one(".notice"), "The presenter's window does not answer.");
    }
    ask("");
  };
  setInterval(tick, MILLISECONDS_BETWEEN_ASKING);
  tick();
}
