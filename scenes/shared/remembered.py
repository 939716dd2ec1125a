"""Fitting that is done once on a machine, since every worker of a build loads a lesson's facts."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

import netmath
from netlecture.cache import recall_or_make

Result = TypeVar("Result")

_SOFTWARE = (
    np.__version__,
    [f.read_bytes() for f in sorted(Path(netmath.__file__).parent.glob("*.py"))],
)


def remembered(function: Callable[..., Result], *arguments: object, **options: object) -> Result:
    """Functions are told apart by name, so this one and any that it is given must be netmath's."""
    key = _SOFTWARE, pickle.dumps((function, arguments, options))
    # The first build gets a copy too, so that it draws what later builds will.
    stored = recall_or_make(lambda: pickle.dumps(function(*arguments, **options)), *key)
    result: Result = pickle.loads(stored)
    return result


def train(network: netmath.Network, data: netmath.Dataset, **options: Any) -> netmath.TrainingRun:
    return remembered(netmath.train, network, data, **options)
