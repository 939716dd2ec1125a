// The pictures of the benches with one input: one network, or two in a row.
import { course, unitColor } from "./course.js";
import { element, setText } from "./dom.js";
import { curveOf, Graph } from "./graph.js";
import { heightOf, hingesOf, MOST_HINGES, twinsOf } from "./hinges.js";
import { functionOf, inARow } from "./networks.js";
import { spanOf } from "./plot.js";
import { equation, t, written } from "./words.js";

const MOST_LISTED = 8;

/** @param {number} value */
const signed = (value) => `${value < 0 ? "−" : "+"} ${written(Math.abs(value), 3, 0)}`;

/** The network's formula, with each unit in its colour. @param {Network} network */
function formulaOf(network) {
  if (network.sizes.length > 3 || network.sizes[1] > MOST_HINGES) return [];
  const [opening, closing] = course.symbols.activation;
  const isRounded = network.parameters.some((value) => written(value, 3) !== written(value, 11));
  const terms = hingesOf(network).map(({ weight, bias, pull }, unit) => {
    const slope = signed(weight).replace(/ 1$/, " ");
    // Joints among Unix times differ only in their last digits.
    const shift = written(bias, Math.abs(bias) < 1e9 ? 3 : 10);
    const text = `${signed(pull)}\u2009${opening}${shift} ${slope}x${closing}`;
    return element("span", { style: `color: ${unitColor(unit)}` }, text);
  });
  return [
    element("span", {}, `y ${isRounded ? "≈" : "="} ${written(heightOf(network), 3, 0)}`),
    ...terms,
  ];
}

/** @param {Lab} lab @returns {Part} */
export function lineBench(lab) {
  const graph = new Graph(lab, lab.setup.axes, 0);
  const formula = element("p", { class: "formula" });
  const update = () => {
    const { setup, state } = lab;
    const [network] = state.networks;
    formula.replaceChildren(...formulaOf(network));
    graph.draw(network, setup.domain[0], setup.data, setup.heldOut);
    graph.drawAims(network);
    if (setup.controls.includes("input"))
      graph.mark(state.input[0], functionOf(network)(...state.input));
  };
  return { node: element("div", { class: "line-bench" }, graph.plot.node, formula), update };
}

/** @param {Lab} lab @returns {Part} */
export function foldingBench(lab) {
  const [x, y, z] = lab.setup.axes;
  const graphs = [
    new Graph(lab, [x, y], 0),
    new Graph(lab, [y, z], 1),
    new Graph(lab, [x, z], null),
  ];
  const titles = [t("First network"), t("Second network"), t("Both in a row")];
  const panels = graphs.map(({ plot }, k) =>
    element("figure", {}, element("figcaption", {}, titles[k]), plot.node),
  );
  const caption = element("p", { class: "formula" });
  const update = () => {
    const { domain, data } = lab.setup;
    const { networks, input } = lab.state;
    const [first, second] = networks;
    const folded = functionOf(first)(input[0]);
    const output = functionOf(second)(folded);
    const twins = twinsOf(first, domain[0], input[0]);
    const places = twins.map((twin) => written(twin)).join(", ");
    const inputs =
      twins.length > MOST_LISTED ? t("{n} inputs", { n: twins.length }) : `${x} = ${places}`;
    const values = { x: inputs, y: equation(y, folded), z: equation(z, output) };
    setText(
      caption,
      twins.length > 1
        ? t("{x} share {y}, and so {z}", values)
        : t("{x} gives {y}, and so {z}", values),
    );
    graphs[0].draw(first, domain[0]);
    graphs[1].draw(second, spanOf(curveOf(first, domain[0]).ys));
    graphs[2].draw(inARow(first, second), domain[0], data);
    graphs[2].drawAims(inARow(first, second));
    for (const twin of twins) {
      graphs[0].mark(twin, folded, false);
      graphs[2].mark(twin, output, false);
    }
    graphs[0].mark(input[0], folded);
    graphs[1].mark(folded, output);
    graphs[2].mark(input[0], output);
  };
  return { node: element("div", { class: "folding-bench" }, ...panels, caption), update };
}
