// The page's side of the two workers.
import { isSlow } from "./survey.js";

/** @typedef {{setup: Setup, state: State, isBrief: boolean, isSlow: boolean, began: number}} Job */

/** A worker that is sent each set-up only once. */
class Helper {
  /** @param {(message: any) => void} receive @param {() => void} fail */
  constructor(receive, fail) {
    const source = document.getElementById("worker")?.textContent ?? "";
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.start = () => {
      const worker = new Worker(address);
      worker.onmessage = ({ data }) => receive(data);
      worker.onerror = fail;
      return worker;
    };
    this.worker = this.start();
    /** @type {Setup | null} */
    this.setup = null;
  }

  /** @param {Setup} setup @param {object} message */
  send(setup, message) {
    this.worker.postMessage({ ...message, setup: setup === this.setup ? null : setup });
    this.setup = setup;
  }

  interrupt() {
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = this.start();
    this.setup = null;
  }
}

export class Trainer {
  /**
   * @param {(progress: Partial<State>, isDone: boolean) => void} report
   * @param {() => void} fail
   */
  constructor(report, fail) {
    this.order = 0;
    /** The ids of the work whose run can go on. @type {Set<number>} */
    this.begun = new Set();
    this.helper = new Helper(({ order, progress, isDone }) => {
      if (order === this.order) report(progress, isDone);
    }, fail);
  }

  /**
   * @param {number} id
   * @param {Setup} setup
   * @param {State} state
   * @param {number} until
   * @param {number} shown The steps before it are not paced.
   */
  train(id, setup, state, until, shown) {
    const isNew = !this.begun.has(id);
    this.helper.send(setup, { kind: "train", order: ++this.order, id, isNew, state, until, shown });
    this.begun.add(id);
  }

  /** @param {Setup} setup */
  pause(setup) {
    this.helper.send(setup, { kind: "pause", order: ++this.order });
  }

  /** Stops the run, and ignores what it still reports. @param {number} id @param {Setup} setup */
  halt(id, setup) {
    if (this.begun.has(id)) this.helper.send(setup, { kind: "halt", order: ++this.order });
  }

  /** @param {number} id @param {Setup} setup */
  forget(id, setup) {
    this.halt(id, setup);
    this.begun.delete(id);
  }
}

/** Surveys the newest state, one at a time. A slow network gets a full survey only at rest. */
export class Surveyor {
  /** @param {Lab} lab @param {(findings: Findings) => void} report @param {() => void} fail */
  constructor(lab, report, fail) {
    this.lab = lab;
    /** @type {Job | null} */
    this.job = null;
    this.isBusy = false;
    this.helper = new Helper((/** @type {Findings} */ findings) => {
      const job = /** @type {Job} */ (this.job);
      if (job.setup.key === lab.setup.key) report({ ...findings, state: job.state });
      // Resting for as long as it worked leaves the processor to training and to the page.
      const rest = lab.isTraining && job.isSlow ? performance.now() - job.began : 0;
      this.timer = setTimeout(() => {
        this.isBusy = false;
        this.refresh();
      }, rest);
    }, fail);
    this.timer = 0;
  }

  refresh() {
    const { job } = this;
    const { setup, state, isTraining } = this.lab;
    const isSame = job?.state === state && job.setup === setup;
    if (
      this.isBusy &&
      job &&
      !isSame &&
      (job.setup.key !== setup.key || (job.isSlow && !job.isBrief))
    ) {
      clearTimeout(this.timer);
      this.helper.interrupt();
    } else if (this.isBusy || (isSame && (isTraining || !job.isBrief))) return;
    const slow = isSlow(setup, state);
    const isBrief = slow && (isTraining || !isSame);
    this.job = { setup, state, isBrief, isSlow: slow, began: performance.now() };
    this.isBusy = true;
    this.helper.send(setup, { kind: "survey", state, isBrief });
  }
}
