// Holds the state, and keeps the page and the workers in step with it.
import { Challenge } from "./challenge.js";
import { controls } from "./controls.js";
import { course, setupNamed } from "./course.js";
import { digitsBench } from "./digits_bench.js";
import { byId, group, setText } from "./dom.js";
import { foldingBench, lineBench } from "./line_bench.js";
import { followed, linkTo, OWN_DATA } from "./links.js";
import { navigation } from "./navigation.js";
import { OwnData } from "./own_data.js";
import { planeBench } from "./plane_bench.js";
import { readouts } from "./readouts.js";
import { begun, changed, opened, restarted } from "./state.js";
import { t, written } from "./words.js";
import { Surveyor, Trainer } from "./workers.js";

const BENCHES = {
  "one input": lineBench,
  "two inputs": planeBench,
  "width against depth": planeBench,
  folding: foldingBench,
  digits: digitsBench,
};

/**
 * A set-up and all that a student has done to it. It is kept while the page is open.
 * @typedef {object} Work
 * @property {number} id What the browser's history and the trainer know it by.
 * @property {Pick<Lab, "setup" | "state" | "findings">} left As it was when it was last left.
 * @property {State | null} untouched Its state, until the student changes anything.
 * @property {Partial<Settings>} carried The sizes that came with the student from another data set.
 * @property {Challenge} challenge
 * @property {Part} stage
 * @property {Part[]} side
 */

/** The one that was shown last comes last. @type {Map<number, Work>} */
const works = new Map();
/** @type {Work} */
let work;
/** @type {Part[]} */
let parts = [];
let isDue = false;

/** @type {Lab} */
const lab = {
  ...followed(""),
  findings: null,
  isTraining: false,
  goal: () => work.challenge.goal,
  set(state) {
    const before = lab.state;
    if (state !== before) lab.tell("");
    if (state.networks !== before.networks || state.step !== before.step) stop();
    lab.state = state;
    refresh();
  },
  change(name, value) {
    const { isTraining } = lab;
    stop();
    lab.set(changed(lab.setup, lab.state, name, value));
    if (isTraining) lab.train();
  },
  setData(data) {
    const { isTraining } = lab;
    stop();
    lab.setup = { ...lab.setup, data };
    lab.set(restarted(lab.setup, lab.state));
    if (isTraining) lab.train();
  },
  train(until = Infinity) {
    const { setup, state } = lab;
    if (!setup.data?.targets.length) return lab.tell(t("Paint some points first."));
    if (state.step >= state.settings.steps) {
      return lab.tell(t("This run is over. Press Restart, or change a setting."));
    }
    lab.set({ ...state, divergedAt: 0 });
    lab.isTraining = true;
    trainer.train(work.id, setup, state, until, until < Infinity ? until : 0);
  },
  pause: () => trainer.pause(lab.setup),
  open(setup) {
    const kept = workOn(setup.key);
    if (kept && (kept === work ? lab : kept.left).state !== kept.untouched) return resume(kept);
    const carried = setup.networks.length ? {} : chosenSizes(setup);
    const state = opened({ ...setup, settings: { ...setup.settings, ...carried } });
    start(setup, state, 0, kept?.id);
    Object.assign(work, { carried, untouched: state });
  },
  tell: (text) => setText(byId("notice"), text),
};

const fail = () =>
  lab.tell(t("The lab could not compute here. Try opening lab.html in a tab of its own."));
const ownData = new OwnData(lab);
const address = navigation(visit, () => ({
  hash: linkTo(lab.setup, lab.state, work.challenge.behind),
  id: work.id,
  isPrivate: Boolean(lab.setup.isPrivate),
}));
const surveyor = new Surveyor(
  lab,
  (findings) => {
    lab.findings = findings;
    redraw();
  },
  fail,
);
const trainer = new Trainer((progress, isDone) => {
  lab.state = { ...lab.state, ...progress };
  lab.isTraining = !isDone;
  if (progress.divergedAt) {
    stop();
    lab.tell(
      t(
        "Training diverged at step {n}: each step overshot the valley by more than the last, and the loss blew up. The network is back at its start. Try a smaller step size.",
        { n: written(progress.divergedAt) },
      ),
    );
  }
  refresh();
}, fail);

