"""A network from a file, with the part of its inputs that is to be examined."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np

from netlecture.analysis.data_file import read_evidence
from netlecture.analysis.evidence import Evidence
from netlecture.core.catalog import Reading, Source
from netlecture.errors import InputError
from netlecture.notation import counted
from netlecture.readers import Model, read_network
from netmath import (
    ActivationIntervals,
    Floats,
    Interval,
    Network,
    Partition,
    PiecewiseLinear,
    TooManyRegionsError,
    activation_intervals,
    as_piecewise,
    interval,
    partition,
)
from netmath.enclosure import surely_never_on

MOST_CLASSES = 18
_MOST_REGIONS_TO_DRAW = 100_000


@dataclass(frozen=True, eq=False)
class Subject:
    """The inputs `varied` (from 0) range over their domain, and the rest stay at `through`."""

    path: Path
    model: Model
    domain: tuple[Interval, ...]
    varied: tuple[int, ...]
    through: Floats
    max_regions: int
    evidence: Evidence | None = None

    @property
    def notes(self) -> tuple[str, ...]:
        return (*self.model.notes, *(self.evidence.notes if self.evidence else ()))

    @property
    def is_slice(self) -> bool:
        return self.varied != tuple(range(len(self.domain)))

    @property
    def box(self) -> tuple[Interval, ...]:
        return tuple(self.domain[index] for index in self.varied)

    @cached_property
    def network(self) -> Network:
        """A function of the varied inputs alone."""
        whole = self.model.network
        if not self.is_slice:
            return whole
        directions = np.equal.outer(self.varied, np.arange(whole.n_inputs))
        return whole.slice(np.where(directions.any(axis=0), 0, self.through), directions)

    @property
    def is_smooth(self) -> bool:
        return bool(self.network.widths) and not self.network.activation.is_piecewise_linear

    @property
    def has_regions(self) -> bool:
        return len(self.varied) <= 2 and not self.is_smooth

    @cached_property
    def cells(self) -> ActivationIntervals | Partition:
        with self.computing():
            if len(self.varied) == 1:
                return activation_intervals(self.network, self.box[0], max_regions=self.max_regions)
            return partition(self.network, self.box, max_regions=self.max_regions)

    @cached_property
    def function(self) -> PiecewiseLinear:
        with self.computing():
            return as_piecewise(self.network, self.box[0], max_regions=self.max_regions)

    @property
    def n_linear_regions(self) -> int:
        if isinstance(self.cells, Partition):
            with self.computing():
                return self.cells.n_linear_regions
        return self.function.n_regions

    @cached_property
    def dead_units(self) -> list[list[int]]:
        """For each hidden layer, the units (from 0) that are never on: for the data, if there is
        any. Without `cells`, only those for which that can be proved."""
        with self.computing():
            if self.evidence:
                return self.evidence.dead_units
            is_dead = (
                self.cells.never_on if self.has_regions else surely_never_on(self.network, self.box)
            )
        ends = np.cumsum([0, *self.network.widths])
        return [np.flatnonzero(is_dead[start:end]).tolist() for start, end in pairwise(ends)]

    @contextmanager
    def computing(self) -> Iterator[None]:
        try:
            with np.errstate(over="raise"):
                yield
        except TooManyRegionsError:
            raise InputError(
                f"{self.path}: has more than the limit of {self.max_regions:,} regions here; "
                "choose a smaller --domain"
            ) from None
        except FloatingPointError:
            raise InputError(
                f"{self.path}: its values overflow; use smaller weights or inputs"
            ) from None
        except ValueError as error:
            if isinstance(error, InputError):
                raise
            raise InputError(f"{self.path}: {error}") from None


def subject_of(source: Source, max_regions: int, most_inputs: int | None = None) -> Subject:
    """A network with more than `most_inputs` inputs is sliced, unless the reading says how."""
    reading, path = source.reading or Reading(), _shortened(source.path)
    model = read_network(path, activation=reading.activation, order=reading.order)
    evidence = _evidence(reading, model)
    try:
        domain = _domain(reading, model, evidence)
        varied = _varied(reading, len(domain), 2 if reading.through else most_inputs)
        through = evidence.centre if evidence and not reading.through else _through(reading, domain)
        subject = Subject(path, model, domain, varied, through, max_regions, evidence)
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
    if evidence and subject.is_slice and not reading.vary:
        with subject.computing():
            return replace(subject, varied=evidence.most_telling(len(varied)))
    return subject


def subject_to_explain(source: Source) -> Subject:
    """Raises at once for a file that no lesson can be made of."""
    subject = subject_of(source, _MOST_REGIONS_TO_DRAW, most_inputs=2)
    with subject.computing():
        if subject.evidence:
            len(subject.evidence.predictions)
            if len(subject.evidence.classes) > MOST_CLASSES:
                raise ValueError(f"a lesson can show the data of at most {MOST_CLASSES} classes")
        if subject.has_regions:
            len(subject.cells)
        else:
            subject.network.trace(np.clip(np.transpose(subject.box), -1e9, 1e9))
    return subject


def _evidence(reading: Reading, model: Model) -> Evidence | None:
    if not reading.data:
        for key in ("sheet", "inputs", "target", "classes", "poor_fit"):
            if getattr(reading, key):
                flag = f"--{key.replace('_', '-')}"
                raise InputError(f"{flag} applies to the file that --data names; give one")
        return None
    return read_evidence(_shortened(reading.data), model, reading)


def _domain(reading: Reading, model: Model, evidence: Evidence | None) -> tuple[Interval, ...]:
    inputs = model.network.n_inputs
    if len(reading.domain) not in (0, 1, inputs):
        raise ValueError(
            f"has {counted(inputs, 'input')}, but --domain is given {len(reading.domain)} times; "
            "give it once for all, or once for each"
        )
    given = tuple(interval(ends, bounded=inputs > 1 or bool(evidence)) for ends in reading.domain)
    usual = ((-math.inf, math.inf) if inputs == 1 else (-1.0, 1.0),) * inputs
    return (
        given * (inputs // max(len(given), 1))
        or (evidence and evidence.domain)
        or model.domain
        or usual
    )


def _varied(reading: Reading, inputs: int, most: int | None) -> tuple[int, ...]:
    chosen = reading.vary
    if (
        len(chosen) > 2
        or len(set(chosen)) < len(chosen)
        or not all(1 <= n <= inputs for n in chosen)
    ):
        raise ValueError(f"--vary takes one or two different inputs, numbered from 1 to {inputs}")
    return tuple(n - 1 for n in chosen) or tuple(range(inputs))[:most]


def _through(reading: Reading, domain: tuple[Interval, ...]) -> Floats:
    if not reading.through:
        return np.array([(low + high) / 2 for low, high in domain])
    if len(reading.through) not in (1, len(domain)) or not np.isfinite(reading.through).all():
        raise ValueError(
            f"--through needs a finite number for each of the {len(domain)} inputs, or one for all"
        )
    return np.broadcast_to(np.array(reading.through, dtype=np.float64), len(domain))


def _shortened(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
