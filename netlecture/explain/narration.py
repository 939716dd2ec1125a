"""What an explanation says. Every figure in it is computed from the network."""

import math

import numpy as np

from netlecture.analysis.subject import Subject
from netlecture.explain.names import Names
from netlecture.explain.outputs import MOST_CURVES
from netlecture.explain.window import window_for
from netlecture.notation import compact, counted, listed, number, word
from netmath import Bools, Floats, Interval, Partition, activation_intervals

_ACTIVATIONS = {
    "relu": "ReLU",
    "leaky_relu": "leaky ReLU",
    "elu": "ELU",
    "gelu": "GELU",
    "gelu_tanh": "GELU",
    "silu": "SiLU",
}
NO_CORNERS = "No: the activation is smooth."


class Narration:
    def __init__(self, subject: Subject, names: Names) -> None:
        self._subject, self._network = subject, subject.network
        self.inputs = [name.text for name in names.inputs]
        self._held, self._classes = names.held, names.classes
        name = self._network.activation.name
        self.activation = _ACTIVATIONS.get(name, name)

    def architecture(self) -> str:
        network = self._subject.model.network
        widths, layers = network.widths, counted(len(network.widths), "hidden layer")
        if not widths:
            layers = "no hidden layer"
        elif len(set(widths)) == 1:
            layers += f" of {counted(widths[0], 'unit')}"
        elif len(widths) <= 4:
            layers += f" of {listed(map(number, widths))} units"
        else:
            layers += f" of up to {counted(max(widths), 'unit')}"
        ends = counted(network.n_inputs, "input"), counted(network.n_outputs, "output")
        opening = (
            "Here is one that tries."
            if self._subject.evidence
            else "What does this network compute?"
        )
        return f"{opening} It has {ends[0]}, {layers}, and {ends[1]}."

    def parameters(self) -> str:
        model = self._subject.model
        text = (
            "Each unit multiplies what comes in by weights, adds it up, and adds a bias. "
            f"In all, that takes {counted(model.parameters, 'parameter')}"
        )
        if model.parameters > model.network.n_parameters:
            text += f", which merge into {number(model.network.n_parameters)} here"
        if self._network.widths:
            text += f". Hidden units then apply an activation, here {self.activation}"
        if model.head:
            text += f". We show the scores before the final {model.head.replace('_', ' ')}"
        return f"{text}. Let's draw what they do."

    def slice(self) -> str:
        """Empty if the whole network is shown."""
        if not self._subject.is_slice:
            return ""
        fixed = np.delete(self._subject.through, self._subject.varied)
        if not len(fixed):
            return ""
        rest = "the other input" if len(fixed) == 1 else "the other inputs"
        at = f" at {compact(fixed[0])}" if len(set(fixed)) == 1 else ""
        evidence, held = self._subject.evidence, self._held
        rest = listed(held) if 0 < len(held) <= 3 else rest
        if evidence and not at and (self._subject.through == evidence.centre).all():
            at = " at their medians"
        return (
            f"A picture has room for only a slice: we vary "
            f"{listed(self.inputs)}, and hold {rest} fixed{at}. "
        )

    def ranges(self) -> str:
        one, other = map(from_to, self._subject.box)
        text = f"{self.slice()}Every point of this plane is a possible input"
        if self._subject.evidence:
            return f"{text}, and the network has an answer for each, even between our examples."
        if one == other:
            return f"{text}, with both coordinates running {one}."
        return f"{text}, with {self.inputs[0]} running {one}, and {self.inputs[1]} {other}."

    def units(self, layer: int, drawn: int) -> str:
        if self._subject.is_smooth:
            source = "the layer before" if layer else "the input"
            text = f"In layer {layer + 1}, each unit weights {source}, then bends it smoothly."
        elif not layer:
            text = self.first_layer("corner")
        else:
            before, after = (
                len(activation_intervals(self._network.up_to(k), self._subject.box[0]))
                for k in (layer, layer + 1)
            )
            places = counted(after - before, "new place") if after > before else "no new place"
            text = (
                f"Layer {layer + 1} adds up units that are already bent, so its sums can cross "
                f"zero more than once. Its units switch at {places}."
            )
        if drawn < self._network.widths[layer]:
            text += f" These are the {drawn} that vary most."
        return text

    def one_unit(self) -> str:
        fate = (
            "scales a negative one down"
            if self._network.activation.negative_slope
            else "turns a negative one into zero"
        )
        rule = (
            f"{self.activation[0].upper()}{self.activation[1:]} keeps a positive sum, and {fate}."
        )
        if len(self._subject.varied) == 1:
            return (
                f"Take just one unit. Its sum is this straight line. {rule} "
                "So the unit gets a corner, where it switches between off and on."
            )
        return (
            f"Take just one unit. {rule} So the unit is on over this side of the plane, "
            "where it climbs like a ramp. It switches on along a straight line, which we call its "
            "crease."
        )

    def first_layer(self, mark: str) -> str:
        switches = switching_units(self._subject)
        count, width = int(switches.sum()), len(switches)
        if count == width:
            return f"Every unit of the first layer has one {mark}, wherever its own sum is zero."
        weights, biases = self._network.layers[0]
        stays_on = ~switches & (weights @ _picture(self._subject).mean(axis=1) + biases > 0)
        rest = [
            f"{word(units)} {'stays' if units == 1 else 'stay'} {state}"
            for units, state in (
                (width - count - int(stays_on.sum()), "off"),
                (int(stays_on.sum()), "on"),
            )
            if units
        ]
        return (
            f"In this picture, {word(count)} of the first layer's {word(width)} units "
            f"{'has' if count == 1 else 'have'} a {mark}, while {listed(rest)} all the way across."
        )

    def adding_up(self) -> str:
        return (
            "Let's start from a level line, and add the units in turn, each times its output "
            "weight, shifting the sum to keep it in view. Wherever a unit is on, it adds its "
            "slope to those of the others."
        )

    def summing_up(self) -> str:
        if not self.has_pieces:
            return "So that is the whole network: weighted sums" + (
                ", smoothly bent." if self._network.widths else ", and nothing to bend them."
            )
        return (
            "So each hidden unit is a ramp that starts where its sum crosses zero. "
            "Weighted and added, those ramps make everything that we see here."
        )

    @property
    def has_pieces(self) -> bool:
        return bool(self._network.widths) and not self._subject.is_smooth

    def creases(self, first: int, last: int) -> str:
        assert isinstance(self._subject.cells, Partition)
        layers = self._subject.cells.creases.layers
        name = f"layer {last + 1}" if first == last else f"layers {first + 1} to {last + 1}"
        if not ((layers >= first) & (layers <= last)).any():
            return f"No unit of {name} adds a crease here."
        if not last:
            return self.first_layer("crease")
        return (
            f"Now {name}. These sums are made of units that already have creases, so the new "
            "creases can bend wherever they cross an old one."
        )

    def question(self) -> tuple[str, str]:
        """What to ask along one input, and the answer."""
        if self._subject.is_smooth:
            return "The last layer adds these up. Will the graph have any corners?", NO_CORNERS
        if not self._network.widths:
            return "No hidden unit can switch. What shape will the graph have?", "A straight line."
        text = "The output is a weighted sum of units like these. Where can its graph bend?"
        return text, f"Only where a unit switches. That gives {self.count()}."

    def plane_question(self, has_classes: bool) -> tuple[str, str]:
        if self._subject.is_smooth:
            return (
                "Its activation is smooth. What will the border between classes look like?",
                "A curve: there are no creases for it to bend at.",
            )
        text = "Inside one region, the network only weights its inputs and adds them up."
        if has_classes:
            return (
                f"{text} Where can the border between two classes bend?",
                "On a crease, or where it meets a third class.",
            )
        return f"{text} What shape is the graph above one region?", "A flat, tilted plane."

    def sweep(self, window: Interval, is_flat: bool) -> str:
        text = f"Let's sweep the input {from_to(window)}, and watch."
        if self._subject.is_smooth:
            text += " The activation is smooth, so the output is a curve without corners."
        elif self._network.widths:
            text += " A filled unit is on. While the same units stay on, the graph runs straight, "
            text += "so it can bend only where one switches."
        return text + " Here the output stays level." * is_flat + self.outputs_left_out()

    def outputs_left_out(self) -> str:
        if self._network.n_outputs <= MOST_CURVES:
            return ""
        return f" We draw the first {MOST_CURVES} of the {number(self._network.n_outputs)} outputs."

    def joints(self, window: Interval) -> str:
        joints = self._subject.function.joints
        if not len(joints):
            return "The graph has no joint."
        text = f"We call each corner a joint. This graph has {counted(len(joints), 'joint')}"
        names = [compact(joint) for joint in joints[:6]]
        if len(joints) == len(set(names)) <= 5:
            is_exact = all(math.isclose(float(f"{joint:.3g}"), joint) for joint in joints)
            text += f", at {'about ' * (not is_exact)}{listed(names)}"
        inside = joints[(joints >= window[0]) & (joints <= window[1])]
        if hidden := len(joints) - len(inside):
            text += (
                f". {number(hidden)} of them {'lies' if hidden == 1 else 'lie'} beyond this view"
            )
        if (np.diff(inside) < np.ptp(window) / 300).any():
            text += ". Some are too close together to tell apart"
        return f"{text}."

    def count(self) -> str:
        return f"{counted(self._subject.n_linear_regions, 'linear region')} {self._where()}"

    def regions(self) -> str:
        text, cells = (
            f"So the network has {self.count()}.",
            len(self._subject.cells),
        )
        if cells != self._subject.n_linear_regions:
            text += (
                f" Its units make {number(cells)} patterns of on and off, "
                "but some neighbours compute the same map."
            )
        if dead := sum(map(len, self._subject.dead_units)):
            where = "for any of the examples" if self._subject.evidence else "there"
            subject = "one unit never turns" if dead == 1 else f"{word(dead)} units never turn"
            text += f" And {subject} on {where}."
        return text

    def decision(self, classes: int, bends: bool = True) -> str:
        level = self._subject.evidence.level if self._subject.evidence else 0
        is_probability = self._subject.model.head == "sigmoid"
        meaning = self._classes[1] if self._classes else "the second class"
        threshold = "0.5, after the sigmoid," if is_probability else compact(level)
        rule = f"where an output above {threshold} means {meaning}"
        text = "Now colour each input by the network's answer, "
        text += (
            "taking the largest output as the class." if self._network.n_outputs > 1 else f"{rule}."
        )
        if classes == 1:
            return f"{text} One class wins everywhere here, so there is no boundary."
        if len(self._subject.varied) == 1:
            return text
        if self._subject.is_smooth:
            return (
                f"{text} The boundary is a curve, because there are no creases for it to bend at."
            )
        if not bends:
            return f"{text} Here the boundary meets no crease, so it stays straight."
        return f"{text} Notice that the boundary runs straight until it meets a crease."

    def _where(self) -> str:
        box = self._subject.box
        if self._subject.is_slice:
            return "on this slice"
        if len(box) > 1:
            return "on this square" if box[0] == box[1] else "on this rectangle"
        ((low, high),) = box
        if np.isfinite(box).all():
            return f"for {self.inputs[0]} {from_to(box[0])}"
        if np.isfinite(box).any():
            return f"for x ≥ {compact(low)}" if math.isfinite(low) else f"for x ≤ {compact(high)}"
        return "on the whole line"


def switching_units(subject: Subject) -> Bools:
    """Which units of the first layer are on for some of the picture, and off for the rest."""
    weights, biases = subject.network.layers[0]
    low, high = _picture(subject).T
    middle, reach = weights @ (low + high) / 2 + biases, abs(weights) @ (high - low) / 2
    return np.asarray(abs(middle) < reach * (1 - 1e-9))


def _picture(subject: Subject) -> Floats:
    return np.array([window_for(subject)] if len(subject.varied) == 1 else subject.box)


def from_to(ends: Interval) -> str:
    low, high = ends
    digits = next((d for d in range(4, 17) if compact(low, d) != compact(high, d)), 17)
    return f"from {compact(low, digits)} to {compact(high, digits)}"