function stop() {
  trainer.forget(work.id, lab.setup);
  lab.isTraining = false;
}

function refresh() {
  surveyor.refresh();
  address.remember();
  redraw();
}

function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    work.challenge.update(lab.findings);
    for (const part of parts) part.update();
    const isSettled = lab.findings?.state === lab.state && !lab.findings.isBrief && !lab.isTraining;
    byId("stage").ariaBusy = `${!isSettled}`;
  });
}

/** @param {string} key */
const workOn = (key) => [...works.values()].findLast(({ left }) => left.setup.key === key);

/** The width and depth, if the student chose them. @param {Setup} next */
function chosenSizes(next) {
  const { setup, state } = lab;
  if (next.isPrivate !== setup.isPrivate) return {};
  const names = /** @type {const} */ (["width", "depth"]).filter(
    (name) => name in work.carried || state.settings[name] !== setup.settings[name],
  );
  return Object.fromEntries(names.map((name) => [name, state.settings[name]]));
}

function putAway() {
  if (!work) return;
  trainer.halt(work.id, lab.setup);
  lab.isTraining = false;
  work.left = { setup: lab.setup, state: lab.state, findings: lab.findings };
}

/**
 * Shows new work, in place of any that has this id. History outlives a reload, so ids are random.
 * @param {Setup} setup @param {State} state @param {number} goal
 */
function start(setup, state, goal, id = Math.random()) {
  putAway();
  trainer.forget(id, setup);
  const left = { setup, state, findings: null };
  Object.assign(lab, left);
  const begin = () => {
    // What was found of the last goal's networks must not meet this one.
    if (challenge.goal?.start.length) lab.findings = null;
    lab.set(begun(lab.state, challenge.goal));
  };
  const challenge = new Challenge(setup, goal, begin, () => {
    const fresh = setupNamed(setup.key) ?? setup;
    start(fresh, opened(fresh), 0, id);
    work.untouched = lab.state;
    byId("sentence").focus();
  });
  const isWaiting = setup.key === OWN_DATA;
  const stage = isWaiting ? ownData.invitation() : BENCHES[setup.bench](lab);
  const side = isWaiting ? [] : [readouts(lab), ...controls(lab)];
  show({ id, left, untouched: null, carried: {}, challenge, stage, side });
}

/** @param {Work} kept */
function resume(kept) {
  putAway();
  Object.assign(lab, kept.left);
  show(kept);
}

/** @param {Work} next */
function show(next) {
  work = next;
  works.delete(work.id);
  works.set(work.id, work);
  lab.tell("");
  const { setup } = lab;
  const focused = document.activeElement?.id;
  const side = setup.isPrivate ? work.side.toSpliced(-1, 0, ownData.pickers) : work.side;
  parts = [work.stage, group("stack", side)];
  byId("progress").replaceChildren(...work.challenge.nodes);
  byId("stage").replaceChildren(parts[0].node);
  byId("side").replaceChildren(parts[1].node);
  document.body.dataset.bench = setup.key === OWN_DATA ? "waiting" : setup.bench;
  byId("stage").ariaBusy = "true";
  if (focused) document.getElementById(focused)?.focus();
  address.show(setup);
  refresh();
}

/**
 * A bare name, or a step through the history, leads back to the work that is kept.
 * @param {string} hash
 * @param {number} [id]
 */
function visit(hash, id = NaN) {
  const isOwn = hash.startsWith(`#${OWN_DATA}`);
  const own = isOwn ? (ownData.setup ?? ownData.waiting()) : null;
  const name = hash.slice(1) || course.setups[0].key;
  const kept = own ? workOn(own.key) : (works.get(id) ?? workOn(name));
  if (kept) return resume(kept);
  if (own) return start(own, opened(own), 0);
  const { setup, state, goal, step, notice } = followed(hash);
  start(setup, state, goal);
  if (name === setup.key) work.untouched = state;
  if (step) lab.train(step);
  lab.tell(notice);
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  ownData.read(event.dataTransfer?.files[0]);
});
new ResizeObserver(redraw).observe(byId("stage"));
visit(location.hash);
