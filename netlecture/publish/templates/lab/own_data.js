// Choosing a file and its columns. The file never leaves the browser.
import { menu } from "./controls.js";
import { setupNamed } from "./course.js";
import { element, fixed, group } from "./dom.js";
import { dealt, examplesOf, usualPicks } from "./examples.js";
import { OWN_DATA } from "./links.js";
import { columnsIn, MOST_BYTES, TableError } from "./table.js";
import { t, written } from "./words.js";

export class OwnData {
  /** @param {Lab} lab */
  constructor(lab) {
    this.lab = lab;
    this.count = 0;
    /** The last set-up that was made from a file. @type {Setup | null} */
    this.setup = null;
    this.pickers = fixed(element("div"));
  }

  /** @param {string} label */
  chooser(label) {
    const input = element("input", { type: "file", class: "unseen" });
    input.addEventListener("change", async () => {
      await this.read(input.files?.[0]);
      input.value = "";
    });
    return element("label", { class: "button" }, label, input);
  }

  invitation() {
    const limits = t(
      "A column of numbers for each of one or two inputs, and a target: a number or a class. Up to 100,000 rows. The file never leaves this browser.",
    );
    return fixed(
      element(
        "div",
        { class: "drop" },
        element("b", {}, t("Drop a CSV file here")),
        this.chooser(t("Choose a file")),
        element("p", { class: "muted" }, limits),
      ),
    );
  }

  /** @param {string} name @param {() => void} task */
  explained(name, task) {
    try {
      task();
    } catch (error) {
      if (!(error instanceof TableError)) throw error;
      this.lab.tell(`${name}: ${error.message}.`);
    }
  }

  /** @param {File | undefined} file */
  async read(file) {
    if (!file) return;
    if (file.size > MOST_BYTES)
      return this.lab.tell(`${file.name}: is over the limit of 32 MB; save a sample.`);
    const content = await file.arrayBuffer().catch(() => null);
    if (!content) return this.lab.tell(`${file.name}: cannot be read; is it a folder?`);
    this.explained(file.name, () => this.offer(file.name, columnsIn(new Uint8Array(content))));
  }

  /** @param {string} name @param {import("./table.js").Column[]} columns */
  offer(name, columns) {
    const usual = usualPicks(columns);
    const places = [usual.inputs[0], usual.inputs[1], usual.target].map((column) =>
      columns.indexOf(column),
    );
    const picks = [...places.map(String), "usual"];
    const file = ++this.count;
    const use = () =>
      this.explained(name, () => {
        const [first, second, target] = picks.map((pick) => columns[Number(pick)]);
        const inputs = second ? [first, second] : [first];
        // Each choice of columns is a set-up of its own, and so keeps its own work.
        const key = `${OWN_DATA}&${file}&${picks}`;
        this.open(key, name, examplesOf(inputs, target, picks[3] === "classes"));
      });
    const all = columns.map((column, place) => [`${place}`, column.name]);
    const numeric = all.filter((_, place) => columns[place].isNumeric);
    /** @type {[string, string[][]][]} */
    const menus = [
      [t("First input"), numeric],
      [t("Second input"), [["-1", t("none")], ...numeric]],
      [t("Target"), all],
      [
        t("Kind of target"),
        [
          ["usual", t("automatic")],
          ["classes", t("classes")],
        ],
      ],
    ];
    const parts = menus.map(([label, options], k) => {
      const part = menu(
        label,
        options,
        () => picks[k],
        (value) => {
          picks[k] = value;
          use();
        },
      );
      part.node.querySelector("select")?.setAttribute("id", `pick${k}`);
      return part;
    });
    this.setup = null;
    this.pickers = group("stack", [...parts, fixed(this.chooser(t("Choose another file")))]);
    use();
    if (this.setup) return;
    // The pickers must show even so, and showing them clears the notice.
    this.lab.open(this.waiting());
    use();
  }

  /** The bench before it has any examples. @returns {Setup} */
  waiting() {
    const sketch = /** @type {Setup} */ (setupNamed("bench=sketch"));
    return {
      ...sketch,
      key: OWN_DATA,
      title: t("Your own data"),
      say: t("Train a network on a table of your own."),
      isPrivate: true,
    };
  }

  /** @param {string} key @param {string} name @param {ReturnType<typeof examplesOf>} examples */
  open(key, name, { points, targets, classes, domain, axes, leftOut }) {
    const isPlane = domain.length === 2;
    const like = /** @type {Setup} */ (setupNamed(isPlane ? "bench=ring" : "bench=working-days"));
    const rows = t("{name}: {n} rows", { name, n: written(targets.length) });
    const say = leftOut
      ? t("{rows}, and {n} left out as incomplete. Press Train.", { rows, n: written(leftOut) })
      : t("{rows}. Press Train.", { rows });
    const margins = domain.map(([low, high]) => (isPlane ? 0.04 * (high - low) : 0));
    this.setup = {
      ...like,
      ...dealt(points, targets),
      key,
      title: t("Your own data"),
      say,
      axes,
      classes,
      domain: domain.map(([low, high], axis) => [low - margins[axis], high + margins[axis]]),
      controls: ["train", "drag", "units", "width", "depth"],
      isPrivate: true,
    };
    this.lab.open(this.setup);
  }
}
