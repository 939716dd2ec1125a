// Starts the page, and shows what its address names.
/** @import {Arrival} from "./address.js" */
import { setText } from "../lab/dom.js";
import { followAddress, secondsIn } from "./address.js";
import { startChecks } from "./checks.js";
import { startLoops } from "./loops.js";
import { all, one } from "./nodes.js";
import { course } from "./outline.js";
import { players, shownPlayer } from "./player.js";
import { dismissPresenter, present, startPresenter } from "./presenter.js";
import { reportToLms } from "./scorm.js";
import { becomeSpeaker } from "./speaker.js";
import { bringIntoView, focusOn, showView } from "./views.js";

/** @param {HTMLElement} home @param {string} hash @param {Arrival} arrival */
function visitHome(home, hash, arrival) {
  const left = shownPlayer();
  left?.video.pause();
  showView(home);
  const section = all("#lessons, #lecturers").find(({ id }) => `#${id}` === hash);
  section?.closest("details")?.setAttribute("open", "");
  const card = left && all(".card .name")[players.indexOf(left)];
  if (arrival === "history" && card && hash !== "#lecturers") return card.focus();
  // Unlike scrollIntoView, this leaves the host of a frame where it is.
  if (section) scrollBy(0, section.getBoundingClientRect().top);
  else if (arrival === "link") scrollTo(0, 0);
  if (arrival === "load") return;
  focusOn(section ?? one("h1", home));
  if (section || arrival === "link") bringIntoView(one(section ? "li" : "h1", section ?? home));
}

/** @param {string} hash @param {Arrival} arrival */
function visit(hash, arrival) {
  const query = new URLSearchParams(hash.slice(1));
  const [lesson, time] = [query.get("lesson"), query.get("t")];
  const named = players.find(({ film }) => film.id === lesson);
  const seconds = secondsIn(time ?? "0");
  let notice = Number.isNaN(seconds) ? `“${time}” is not a time, such as 90 or 1:30.` : "";
  if (lesson !== null && !named) notice = `This page has no lesson “${lesson}”.`;
  setText(one("#notice"), notice);
  dismissPresenter();
  const home = document.getElementById("home");
  if (home && !named) return visitHome(home, hash, arrival);

  const player = named ?? players[0];
  const isTimed = named && time !== null;
  const frame = isTimed ? Math.floor((seconds || 0) * player.film.fps + 1e-6) : player.frame;
  player.show(frame);
  if (arrival !== "load") {
    scrollTo(0, 0);
    focusOn(one("h1", player.article));
    player.bringIntoView();
  }
  if (query.has("present") && player.film.steps.length) present(player.film, frame);
}

const speakingSince = new URLSearchParams(location.hash.slice(1)).get("speaker");
if (speakingSince && opener) {
  becomeSpeaker(Number(speakingSince));
} else {
  startChecks();
  startPresenter();
  followAddress(visit);
  if (course.reportsToLms) reportToLms();
  startLoops();
}
