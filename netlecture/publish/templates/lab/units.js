// The units of one network: a card for each hinge where there are few, and otherwise the diagram.
import { course, unitColor } from "./course.js";
import { diagram, sketch } from "./diagram.js";
import { button, element, fixed, remade } from "./dom.js";
import {
  fromHinges,
  hingesOf,
  isHinged,
  MOST_HINGES,
  turned,
  withoutUnit,
  withUnit,
} from "./hinges.js";
import { functionOf } from "./networks.js";
import { cleared, spanOf } from "./plot.js";
import { edited } from "./state.js";
import { t } from "./words.js";

/** @param {Lab} lab @param {Network} network */
const replace = (lab, network) => lab.set(edited(lab.state, [network]));

/**
 * What one unit adds to the output, and buttons to change it.
 * @param {Lab} lab
 * @param {number} unit
 * @returns {Part}
 */
function card(lab, unit) {
  const { domain, controls } = lab.setup;
  const n = unit + 1;
  const network = () => lab.state.networks[0];
  const canvas = element("canvas", {
    role: "img",
    "aria-label": t("The hinge of unit {n}", { n }),
  });
  const node = element("div", { class: "card" }, canvas);
  if (controls.includes("drag")) {
    const turn = () => replace(lab, turned(network(), domain[0], unit));
    node.append(button(t("Turn"), turn, { "aria-label": t("Turn hinge {n} round", { n }) }));
  }
  if (controls.includes("units") && network().sizes[1] > 1) {
    const remove = () => replace(lab, withoutUnit(network(), unit));
    node.append(
      button("×", remove, { class: "remove", "aria-label": t("Remove unit {n}", { n }) }),
    );
  }
  const update = () => {
    const [low, high] = domain[0];
    const hinge = hingesOf(network())[unit];
    // A unit that adds nothing still shows which way it faces.
    const f = functionOf(
      fromHinges([{ ...hinge, pull: hinge.pull || 1 }], 0, network().activation),
    );
    const values = Array.from({ length: 80 }, (_, k) => f(low + ((high - low) * k) / 79));
    const { pen, width, height } = cleared(canvas);
    const isDead = lab.findings?.surveys[0].dead[unit];
    Object.assign(pen, {
      strokeStyle: unitColor(unit),
      lineWidth: 2.5,
      globalAlpha: hinge.pull ? 1 : 0.4,
    });
    sketch(pen, values, [8, 0, width - 16, height], spanOf(values, 0.25));
    Object.assign(pen, {
      fillStyle: course.theme.ink,
      font: "13px system-ui",
      textAlign: "center",
      globalAlpha: 1,
    });
    if (isDead) pen.fillText(t("dead"), width / 2, 15);
  };
  return { node, update };
}

/** @param {Lab} lab @returns {Part} */
export function units(lab) {
  const count = () => (isHinged(lab.state.networks[0]) ? lab.state.networks[0].sizes[1] : 0);
  const make = () => {
    if (!count()) return [diagram(lab)];
    const cards = Array.from({ length: count() }, (_, unit) => card(lab, unit));
    if (!lab.setup.controls.includes("units") || count() >= MOST_HINGES) return cards;
    const add = () => replace(lab, withUnit(lab.state.networks[0], lab.setup.domain[0]));
    return [...cards, fixed(button(t("Add a unit"), add, { class: "add" }))];
  };
  return remade("cards", () => `${count()}`, make);
}
