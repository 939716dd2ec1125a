"""The map in degrees, and the settings of the lesson's deep network."""

from netmath import Dataset, parameter_count

from .experiment import BATCH, RIVALS, TEST, TRAINING, in_degrees

WORLD, NEW_WORLD = (Dataset(in_degrees(part.inputs), part.targets) for part in (TRAINING, TEST))
_SIZES, _, scale = RIVALS[1]
width, depth, batch = _SIZES[1], len(_SIZES) - 2, BATCH
smaller_budget = parameter_count(_SIZES) // 400 * 100
"""A quarter of the lesson's, in hundreds."""
