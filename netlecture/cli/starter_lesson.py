from netlecture.notation import counted, number
from netlecture.stage import *
from netmath import as_piecewise, shallow

# A (bias, weight) for each hidden unit; then the output's bias and weights. Change any of them.
NETWORK = shallow(theta=[(0, 1), (-1, 1)], phi=(0, 1, -2))
DOMAIN = (-1, 2)
GRAPH = as_piecewise(NETWORK, DOMAIN)


class Starter(Lesson):
    title = "My first lesson"
    goal = "See how hidden units bend a graph."

    def construct(self) -> None:
        top, footer = UNDER_HEADLINE.rows(5, 1)
        left, right = top.columns(1, 1, gap=0.8)
        x = Knob(DOMAIN[0])
        plot = Plot(right, DOMAIN, (GRAPH.values.min() - 0.5, GRAPH.values.max() + 0.5))
        diagram = Live(lambda: NetworkDiagram(NETWORK, left, at=x.value))
        trace = Live(lambda: plot.graph(NETWORK, over=(DOMAIN[0], x.value)))
        formula = Formula(f"y = {shallow_formula(NETWORK)}").place(footer.center)

        self.chapter("The network")
        with self.say(f"This network has {counted(NETWORK.widths[0], 'hidden unit')}.") as step:
            self.play(Appear(diagram, formula, plot, lag_ratio=0.5), run_time=step.duration)
        self.ask("How many straight pieces will its graph have?")

        self.chapter("The graph")
        with self.say(
            f"As x grows, the units switch on, and we get {number(GRAPH.n_regions)}."
        ) as step:
            self.add(trace)
            self.play(x.to(DOMAIN[1]), run_time=step.duration)
            self.play(Draw(plot.dots(GRAPH.joints, GRAPH(GRAPH.joints), self.theme.accent)))
