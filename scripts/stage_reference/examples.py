"""The sections of docs/stage.md. Each function's body is shown there, and played for a picture."""

import numpy as np

import netmath as nm
from netlecture.stage import *
from scripts.stage_reference.example import Chapter, Example  # not shown

SLOT = Box(-3, 3, -2.2, 2.2)
NET = nm.shallow(theta=[(0, 1), (-1, 1), (-2, 1)], phi=(0.5, 1.5, -2.5, 2))
HINGES = [[1, 0.3], [1, -0.2], [1, 0.1]], [-1.1, -1.5, -3.2]
TWO_INPUTS = nm.Network([HINGES, ([[1.6, -2.2, 1.8]], [0.6])])
FOLD = nm.as_piecewise(nm.fold(3), (0, 1))

EXAMPLES: list[Example] = []

layout = Chapter("Layout and colour", EXAMPLES)


@layout.example("Slots", "STAGE TOP UNDER_HEADLINE Box")
def slots(self: Lesson, step: CuedStep) -> None:
    """Split the stage into slots, and give each component one."""
    top, footer = UNDER_HEADLINE.rows(4, 1)
    left, right = top.columns(2, 3, gap=0.8)
    formula = Formula(f"y = {shallow_formula(NET)}").place(footer.center)
    plot = Plot(right, x=(0, 3), y=(0, 2.5))
    step.play(Appear(NetworkDiagram(NET, left), plot, plot.graph(NET), formula))


@layout.example("Colours", "current_theme gradient")
def colours(self: Lesson, step: CuedStep) -> None:
    """In the course, `ink` is the network's output, `accent` is data and targets, `second` is
    error, `muted` is context, and `unit(index, layer=0)` belongs to a hidden unit.
    `tint(color, strength)` mixes a colour with the `background`, and
    `shade(color, brightness)` darkens it below 1 and lightens it above.
    """
    theme = current_theme()
    colors = {"ink": theme.ink, "muted": theme.muted, "accent": theme.accent}
    colors |= {"second": theme.second} | {f"unit({d})": theme.unit(d) for d in range(3)}
    discs = [dots((1.7 * n - 5, 0), color, radius=0.5) for n, color in enumerate(colors.values())]
    names = [Label(name).beside(disc, "below") for name, disc in zip(colors, discs, strict=True)]
    step.play(Appear(*discs, *names))


text = Chapter("Text", EXAMPLES)


@text.example("Label", "Label SMALL BODY LARGE HUGE GIANT HEADLINE Side Align")
def sizes(self: Lesson, step: CuedStep) -> None:
    """Text starts in the middle of the frame. Move it with `place` or `beside`."""
    sizes = {"SMALL": SMALL, "BODY": BODY, "LARGE": LARGE, "HUGE": HUGE, "GIANT": GIANT}
    places = zip(sizes.items(), (-5.6, -3.9, -1.7, 0.8, 4.4), strict=True)
    step.play(Appear(*(Label(name, size).place((x, 0)) for (name, size), x in places)))


@text.example(
    "Words from the script",
    "label headline phrase",
    script="""
    [labels]
    claim = "{} units, and a joint for each"
    peak = "the peak, at x = {}"
    time = "time of day"
    """,
)
def script_words(self: Lesson, step: CuedStep) -> None:
    """A lesson folder keeps its words in `script.toml`, where a course can reword them."""
    plot = Plot(UNDER_HEADLINE.inset(2, 2, bottom=1.5), (0, 3), (0, 2.5), x_name=phrase("time"))
    name = label("peak", 1).beside(plot.point(1, 2), "above")
    step.play(Appear(headline("claim", 3), plot, plot.graph(NET), name))


