"""The steps in which a line and a network learn from a table."""

import numpy as np

from netlecture.explain.data_steps import WithData
from netlecture.explain.explanation import ROOM
from netlecture.explain.outputs import unit_colors
from netlecture.explain.points import typeset
from netlecture.explain.scales import in_units, scale_for
from netlecture.explain.views import Curve, plot_of
from netlecture.notation import number
from netlecture.stage import (
    BODY,
    GENTLE,
    GRAND,
    LARGE,
    SLOW,
    SMALL,
    STEADY,
    TOP,
    Appear,
    CuedStep,
    Dim,
    Draw,
    Figure,
    Flow,
    Knob,
    Label,
    Live,
    Plot,
    Pulse,
    Undim,
    Vanish,
    colored_joints,
    headline,
    label,
    linear,
    phrase,
)
from netlecture.stage.playing.prompter import filled_label
from netlecture.text.typst_source import quoted
from netmath import Network, activation_intervals, as_piecewise

_LEFT_CORNER, _RIGHT_CORNER = (ROOM.left + 0.3, TOP[1]), (1.2, TOP[1])


class WithTraining(WithData):
    def play_hold(self, step: CuedStep) -> None:
        step.at(
            "pick", Dim(*self.kept_dots), Appear(count := headline("held", len(self.case.unseen)))
        )
        step.at("hide", Vanish(*self.held_dots), tempo=STEADY)
        step.at("rest", Vanish(count), Undim(*self.kept_dots))

    def play_line(self, step: CuedStep) -> None:
        assert self.case.training
        case, line, rows = self.case, self.case.training.line, self.case.drawn(held=False)
        step.at(
            "rule", Appear(formula := headline("rule" if case.whole.n_inputs > 1 else "one_rule"))
        )
        if case.view in ("diagonal", "leads"):
            step.at("name", Pulse(formula))
            step.at("fit", self.rule.to(line), tempo=SLOW)
        else:
            self.view, self.axes = self.view_of(case.view)
            step.at("fit", Appear(self.view.rule(line)), tempo=SLOW)
        errors = self.view.errors(rows.on(line))
        step.at(
            "errors",
            Pulse(*self.kept_dots) if case.view == "shades" else Appear(errors),
            tempo=GENTLE,
        )
        step.at("score", Vanish(formula), Appear(score := self.score(case.seen.on(line))))
        if not case.has_classes:
            step.at("guess", Vanish(score), Appear(self.beside_a_guess("line", case.seen.on(line))))

    def play_chosen(self, step: CuedStep) -> None:
        assert self.case.training
        losses, widths = self.case.training.losses, self.case.whole.widths
        *heights, enough = np.array([*losses.values(), self.case.training.enough]) ** (
            1 if self.case.has_classes else 0.5
        )
        ticks: dict[float, str] = {
            k: quoted(" + ".join(map(str, shape))) for k, shape in enumerate(losses)
        }
        plot = Plot(
            ROOM.inset(1, 3),
            (-0.6, len(losses) - 0.4),
            (0, 1.1 * max(*heights, enough)),
            x_name=phrase("size"),
            y_name=phrase("kept_back"),
            x_ticks=ticks,
            y_ticks=[0],
        )
        bars = [plot.bars([k], [height], self.theme.second) for k, height in enumerate(heights)]
        step.at("axes", *self.only(plot))
        shares = (
            Label(f"{number(round(100 * one / (min(heights) or 1)))}%", SMALL) for one in heights
        )
        feet = [one.place(plot.point(k, 0) + (0, 0.3, 0)).backed() for k, one in enumerate(shares)]
        step.at("bars", Appear(*map(Figure, bars, feet), lag_ratio=0.7), tempo=GRAND)
        limit = label("enough").beside(plot.point(plot.x_range[1], enough))
        step.at(
            "luck", Draw(plot.path([(x, enough) for x in plot.x_range], dashed=True)), Appear(limit)
        )
        step.at("took", Dim(*(bar for bar, one in zip(bars, losses, strict=True) if one != widths)))

    def play_train(self, step: CuedStep) -> None:
        assert self.case.training
        run, view, rows = self.case.training.run, self.view, self.case.drawn(held=False)
        clock = Knob(0)

        def steps() -> float:
            """Most happens early, so the clock speeds up."""
            return float((run.steps[-1] + 1) ** clock.value - 1)

        def picture() -> Figure:
            network = run.at(steps())
            shown = rows.on(network)
            return Figure(
                view.rule(network), view.errors(shown), view.dots(shown), view.bends(network)
            )

        count = Live(lambda: label("count", round(steps()), size=BODY).place(_LEFT_CORNER, "left"))
        self.count = count
        step.at("start", *self.only(self.axes, Live(picture), count))
        bends = view.bends(run.networks[0])
        has_lines = self.case.view != "curve" and bends.family_members_with_points()
        step.at("watch", Flow(bends) if has_lines else Pulse(count), tempo=GENTLE)
        step.at("go", clock.to(1, rate_func=linear))

    def play_trained(self, step: CuedStep) -> None:
        assert self.case.training
        seen = self.case.seen
        ours = self.captioned("network", seen).place(_RIGHT_CORNER, "left")
        lines = self.captioned("line", seen.on(self.case.training.line))
        step.at("score", Appear(ours))
        step.at("line", Vanish(self.count), Appear(lines.place(_LEFT_CORNER, "left")))
        step.at("small", Pulse(ours))
        self.hold_then_pulse(step, ours)

    def hold_then_pulse(self, step: CuedStep, text: Label) -> None:
        self.wait(step.remaining / 2)
        step.play(Pulse(text))

    def play_build(self, step: CuedStep) -> None:
        view, network, reach = self.view, self.case.whole, Knob(0)
        *hidden, (weights, biases) = network.layers
        creases = view.bends(network).submobjects

        def so_far() -> Figure:
            if isinstance(view, Curve):
                return view.as_far_as(network, reach.value)
            shares = np.clip(reach.value * weights.shape[1] - np.arange(weights.shape[1]), 0, 1)
            some = Network([*hidden, (shares * weights, biases)])
            shown = creases[: np.count_nonzero(shares)] if len(creases) > 1 else creases
            return Figure(view.rule(some), *(one.copy() for one in shown))

        dots = view.dots(self.case.drawn(held=False))
        step.at("start", *self.only(self.axes, dots, Live(so_far)))
        step.at("go", reach.to(1, rate_func=linear))

    def play_section(self, step: CuedStep) -> None:
        assert self.case.training
        case, index = self.case, self.case.most_bent_input
        across, names = scale_for(case.seen.inputs[:, index]), case.names
        rules = {"line": self.case.training.line, "network": case.whole}
        sections = (in_units(case.section(rule, index), [across]) for rule in rules.values())
        graphs = [as_piecewise(section, across.span) for section in sections]
        up = scale_for(np.concatenate([graph.values.ravel() for graph in graphs]), 0.1)
        axes = [
            typeset(names.input(index)),
            typeset(filled_label("predicted", names.target or "y")),
        ]
        plot, colors = plot_of([across, up], axes, ROOM.inset(right=3.3)), self.rule_colors
        step.at("axes", *self.only(plot, headline("section")))
        for row, (cue, graph) in enumerate(zip(rules, graphs, strict=True)):
            corners = np.column_stack([graph.knots, up.shown(graph.values.ravel())])
            name = label(cue, color=colors[row]).place((ROOM.right - 2.8, 0.9 - 0.8 * row), "left")
            step.at(
                cue,
                Draw(plot.path(corners, colors[row], 6, dashed=not row)),
                Appear(name),
                tempo=SLOW,
            )

    @property
    def rule_colors(self) -> tuple[str, str]:
        """The line's, and the network's."""
        return self.theme.unit(1), self.theme.unit(0)

    def play_joint(self, step: CuedStep) -> None:
        view, network = self.view, self.case.whole
        assert isinstance(view, Curve) and self.case.sharpest_joint
        joint, _, _ = self.case.sharpest_joint
        knots = activation_intervals(network, self.case.subject.domain[0]).knots
        place = int(abs(knots - joint).argmin())
        xs = knots[place - 1 : place + 2]
        corners = np.column_stack([view.across.shown(xs), view.up.shown(network(xs))])
        joints = colored_joints(network, self.case.subject.domain[0], unit_colors(network))
        _, color = min(joints, key=lambda one: abs(one[0] - joint))
        bead = view.plot.bead(corners[1, 0], corners[1, 1], color, 0.22)
        dots = view.dots(self.case.drawn(held=False)).faded(0.4)
        step.play(*self.only(self.axes, dots, view.rule(network)))
        step.at("joint", Appear(view.plot.drop(*corners[1]), bead))
        for side, cue in enumerate(("before", "after")):
            slope = filled_label(cue, str(self.story.values[f"slope_{cue}"]))
            stretch = view.plot.path(corners[side : side + 2], width=13)
            step.at(
                cue, Draw(stretch), Appear(Label(slope, LARGE).place((6.4 * side - 3.2, TOP[1])))
            )
        step.at("unit", Pulse(bead), tempo=STEADY)
