"""Two networks learn the world. Runs differ between processors, so no seed or unit is named."""

import numpy as np

import netmath as nm

from ..shared.remembered import remembered, remembered_each
from . import units
from .experiment import BATCH, LAND, RIVALS, STEPS, TEST, TRAINING, as_inputs, in_degrees, run
from .fields import IS_COASTAL, grid, scores

SIDES = 0, 1
KEY_STEPS = np.r_[0, np.geomspace(4, STEPS, 38)]
"""The film of a run has a key frame at each. They are evenly spaced on a logarithmic clock."""
_SNAPSHOTS = np.unique(np.geomspace(1, STEPS, 300).round().astype(int)).tolist()
starts, steps, batch, training_spots = 5, STEPS, BATCH, len(TRAINING)


def _averaged(filmed: nm.TrainingRun, step: float) -> nm.Network:
    """The mean of the snapshots near a step, since single ones flicker."""
    near = np.flatnonzero((filmed.steps > step / 1.3) & (filmed.steps < step * 1.3))
    mean: nm.Network = filmed.networks[near[0]]
    for count, index in enumerate(near, 1):
        mean = mean.towards(filmed.networks[index], 1 / count)
    return mean


def _wrong(networks: list[nm.Network], data: nm.Dataset) -> nm.Floats:
    """In per cent, with a row for each side."""
    right = [remembered(nm.accuracy, network, data) for network in networks]
    return np.asarray(100 - 100 * np.reshape(right, (len(SIDES), -1)))


def _land(network: nm.Network, east: nm.Interval, north: nm.Interval) -> float:
    """The share of a window that it calls land."""
    return float((network(as_inputs(grid((12, 12), (east, north)))) > 0).mean())


_TRAINED = [r.final for r in remembered_each(run(one, n) for one in RIVALS for n in range(starts))]
TEST_WRONG, TRAINING_WRONG = _wrong(_TRAINED, TEST), _wrong(_TRAINED, TRAINING)
MEDIANS = np.argsort(TEST_WRONG)[:, starts // 2].tolist()
# Only the median starts are run again with snapshots, which keeps the cache small.
_FILMED = remembered_each([run(RIVALS[side], MEDIANS[side], _SNAPSHOTS) for side in SIDES])
FILMS = [[f.networks[0], *(_averaged(f, at) for at in KEY_STEPS[1:-1]), f.final] for f in _FILMED]
SHALLOW, DEEP = FINALS = [film[-1] for film in FILMS]
FILMED_WRONG, FINISH = _wrong(FILMS[0] + FILMS[1], TRAINING), len(KEY_STEPS) - 1
STOPS = {"go": 7, "blobs": 11, "part": 14, "australia": 22, "coasts": FINISH}
"""The key frame that the race reaches by the end of each cue."""

CELLS, ISLANDS = nm.partition(DEEP), [units.enclosing(DEEP, layer) for layer in (1, 2)]
_EAST, _NORTH = in_degrees(remembered(nm.partition, SHALLOW).polygons.centres).T
_IS_FAR = ~IS_COASTAL[(_NORTH + 60).astype(int), (_EAST + 180).astype(int)]
REPAIRS = [units.best_repair(network) for network in FINALS]
# After the finish, a film goes on to the repair, and the shallow one to its mending.
FILMS[0] += [units.repaired(SHALLOW, *REPAIRS[0][:2], is_mended=one) for one in (False, True)]
FILMS[1] += [units.repaired(DEEP, *REPAIRS[1][:2])]
FED = [n.up_to(len(n.widths) - 1).output(r[0]) for n, r in zip(FINALS, REPAIRS, strict=True)]
_LEFT = (scores(SHALLOW) * scores(FILMS[0][-1]) < 0)[units.IS_ELSEWHERE].sum()
_OCEANS = [_land(film[STOPS["part"]], (-45, -30), (15, 40)) for film in FILMS]
_AUSTRALIAS = [_land(film[STOPS["australia"]], (120, 148), (-32, -18)) for film in FILMS]
_INDIAS = [_land(network, (73, 83), (9, 18)) for network in FINALS]

budget, shallow_units = round(SHALLOW.n_parameters, -2), SHALLOW.widths[0]
deep_layers, deep_units = len(DEEP.widths), DEEP.widths[0]
shallow_wrong, deep_wrong = np.median(TEST_WRONG, axis=1).round(1).tolist()
REGIONS = shallow_regions, deep_regions = round(len(_IS_FAR), -3), round(CELLS.n_linear_regions, -3)
(_, shallow_step, shallow_scale), (_, deep_step, deep_scale) = RIVALS
shallow_disturbed = REPAIRS[0][2]
far_share, land_share = round(100 * _IS_FAR.mean()), round(100 * LAND.mean())

CLAIMS = {
    "rivals": {"the budgets match": abs(DEEP.n_parameters - budget) < 10},
    "race": {"the Atlantic is sea": max(_OCEANS) < 0.3, "Australia surfaces": min(_AUSTRALIAS) > 0},
    "result": {
        "the worst deep run beats the best shallow": TEST_WRONG[1].max() < TEST_WRONG[0].min(),
        "and on the training spots too": TRAINING_WRONG[1].max() < TRAINING_WRONG[0].min(),
    },
    "india": {"the deep India reaches further": _INDIAS[1] > _INDIAS[0]},
    "regions": {"the winner has far fewer": shallow_regions > 3 * deep_regions},
    "straight": {
        "most are far out": far_share > 60,
        "plenty are near": (~_IS_FAR).sum() > deep_regions,
        "it is undone": shallow_disturbed > 2 * _LEFT,
    },
    "bent": {
        "a crease closes up": (scores(ISLANDS[0])[[0, -1]] > 0).mean() < 0.25,
        "the unit is off over more than half": (scores(FED[1]) > 0).mean() < 0.5,
    },
}