@text.example("Formula", "Formula")
def formula(self: Lesson, step: CuedStep) -> None:
    """Formulas are [Typst, not LaTeX](writing-lessons.md#formulas-are-typst)."""
    source = "y = @bias(0.5) + 1.5 @h1(h_1) - 2.5 @h2(h_2)"
    formula = Formula(source, HUGE, colors={"bias": self.theme.accent})
    name = Label("bias", color=self.theme.accent).beside(formula.part("bias"), "below")
    step.play(Appear(formula, name))


@text.example("Equation", "Equation")
def equation(self: Lesson, step: CuedStep) -> None:
    """Mark each term that will change as `@name(...)`. Only one text fits at `TOP`, so give an
    equation another place while a title, a question or a headline shows.
    """
    equation = Equation("y = 0.5 + 1.5 @h1(h_1)", at=(0, 0), size=HUGE)
    step.play(Appear(equation))
    self.wait(2)
    step.play(equation.swap(h1='"ReLU"[x]'))
    step.play(equation.extend("- 2.5 @h2(h_2)"))


@text.example("Formulas from weights", "sign unit_name unit_sum shallow_formula number linear_sum")
def from_weights(self: Lesson, step: CuedStep) -> None:
    """These give the source for a `Formula` or an `Equation`, in the course's notation."""
    sources = [
        f"{sign('unit_bias', 2)} + {sign('unit_weight', 2, 1)} x = {unit_sum(NET, 0, 1)}",
        f"y = {unit_sum(NET, 1, 0, [unit_name(d) for d in range(3)], bias_first=True)}",
        f"y = {shallow_formula(NET)}",
    ]
    step.play(Appear(*(Formula(one).place((0, 1 - n)) for n, one in enumerate(sources))))


@text.example("Matrix", "Matrix")
def matrix(self: Lesson, step: CuedStep) -> None:
    by_row = [[self.theme.unit(d)] for d in range(3)]
    matrix = Matrix(TWO_INPUTS.layers[0].weights, HUGE, by_row, decimals=1)
    names = [matrix.beside(d, Formula(unit_name(d), LARGE)) for d in range(3)]
    step.play(Appear(matrix, *names, outline(matrix.entry(1, 1))))


@text.example("Table", "Table")
def table(self: Lesson, step: CuedStep) -> None:
    rows = [[str(x), *(f"{h:g}" for h in NET.trace(x).activations[0])] for x in (0, 1, 2, 3)]
    colors = [None, *map(self.theme.unit, range(3))]
    table = Table(SLOT, ["x", "h_1", "h_2", "h_3"], rows, size=LARGE, colors=colors)
    step.play(Appear(table.head, table.rows[0]))
    step.play(Appear(*table.rows[1:], lag_ratio=0.5))


plots = Chapter("Plots", EXAMPLES)


@plots.example("Plot", "Plot")
def plot(self: Lesson, step: CuedStep) -> None:
    """A `function` is a `Network` with one input, a `PiecewiseLinear`, an activation such as
    `nm.relu`, or any function of a NumPy array.
    """
    plot = Plot(STAGE.inset(1.5, 2.5, 1, 1), x=(0, 3), y=(0, 2.5))
    name = plot.at_end(NET, Formula(sign("model")))
    shade = plot.under(NET, self.theme.ink, opacity=0.08)
    step.play(Appear(plot, shade, plot.joints(NET), name), Draw(plot.graph(NET)))


@plots.example("Marks and a legend", "legend Key")
def marks(self: Lesson, step: CuedStep) -> None:
    plot, xs = Plot(STAGE.inset(2, 2, 1, 1), (0, 3), (0, 2.5)), np.array([0.5, 1, 2.5])
    green, violet = self.theme.accent, self.theme.second
    target = plot.graph(np.sqrt, green, dashed=True), plot.dots(xs, np.sqrt(xs), green)
    errors = plot.between(NET, np.sqrt, violet, 0.15), plot.arrows(xs, NET(xs), np.sqrt(xs), violet)
    key = legend([Key("network", self.theme.ink), Key("target", green, "dashed")], (1, 2.5))
    step.play(Appear(plot, plot.graph(NET), *target, *errors, key))


