from .facts import AVERAGE, HOURLY_PARTS, SLICE_HOUR, TRUE

hour, truth, average = SLICE_HOUR, round(TRUE), round(AVERAGE)
bias_squared, variance, noise = (round(part, -2) for part in HOURLY_PARTS[SLICE_HOUR])
total = bias_squared + variance + noise
assert bias_squared > max(variance, noise)
