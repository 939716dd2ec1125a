from .facts import CROSSINGS, FOLD, LATE_BIAS, SUNK, TARGET, WEIGHTS, crossings

old_crossings, sunk_crossings, new_crossings = CROSSINGS, crossings(SUNK), crossings(TARGET)
joints, weight_1, pull_2 = FOLD.knots[:-1], WEIGHTS[0], -WEIGHTS[1]
late_bias, last_joint = LATE_BIAS, FOLD.joints[-1]
