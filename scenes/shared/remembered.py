"""Training that is done once on a machine, since every worker of a build loads a lesson's facts."""

import pickle
from pathlib import Path
from typing import Any

import numpy as np

import netmath
from netlecture.cache import recall, store

_SOFTWARE = (
    np.__version__,
    [f.read_bytes() for f in sorted(Path(netmath.__file__).parent.glob("*.py"))],
)


def train(network: netmath.Network, data: netmath.Dataset, **options: Any) -> netmath.TrainingRun:
    key = _SOFTWARE, pickle.dumps((network, data, options))
    if not (stored := recall(*key)):
        stored = pickle.dumps(netmath.train(network, data, **options))
        store(stored, *key)
    # The first build gets a copy too, so that it draws what later builds will.
    run: netmath.TrainingRun = pickle.loads(stored)
    return run
