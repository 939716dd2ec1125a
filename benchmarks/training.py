"""Times `train` beside PyTorch on the course's largest networks, both on one thread in float32."""

import os
import time
from collections.abc import Callable
from functools import partial

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
import torch

import netmath as nm

JOBS = [
    ((2, 825, 1), 128),
    ((2, 32, 32, 32, 32, 1), 128),
    ((128, 36, 19), 64),
    ((128, 24, 48, 19), 64),
]
"""Each network's sizes, and its batch size."""
EXAMPLES, STEPS, STEP_SIZE, REPEATS = 30_000, 5_000, 0.01, 3


def examples_for(sizes: tuple[int, ...]) -> nm.Dataset:
    """Random inputs, in the classes that a small random network gives them."""
    inputs = np.random.default_rng(0).uniform(-1, 1, (EXAMPLES, sizes[0]))
    scores = nm.random_network([sizes[0], 16, sizes[-1]], seed=1)(inputs)
    scores = scores - np.median(scores, axis=0)
    is_largest = scores == scores.max(axis=1, keepdims=True)
    return nm.Dataset(inputs, scores > 0 if sizes[-1] == 1 else is_largest)


def ours(start: nm.Network, data: nm.Dataset, batch_size: int) -> nm.Network:
    return nm.train(
        start,
        data,
        steps=STEPS,
        step_size=STEP_SIZE,
        optimiser="adam",
        loss=nm.logistic_loss if start.n_outputs == 1 else nm.softmax_loss,
        batch_size=batch_size,
        schedule="falling",
        precision="float32",
        snapshots_at=(),
    ).final


def theirs(start: nm.Network, data: nm.Dataset, batch_size: int) -> nm.Network:
    """With the fused Adam, and with no data loader or scheduler, which would slow it."""
    functions, tensor = torch.nn.functional, partial(torch.tensor, dtype=torch.float32)
    layers = [[tensor(part, requires_grad=True) for part in layer] for layer in start.layers]
    adam = torch.optim.Adam([part for layer in layers for part in layer], fused=True)
    inputs, targets = tensor(data.inputs), tensor(data.targets)
    loss = functions.binary_cross_entropy_with_logits
    if start.n_outputs > 1:
        loss, targets = functions.cross_entropy, targets.argmax(dim=1)
    batches: list[torch.Tensor] = []
    for step in range(STEPS):
        batches = batches or list(torch.randperm(len(data)).split(batch_size))[:-1]
        chosen = batches.pop()
        values = inputs.index_select(0, chosen)
        for layer in layers[:-1]:
            values = functions.linear(values, *layer).relu_()
        adam.zero_grad()
        loss(functions.linear(values, *layers[-1]), targets.index_select(0, chosen)).backward()
        adam.param_groups[0]["lr"] = STEP_SIZE * (1 - step / STEPS)
        adam.step()
    return nm.Network((weights.detach(), biases.detach()) for weights, biases in layers)


def timed(run: Callable[[], nm.Network]) -> tuple[float, nm.Network]:
    started = time.process_time()
    network = run()
    return time.process_time() - started, network


def main() -> None:
    torch.set_num_threads(1)
    print("| Network | netmath | PyTorch | Speed ratio | netmath's accuracy | PyTorch's |")
    for sizes, batch_size in JOBS:
        job = nm.random_network(sizes, seed=0), examples_for(sizes), batch_size
        turns = [[timed(partial(one, *job)) for one in (ours, theirs)] for _ in range(REPEATS)]
        seconds = [min(turn[side][0] for turn in turns) for side in (0, 1)]
        right = [nm.accuracy(network, job[1]) for _, network in turns[0]]
        print(
            f"| {'-'.join(map(str, sizes))} | {seconds[0]:.2f} s | {seconds[1]:.2f} s "
            f"| {seconds[1] / seconds[0]:.1f} | {right[0]:.1%} | {right[1]:.1%} |"
        )


if __name__ == "__main__":
    main()
