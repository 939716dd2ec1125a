"""A network of one or two inputs on matplotlib's axes, in the course's light colours."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from numpy.typing import NDArray

from netlecture.analysis.evidence import Evidence, evidence_of
from netlecture.analysis.fit import misfit
from netlecture.errors import InputError
from netlecture.notation import counted
from netlecture.readers import Model
from netlecture.theme import THEMES
from netmath import Floats, Interval, Network, as_piecewise, interval, partition
from netmath.mesh import sampled_decision
from netmath.regions import Decision

Data = tuple[Floats, NDArray[Any]]
_THEME, _MARKERS = THEMES["light"], "soD^v"
_SAMPLES, _MARGIN = 401, 0.08


def draw_network(
    network: Network,
    data: Data | None,
    domain: Sequence[float] | Sequence[Sequence[float]] | None,
    ax: Axes | None,
    classes: Sequence[str],
    poor_fit: bool,
) -> Axes:
    inputs, evidence = network.n_inputs, None
    if inputs > 2:
        raise ValueError(f"the network has {inputs} inputs; draw a network.slice() of one or two")
    if data:
        data = _complete_rows(data, inputs)
        evidence = _evidence(network, data, classes)
    if evidence and not poor_fit and (fault := misfit(evidence, _as_argument)):
        raise ValueError(f"{fault}. To draw it all the same, pass poor_fit=True")
    ranges = (
        _usual_domain(network, data) if domain is None else np.broadcast_to(domain, (inputs, 2))
    )
    box = [interval(ends.tolist(), bounded=True) for ends in ranges]
    ax = ax or pyplot.subplots()[1]
    if inputs == 1:
        _draw_graph(ax, network, data, box[0])
    else:
        _draw_plane(ax, network, data, box, evidence)
    return ax


def _complete_rows(data: Data, inputs: int) -> Data:
    x, y = data[0].reshape(len(data[0]), -1), data[1].ravel()
    if x.shape != (len(y), inputs):
        raise ValueError(
            f"x of shape {data[0].shape} and y of shape {data[1].shape} do not give "
            f"{counted(inputs, 'input')} and one target for each example"
        )
    # Only NaN differs from itself, and this also finds it among labels.
    is_complete = np.isfinite(x).all(axis=1) & (y == y)
    if not is_complete.any():
        raise ValueError("x and y have no example without a missing value")
    kept = y[is_complete]
    return x[is_complete], np.array(kept.tolist())


def _evidence(network: Network, data: Data, classes: Sequence[str]) -> Evidence | None:
    """None for values beside several outputs, since nothing says which output they belong to."""
    x, y = data
    if network.n_outputs > 1 and y.dtype.kind == "f" and (y % 1).any():
        return None
    try:
        return evidence_of(Model(network, network.n_parameters), x, y, classes)
    except InputError as error:
        cause = str(error).replace("--target", "y").replace("--classes", "classes=")
        raise ValueError(f"y: {cause}") from None


def _as_argument(option: str, values: Sequence[str]) -> str:
    if not values:
        return {"target": "y", "inputs": "x"}.get(option, f"{option}=")
    if option == "inputs":
        return f"x[:, {[int(place) - 1 for place in values]}]"
    return f"{option}={list(values)}"


def _usual_domain(network: Network, data: Data | None) -> Floats:
    places = np.array([[-1.0], [1.0]]).repeat(network.n_inputs, axis=1)
    if data:
        places = data[0]
    elif network.n_inputs > 1:
        return places.T
    elif network.activation.is_piecewise_linear:
        places = np.vstack([places, as_piecewise(network).joints[:, None]])
    spare = _MARGIN * np.where(np.ptp(places, axis=0) > 0, np.ptp(places, axis=0), 1)
    return np.column_stack([places.min(axis=0) - spare, places.max(axis=0) + spare])


def _draw_graph(ax: Axes, network: Network, data: Data | None, span: Interval) -> None:
    if data:
        ax.scatter(data[0][:, 0], data[1], s=14, color=_THEME.accent, label="data")
    for index in range(network.n_outputs):
        output, xs = network.output(index), np.linspace(*span, _SAMPLES)
        color = _THEME.ink if network.n_outputs == 1 else _class_color(index)
        if network.activation.is_piecewise_linear:
            joints = as_piecewise(output, span).joints
            xs = np.concatenate([span[:1], joints, span[1:]])
            ax.scatter(
                joints, output(joints), color="white", edgecolor=color, zorder=3, label="joints"
            )
        ax.plot(xs, output(xs), color=color, label=f"output {index + 1}")
    ax.set(xlim=span, xlabel="$x$", ylabel="$y$")


def _draw_plane(
    ax: Axes, network: Network, data: Data | None, box: list[Interval], evidence: Evidence | None
) -> None:
    cells = partition(network, box) if network.activation.is_piecewise_linear else None
    if cells:
        creases = cells.creases.segments.tolist()
        ax.add_collection(LineCollection(creases, colors=_THEME.muted, lw=0.5, label="creases"))
    if data and not (evidence and evidence.classes):
        ax.scatter(data[0][:, 0], data[0][:, 1], s=14, c=data[1], zorder=3, label="data")
    else:
        level = evidence.level if evidence else 0.0
        _draw_decision(
            ax, cells.decision(level) if cells else sampled_decision(network, box, level)
        )
    if evidence:
        for index, label in enumerate(evidence.classes):
            x1, x2 = evidence.inputs[evidence.targets == index].T
            marker = _MARKERS[index % len(_MARKERS)]
            ax.scatter(
                x1, x2, s=14, color=_class_color(index), marker=marker, zorder=3, label=label
            )
    ax.set(xlim=box[0], ylim=box[1], xlabel="$x_1$", ylabel="$x_2$")


def _draw_decision(ax: Axes, decision: Decision) -> None:
    polygons = [decision.polygons[index] for index in range(len(decision.classes))]
    colors = [_THEME.tint(_class_color(label), 0.18) for label in decision.classes.tolist()]
    ax.add_collection(
        PolyCollection(polygons, facecolors=colors, edgecolors=colors, lw=0.3, zorder=0)
    )
    boundary = decision.boundary.tolist()
    ax.add_collection(
        LineCollection(boundary, colors=_THEME.ink, lw=2, capstyle="round", label="boundary")
    )


def _class_color(index: int) -> str:
    return _THEME.class_colors[index % len(_THEME.class_colors)]
