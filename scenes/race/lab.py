"""The lab's map, in degrees."""

from netmath import Dataset

from .experiment import TEST, TRAINING, in_degrees

WORLD, NEW_WORLD = (Dataset(in_degrees(part.inputs), part.targets) for part in (TRAINING, TEST))