@plots.example("Moving a plot")
def moving_plot(self: Lesson, step: CuedStep) -> None:
    """What is drawn inside a [`Live`](#knobs) follows its plot."""
    plot = Plot(SLOT, (0, 3), (0, 2.5))
    step.play(Appear(plot, Live(lambda: Figure(plot.graph(NET), plot.joints(NET)))))
    step.play(plot.to(x=(0.6, 1.4), y=(1.4, 2.2)))


@plots.example("Joints", "bead colored_joints")
def joints(self: Lesson, step: CuedStep) -> None:
    """`plot.joints` is made of these two."""
    plot = Plot(STAGE.inset(2, 2, 1.5, 1.5), (-1, 3), (0, 2.5))
    marks = [
        Figure(plot.vertical(x, color), bead(plot.point(x, NET(x)), color, radius=0.16))
        for x, color in colored_joints(NET, plot.x_range)
    ]
    step.play(Appear(plot, plot.graph(NET), *marks))


@plots.example("Measuring on a graph")
def measuring(self: Lesson, step: CuedStep) -> None:
    plot, blue = Plot(STAGE.inset(2, 2, 1, 1), (0, 3), (0, 2.5)), self.theme.unit(0)
    climb, fall = plot.slope(NET, 0, blue, run=Formula("1")), plot.change(1.5, 2, -0.5)
    gap, low = plot.gap(2.8, 0, NET(2.8)), plot.note(Label("lowest"), 2, 1, "below right")
    marks = plot.bead(2, 1), plot.drop(2, 1), low, gap, Formula("1.8").beside(gap)
    step.play(Appear(plot, plot.graph(NET), climb, *fall, *marks))


@plots.example("Fit", "Fit Readout", script='[labels]\nerror = "typical error {}"')
def fit(self: Lesson, step: CuedStep) -> None:
    """To move a fit, give it a `NetworkKnob`, and turn that to a network of the same shape."""
    xs = np.linspace(0.1, 2.9, 12)
    data = nm.Dataset(xs, NET(xs) + 0.15 * np.sin(9 * xs))
    network = NetworkKnob(nm.shallow(theta=[(0, 1), (-1, 1), (-2, 1)], phi=(0.4, 0.5, -0.3, -0.5)))
    plot = Plot(SLOT, (0, 3), (0, 2.5))
    fit = Fit(plot, data, network)
    error = Readout("error", fit.typical_error, at=(-1.4, 2.2), decimals=2, size=BODY)
    step.play(Appear(plot, fit.points, fit.graph, fit.errors, fit.joints, error))
    step.play(network.to(NET))


@plots.example("Maps of the input plane", "region_map decision_map")
def maps(self: Lesson, step: CuedStep) -> None:
    cells = nm.partition(TWO_INPUTS, [(0, 4), (0, 3)])
    left, right = (
        Plot(slot, (0, 4), (0, 3), x_name="x_1", y_name="x_2", equal=True, grid=False)
        for slot in STAGE.columns(1, 1)
    )
    regions, classes = region_map(left, cells, 0.6), decision_map(right, cells.decision(1.8), 0.3)
    step.play(Appear(left, right, regions, classes))


diagrams = Chapter("Networks", EXAMPLES)


@diagrams.example("NetworkDiagram", "NetworkDiagram")
def diagram(self: Lesson, step: CuedStep) -> None:
    """Changes that are played together merge into one."""
    diagram = NetworkDiagram(NET, Box(-2.3, 2.3, -2.2, 2.2))
    step.play(Appear(diagram))
    step.play(diagram.feed(1.5), diagram.fill("value"))
    step.play(diagram.fill("graph", over=[(0, 3)]))


