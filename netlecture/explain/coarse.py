"""Stand-ins for a partition whose cells are too small to see, at the picture's resolution."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from netlecture.stage import Figure, Plot
from netlecture.stage.components.maps import shaded_areas, shades_of
from netmath import Floats, Interval, Network, Partition, partition
from netmath.mesh import squares, triangles
from netmath.polygons import Polygons

_TILES = 160


def straight_creases(cells: Partition) -> Floats:
    """Those of the first layer, each as one segment."""
    in_layer = cells.creases.layers == 0
    ends, units = cells.creases.segments[in_layer].reshape(-1, 2), cells.creases.units[in_layer]
    units, weights = units.repeat(2), cells.network.layers[0].weights
    along = ends[:, 0] * weights[units, 1] - ends[:, 1] * weights[units, 0]
    order = np.lexsort((along, units))
    _, firsts, counts = np.unique(units[order], return_index=True, return_counts=True)
    return np.asarray(ends[order[np.column_stack([firsts, firsts + counts - 1])]])


def mesh_through(network: Network, domain: Sequence[Interval]) -> Partition:
    """Triangles whose corners lie on the network's graph."""
    cells = partition(Network([([[0, 0]], [0])]), domain)
    polygons, maps = triangles(network, cells.domain)
    gradients = maps[:, :2].transpose(0, 2, 1)
    return replace(
        cells, network=network, polygons=polygons, gradients=gradients, offsets=maps[:, 2]
    )


def tiled_region_map(plot: Plot, cells: Partition, opacity: float) -> Figure:
    """Small squares, each with the tint of the cell at its centre."""
    corners = squares(cells.domain, _TILES)
    rows = (cells.network.trace(row) for row in np.array_split(corners.mean(axis=1), _TILES))
    shades = np.concatenate([shades_of(np.hstack(row.pre_activations) > 0) for row in rows])
    tiles = Polygons(corners.reshape(-1, 2), np.full(len(corners), 4))
    return shaded_areas(plot, tiles, shades, opacity)
