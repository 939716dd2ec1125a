// The script of both workers. One trains, and the other surveys.
import { findingsOf } from "./survey.js";
import { Run } from "./training.js";

const FRAME = 30;

/** @type {Setup} */
let setup;
/** @type {Run} */
let run;
/** The run of each piece of work, since Adam's memory is not in the state. @type {Map<number, Run>} */
const runs = new Map();
let order = 0;
let timer = 0;

/**
 * A run starts slowly enough to watch. Steps up to `shown` are caught up with at once.
 * @param {number} shown
 * @param {number} until
 */
function train(shown, until) {
  const began = performance.now();
  const paced = Math.min(until, Math.max(shown, run.step + Math.ceil((run.step + 1) / 25)));
  while (run.step < paced && !run.isOver && performance.now() < began + FRAME) run.advance();
  const isDone = run.isOver || run.step >= until;
  postMessage({ order, isDone, progress: run.progress });
  if (isDone) return;
  // A timer waits for 4 ms or more, which a large network cannot spare.
  if (run.step < paced) soon(() => train(shown, until));
  else timer = setTimeout(train, began + FRAME - performance.now(), shown, until);
}

const channel = new MessageChannel();

/** Runs after any message that is waiting, unless that is a new order. @param {() => void} task */
function soon(task) {
  const asked = order;
  channel.port1.onmessage = () => asked === order && task();
  channel.port2.postMessage(0);
}

addEventListener("message", ({ data: message }) => {
  setup = message.setup ?? setup;
  if (message.kind === "survey") {
    postMessage(findingsOf(setup, message.state, message.isBrief));
    return;
  }
  order = message.order;
  clearTimeout(timer);
  if (message.isNew) runs.set(message.id, new Run(setup, message.state));
  run = runs.get(message.id) ?? run;
  if (message.kind === "pause") postMessage({ order, isDone: true, progress: run.progress });
  if (message.kind === "train") train(message.shown, message.until);
});
