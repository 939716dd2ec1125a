"""The steps that test the line and the network on the rows that were set aside."""

import numpy as np
from manim import VMobject

from netlecture.analysis.evidence import Evidence
from netlecture.explain.explanation import ROOM
from netlecture.explain.scales import scale_for
from netlecture.explain.training_steps import WithTraining
from netlecture.explain.verdict import tally
from netlecture.explain.views import VIEWS, View
from netlecture.stage import (
    BODY,
    GRAND,
    STEADY,
    Appear,
    CuedStep,
    Draw,
    Figure,
    Key,
    Label,
    Plot,
    Pulse,
    Vanish,
    headline,
    label,
    legend,
    outline,
    phrase,
)
from netlecture.stage.playing.prompter import filled_label
from netlecture.text.typst_source import quoted
from netmath import Network


class WithVerdict(WithTraining):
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
        held, self.scores = self.case.drawn(held=True), list[VMobject]()
        old = [dots for _, _, dots, _ in self.sides]
        new = [view.dots(held.on(network)) for view, network, _, _ in self.sides]
        self.unseen = headline("unseen")
        step.at("rows", Vanish(*old), Appear(*new, self.unseen), tempo=STEADY)
        for cue, (view, network, _, name) in zip(("line", "network"), self.sides, strict=True):
            score = self.captioned(cue, self.case.unseen.on(network))
            score.place((name.get_center()[0], ROOM.top - 0.15))
            step.at(cue, Vanish(name), Appear(view.errors(held.on(network)), score))
            self.scores.append(score)

    def play_rematches(self, step: CuedStep) -> None:
        played, has_classes = self.story.matches, self.case.has_classes
        scores = np.array([[_measure(one.line), _measure(one.network)] for one in played])
        up = scale_for(scores, 0.15)
        ticks: dict[float, str] = {k: quoted(str(k)) for k in range(1, len(played) + 1)}
        name = up.name(phrase("share" if has_classes else "typical"))
        plot = Plot(
            ROOM.inset(right=3.3),
            (0.4, len(played) + 0.6),
            up.span,
            x_name=phrase("split"),
            y_name=name,
            x_ticks=ticks,
            grid=False,
        )
        theirs, ours = self.rule_colors
        pairs = [
            Figure(
                plot.path([(k - 0.12, pair[0]), (k + 0.12, pair[1])], self.theme.muted, 3),
                plot.dots(k - 0.12, pair[0], theirs, 0.11, "square"),
                plot.dots(k + 0.12, pair[1], ours, 0.12),
            )
            for k, pair in enumerate(up.shown(scores), 1)
        ]
        keys = [
            Key(filled_label("line"), theirs, "square"),
            Key(filled_label("network"), ours, "disc"),
        ]
        key = legend(keys, (ROOM.right - 1.55, 0.5), stacked=True, size=32, variables=False)
        step.play(Pulse(*self.scores))
        step.at("first", *self.only(plot, key, pairs[0]))
        step.at("more", Appear(*pairs[1:], lag_ratio=0.8), tempo=GRAND)
        self.unseen = headline("tally", *tally(played))
        step.at("tally", Appear(self.unseen))
        self.scores = [key[0], key[1]]

    def play_verdict(self, step: CuedStep) -> None:
        kind, shown = step.planned.id.partition("-")[2], self.unseen
        if kind in ("average", "commonest"):
            step.at("verdict", Vanish(self.unseen), Appear(shown := self.guess(self.case.unseen)))
        elif kind == "better":
            step.at("verdict", Draw(outline(self.scores[1], self.theme.accent, 0.1)))
        else:
            step.at("verdict", Pulse(*self.scores))
        self.hold_then_pulse(step, shown)


def _measure(rows: Evidence) -> float:
    return 100 * rows.correct / len(rows) if rows.classes else rows.typical_error
