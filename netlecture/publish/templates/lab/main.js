// Holds the state, and keeps the page and the workers in step with it.
import { Challenge } from "./challenge.js";
import { controls } from "./controls.js";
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

/** @type {Part[]} */
let parts = [];
/** @type {Challenge} */
let challenge;
let isDue = false;

/** @type {Lab} */
const lab = {
  ...followed(""),
  findings: null,
  isTraining: false,
  goal: () => challenge.goal,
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
    trainer.train(setup, state, until, until < Infinity ? until : 0);
  },
  pause: () => trainer.pause(lab.setup),
  open: (setup) => show(setup, opened(setup), 0),
  tell: (text) => setText(byId("notice"), text),
};

const fail = () =>
  lab.tell(t("The lab could not compute here. Try opening lab.html in a tab of its own."));
const ownData = new OwnData(lab);
const address = navigation(visit, () => linkTo(lab.setup, lab.state, challenge.behind));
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
  trainer.forget(lab.setup);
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
    challenge.update(lab.findings);
    for (const part of parts) part.update();
    const isSettled = lab.findings?.state === lab.state && !lab.findings.isBrief && !lab.isTraining;
    byId("stage").ariaBusy = `${!isSettled}`;
  });
}

/** @param {Setup} setup @param {State} state @param {number} goal */
function show(setup, state, goal) {
  stop();
  Object.assign(lab, { setup, state, findings: null });
  lab.tell("");
  const focused = document.activeElement?.id;
  const begin = () => {
    // What was found of the last goal's networks must not meet this one.
    if (challenge.goal?.start.length) lab.findings = null;
    lab.set(begun(lab.state, challenge.goal));
  };
  challenge = new Challenge(setup, goal, begin, () => {
    visit(`#${setup.key}`);
    byId("sentence").focus();
  });
  const isWaiting = setup.key === OWN_DATA;
  const side = isWaiting ? [] : [readouts(lab), ...controls(lab)];
  if (setup.isPrivate) side.splice(isWaiting ? 0 : -1, 0, ownData.pickers);
  parts = [isWaiting ? ownData.invitation() : BENCHES[setup.bench](lab), group("stack", side)];
  byId("stage").replaceChildren(parts[0].node);
  byId("side").replaceChildren(parts[1].node);
  document.body.dataset.bench = isWaiting ? "waiting" : setup.bench;
  byId("stage").ariaBusy = "true";
  if (focused) document.getElementById(focused)?.focus();
  address.show(setup);
  refresh();
}

/** @param {string} hash */
function visit(hash) {
  if (hash.startsWith(`#${OWN_DATA}`)) return lab.open(ownData.setup ?? ownData.waiting());
  const { setup, state, goal, step, notice } = followed(hash);
  show(setup, state, goal);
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
