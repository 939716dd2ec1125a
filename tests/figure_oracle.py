"""Solves each exercise that has a figure from its question and the figure's alternative text."""

import re
from fractions import Fraction
from itertools import combinations, pairwise, product

from exercise_oracle import after, evaluated, numbers, output, points, run


def sentence(alt, start):
    return next(one for one in re.split(r"(?<=\.) ", alt) if one.startswith(start))


def marked(alt, start):
    return points(sentence(alt, start))


def slopes(corners):
    return [(d - b) / (c - a) for (a, b), (c, d) in pairwise(corners)]


def height(corners, x):
    (a, b), (c, d) = next(pair for pair in pairwise(corners) if pair[0][0] <= x <= pair[1][0])
    return b + (d - b) * (x - a) / (c - a)


def crossings(corners, level):
    pieces = (pair for pair in pairwise(corners) if (pair[0][1] - level) * (pair[1][1] - level) < 0)
    return [a + (c - a) * (level - b) / (d - b) for (a, b), (c, d) in pieces]


def side(start, end, point):
    (a, b), (c, d), (x, y) = start, end, point
    return (c - a) * (y - b) - (d - b) * (x - a)


def boxes(alt):
    """The bias of each box in a diagram, and its weights by their source."""
    return {
        name: (
            numbers(bias)[0],
            {source: numbers(w)[0] for w, source in re.findall(r"(\S+) on (\w+)", wires)},
        )
        for name, bias, wires in re.findall(r"(\w+) has bias (\S+), and weight (.*?)\.(?!\d)", alt)
    }


def through(alt, x, activation=lambda z: max(z, 0)):
    values = {"x": x}
    for name, (bias, weights) in boxes(alt).items():
        total = bias + sum(weight * values[source] for source, weight in weights.items())
        values[name] = total if name == "y" else activation(total)
    return values["y"]


def push_back(text, alt):
    level, before, later, _ = slopes(points(alt))
    assert level == 0
    return [before - later]


def score(text, alt):
    start, end = marked(alt, "The edge")
    (inside,) = marked(alt, "The point")
    discs, squares = (
        [side(start, end, one) * side(start, end, inside) for one in points(found[0])]
        for found in (
            re.findall(rf"{kind}s? lies? at [^.]*", alt) for kind in ("[Dd]isc", "[Ss]quare")
        )
    )
    assert all(discs + squares)
    return [sum(one > 0 for one in discs) + sum(one < 0 for one in squares)]


def knock_out(text, alt):
    level, first, _, last = slopes(points(alt))
    return [last - (first - level)]


def which_hinge(text, alt):
    return lambda choice: all(output(f"{choice}.", x) == y for x, y in points(alt))


def valley(text, alt):
    loss, ((bias, at_dot),) = dict(marked(alt, "The line for the loss")), marked(alt, "A dot")
    tangent = marked(alt, "The line for its slope")
    slope = (loss[bias + 1] - loss[bias - 1]) / 2
    assert [slope] == slopes(tangent) and at_dot == loss[bias] == height(tangent, bias)
    return [bias - numbers(text)[-1] * slope]


def tube(text, alt):
    chords = marked(alt, "The line for the network")
    return [max(abs(y - height(chords, x)) for x, y in marked(alt, "The line for the curve"))]


def is_shaded(alt, function):
    """Whether `function` is zero along the edge of the shading, and positive within it."""
    edge, (inside,) = marked(alt, "The edge"), marked(alt, "The point")
    return all(function(*one) == 0 for one in edge) and function(*inside) > 0


def crease(text, alt):
    def test(choice):
        inside = re.search(r"ReLU\[(.*)\]", choice)[1]
        return is_shaded(alt, lambda x1, x2: evaluated(inside, x1=x1, x2=x2))

    return test


def unfolded(text, alt):
    def test(choice):
        folds = re.sub(r"\|(.*?)\|", r"(ReLU[\1] + ReLU[−(\1)])", choice)
        return is_shaded(alt, lambda x1, x2: evaluated(folds, x1=x1, x2=x2))

    return test