@diagrams.example("Weights and paths", "Node Weight Bias", moments=(2, 3))
def weights(self: Lesson, step: CuedStep) -> None:
    diagram = NetworkDiagram(NET, Box(-3.2, 3.2, -2.6, 2.6))
    step.play(Appear(diagram))
    step.play(diagram.write(*diagram.weights(), *diagram.biases()))
    self.wait(2)
    symbols = diagram.write(Weight(0, 0, 0), Bias(0, 0), Weight(1, 0, 0), form="symbol")
    step.play(symbols, diagram.light(*diagram.path_through(1, 0)))


@diagrams.example("Large networks and lone units", "unit_icons")
def large_networks(self: Lesson, step: CuedStep) -> None:
    left, right = STAGE.inset(1, 1, 1.5, 1.5).columns(3, 1)
    deep = NetworkDiagram(nm.random_network([2, 20, 4, 1], seed=0), left, most_shown=20)
    step.play(Appear(deep, unit_icons(right.center, 0.8, self.theme.unit(0))))


@diagrams.example("Growing a network")
def growing(self: Lesson, step: CuedStep) -> None:
    diagram = NetworkDiagram(NET, Box(-2.4, 2.4, -2.2, 2.2))
    step.play(Appear(diagram))
    self.wait(1)
    step.play(diagram.grow(nm.random_network([2, 3, 3, 1], seed=0)))
    self.wait(1)
    step.play(diagram.grow(nm.random_network([2, 800, 1], seed=0)))


space = Chapter("Three dimensions", EXAMPLES)


@space.example("Space", "Space camera_for")
def space_plot(self: Lesson, step: CuedStep) -> None:
    """The graph of a network with two inputs. A `Space` is not played itself: play its `axes()`
    and its `surface(...)`. The range of heights must hold the surface.
    """
    space = Space(camera_for(UNDER_HEADLINE), ranges=[(0, 4), (0, 3), (0, 6)])
    step.play(Appear(space.axes(), space.surface(TWO_INPUTS)))


@space.example("Cameras", "Orbit Perspective FAR")
def cameras(self: Lesson, step: CuedStep) -> None:
    """A move from one `camera_for` to another ends inside its slot. A `swing` keeps the scale."""
    slot, size = Box(-3.4, 3.4, -2.8, 2.8), (4.4, 3.3, 2.4)
    camera = Orbit(camera_for(slot, size=size))
    space = Space(camera, [(0, 4), (0, 3), (0, 6)], size)
    step.play(Appear(Live(space.axes), Live(lambda: space.surface(TWO_INPUTS))))
    self.wait(1)
    step.play(camera.to(camera_for(slot, turn=0, tilt=90, size=size)), tempo=SLOW)


@space.example("Sheets and planes", "Facets Plane3D Lines3D quads")
def sheets(self: Lesson, step: CuedStep) -> None:
    """Give `space.paint` all that can hide each other in one call. Here three units bend a square
    of inputs, and the output's plane cuts the middle off it.
    """
    net = nm.shallow([(0.2, 1, 0), (0.2, -0.5, 0.87), (0.2, -0.5, -0.87)], (0, 1, 1, 1))
    cells = nm.partition(net, [(-1, 1), (-1, 1)])
    bent = [net.trace(cell).activations[0] for cell in cells.polygons]
    slot, size, theme = Box(-3.4, 3.4, -2.8, 2.8), (4, 4, 4), self.theme
    camera = Orbit(camera_for(slot, turn=125, tilt=25, size=size))
    space = Space(camera, [(0, 1.6)] * 3, size, names=("h_1", "h_2", "h_3"))
    things = (
        Facets(bent, theme.tint(theme.muted, 0.6), edges=theme.muted),
        Plane3D((1, 1, 1), 0.9, theme.unit(1)),
    )
    step.play(Appear(Live(lambda: space.paint(*things, axes=True))))
    step.play(camera.swing(turn=-50), tempo=SLOW)


