"""Chooses the steps of script.toml that suit a case, and works out the values that they say."""

from functools import lru_cache

import numpy as np

from netlecture.analysis.subject import subject_to_explain
from netlecture.analysis.training import STARTS
from netlecture.core.adaptation import Adaptation
from netlecture.core.catalog import EXPLANATION, Source
from netlecture.explain.arithmetic import Working, written
from netlecture.explain.case import MOST_CURVES, MOST_DRAWN, Case
from netlecture.explain.verdict import guessed, matches, score_of, tally, verdict
from netlecture.notation import compact
from netlecture.script.words import Script, load_script
from netlecture.system import release_freed_memory
from netmath import Partition, relu

MOST_UNITS_DRAWN = 8
_ACTIVATIONS = {
    "relu": "ReLU",
    "leaky_relu": "leaky ReLU",
    "elu": "ELU",
    "gelu": "GELU",
    "gelu_tanh": "GELU",
    "silu": "SiLU",
}
_MOST_LISTED, _LONGEST_NAME = 5, 60


class Story:
    def __init__(self, case: Case) -> None:
        self.case, self.steps, self.values = case, list[str](), dict[str, object]()
        varied = [self._input(index) for index in case.subject.varied[:2]]
        self._kind = "classes" if case.has_classes else "values"
        self.values |= dict(zip(("across", "up"), varied, strict=False)) | {
            "varied": varied,
            "target": case.names.target[:_LONGEST_NAME] or "y",
            "inputs": case.whole.n_inputs,
            "level": compact(case.level),
            "second_class": case.names.classes[1] if case.names.classes else "the second class",
        }
        if case.subject.evidence:
            self._data()
        if case.training:
            self._learning()
        else:
            self._given()

    def script(self, adaptation: Adaptation) -> Script:
        return load_script(EXPLANATION, adaptation, self.values, self.steps)

    def _tell(self, step: str, **values: object) -> None:
        self.steps.append(step)
        self.values |= values

    def _input(self, index: int) -> str:
        return self.case.names.input(index)[:_LONGEST_NAME]

    def _data(self) -> None:
        case, rows = self.case, self.case.evidence
        self.values |= {"rows": len(rows), "classes": len(rows.classes)}
        if (inputs := case.whole.n_inputs) > 2:
            best, second = map(self._input, case.telling_inputs)
            self._tell(f"table-{self._kind}")
            self._tell(f"glimpse-{self._kind}", best_input=best, next_input=second)
        else:
            self.values |= {"across": self._input(0), "up": self._input(inputs - 1)}
            self._tell(f"data-{case.rows_view}")
            low, high = np.transpose(case.subject.domain)
            if outside := int(((rows.inputs < low) | (rows.inputs > high)).any(axis=1).sum()):
                self._tell("aside-outside", outside=outside)
        if len(rows) > MOST_DRAWN:
            self._tell("aside-sampled", drawn=MOST_DRAWN)
        if rows.left_out:
            self._tell("aside-incomplete", left_out=rows.left_out)

    def _learning(self) -> None:
        case, training, kind = self.case, self.case.training, self._kind
        assert training
        lines = [rows.on(training.line) for rows in (case.seen, case.unseen)]
        self._tell("hold", held=len(case.unseen), kept=len(case.seen))
        self._judge()
        view = "cuts" if case.view in ("map", "lanes") else case.view
        self._tell(
            f"line-{view}",
            line_seen=score_of(lines[0]),
            guess_seen=_written(guessed(case.seen, case.seen), case),
        )
        self._network("trained")
        if len(training.losses) > 1:
            self._tell("chosen")
        self._tell(f"train-{case.view}", steps=int(training.run.steps[-1]), starts=STARTS)
        self._tell(f"trained-{kind}", network_seen=score_of(case.seen))
        if case.view == "curve" and (sharpest := case.sharpest_joint):
            self._tell("build-curve")
            joint, before, after = sharpest
            place = _place(joint, float(np.ptp(case.box[0])))
            self._tell(
                "joint", joint=place, slope_before=written(before), slope_after=written(after)
            )
        elif case.whole.n_inputs == 2 and case.switches.any():
            self._tell("crease")
            if len(case.whole.widths) == 1:
                self._tell("build-plane")
        self._inside()
        if case.view in ("shades", "diagonal"):
            self._tell("section", bent_input=self._input(case.most_bent_input))
        self._by_hand()
        self._tell(f"predict-{kind}", line_unseen=score_of(lines[1]))
        self._tell(f"test-{kind}", network_unseen=score_of(case.unseen))
        self.matches = played = matches(case)
        if len(played) > 1:
            wins, losses, ties = tally(played)
            self._tell("rematches", splits=len(played), wins=wins, losses=losses, ties=ties)
        self._tell(f"verdict-{verdict(played)}", guess=_written(played[0].guess, case))

    def _given(self) -> None:
        case, subject = self.case, self.case.subject
        self._network("given" if case.whole.widths else "linear")
        if head := subject.model.head:
            self._tell("note-head", head=head.replace("_", " "))
        self._inside()
        is_drawn = len(subject.varied) <= 2
        if subject.is_slice and len(subject.varied) < case.whole.n_inputs:
            self._tell("note-slice", held_at=self._held_at())
        if is_drawn and case.whole.n_outputs > (most := self._most_outputs()):
            self._tell("note-outputs", outputs=case.whole.n_outputs, outputs_drawn=most)
        if len(subject.varied) == 1:
            self._along_a_line()
        elif is_drawn:
            self._over_a_plane()
        else:
            self._by_hand()
        if subject.evidence:
            self._judge(is_for_errors=True)
            guess = _written(guessed(case.seen, case.seen), case)
            self._tell(f"score-{self._kind}", network_seen=score_of(case.seen), guess=guess)
        elif case.whole.widths:
            self._tell("summary-hinges" if case.is_hinged else "summary-smooth")

    def _most_outputs(self) -> int:
        if len(self.case.subject.varied) == 1:
            return MOST_CURVES
        return self.case.whole.n_outputs if self.case.has_classes else 1

    def _held_at(self) -> str:
        subject = self.case.subject
        fixed = np.delete(subject.through, subject.varied)
        if len(set(fixed)) == 1:
            return f"at {compact(fixed[0])}"
        if subject.evidence and (subject.through == subject.evidence.centre).all():
            return "at their medians"
        return "at one point"

    def _judge(self, is_for_errors: bool = False) -> None:
        view = self.case.view
        if view == "leads":
            self._tell("judge-leads" if self.case.whole.n_outputs > 1 else "judge-sign")
        elif view == "diagonal" or (is_for_errors and view == "shades"):
            self._tell("judge-diagonal")

    def _network(self, kind: str) -> None:
        network, parameters = self.case.whole, self.case.subject.model.parameters
        units, layers = sum(network.widths), len(network.widths)
        self._tell(f"network-{kind}", units=units, layers=layers)
        self._tell("parameters", parameters=parameters)
        if not layers:
            return
        name, leak = network.activation.name, network.activation.negative_slope
        kind = "smooth" if not self.case.is_hinged else "leaky" if leak else "relu"
        self._tell(f"activation-{kind}", leak=leak, activation=_ACTIVATIONS.get(name, name))

    def _inside(self) -> None:
        case = self.case
        if not (case.subject.evidence and case.whole.n_inputs > 2 and case.whole.widths):
            return
        first, second = np.argsort(-abs(case.pulls), kind="stable")[:2].tolist()
        if not case.pulls[second]:
            return
        pull, second_pull = ("rises" if case.pulls[k] > 0 else "falls" for k in (first, second))
        self._tell("inside", strongest=self._input(first), second_strongest=self._input(second))
        self.values |= {"pull": pull, "second_pull": second_pull}
        is_on, targets = case.leading_sums(case.seen) > 0, case.seen.targets
        if not (case.is_hinged and 0 < is_on.mean() < 1):
            return
        if not case.has_classes:
            on, off = (written(targets[rows].mean()) for rows in (is_on, ~is_on))
            self._tell("switch-values", mean_on=on, mean_off=off)
            return
        shares = {int(label): is_on[targets == label].mean() for label in np.unique(targets)}
        ranked = sorted(shares, key=shares.__getitem__)
        self._tell("switch-classes")
        for end, label in ("least", ranked[0]), ("most", ranked[-1]):
            self.values[f"{end}_share"] = round(100 * shares[label])
            self.values[f"{end}_class"] = case.names.classes[label]

    def _by_hand(self) -> None:
        case, network = self.case, self.case.whole
        if not len(points := case.worked_inputs):
            return
        first, *later = (Working(network, point, case.spreads) for point in points)
        is_short = network.n_inputs <= _MOST_LISTED
        kind = "data" if not case.subject.points else "numbers" if is_short else "point"
        self._tell(f"row-{kind}", first_input=[compact(one, 6) for one in points[0][:_MOST_LISTED]])
        is_few = bool(network.widths) and network.widths[0] <= _MOST_LISTED
        if network.widths:
            self._one_layer(first, is_few)
        outputs, classes = first.values[-1], case.names.classes
        winner = first.highest if len(outputs) > 1 else int(outputs[0] > case.level)
        self._tell(
            "output-many" if len(outputs) > 1 else "output-one",
            output=written(outputs.max()),
            winner=classes[winner] if classes else f"output {winner + 1}",
        )
        if kind == "data" and classes:
            truth = classes[int(case.worked_row.targets[0])]
            self._tell("truth-classes" if len(outputs) > 1 else "truth-sign", truth=truth)
        elif kind == "data" and not case.subject.model.head:
            self._tell("truth-values", truth=compact(case.worked_row.targets[0], 4))
        for second in later[:1]:
            is_listed = is_few and is_short and len(network.widths) == len(outputs) == 1
            self._tell(
                "again-few" if is_listed else "again-outputs" if len(outputs) > 1 else "again-many",
                second_winner=classes[second.highest]
                if classes
                else f"output {second.highest + 1}",
                second_input=[compact(one, 6) for one in points[1][:_MOST_LISTED]],
                second_sums=list(map(written, second.sums[0][:_MOST_LISTED])),
                second_values=list(map(written, second.values[1][:_MOST_LISTED])),
                second_output=written(second.values[-1].max()),
            )
        if later[1:]:
            self._tell("rest")

    def _one_layer(self, working: Working, is_few: bool) -> None:
        total, network = working.sum(0, working.unit), self.case.whole
        kind = "one" if network.n_inputs == 1 else "many"
        self._tell(f"sum-{kind}", weight=total.terms[0][0], bias=total.bias, unit_sum=total.total)
        is_on = working.sums[0][working.unit] > 0
        state = "smooth" if not self.case.is_hinged else "on" if is_on else "off"
        self._tell(f"clip-{state}", unit_value=written(working.values[1][working.unit]))
        if working.others and is_few and network.n_inputs <= 2:
            sums, values = (one[working.others] for one in (working.sums[0], working.values[1]))
            self._tell("others-few", other_sums=[*map(written, sums)])
            self._tell("activated", other_values=[*map(written, values)])
        elif working.others:
            self._tell("others-relu" if network.activation == relu else "others-many")
        if len(network.widths) > 1:
            self._tell("deeper")

    def _along_a_line(self) -> None:
        case, widths = self.case, self.case.whole.widths
        self.values["across"], span = (
            self._input(case.subject.varied[0]),
            float(np.ptp(case.box[0])),
        )
        if case.switches.any() and not case.subject.points:
            weight, bias = (part[case.switches.argmax()] for part in case.network.layers[0])
            self._tell("hinge", first_joint=_place(-bias / weight[0], span))
        if widths and ("hinge" in self.steps or not case.is_hinged) and widths[0] > 1:
            self._tell(
                "layer-hinges" if case.is_hinged else "layer-curves",
                first_width=widths[0],
                units_drawn=min(widths[0], MOST_UNITS_DRAWN),
            )
            if len(widths) > 1:
                self._tell("layers")
        self._by_hand()
        kind = "joints" if case.is_hinged else "curve"
        if widths:
            self._tell(f"where-{kind}")
        self._tell(f"sweep-{kind if widths else 'straight'}")
        if case.is_hinged:
            joints = case.subject.function.joints
            places = [_place(joint, span) for joint in joints[: _MOST_LISTED + 1]]
            is_listed = len(joints) == len(set(places)) <= _MOST_LISTED
            self._tell(
                "count-none" if not len(joints) else "count-listed" if is_listed else "count-many",
                joints=len(joints),
                joint_places=places,
                regions=case.subject.n_linear_regions,
            )

    def _over_a_plane(self) -> None:
        case, subject = self.case, self.case.subject
        self._by_hand()
        self._tell("plane")
        if case.switches.any():
            self._tell("crease")
            if (width := case.whole.widths[0]) > 1:
                self._tell("creases", first_width=width, creases_seen=int(case.switches.sum()))
            assert isinstance(subject.cells, Partition)
            if subject.cells.creases.layers.any():
                self._tell("bent")
            self._tell("probe")
        if case.is_hinged:
            self._tell("regions", regions=subject.n_linear_regions)
        if case.has_classes and not case.has_boundary:
            self._tell("boundary-none")
        elif case.has_classes:
            if case.switches.any():
                self._tell("turn")
            self._tell("boundary-highest" if case.whole.n_outputs > 1 else "boundary-sign")
        else:
            self._tell("surface-facets" if case.is_exact else "surface-mesh")


def story_of(source: Source) -> Story:
    """A process keeps the last, while its files stay as they are, since training takes a while."""
    assert source.reading
    files = filter(None, (source.path, source.reading.data))
    return _story(source, tuple(hash(path.read_bytes()) for path in files if path.is_file()))


def forget_story() -> None:
    """Frees its table, which can take hundreds of megabytes."""
    _story.cache_clear()
    release_freed_memory()


@lru_cache(maxsize=1)
def _story(source: Source, _contents: tuple[int, ...]) -> Story:
    return Story(Case(subject_to_explain(source)))


def _written(score: float, case: Case) -> int | str:
    return round(score) if case.has_classes else written(score)


def _place(x: float, span: float) -> str:
    """With digits enough to find it on an axis of this length."""
    digits = 3 + max(0, int(np.log10(max(abs(x), span) / span)))
    return compact(0 if abs(x) < 1e-9 * span else x, digits)