def twins(text, alt):
    start, corners = numbers(text)[-1], points(alt)
    return [x for x in crossings(corners, height(corners, start)) if x != start]


def entry(text, alt):
    row, column = map(int, after("in row", text))
    sources, targets = ("xh", "hy")["₀₁".index(re.search(r"\d of Ω(.)", text)[1])]
    return [boxes(alt)[targets + "₀₁₂"[row]][1][sources + "₀₁₂"[column]]]


def short_of_it(text, alt):
    corners, joints = points(alt), after("joints at y", text)[:3]
    return [len(corners) - 1 + sum(len(crossings(corners, joint)) for joint in joints)]


def arch(text, alt):
    (start, _), (end, _) = chord = marked(alt, "The line for the chord")
    places = (start + (end - start) * Fraction(n, 24) for n in range(25))
    return [max(height(chord, x) - x**2 for x in places)]


def open_paths(text, alt):
    x, nudge = after("At x =", text)[0], Fraction(1, 1000)
    below, here, above = (through(alt, x + step) for step in (-nudge, 0, nudge))
    assert above - here == here - below
    return [(above - here) / nudge]


def sunk(text, alt):
    highest = (max(y for _, y in marked(alt, f"The line for h{n}")) for n in "₁₂₃")
    (dead,) = (one for one in highest if one <= 0)
    return [-dead]


def choosing(text, alt):
    test = marked(alt, "The line for test")
    lowest, second, *_ = sorted((height(test, units), units) for units in range(1, 9))
    assert lowest[0] < second[0]
    return [lowest[1], lowest[0]]


def ruled(text, alt):
    """By Euler, as no three creases meet."""
    ends = marked(alt, "Creases")
    creases = list(zip(ends[::2], ends[1::2], strict=True))
    crossed = sum(
        side(*one, other[0]) * side(*one, other[1]) < 0 for one, other in combinations(creases, 2)
    )
    return [1 + len(creases) + crossed]


def lit_cells(text, alt):
    discs, squares = marked(alt, "Discs"), marked(alt, "Squares")
    unit = re.search(r"computes (.*?\])", text)[1]
    return [
        digit
        for left, right in product(range(10), repeat=2)
        if evaluated(unit, h1=(right, left) in discs, h2=(right, left) in squares)
        for digit in (left, right)
    ]


def two_places(text, alt):
    level = next(u for u in range(20) if run(text, u=u + 1)["h"])
    return crossings(points(alt), level)


# Each gives the numbers of the right choice, or a test that only the right choice passes.
SOLVERS = {
    "bikes": {"push_back": push_back},
    "xor": {"score": score},
    "switching_on": {"knock_out": knock_out},
    "piecewise": {"skyline": lambda text, alt: [b - a for a, b in pairwise(slopes(points(alt)))]},
    "shallow_network": {"follow": lambda text, alt: [through(alt, numbers(text)[-1])]},
    "parameters": {"which_hinge": which_hinge},
    "training": {"valley": valley},
    "approximation": {"tube": tube},
    "activations": {
        "stack": lambda text, alt: [through(alt, 1, Fraction) - through(alt, 0, Fraction)]
    },
    "multivariate": {"crease": crease},
    "shallow_limits": {"two_places": two_places},
    "folding": {"twins": twins},
    "two_layers": {"sinking": lambda text, alt: crossings(points(alt), numbers(text)[-1])},
    "matrix_form": {"entry": entry},
    "folding_space": {"unfolded": unfolded},
    "depth_vs_width": {"short_of_it": short_of_it},
    "why_deep": {"arch": arch},
    "why_relu": {"open_paths": open_paths},
    "dying_relu": {"sunk": sunk},
    "bias_variance": {"choosing": choosing},
    "race": {"ruled": ruled},
    "digits": {"crossing": lit_cells},
}
