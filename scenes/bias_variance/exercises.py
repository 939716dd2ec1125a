import math
from random import Random

import numpy as np

from netmath import Refits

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
