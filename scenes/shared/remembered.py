"""Fitting that is done once on a machine, since every worker of a build loads a lesson's facts."""

import hashlib
import pickle
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

import netmath
from netlecture.cache import recall_or_share_out

Result = TypeVar("Result")

_NETMATH = b"".join(f.read_bytes() for f in sorted(Path(netmath.__file__).parent.glob("*.py")))
_SOFTWARE = np.__version__, hashlib.sha256(_NETMATH).hexdigest()


def remembered(function: Callable[..., Result], *arguments: object, **options: object) -> Result:
    """Functions are told apart by name, so this one and any that it is given must be netmath's."""
    return remembered_each([partial(function, *arguments, **options)])[0]


def train(network: netmath.Network, data: netmath.Dataset, **options: Any) -> netmath.TrainingRun:
    return remembered(netmath.train, network, data, **options)


def train_each(
    networks: Iterable[netmath.Network], data: netmath.Dataset, **options: Any
) -> list[netmath.TrainingRun]:
    return remembered_each(partial(netmath.train, one, data, **options) for one in networks)


def remembered_each(calls: Iterable[partial[Result]]) -> list[Result]:
    """A build shares these out among its workers."""

    def pickled(call: partial[Result]) -> bytes:
        return pickle.dumps(call())

    wanted = [(partial(pickled, call), (_SOFTWARE, _digest(call))) for call in calls]
    # The first build gets a copy too, so that it draws what later builds will.
    return [pickle.loads(stored) for stored in recall_or_share_out(wanted)]


def _digest(call: partial[Result]) -> str:
    return hashlib.sha256(pickle.dumps(call)).hexdigest()
