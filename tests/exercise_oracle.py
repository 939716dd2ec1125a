"""Solves each exercise that has no figure from the words of its question, in exact fractions."""

import re
from fractions import Fraction
from itertools import combinations, count, pairwise, product
from math import isqrt, prod

NUMBER = r"−?\d+(?:,\d{3})*(?:\.\d+)?"
EQUATION = r"\b([hgyz][₀-₉]?) = ((?:[^.,]|\.\d)+?)(?=[.,](?!\d)| and | bike| is )"


def numbers(text):
    found = re.findall(NUMBER, text.replace("− ", "−"))
    return [Fraction(one.replace("−", "-").replace(",", "")) for one in found]


def after(words, text):
    return numbers(text[text.index(words) + len(words) :])


def points(text):
    return [tuple(numbers(one)) for one in re.findall(rf"\({NUMBER}, {NUMBER}\)", text)]


def evaluated(formula, leak=0, **known):
    python = formula.translate(str.maketrans("−·[]₁₂₃₄", "-*()1234"))
    python = re.sub(r"(\d)([xhg])", r"\1*\2", python)
    python = re.sub(r"(?<![a-z\d])\d+(\.\d+)?", r"F('\g<0>')", python)
    functions = {"ReLU": lambda z: max(z, 0), "a": lambda z: z if z > 0 else leak * z}
    return eval(python, {"F": Fraction, **functions, **known})


def run(text, leak=0, **known):
    """The value of every equation in the text, in order."""
    for name, formula in re.findall(EQUATION, text):
        known[name.translate(str.maketrans("₁₂₃₄", "1234"))] = evaluated(formula, leak, **known)
    return known


def output(text, x, leak=0):
    return run(text, leak, x=Fraction(x))["y"]


def bends(function, low, high, step=Fraction(1, 2)):
    places = [low + n * step for n in range(int((high - low) / step) + 1)]
    heights = [function(x) for x in places]
    triples = zip(places[1:], heights, heights[1:], heights[2:], strict=False)
    return [x for x, a, b, c in triples if a + c != 2 * b]


def zigzag(pieces, x):
    whole, rest = divmod(pieces * x, 1)
    return 1 - rest if whole % 2 else rest


def parameters(*sizes):
    return sum(1 for a, b in pairwise(sizes) for _ in product(range(a + 1), range(b)))


def widest(budget, inputs):
    return next(units for units in count() if parameters(inputs, units + 1, 1) > budget)


def mean(values):
    values = list(values)
    return sum(values) / len(values)


def at_the_last_x(text):
    return [output(text, numbers(text)[-1])]


def typical_error(text):
    return [isqrt(int(mean(miss**2 for miss in numbers(text))))]


def crossing(text):
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = points(text)
    turn = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx)
    along = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / turn
    other = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / turn
    assert 0 < along < 1 and 0 < other < 1
    return [ax + along * (bx - ax), ay + along * (by - ay)]


def hidden_point(text):
    ((x1, x2),) = points(text)
    found = run(text, x1=x1, x2=x2)
    return [found["h1"], found["h2"]]


def slope(text):
    start, end = numbers(text)[-2:]
    assert not bends(lambda x: output(text, x), start, end)
    return [(output(text, end) - output(text, start)) / (end - start)]


def hinge_weight(text):
    before, later = after("slopes are", text)[1:3]
    return [later - before]


def mirrored(text):
    rise, _, joint = numbers(text)
    return lambda choice: all(
        output(f"{choice}.", x) == rise * min(x - joint, 0) for x in range(-9, 20)
    )


def activations(text):
    return [evaluated(unit, x=numbers(text)[-1]) for unit in re.findall(r"ReLU\[.*?\]", text)]


def regions_on_a_domain(text):
    return [1 + len(bends(lambda x: output(text, x), *numbers(text)[-2:]))]


def bend(text):
    left, right = (output(text, x + 1) - output(text, x) for x in (-50, 50))
    return [right - left]


