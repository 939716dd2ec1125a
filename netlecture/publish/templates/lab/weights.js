// A small network's weights, to type or slide. A press on the diagram picks one.
import { course } from "./course.js";
import { colorOf, diagram } from "./diagram.js";
import { element, fixed, group, numberField, remade } from "./dom.js";
import { layersOf } from "./maths.js";
import { copied, sumOf } from "./networks.js";
import { roundStep } from "./plot.js";
import { edited } from "./state.js";
import { subscript, t } from "./words.js";

/**
 * The name of a parameter in the course's notation. `from` is −1 for a bias.
 * @param {Network} network
 * @param {number} layer
 * @param {number} unit
 * @param {number} from
 */
function nameOf({ sizes }, layer, unit, from) {
  const kind = from < 0 ? "bias" : "weight";
  if (sizes.length > 3 || sizes[2] > 1) {
    const [name] = course.symbols[from < 0 ? "layer_biases" : "layer_weights"];
    return `${name.replace("#", subscript(layer))}[${from < 0 ? unit + 1 : [unit + 1, from + 1]}]`;
  }
  const indices = (layer ? [from + 1] : [unit + 1, from + 1]).map(subscript);
  const [name] = course.symbols[`${layer ? "output" : "unit"}_${kind}`];
  return name.replace(/#/g, () => indices.shift() ?? "");
}

/** @param {Lab} lab @returns {Part} */
export function weights(lab) {
  let chosen = { index: 0, parameter: 0, name: "", reach: 1 };
  /** @type {HTMLElement[][]} */
  let fields = [];
  /** The set-up's choice of equations holds only for a network of its own shape. */
  const listed = () =>
    `${lab.state.networks[0].sizes}` === `${lab.setup.networks[0]?.sizes}`
      ? lab.setup.equations
      : [];
  const isSmall = () =>
    listed().length > 0 ||
    lab.state.networks.every(({ parameters }) => parameters.length <= course.limits.edited[1]);
  /** @type {(index: number, parameter: number, value: number) => void} */
  const set = (index, parameter, value) => {
    const network = copied(lab.state.networks[index]);
    network.parameters[parameter] = value;
    lab.set(edited(lab.state, lab.state.networks.with(index, network)));
  };
  const present = () => lab.state.networks[chosen.index].parameters[chosen.parameter];
  /** @type {(index: number, parameter: number, name: string) => void} */
  const choose = (index, parameter, name) => {
    chosen = { index, parameter, name, reach: 0 };
    chosen.reach = roundStep(Math.max(2, 3 * Math.abs(present())));
  };

  /** One line for each unit. @param {Network} network @param {number} index */
  function lines(network, index) {
    const layers = layersOf(network);
    const primes = "′".repeat(index);
    const [opening, closing] = course.symbols.activation;
    /** @type {(layer: number, unit: number) => string} */
    const letter = (layer, unit) => {
      const name = layer
        ? layer < layers.length
          ? `h${"′".repeat(layer - 1)}${primes}`
          : `y${primes}`
        : "xy"[index];
      return network.sizes[layer] > 1 ? name + subscript(unit + 1) : name;
    };
    const text = (/** @type {string} */ words) => fixed(element("span", {}, words));
    /** @type {(parameter: number, name: string) => Part} */
    const field = (parameter, name) => {
      const part = numberField(
        lab,
        name,
        () => lab.state.networks[index].parameters[parameter],
        (value) => set(index, parameter, value),
      );
      part.node.title = name;
      for (const event of ["focus", "change"]) {
        part.node.addEventListener(event, () => {
          choose(index, parameter, name);
          lab.set(lab.state);
        });
      }
      if (!chosen.name) choose(index, parameter, name);
      fields[index][parameter] = part.node;
      return part;
    };
    return layers.flatMap(({ inputs, weights: matrix, biases }, layer) =>
      [...biases].flatMap((_, unit) => {
        const number = sumOf(network.sizes.slice(1, layer + 1)) + unit + 1;
        if (listed().length && !listed().includes(number)) return [];
        const isHidden = layer < layers.length - 1;
        const parts = [
          text(`${letter(layer + 1, unit)} = ${isHidden ? opening : ""}`),
          field(biases.byteOffset / 8 + unit, nameOf(network, layer, unit, -1) + primes),
        ];
        for (let from = 0; from < inputs; from++) {
          const weight = field(
            matrix.byteOffset / 8 + unit * inputs + from,
            nameOf(network, layer, unit, from) + primes,
          );
          const ending = isHidden && from === inputs - 1 ? closing : "";
          parts.push(group("term", [text("+"), weight, text(letter(layer, from) + ending)]));
        }
        const line = group("equation", parts);
        if (isHidden) line.node.style.color = colorOf(network, unit, layer + index);
        return line;
      }),
    );
  }

  const slider = element("input", {
    type: "range",
    oninput: () => set(chosen.index, chosen.parameter, Number(slider.value)),
  });
  const sliderName = element("span");
  const sliding = {
    node: element("label", { class: "control slider" }, sliderName, slider),
    update() {
      const { name, reach } = chosen;
      sliderName.textContent = name;
      Object.assign(slider, { min: -reach, max: reach, step: reach / 100, value: present() });
    },
  };
  const make = () => {
    fields = [[], []];
    chosen.name = "";
    if (isSmall()) return [...lab.state.networks.flatMap(lines), sliding];
    return [
      fixed(
        element(
          "p",
          { class: "muted" },
          t("Weights can be edited in a network of up to {n} parameters.", {
            n: course.limits.edited[1],
          }),
        ),
      ),
    ];
  };
  const editor = remade(
    "equations",
    () => lab.state.networks.map(({ sizes }) => sizes).join(" "),
    make,
  );
  if (lab.setup.bench === "folding") return editor;
  const picture = diagram(
    lab,
    () => (isSmall() ? chosen.parameter : -1),
    (parameter) => fields[0][parameter]?.focus(),
  );
  // The editor goes first, since it picks the wire that the picture lights.
  const update = () => {
    editor.update();
    picture.update();
  };
  return { node: group("weights", [picture, editor]).node, update };
}