@space.example("Surface", "Surface")
def surface(self: Lesson, step: CuedStep) -> None:
    """Plainer than a `Space`. It needs no camera, finds its own heights, and turns right round."""
    cells, azimuth = nm.partition(TWO_INPUTS, [(0, 4), (0, 3)]), Knob(20)
    step.play(Appear(Live(lambda: Surface(cells, SLOT, azimuth.value))))
    step.play(azimuth.to(-30), tempo=SLOW)


@space.example("PaperStrip", "PaperStrip")
def paper_strip(self: Lesson, step: CuedStep) -> None:
    strip = PaperStrip(FOLD, Perspective(tilt=30, distance=FAR), scale=4.5, height=2)
    step.play(Appear(Live(strip.panels)))
    step.play(*(crease.to(0.4) for crease in strip.creases), tempo=GENTLE)
    step.play(*(crease.to(1) for crease in strip.creases), strip.splay.to(12), tempo=GENTLE)


@space.example("Paper", "Paper")
def paper(self: Lesson, step: CuedStep) -> None:
    view = Perspective(turn=-16, tilt=40, distance=6, zoom=2)
    data, folds = nm.datasets.disc_and_ring(), Knob(0)
    step.play(Appear(Live(lambda: Paper(view, folds.value, data))))
    step.play(folds.to(0.7), tempo=GENTLE)
    step.play(folds.to(2), tempo=GENTLE)


shapes = Chapter("Shapes", EXAMPLES)


@shapes.example("Lines and areas", "path lines arc area dots arrow Figure Depth")
def drawing(self: Lesson, step: CuedStep) -> None:
    """These take points of the frame. A plot's methods of the same names take its coordinates."""
    corners, blue = [(-5, -1), (-3.5, 1), (-2, -1)], self.theme.unit(0)
    tent = Figure(area([corners], blue), path(corners, blue, 6), dots(corners, radius=0.12))
    rungs = lines([[(2, y), (5, y)] for y in (-1, 0, 1)], self.theme.accent)
    step.play(Appear(tent), Draw(arrow((-1, 0), (1, 0)), rungs))


@shapes.example("Pointing things out", "outline underline tick cross")
def pointing(self: Lesson, step: CuedStep) -> None:
    right = Formula('"ReLU"[-2] = 0', LARGE).place((-3, 0))
    wrong = Formula('"ReLU"[-2] = @answer(2)', LARGE).place((3, 0))
    praise = outline(right), tick((-0.7, 0), self.theme.accent, 0.2)
    blame = underline(wrong.part("answer"), self.theme.second), cross((5.3, 0), self.theme.second)
    step.play(Appear(right, wrong), Draw(*praise, *blame))


change = Chapter("Change", EXAMPLES)


@change.example("Knobs", "Knob Live Slider")
def knobs(self: Lesson, step: CuedStep) -> None:
    """Read a knob's `value` inside a `Live`, and the picture follows when the knob turns."""
    top, bottom = SLOT.rows(4, 1)
    plot, bias, blue = Plot(top, (-2, 2), (0, 3)), Knob(-1), self.theme.unit(0)
    hinge = Live(lambda: plot.graph(lambda x: nm.relu(x + bias.value), blue))
    step.play(Appear(plot, hinge, Slider(bias, bottom, sign("unit_bias", 1), (-2, 2), blue)))
    step.play(bias.to(1), tempo=GENTLE)


@change.example("Other knobs", "PointKnob NetworkKnob derived")
def other_knobs(self: Lesson, step: CuedStep) -> None:
    """A diagram and a `Fit` follow knobs without a `Live`."""
    inputs = PointKnob((1, 2))
    step.play(Appear(NetworkDiagram(TWO_INPUTS, SLOT, at=inputs)))
    step.play(inputs.to((3, 1)), tempo=GENTLE)


