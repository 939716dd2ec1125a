"""Times `partition` beside regioncam, both on one thread."""

import os
import resource
import time
from collections.abc import Callable
from functools import partial

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["RAYON_NUM_THREADS"] = "1"

import numpy as np
import regioncam

from netmath import Network, partition, random_network

SHAPES = [(2, 16, 16, 1), (2, 64, 64, 64, 64, 1), (2, 128, 128, 128, 1), (2, 256, 256, 256, 1)]
REPEATS = 3


def our_count(network: Network) -> int:
    return len(partition(network))


def their_count(network: Network) -> int:
    cells = regioncam.Regioncam(1.0)
    for depth, (weights, biases) in enumerate(network.layers):
        if depth:
            cells.relu()
        cells.linear(np.ascontiguousarray(weights.T, np.float32), biases.astype(np.float32))
    return int(cells.num_faces)


def fastest(count: Callable[[], int]) -> tuple[int, float]:
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        cells = count()
        times.append(time.process_time() - start)
    return cells, min(times)


def main() -> None:
    networks = [random_network(shape, seed=0) for shape in SHAPES]
    ours = [fastest(partial(our_count, network)) for network in networks]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print("| Network | Cells | regioncam's cells | netmath | regioncam | Speed ratio |")
    for network, (cells, seconds) in zip(networks, ours, strict=True):
        their_cells, their_seconds = fastest(partial(their_count, network))
        print(
            f"| {'-'.join(map(str, network.sizes))} | {cells:,} | {their_cells:,} "
            f"| {seconds:.3f} s | {their_seconds:.3f} s | {their_seconds / seconds:.2f} |"
        )
    megabytes = peak / (2**20 if os.uname().sysname == "Darwin" else 2**10)
    print(f"netmath's peak memory: {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
