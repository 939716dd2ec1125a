import math
from random import Random

import numpy as np

from netlecture.script.figures import graph
from netmath import PiecewiseLinear, Refits

from ..shared.drills import Drawn, wholes


def _refitted(random: Random) -> tuple[Refits, dict[str, object]]:
    truth, noise = random.randint(4, 9), random.choice([0.5, 2, 3])
    fits = truth + np.array(wholes(random, -3, 6, 4))
    refits = Refits((), (), np.zeros(1), np.array([truth], float), fits[:, None] * 1.0, noise**2)
    given = {"truth": truth, "noise": noise, "fits": fits, "average": fits.mean()}
    parts = {name: getattr(refits, name) for name in ("bias_squared", "variance", "noise_variance")}
    return refits, {**given, "bias": fits.mean() - truth, **parts}


def _is_tidy(refits: Refits) -> bool:
    return refits.bias_squared.is_integer() and refits.bias_squared > 0


def bias(random: Random) -> Drawn:
    refits, values = _refitted(random)
    misses = (refits.fits - refits.truth)[:, 0]
    slips = {"both": refits.bias_squared + refits.variance, "first_only": misses[0] ** 2}
    return {**values, **slips} if _is_tidy(refits) else None


def expected_error(random: Random) -> Drawn:
    refits, values = _refitted(random)
    floorless = refits.expected_error - refits.noise_variance
    slips = {"floorless": floorless, "unsquared": floorless + math.sqrt(refits.noise_variance)}
    slips["no_spread"] = refits.expected_error - refits.variance
    return {**values, **slips, "error": refits.expected_error} if _is_tidy(refits) else None


def choosing(random: Random) -> Drawn:
    scale, best, sizes = random.choice([2, 5, 10]), random.randint(2, 6), np.arange(1, 9)
    training = np.array(sorted(random.sample(range(1, 11), len(sizes)), reverse=True))
    lowest = training[best - 1] + random.randint(1, 2)
    test = np.maximum(training + 1, lowest + abs(sizes - best))
    if test.max() > 12:
        return None
    training, test = scale * training, scale * test
    curves = {
        "training error": PiecewiseLinear(sizes, training),
        "test error": PiecewiseLinear(sizes, test),
    }
    return {
        "figure": graph(curves, (1, 8), (0, 12 * scale), names=("units", "typical error")),
        "best": best,
        "best_test": test[best - 1],
        "best_training": training[best - 1],
        "last_test": test[-1],
        "last_training": training[-1],
    }


def two_faults(random: Random) -> Drawn:
    few_training = random.randint(30, 45)
    few_test = few_training + random.randint(4, 9)
    return {
        "few": random.randint(2, 4),
        "many": random.randint(12, 20),
        "few_training": few_training,
        "few_test": few_test,
        "many_training": random.randint(2, 8),
        "many_test": few_test + random.randint(15, 30),
    }
