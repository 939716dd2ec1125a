"""The steps that show a lecturer's rows, and how a network does on them."""

import numpy as np

from netlecture.analysis.evidence import Evidence
from netlecture.explain import points
from netlecture.explain.arithmetic import as_typed, written
from netlecture.explain.explanation import ROOM, Explanation
from netlecture.explain.verdict import guessed
from netlecture.explain.views import VIEWS, Against, Scatter, View
from netlecture.notation import compact, number
from netlecture.stage import (
    BODY,
    GENTLE,
    HEADLINE,
    SMALL,
    STEADY,
    TOP,
    Appear,
    Box,
    CuedStep,
    Draw,
    Figure,
    Label,
    Live,
    NetworkKnob,
    Pulse,
    Table,
    Vanish,
    area,
    headline,
    label,
    outline,
    path,
    phrase,
)
from netlecture.stage.playing.prompter import filled_label
from netmath import Network

_KEY_WIDTH, _TABLE_ROWS, _TABLE_INPUTS, _BARS = 2.7, 5, 3, 5
_CAPTION = 32


def score_text(rows: Evidence) -> str:
    if rows.classes:
        return filled_label("right", number(rows.correct), number(len(rows)))
    return filled_label("error", written(rows.typical_error))


class WithData(Explanation):
    def view_of(self, kind: str) -> tuple[View, Figure]:
        """A view that has the frame, and its axes with any key."""
        has_key = kind in ("map", "shades")
        view = VIEWS[kind](self.case, ROOM.inset(right=_KEY_WIDTH * has_key))
        return view, Figure(view.plot, self.key(view) if has_key else Figure())

    def key(self, view: View) -> Figure:
        slot = Box(ROOM.right - _KEY_WIDTH + 0.25, ROOM.right, ROOM.bottom, ROOM.top)
        if self.case.has_classes:
            return points.class_key(self.case.names.classes, slot)
        assert isinstance(view, Scatter)
        left, edges = slot.left + 0.3, np.linspace(-1.9, 1.7, len(view.levels) + 2)
        boxes = (Box(left, left + 0.5, *edges[k : k + 2]) for k in range(len(edges) - 1))
        swatches = [area([box.corners], view.shade(k), 1) for k, box in enumerate(boxes)]
        low, high = map(compact, view.levels[[0, -1]])
        numbers = (
            Label(text, SMALL).place((left + 0.65, height), "left")
            for text, height in ((f"≤ {low}", edges[:2].mean()), (f"≥ {high}", edges[-2:].mean()))
        )
        name = points.fitted(self.case.names.target or "y", slot.width, SMALL)
        return Figure(*swatches, *numbers, name.place((slot.left, 2.1), "left"))

    def score(self, rows: Evidence) -> Label:
        return Label(score_text(rows), HEADLINE).place(TOP)

    def captioned(self, name: str, rows: Evidence) -> Label:
        return Label(f"{filled_label(name)}: {score_text(rows)}", _CAPTION)

    def guess(self, scored: Evidence, size: float = HEADLINE) -> Label:
        score = guessed(self.case.seen, scored)
        if scored.classes:
            return label("commonest", round(score), len(scored), size=size).place(TOP)
        return Label(filled_label("guess", written(score)), size).place(TOP)

    def beside_a_guess(self, name: str, rows: Evidence) -> Figure:
        """Each score is named, since the picture below is of the first alone."""
        ours = self.captioned(name, rows).place((ROOM.left, TOP[1]), "left")
        return Figure(ours, self.guess(rows, SMALL).place((ROOM.right, TOP[1]), "right"))

    def open_on(self, step: CuedStep, view: View, axes: Figure) -> None:
        drawn = self.case.drawn
        self.kept_dots = view.dots(drawn(held=False))
        self.held_dots = view.dots(drawn(held=True)) if self.case.training else Figure()
        step.at("axes", *self.only(axes))
        step.at("dots", Appear(*self.kept_dots, *self.held_dots, lag_ratio=0.3), tempo=GENTLE)
        step.at("wish", Pulse(*self.kept_dots, *self.held_dots), tempo=GENTLE)

    def play_data(self, step: CuedStep) -> None:
        self.open_on(step, *self.view_of(step.planned.id.partition("-")[2]))

    def play_table(self, step: CuedStep) -> None:
        case, drawn = self.case, self.case.drawn(held=False)
        rows = drawn.rows(np.linspace(0, len(drawn) - 1, _TABLE_ROWS).astype(int))
        slot, has_more = ROOM.inset(top=0.3, bottom=0.3), case.whole.n_inputs > _TABLE_INPUTS
        columns = [
            [case.names.input(index), *(as_typed(one) for one in rows.inputs[:, index])]
            for index in range(_TABLE_INPUTS)
        ]
        classes = case.names.classes
        targets = [classes[int(one)] if classes else as_typed(one) for one in rows.targets]
        columns += [["…"] * (_TABLE_ROWS + 1)] * has_more + [[case.names.target or "y", *targets]]
        width = slot.width / len(columns) - 0.2
        head, *body = (
            [points.fitted(text, width, BODY) for text in row] for row in zip(*columns, strict=True)
        )
        self.table = table = Table(slot, head, body)
        step.play(Appear(table.head, *table.rows, lag_ratio=0.4), tempo=GENTLE)
        step.at("inputs", Draw(frame := outline(Figure(*table.columns[:-1]))))
        step.at("target", Vanish(frame), Draw(outline(table.columns[-1], self.theme.accent)))

    def play_glimpse(self, step: CuedStep) -> None:
        best, second = self.case.telling_inputs
        step.play(*self.only(self.table), tempo=STEADY)
        if self.case.has_classes:
            view: View = Scatter(self.case, ROOM.inset(right=_KEY_WIDTH), (best, second))
            self.open_on(step, view, Figure(view.plot, self.key(view)))
            return
        name = points.typeset(self.case.names.input(best))
        view = Against(self.case, ROOM, lambda rows: rows.inputs[:, best], name)
        self.open_on(step, view, view.plot)

    def play_aside(self, step: CuedStep) -> None:
        step.play(Pulse(*self.kept_dots, *self.held_dots), tempo=STEADY)

    def play_judge(self, step: CuedStep) -> None:
        """It leaves the view ready for a rule, whose network starts as a guess."""
        case, kind = self.case, "leads" if self.case.has_classes else "diagonal"
        self.view, self.axes = self.view_of(kind)
        final = case.training.line if case.training else case.whole
        self.rule = NetworkKnob(self.level_like(final))
        rows, backdrop = case.drawn(held=False), self.view.backdrop()
        self.dots = Live(lambda: self.view.dots(rows.on(self.rule.value)))
        step.at("axes", *self.only(self.axes))
        step.at("guess", Appear(self.dots), tempo=GENTLE)
        step.at("zero", Pulse(self.dots))
        step.at("perfect", Appear(backdrop), tempo=GENTLE)
        self.axes = Figure(self.axes, backdrop)

    def level_like(self, network: Network) -> Network:
        """The same shape, but it gives the average, or no class a lead."""
        *hidden, (weights, biases) = network.layers
        level = self.case.level if self.case.has_classes else self.case.seen.targets.mean()
        return Network([*hidden, (0 * weights, 0 * biases + level)], network.activation)

    def play_inside(self, step: CuedStep) -> None:
        pulls, unit = self.case.pulls, self.case.leading_unit
        strongest = np.argsort(-abs(pulls), kind="stable")[:_BARS]
        middle, color, bars, names = 2.6, self.theme.unit(0), [], []
        for place, index in enumerate(strongest):
            y, length = 1.7 - 0.95 * place, 3.3 * pulls[index] / abs(pulls).max()
            bar = Box(
                min(middle, middle + length), max(middle, middle + length), y - 0.28, y + 0.28
            )
            bars.append(area([bar.corners], color, 0.85))
            name = points.fitted(self.case.names.input(index), 5.3, BODY)
            names.append(name.place((-1.1, y), "right"))
        foot = 2.1 - 0.95 * len(strongest) + 0.1
        zero = path([(middle, 2.2), (middle, foot)], self.theme.muted)
        signs = (Label(sign).place((middle + side, 2.45)) for sign, side in (("−", -1), ("+", 1)))
        self.unit_name = headline("unit", unit + 1, color=color)
        diagram = self.named.diagram
        step.play(*self.only(diagram, self.names, self.unit_name))
        if is_shown := any(node.index == unit for node in self.named.units(0)):
            step.play(diagram.light(*diagram.weights(0, target=unit)), tempo=STEADY)
        step.at("bars", *self.only(self.unit_name, zero, *signs, *names))
        step.play(Appear(*bars, lag_ratio=0.5), tempo=GENTLE)
        if is_shown:
            diagram.at_once(diagram.light())
        step.at("first", Pulse(names[0]))
        step.at("second", Pulse(names[1]))

    def play_switch(self, step: CuedStep) -> None:
        case, color = self.case, self.theme.unit(0)
        view, rows = (
            Against(case, ROOM.inset(top=0.4), case.leading_sums, phrase("sum")),
            case.drawn(False),
        )
        plot, zero = view.plot, float(np.clip(view.across.shown(0), *view.across.span))
        sides = {"most": (zero, plot.x_range[1]), "least": (plot.x_range[0], zero)}
        on = label("on", color=color).beside(
            plot.point(np.mean(sides["most"]), plot.y_range[1]), "above"
        )
        step.at("rows", *self.only(self.unit_name, plot, view.dots(rows)), tempo=STEADY)
        step.at("on", Appear(plot.band(sides["most"], color, 0.16), plot.vertical(zero, color), on))
        is_on = case.leading_sums(case.seen) > 0
        for cue, span in sides.items():
            if case.has_classes:
                lane = -case.names.classes.index(str(self.story.values[f"{cue}_class"]))
                strip = plot.band(plot.x_range, heights=(lane - 0.42, lane + 0.42))
                step.at(cue, Draw(outline(strip, padding=0)))
            else:
                mean = float(view.up.shown(case.seen.targets[is_on == (cue == "most")].mean()))
                name = label("average", size=SMALL).beside(plot.point(np.mean(span), mean), "above")
                line = plot.path([(x, mean) for x in span], dashed=True)
                step.at(
                    cue,
                    Draw(line),
                    *[Appear(name.backed())] * bool(np.ptp(span) > np.ptp(plot.x_range) / 3),
                )

        if not case.has_classes:
            self.wait(step.remaining / 2)
            step.play(Pulse(self.unit_name))

    def play_score(self, step: CuedStep) -> None:
        case, rows = self.case, self.case.drawn()
        if case.view in ("curve", "lanes", "map"):
            view, axes = self.view_of(case.view)
            step.play(*self.only(axes, view.dots(rows)))
            step.at("fit", Appear(view.rule(case.whole)), tempo=STEADY)
        else:
            view = self.view
            step.at("fit", self.rule.to(case.whole), tempo=GENTLE)
        step.at("errors", Appear(view.errors(rows)), tempo=STEADY)
        step.at("score", Appear(score := self.score(case.seen)))
        step.at("guess", Vanish(score), Appear(guess := self.beside_a_guess("network", case.seen)))
        step.at("caveat", Vanish(guess), Appear(score))
