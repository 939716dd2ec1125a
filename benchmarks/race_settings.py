"""Compares each network's settings in `race` with their neighbours, on the cells kept for that."""

import os
from itertools import product

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import netmath as nm
from scenes.race.experiment import RIVALS, TUNING, run

FACTORS = 1 / 3, 1, 3


def main() -> None:
    print("| Network | Step size | Scale | Wrong |\n| --- | --- | --- | --- |")
    for (sizes, step_size, scale), longer, larger in product(RIVALS, FACTORS, FACTORS):
        rival = sizes, longer * step_size, larger * scale
        wrong = 1 - nm.accuracy(run(rival, seed=0)().final, TUNING)
        name = "-".join(map(str, sizes))
        print(f"| {name} | {rival[1]:.2g} | {rival[2]:g} | {wrong:.2%} |", flush=True)


if __name__ == "__main__":
    main()
