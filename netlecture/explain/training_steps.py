"""The steps in which a line and a network learn from a table, and are then tested."""

import numpy as np

from netlecture.analysis.evidence import Evidence
from netlecture.explain import points
from netlecture.explain.data_steps import WithData, score_text
from netlecture.explain.explanation import ROOM
from netlecture.explain.views import VIEWS, Curve, View
from netlecture.stage import (
    BODY,
    GENTLE,
    LARGE,
    SLOW,
    STEADY,
    TOP,
    Appear,
    CuedStep,
    Draw,
    Figure,
    Flow,
    Knob,
    Label,
    Live,
    Pulse,
    Vanish,
    headline,
    label,
    linear,
    outline,
)
from netlecture.stage.playing.prompter import filled_label
from netmath import Network, activation_intervals

_LEFT_CORNER, _RIGHT_CORNER = (ROOM.left + 0.3, TOP[1]), (1.2, TOP[1])


class WithTraining(WithData):
    def play_hold(self, step: CuedStep) -> None:
        view, held = self.opening, self.case.drawn(held=True)
        rings = points.rings(view.plot, view.places(held), view.radius)
        step.at("pick", Appear(rings, count := headline("held", len(self.case.unseen))))
        step.at("hide", Vanish(rings, *self.held_dots), tempo=STEADY)
        step.at("rest", Vanish(count), Pulse(*self.kept_dots))

    def play_line(self, step: CuedStep) -> None:
        assert self.case.training
        case, line, rows = self.case, self.case.training.line, self.case.drawn(held=False)
        step.at("rule", Appear(formula := headline("rule")))
        if case.view in ("diagonal", "leads"):
            step.at("fit", self.rule.to(line), tempo=SLOW)
        else:
            self.view, self.axes = self.view_of(case.view)
            step.at("fit", Appear(self.view.rule(line)), tempo=STEADY)
        errors = self.view.errors(rows.on(line))
        step.at("errors", Pulse(*self.kept_dots) if case.view == "shades" else Appear(errors))
        step.at("score", Vanish(formula), Appear(self.score(case.seen.on(line))))

    def play_train(self, step: CuedStep) -> None:
        assert self.case.training
        run, view, rows = self.case.training.run, self.view, self.case.drawn(held=False)
        clock = Knob(0)

        def steps() -> float:
            """Most happens early, so the clock speeds up."""
            return float(run.steps[-1] * clock.value**2.5)

        def picture() -> Figure:
            network = run.at(steps())
            shown = rows.on(network)
            return Figure(
                view.rule(network), view.errors(shown), view.dots(shown), view.bends(network)
            )

        count = Live(lambda: label("count", round(steps()), size=BODY).place(_LEFT_CORNER, "left"))
        self.learning, self.count = Live(picture), count
        step.at("start", *self.only(self.axes, self.learning, count))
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

    def captioned(self, name: str, rows: Evidence) -> Label:
        return Label(f"{filled_label(name)}: {score_text(rows)}", 32)

    def play_joint(self, step: CuedStep) -> None:
        view, network = self.view, self.case.whole
        assert isinstance(view, Curve) and self.case.sharpest_joint
        joint, _, _ = self.case.sharpest_joint
        knots = activation_intervals(network, self.case.subject.domain[0]).knots
        place = int(abs(knots - joint).argmin())
        xs = knots[place - 1 : place + 2]
        corners = np.column_stack([view.across.shown(xs), view.up.shown(network(xs))])
        step.play(*self.only(self.axes, self.learning))
        step.at(
            "joint",
            Appear(
                view.plot.drop(*corners[1]),
                view.plot.bead(corners[1, 0], corners[1, 1], radius=0.2),
            ),
        )
        for side, (cue, corner) in enumerate((("before", (-3.2, 3.5)), ("after", (3.2, 3.5)))):
            color = self.theme.unit(3 + side)
            slope = filled_label("slope", str(self.story.values[f"slope_{cue}"]))
            stretch = view.plot.path(corners[side : side + 2], color, 12)
            step.at(cue, Draw(stretch), Appear(Label(slope, LARGE, color).place(corner)))
        step.at("unit", Flow(view.plot.path(corners, width=12)), tempo=GENTLE)

    def play_predict(self, step: CuedStep) -> None:
        assert self.case.training
        self.sides: list[tuple[View, Network, Figure, Label]] = []
        rules = {"line": self.case.training.line, "network": self.case.whole}
        step.play(self.clearing())
        for (cue, network), slot in zip(rules.items(), ROOM.columns(1, 1, gap=0.5), strict=True):
            view = VIEWS[self.case.view](self.case, slot.inset(top=0.55))
            dots = view.dots(self.case.drawn(held=False).on(network))
            name = label(cue, size=BODY).place((slot.center[0], ROOM.top - 0.15))
            step.at(cue, Appear(view.plot, view.backdrop(), view.rule(network), dots, name))
            self.sides.append((view, network, dots, name))

    def play_test(self, step: CuedStep) -> None:
        held, self.scores = self.case.drawn(held=True), []
        old = [dots for _, _, dots, _ in self.sides]
        new = [view.dots(held.on(network)) for view, network, _, _ in self.sides]
        self.unseen = headline("unseen")
        step.at("rows", Vanish(*old), Appear(*new, self.unseen), tempo=STEADY)
        for cue, (view, network, _, name) in zip(("line", "network"), self.sides, strict=True):
            score = self.captioned(cue, self.case.unseen.on(network))
            score.place((name.get_center()[0], ROOM.top - 0.15))
            step.at(cue, Vanish(name), Appear(view.errors(held.on(network)), score))
            self.scores.append(score)

    def play_verdict(self, step: CuedStep) -> None:
        kind = step.planned.id.partition("-")[2]
        if kind in ("average", "commonest"):
            step.at("verdict", Vanish(self.unseen), Appear(shown := self.guess(self.case.unseen)))
        elif kind == "unsure":
            step.at("verdict", Pulse(shown := self.scores[1]))
        else:
            shown = self.scores[kind == "better"]
            step.at("verdict", Draw(outline(shown, self.theme.accent, 0.1)))
        self.hold_then_pulse(step, shown)
