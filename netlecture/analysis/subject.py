"""A network from a file, with the part of its inputs that is to be examined."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np

from netlecture.analysis.data_file import read_evidence
from netlecture.analysis.evidence import MOST_CLASSES, Evidence, percentage
from netlecture.analysis.examples import Examples, read_examples
from netlecture.analysis.names import Names, names_for
from netlecture.analysis.training import Training, trained
from netlecture.core.catalog import Reading, Source
from netlecture.errors import InputError
from netlecture.notation import compact, counted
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

MOST_POINTS_WORKED = 8
_MOST_REGIONS_TO_DRAW = 100_000
_FOR_DATA = ("sheet", "inputs", "target", "poor_fit", "lab_data")
_FOR_TABLES = ("numeric", "hidden", "step_size", "steps", "seed")
_FOR_NETWORKS = ("activation", "order", "data", "poor_fit", "vary", "through")


@dataclass(frozen=True, eq=False)
class Subject:
    """The inputs `varied` (from 0) range over their domain, and the rest stay at `through`."""

    path: Path
    model: Model
    domain: tuple[Interval, ...]
    varied: tuple[int, ...]
    through: Floats
    max_regions: int
    names: Names
    evidence: Evidence | None = None
    training: Training | None = None
    points: tuple[tuple[float, ...], ...] = ()
    """Those of --at."""
    reading: Reading = field(default_factory=Reading)

    @property
    def notes(self) -> tuple[str, ...]:
        return (*self.model.notes, *(self.evidence.notes if self.evidence else ()))

    @property
    def is_slice(self) -> bool:
        return self.varied != tuple(range(len(self.domain)))

    @property
    def box(self) -> tuple[Interval, ...]:
        return tuple(self.domain[index] for index in self.varied)

    def rematch(self, number: int) -> Training:
        """The whole training again, on another split."""
        assert self.evidence
        examples = Examples(
            **{key.name: getattr(self.evidence, key.name) for key in fields(Examples)}
        )
        return trained(examples, replace(self.reading, seed=self.reading.seed + number))

    def sliced(self, varied: Sequence[int]) -> "Subject":
        return replace(self, varied=tuple(varied))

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
    """Without data, a network with more than `most_inputs` inputs is sliced."""
    reading, path = source.reading or Reading(), _shortened(source.path)
    model, evidence, training = (_from_table if source.is_table else _from_network)(path, reading)
    try:
        names, domain = _names(reading, model, evidence), _domain(reading, model, evidence)
        most = 2 if reading.through else None if evidence else most_inputs
        varied, points = _varied(reading, names, most), _points(reading, len(domain))
        through = evidence.centre if evidence and not reading.through else _through(reading, domain)
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
    subject = Subject(
        path,
        model,
        domain,
        varied,
        through,
        max_regions,
        names,
        evidence,
        training,
        points,
        reading,
    )
    if evidence and subject.is_slice and not reading.vary:
        with subject.computing():
            return subject.sliced(evidence.most_telling(len(varied)))
    return subject


def subject_to_explain(source: Source) -> Subject:
    """Raises at once for a file that no lesson can be made of."""
    subject = subject_of(source, _MOST_REGIONS_TO_DRAW, most_inputs=2)
    with subject.computing():
        if len(subject.points) > MOST_POINTS_WORKED:
            raise ValueError(f"--at: a lesson works through at most {MOST_POINTS_WORKED} inputs")
        if len(subject.names.classes) > MOST_CLASSES and subject.evidence:
            raise ValueError(f"a lesson can show the data of at most {MOST_CLASSES} classes")
        if subject.evidence:
            len(subject.evidence.predictions)
        if subject.points:
            subject.model(subject.points)
        if subject.has_regions:
            len(subject.cells)
        else:
            subject.network.trace(np.clip(np.transpose(subject.box), -1e9, 1e9))
    return subject


def _from_network(path: Path, reading: Reading) -> tuple[Model, Evidence | None, None]:
    _refuse(reading, _FOR_TABLES, "applies to a table that is to be trained on, not to a network")
    model = read_network(path, activation=reading.activation, order=reading.order)
    if not reading.data:
        _refuse(reading, _FOR_DATA, "applies to the file that --data names; give one")
        return model, None, None
    return model, read_evidence(_shortened(reading.data), model, reading), None


def _from_table(path: Path, reading: Reading) -> tuple[Model, Evidence, Training]:
    _refuse(reading, _FOR_NETWORKS, f"applies to a network file, but {path} is a table")
    examples = read_examples(path, reading)
    training = trained(examples, reading)
    network, head = training.run.final, {0: "", 2: "sigmoid"}.get(len(examples.classes), "softmax")
    model = Model(network, network.n_parameters, head=head)
    evidence = Evidence(model, **vars(examples))
    held, sizes = evidence.rows(training.is_held), "-".join(map(str, network.sizes))
    ours, lines = (
        f"{percentage(one.correct / len(one))} right"
        if one.classes
        else f"a typical error of {compact(one.typical_error)}"
        for one in (held, held.on(training.line))
    )
    result = (
        f"A {sizes} network learns {examples.target_name or 'the target'} in "
        f"{counted(training.run.steps[-1], 'step')} of size {training.step_size:g}. On "
        f"{counted(len(held), 'held-out row')} it has {ours}, and a straight line has {lines}."
    )
    return model, replace(evidence, notes=(*evidence.notes, result)), training


def _refuse(reading: Reading, keys: Sequence[str], reason: str) -> None:
    for key in (key for key in keys if getattr(reading, key)):
        raise InputError(f"--{key.replace('_', '-')} {reason}")


def _names(reading: Reading, model: Model, evidence: Evidence | None) -> Names:
    if evidence:
        return names_for(
            evidence.input_names, evidence.target_name, evidence.classes, reading.names
        )
    count = max(model.network.n_outputs, 2)
    if reading.classes and len(reading.classes) != count:
        raise ValueError(f"tells {count} classes apart, but --classes has {len(reading.classes)}")
    unnamed = [""] * model.network.n_inputs
    return names_for(unnamed, "", reading.classes or model.classes, reading.names)


def _points(reading: Reading, inputs: int) -> tuple[tuple[float, ...], ...]:
    for point in reading.at:
        if len(point) != inputs or not all(map(math.isfinite, point)):
            raise ValueError(
                f"--at {','.join(f'{one:g}' for one in point)}: the network takes "
                f"{counted(inputs, 'input')}; give a finite number for each, separated by commas"
            )
    return reading.at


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


def _varied(reading: Reading, names: Names, most: int | None) -> tuple[int, ...]:
    chosen = tuple(names.index_of(name, "--vary") for name in reading.vary)
    if len(chosen) > 2 or len(set(chosen)) < len(chosen):
        raise ValueError("--vary takes one or two different inputs")
    return chosen or tuple(range(len(names.inputs)))[:most]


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