def loss(text, lift=0):
    return mean((output(text, x) + lift - y) ** 2 for x, y in points(text))


def step(text):
    central_difference = (loss(text, 1) - loss(text, -1)) / 2
    return [output(text, -50) - numbers(text)[-1] * central_difference]


def gap(scale, width):
    return scale * width**2 / 2 - scale * (width / 2) ** 2


def splitting(text):
    *scale, _, end, first = numbers(text)
    assert gap(prod(scale), end) == first
    return [gap(prod(scale), end / 4)]


def tolerance(text):
    scale, _, end, first, allowed = numbers(text)
    assert gap(scale, end) == first
    return [next(n for n in count(1) if gap(scale, end / n) <= allowed)]


def collapse(text):
    return lambda choice: (
        choice.startswith("y") and all(output(f"{choice}.", x) == output(text, x) for x in (0, 1))
    )


def leak(text):
    share, x = numbers(text)[-2:]
    return [output(text, x, share)]


def plane_regions(text):
    """By Euler: one, and one for each line, and at each crossing one less than its lines."""
    lines = []
    for inside in re.findall(r"ReLU\[(.*?)\]", text):
        c, a, b = (evaluated(inside, x1=x1, x2=x2) for x1, x2 in ((0, 0), (1, 0), (0, 1)))
        lines.append((a - c, b - c, c))
    through = {}
    for (a, b, c), (d, e, f) in combinations(lines, 2):
        if turn := a * e - b * d:
            place = (b * f - c * e) / turn, (c * d - a * f) / turn
            through.setdefault(place, set()).update([(a, b, c), (d, e, f)])
    return [1 + len(lines) + sum(len(met) - 1 for met in through.values())]


def paper(text):
    pleats, folds = map(int, numbers(text))
    return [pleats - 1 + sum(pleats * 2**n for n in range(folds))]


def egg_box(text):
    def creases(peaks):
        return len(bends(lambda x: zigzag(2 * peaks, x), 0, 1, 1 / (4 * peaks)))

    return [sum(map(creases, numbers(text)))]


def price(text):
    start, depth = map(int, numbers(text)[-2:])
    return [parameters(1, start * 2**depth - 1, 1)]


def copies(text):
    sweeps, pieces = after("zigzag of", text)[0], after("zigzag with", text)[0]
    step = 1 / (2 * sweeps * pieces)
    return [1 + len(bends(lambda x: zigzag(pieces, zigzag(sweeps, x)), 0, 1, step))]


def short_sweeps(text):
    sweeps, _, top, *joints, _ = numbers(text)

    def both(x):
        return sum(max(top * zigzag(sweeps, x) - joint, 0) for joint in [0, *joints])

    return [1 + len(bends(both, 0, 1, 1 / (20 * sweeps * top)))]


def switches(text):
    places = [Fraction(n, 2) for n in range(2 * int(numbers(text)[-1]) + 1)]
    heights = [run(text, x=x)["z"] for x in places]
    assert all(a * b >= 0 for a, b in pairwise(heights))
    return [x for x, height in zip(places, heights, strict=True) if not height]


def layer(text):
    *rows, biases, (x1, x2) = points(text)
    return [max(a * x1 + b * x2 + bias, 0) for (a, b), bias in zip(rows, biases, strict=True)]


def shape(text):
    sizes, index = numbers(text), "₀₁₂₃".index(re.search(r"shape of Ω(.)", text)[1])
    return [sizes[index + 1], sizes[index]]


def mirror(text):
    crease, x1, x2 = numbers(text)
    return [crease + abs(x1 - crease), x2]


def score(text, x1, x2):
    return evaluated(re.search(r"the score (.*?\])[.,] ", text)[1], x1=x1, x2=x2)


def budget(text):
    depth, width, stated = map(int, numbers(text))
    assert stated == parameters(1, *[width] * depth, 1)
    return [widest(stated, 1) + 1]


