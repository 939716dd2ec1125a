"""Two networks learn the world. Runs differ between processors, so no seed or unit is named."""

import numpy as np

import netmath as nm

from ..shared.remembered import remembered, remembered_each
from . import units
from .experiment import BATCH, LAND, RIVALS, STEPS, TEST, TRAINING, as_inputs, run
from .fields import grid, scores

SIDES = 0, 1
KEY_STEPS = np.r_[0, np.geomspace(4, STEPS, 38)]
"""The film of a run has a key frame at each. They are evenly spaced on a logarithmic clock."""
_SNAPSHOTS = np.unique(np.geomspace(1, STEPS, 300).round().astype(int)).tolist()
starts, steps, batch, training_cells = 5, STEPS, BATCH, len(TRAINING)


def _averaged(filmed: nm.TrainingRun, step: float) -> nm.Network:
    """The mean of the snapshots near a step, since single ones flicker."""
    near = np.flatnonzero((filmed.steps > step / 1.3) & (filmed.steps < step * 1.3))
    mean: nm.Network = filmed.networks[near[0]]
    for count, index in enumerate(near, 1):
        mean = mean.towards(filmed.networks[index], 1 / count)
    return mean


def _wrong(data: nm.Dataset) -> nm.Floats:
    """In per cent, with a row for each side and a column for each start."""
    right = [remembered(nm.accuracy, one.final, data) for one in _RUNS]
    return np.asarray(100 - 100 * np.reshape(right, (len(SIDES), starts)))


def _land(network: nm.Network, east: nm.Interval, north: nm.Interval) -> float:
    """The share of a window that it calls land."""
    return float((network(as_inputs(grid((12, 12), (east, north)))) > 0).mean())


_RUNS = remembered_each([run(rival, seed) for rival in RIVALS for seed in range(starts)])
TEST_WRONG, TRAINING_WRONG = _wrong(TEST), _wrong(TRAINING)
MEDIANS = np.argsort(TEST_WRONG)[:, starts // 2].tolist()
# Only the median starts are run again with snapshots, which keeps the cache small.
_FILMED = remembered_each([run(RIVALS[side], MEDIANS[side], _SNAPSHOTS) for side in SIDES])
FILMS = [[f.networks[0], *(_averaged(f, at) for at in KEY_STEPS[1:-1]), f.final] for f in _FILMED]
SHALLOW, DEEP = FINALS = [film[-1] for film in FILMS]
STOPS = {"go": 7, "blobs": 11, "part": 14, "australia": 22, "coasts": len(KEY_STEPS) - 1}
"""The key frame that the race reaches by the end of each cue."""

CELLS = nm.partition(DEEP)
STRAIGHT, PATCH = units.through_india(SHALLOW), units.enclosing(DEEP)
STRAIGHT_TURN, PATCH_TURN = units.swing(SHALLOW, STRAIGHT, 0.2), units.swing(DEEP, PATCH, 0.6)
MENDING = STRAIGHT_TURN * units.mending(SHALLOW, STRAIGHT)
_TURNED = scores(SHALLOW) + STRAIGHT_TURN * units.sums(SHALLOW, STRAIGHT).clip(0)
_FLIPPED, _LEFT = ((one * scores(SHALLOW) < 0).mean() for one in (_TURNED, _TURNED + MENDING))
_OCEANS = [_land(film[STOPS["part"]], (-45, -30), (15, 40)) for film in FILMS]
_AUSTRALIAS = [_land(film[STOPS["australia"]], (120, 148), (-32, -18)) for film in FILMS]
_INDIAS = [_land(network, (73, 83), (9, 18)) for network in FINALS]

budget, shallow_units = round(SHALLOW.n_parameters, -2), SHALLOW.widths[0]
deep_layers, deep_units = len(DEEP.widths), DEEP.widths[0]
shallow_wrong, deep_wrong = np.median(TEST_WRONG, axis=1).round(1).tolist()
shallow_regions = round(units.regions_of_lines(SHALLOW), -3)
deep_regions = round(CELLS.n_linear_regions, -3)
(_, shallow_step, shallow_scale), (_, deep_step, deep_scale) = RIVALS
land_share = round(100 * LAND.mean())

CLAIMS = {
    "rivals": {"the budgets match": abs(DEEP.n_parameters - budget) < 10},
    "race": {"the Atlantic is sea": max(_OCEANS) < 0.3, "Australia surfaces": min(_AUSTRALIAS) > 0},
    "result": {
        "the worst deep run beats the best shallow": TEST_WRONG[1].max() < TEST_WRONG[0].min(),
        "and on the training cells too": TRAINING_WRONG[1].max() < TRAINING_WRONG[0].min(),
    },
    "india": {"the deep India reaches further": _INDIAS[1] > _INDIAS[0]},
    "regions": {"the winner has far fewer": shallow_regions > 3 * deep_regions},
    "straight": {"far coasts move": _FLIPPED > 0.02, "others undo that": _LEFT < _FLIPPED / 2},
    "bent": {"the unit keeps to a patch": (units.sums(DEEP, PATCH) > 0).mean() < 0.3},
}