@change.example("Coming and going", "Appear Draw Vanish Dim Undim", moments=(1.5, 3, 4))
def fading(self: Lesson, step: CuedStep) -> None:
    plot = Plot(Box(-2.3, 2.3, -2, 2), (0, 3), (0, 2.5))
    graph, hinge = plot.graph(NET), plot.graph(NET.unit(0, 2), self.theme.unit(2))
    step.play(Appear(plot))
    step.play(Draw(graph))
    step.play(Dim(graph), Appear(hinge))
    step.play(Undim(graph), Dim(hinge))
    step.play(Vanish(hinge))


@change.example("Drawing the eye", "Flow Pulse", moments=(1.5, 2.5))
def attention(self: Lesson, step: CuedStep) -> None:
    step.play(Appear(diagram := NetworkDiagram(NET, SLOT)))
    step.play(Flow(diagram.edges(0)))
    step.play(Pulse(diagram.node(1, 0)))


@change.example("One thing into another", "Become Morph", moments=(1, 1.7, 2))
def becoming(self: Lesson, step: CuedStep) -> None:
    plot = Plot(Box(-2.3, 2.3, -2, 1.5), (-2, 2), (-2, 2), y_name="", zero_line=True)
    line, hinge = plot.graph(lambda x: x), plot.graph(nm.relu, self.theme.unit(0))
    before, after = (Formula(one).place((0, 2)) for one in ("y = x", 'y = "ReLU"[x]'))
    step.play(Appear(plot, line, before))
    self.wait(1)
    step.play(Become(line, hinge), Morph(before, after))


@change.example("Tempo", "QUICK STEADY GENTLE SLOW GRAND Paced", moments=(1.12,))
def tempos(self: Lesson, step: CuedStep) -> None:
    """`step.play(..., tempo=SLOW)` sets the tempo of all that is played, and `taking` that of one
    animation. The picture is half a second into the race.
    """
    tempos = {"QUICK": QUICK, "STEADY": STEADY, "GENTLE": GENTLE, "SLOW": SLOW, "GRAND": GRAND}
    lanes = [path([(-3, -0.6 * n), (4, -0.6 * n)], self.theme.accent, 14) for n in range(5)]
    names = [Label(name).beside(lane, "left") for name, lane in zip(tempos, lanes, strict=True)]
    step.play(Appear(*names))
    race = zip(lanes, tempos.values(), strict=True)
    step.play(*(Draw(lane, rate_func=linear).taking(tempo) for lane, tempo in race))


playing = Chapter("Playing", EXAMPLES)


@playing.example(
    "Steps",
    "CuedStep linear smoothstep Animation",
    moments=(3, 5, 6),
    script="""
    [steps.walk]
    say = "The graph climbs at first, {@peak}then turns down at its peak, {@dip}and climbs again."
    """,
)
def steps(self: Lesson) -> None:
    """`self.step(name)` gives a `CuedStep`, whose animations start on its cues. A knob can turn all
    the while.
    """
    plot, x = Plot(Box(-2.3, 2.3, -2, 2), (0, 3), (0, 2.5)), Knob(0)
    peak, dip = plot.joints(NET)
    with self.step("walk") as step:
        step.meanwhile(x.to(3, rate_func=linear))
        step.play(Appear(plot, Live(lambda: plot.graph(NET, over=(0, x.value)))))
        step.at("peak", Appear(peak))
        step.at("dip", Appear(dip))


@playing.example("Lesson", "Lesson", moments=(1, 3))
def lesson(self: Lesson, step: CuedStep) -> None:
    """Under `focus`, lines keep their width, text grows a little, and what is `pinned` stays put.
    A lesson also has `self.theme`, and Manim's `add`, `remove`, `play` and `wait`.
    """
    left, right = Box(-5, 5, -1.5, 1.8).columns(2, 3, gap=0.8)
    diagram, plot = NetworkDiagram(NET, left), Plot(right, (0, 3), (0, 2.5))
    step.play(Appear(diagram, plot, graph := plot.graph(NET)))
    self.wait(1)
    step.play(self.clearing(plot, graph), self.focus(plot))