def folded_value(text):
    v, folds = numbers(text)[-2:]
    for _ in range(int(folds)):
        v = evaluated(re.search(r"v to (.*?\])\. ", text)[1], v=v)
    return [v]


def fading(text):
    depth, weight, steepest = numbers(text)
    assert steepest == Fraction(1, 2) * (1 - Fraction(1, 2))
    return [Fraction(f"{float((weight * steepest) ** depth):.4g}")]


def zeros(text):
    layers = [run(text, x=x) for x in after("inputs x =", text)[:-1]]
    return [sum(not found[unit] for found in layers for unit in ("h1", "h2", "h3"))]


def dead(text):
    layers = [run(text, x=x) for x in range(int(numbers(text)[-1]) + 1)]
    return lambda choice: not any(found[f"h{'₀₁₂₃₄'.index(choice[1])}"] for found in layers)


def revival(text):
    share, (x, target) = after("slope of", text)[0], numbers(text)[-2:]
    # With an input weight of 1, nudging x is nudging the bias.
    above, below = ((output(text, x + nudge, share) - target) ** 2 for nudge in (1, -1))
    return [(above - below) / 2]


def expected_error(text):
    truth, *fits, noise = numbers(text)
    return [mean((fit - truth - error) ** 2 for fit in fits for error in (-noise, noise))]


def fair_width(text):
    depth, width = map(int, numbers(text))
    return [widest(parameters(2, *[width] * depth, 1), 2)]


def fresh_points(text):
    pairs = zip(points(text), after("true classes are", text), strict=True)
    return [sum((score(text, *place) > 0) == kind for place, kind in pairs)]


def digits_size(text):
    across, down, *sizes = map(int, numbers(text))
    return [parameters(across * down, *sizes)]


def feature(text):
    found = numbers(text)
    counts, full, weights, bias = found[:4], found[4], found[5:9], found[-1]
    return [max(bias + sum(c / full * w for c, w in zip(counts, weights, strict=True)), 0)]


# Each gives the numbers of the right choice, or a test that only the right choice passes.
SOLVERS = {
    "bikes": {"forecast": at_the_last_x, "typical_error": typical_error},
    "xor": {"crossing": crossing, "hidden_point": hidden_point},
    "switching_on": {"output": at_the_last_x, "slope": slope},
    "piecewise": {"weight": hinge_weight, "mirrored": mirrored},
    "shallow_network": {
        "joints": lambda text: bends(lambda x: output(text, x), -9, 9),
        "activations": activations,
    },
    "parameters": {"regions": regions_on_a_domain, "bend": bend},
    "training": {"loss": lambda text: [loss(text)], "step": step},
    "approximation": {"splitting": splitting, "tolerance": tolerance},
    "activations": {"collapse": collapse, "leak": leak},
    "multivariate": {
        "regions": plane_regions,
        "size": lambda text: [parameters(*map(int, numbers(text)))],
    },
    "shallow_limits": {
        "egg_box": egg_box,
        "paper": paper,
    },
    "folding": {"copies": copies, "short_sweeps": short_sweeps},
    "two_layers": {"switches": switches, "forward": at_the_last_x},
    "matrix_form": {"layer": layer, "shape": shape},
    "folding_space": {"mirror": mirror, "diamond": lambda text: [score(text, *points(text)[0])]},
    "depth_vs_width": {
        "bound": lambda text: [(numbers(text)[1] + 1) ** numbers(text)[0]],
        "budget": budget,
    },
    "why_deep": {
        "folded_value": folded_value,
        "price": price,
    },
    "why_relu": {"fading": fading, "zeros": zeros},
    "dying_relu": {"dead": dead, "revival": revival},
    "bias_variance": {
        "bias": lambda text: [(mean(numbers(text)[1:]) - numbers(text)[0]) ** 2],
        "expected_error": expected_error,
    },
    "race": {"fair_width": fair_width, "fresh_points": fresh_points},
    "digits": {"size": digits_size, "feature": feature},
}
