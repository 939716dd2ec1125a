"""Works out, from a question's scenario, the numbers that its statements can truly give.

Each function returns phrases, with the numbers that must follow them in a true statement. A
statement that has none of the phrases is about the idea alone, and no sum can check it.
"""

from fractions import Fraction
from math import isqrt

from exercise_oracle import after, bends, numbers, output, parameters, points, run


def waiting(text):
    base, _, _, rise, _, _, pull = numbers(text)
    return {"stays at": [base], "falls by": [pull - rise], "still adds another": [rise]}


def no_line(text):
    low, high = numbers(text)
    return {"The point": [(low + high) / 2] * 2, "− x₁] is": [high - low, 0]}


def frozen(text):
    first, second, third = bends(lambda x: output(text, x), -9, 9)
    level, last = (output(text, x + 1) - output(text, x) for x in (second, third))
    return {
        "y stays at": [output(text, first)],
        "are on, and the slope is": [last],
        f"{str(third).replace('-', '−')}, the slope is": [level],
    }


def cliff(text):
    low, high, *_ = numbers(text)
    return {"a ramp of width": lambda width, weight: width * weight == high - low}


def one_unit(text):
    (joint,) = bends(lambda x: output(text, x), -9, 9)
    slope = after("ReLU", text)[0]
    return {
        "The joint is at": [joint],
        "output weight moves the joint to": [joint],
        "Lowering the unit's bias by": lambda by, *to: to == (joint + by / slope,),
        "is on, the slope is": [output(text, joint + 1) - output(text, joint)],
    }


def limit(text):
    units = int(numbers(text)[0])
    return {
        "no more than": [units + 1],
        "face left, its graph can have": lambda regions: regions <= units + 1,
        "right parameters, its graph has": lambda regions: regions <= units + 1,
        "settings of its": [parameters(1, units, 1)],
    }


def blindfold(text):
    loss, slope, size = numbers(text)
    return {
        "changes the output bias by": [-size * slope],
        "typical error is": [isqrt(int(loss))],
        "the valley is": [abs(slope) / 2],
    }


def promise(text):
    allowed = numbers(text)[-1]
    return {
        "even for a tolerance of": lambda tolerance: tolerance > 0,
        "jumped by": lambda jump: jump <= 2 * allowed,
    }


def straightened(text):
    depth, width = map(int, numbers(text))
    return {"whatever its": [parameters(1, *[width] * depth, 1)], "can still have": [0]}


def shared(text):
    units, _ = numbers(text)
    return {"which makes": [units], "cut the floor into": [1 + sum(range(int(units) + 1))]}


def bills(text):
    regions = int(numbers(text)[-1])
    folded = 2 * (regions.bit_length() - 1)
    return {
        "layer needs at least": [regions - 1],
        "can draw it with": [folded],
        "Folding needs at least": [folded],
    }


def soaked(text):
    sweeps, *_, pieces = numbers(text)
    return {"They have": [sweeps * pieces], "can switch": [sweeps], "rises in all": [sweeps]}


def three_moves(text):
    (a, _), (c, _), _ = points(text)
    return {"layer's sums by": [a, c], "The network has": [numbers(text)[0] + 1]}


def wholesale(text):
    depth, width, stated, most = map(int, numbers(text))
    assert (stated, most) == (parameters(1, *[width] * depth, 1), (width + 1) ** depth)
    price = parameters(1, *[width] * (depth + 1), 1) - stated
    return {
        "layer adds": [price, width + 1],
        "hidden layer needs": [3 * (most - 1) + 1],
        "When it has all": lambda regions: regions - 1 > stated,
    }


def repairs(text):
    depth, chords, more = numbers(text)[-3:]
    assert chords == 2**depth
    gap, finer = (Fraction(1, 2 * 2**layers) ** 2 for layers in (depth, depth + more))
    return {"largest gap by": [gap / finer], "the network has": [2 ** (depth + more)]}


def along_a_path(text):
    return {"that arrives is": [1, 4 ** numbers(text)[0]]}


def plateau(text):
    end = int(numbers(text)[-1])
    assert not any(run(text, x=x)["h"] for x in range(end + 1))
    return {"on for an input of": lambda x: run(text, x=x)["h"] > 0}


def two_faults(text):
    few, few_training, few_test, many, many_training, many_test = numbers(text)
    assert few < many and many_training < few_training < few_test < many_test
    return {}


def verdict(text):
    regions, training, test, deep_regions, deep_training, deep_test = numbers(text)
    assert deep_regions < regions and deep_training < training and deep_test < test
    return {}


def two_steps(text):
    a, b, c, d, one_end, e, f, g, h, other_end = numbers(text)
    assert (a + b) % 10 == (c + d) % 10 == one_end != other_end == (e + f) % 10 == (g + h) % 10
    assert sorted([a, c]) == sorted([e, g]) and sorted([b, d]) == sorted([f, h])
    return {}


CLAIMS = {
    "bikes": {"waiting": waiting},
    "xor": {"no_line": no_line},
    "switching_on": {"frozen": frozen},
    "piecewise": {"cliff": cliff},
    "shallow_network": {"one_unit": one_unit},
    "parameters": {"limit": limit},
    "training": {"blindfold": blindfold},
    "approximation": {"promise": promise},
    "activations": {"straightened": straightened},
    "multivariate": {"shared": shared},
    "shallow_limits": {"bills": bills},
    "folding": {"soaked": soaked},
    "two_layers": {"bent_line": lambda text: {"can bend at": numbers(text)}},
    "matrix_form": {"three_moves": three_moves},
    "folding_space": {"one_cut": lambda text: {}},
    "depth_vs_width": {"wholesale": wholesale},
    "why_deep": {"repairs": repairs},
    "why_relu": {"along_a_path": along_a_path},
    "dying_relu": {"plateau": plateau},
    "bias_variance": {"two_faults": two_faults},
    "race": {"verdict": verdict},
    "digits": {"two_steps": two_steps},
}


def truth(claims, statement):
    """None if no sum decides it."""
    for phrase, expected in claims.items():
        if phrase in statement:
            given = after(phrase, statement)
            return expected(*given) if callable(expected) else given == expected
    return None
