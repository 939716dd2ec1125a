// The sentence above the picture, and the goals that a student meets in order.
import { button, byId, element, setText } from "./dom.js";
import { isMet } from "./goals.js";
import { OWN_DATA } from "./links.js";
import { t } from "./words.js";

export class Challenge {
  /**
   * @param {Setup} setup
   * @param {number} place How many goals are behind.
   * @param {() => void} begin Called when the next goal is set.
   * @param {() => void} startOver
   */
  constructor(setup, place, begin, startOver) {
    this.setup = setup;
    this.place = Math.min(place, Math.max(setup.goals.length - 1, 0));
    this.isDone = place > this.place;
    this.marks = setup.goals.map(() => element("i"));
    this.verdict = element("b", { role: "status" });
    this.next = button(
      t("Next"),
      () => {
        this.place++;
        this.isDone = false;
        byId("sentence").focus();
        begin();
      },
      { class: "primary" },
    );
    const again = button(t("Start over"), startOver, { class: "quiet" });
    this.nodes = [
      this.verdict,
      this.next,
      element("span", { class: "marks" }, ...this.marks),
      ...(setup.key === OWN_DATA ? [] : [again]),
    ];
  }

  get goal() {
    return this.setup.goals.at(this.place);
  }

  /** How many goals a link says are behind. A goal that is met counts once Next is pressed. */
  get behind() {
    return this.place + Number(this.isDone && this.place === this.marks.length - 1);
  }

  /** @param {Findings | null} findings */
  update(findings) {
    const { goal, setup } = this;
    if (goal && findings) this.isDone ||= isMet(setup, findings, goal);
    setText(byId("sentence"), goal?.say ?? setup.say);
    const isLast = this.place === this.marks.length - 1;
    setText(this.verdict, this.isDone ? (isLast ? t("✓ Solved") : t("✓ Done")) : "");
    this.next.hidden = !this.isDone || isLast;
    this.marks.forEach((mark, k) => {
      mark.classList.toggle("done", k < this.place + Number(this.isDone));
    });
  }
}
