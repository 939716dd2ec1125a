"""Writes an input for commands.py into the working folder: generated.py KIND SIZE SEED"""

import json
import sys
import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator

from netlecture.readers import write_network
from netmath import Floats, Network, random_network

_SAID = ("the", "unit", "graph", "slope", "bends", "rises", "falls", "here", "then", "weight")
_SCENE = """
from netlecture.stage import *
from netmath import random_network


class Generated(Lesson):
    def construct(self) -> None:
        plot = Plot(UNDER_HEADLINE, x=(-2, 2), y=(-4, 4))
        self.add(plot)
        for number, seed in enumerate({seeds}, 1):
            graph = plot.graph(random_network([1, 12, 1], seed))
            names = [headline("seed", seed)] if number > 1 else []
            with self.step(f"step{{number}}") as step:
                step.play(self.clearing(plot), Appear(graph, *names))
"""
_EXERCISE = """
[sum{number}]
ask = "A unit has the weight {{w}} and the bias {{b}}. What is its sum at x = {number}?"
right = "{{total}}"
working = ["{{w}} times {number}, plus {{b}}, is {{total}}."]
wrong."{{product}}" = "This leaves out the bias."
"""
_DRAW = """
def sum{number}(random):
    w, b = random.randint(1, 99), random.randint(1, 99)
    return dict(w=w, b=b, product=w * {number}, total=w * {number} + b)
"""
_RATE = 44_100


def steps(count: int, chance: Generator, name: str = "lesson") -> None:
    """A lesson in which each step draws the graph of another network."""
    folder = Path(name)
    folder.mkdir()
    script = [f'title = "The {name}"\n[labels]\nseed = "Network {{}}"']
    for number in range(1, count + 1):
        words = " ".join(chance.choice(_SAID, chance.integers(4, 12))).capitalize()
        script.append(f'[steps.step{number}]\nsay = "{words}."\nshows = "A graph."')
    (folder / "script.toml").write_text("\n".join(script))
    (folder / "scene.py").write_text(_SCENE.format(seeds=chance.integers(999, size=count).tolist()))


def lessons(count: int, chance: Generator) -> None:
    """A course of lessons with 15 steps and four exercises each."""
    names = [f"lesson{number}" for number in range(count)]
    for name in names:
        steps(15, chance, name)
        for file, text in ("exercises.toml", _EXERCISE), ("exercises.py", _DRAW):
            Path(name, file).write_text("".join(text.format(number=n) for n in range(2, 6)))
    Path("course.toml").write_text(f"lessons = {json.dumps(names)}")


def recording(seconds: int, chance: Generator) -> None:
    _recorded_lesson(1, seconds, chance)


def recordings(count: int, chance: Generator) -> None:
    _recorded_lesson(count, 30, chance)


def units(count: int, chance: Generator) -> None:
    """A network of two inputs. Its regions grow as the square of its units."""
    network = _network([2, count, 1], chance)
    write_network(network, Path("network.json"))


def columns(count: int, chance: Generator) -> None:
    """400 rows, which at 10,000 columns come near the limit of 32 MB, and their network."""
    network = _network([count, 16, 1], chance)
    write_network(network, Path("network.json"))
    _write_table(chance.normal(size=(400, count)).round(3), network, chance)


def rows(count: int, chance: Generator) -> None:
    """1,000 columns of one digit: at 16,000 rows, the most cells that the limit lets through."""
    inputs = chance.integers(10, size=(count, 1000)).astype(float)
    _write_table(inputs, _network([1000, 16, 1], chance), chance)


def _network(sizes: list[int], chance: Generator) -> Network:
    layers = random_network(sizes, int(chance.integers(2**31))).layers
    return Network([(weights, chance.normal(0, 0.3, len(biases))) for weights, biases in layers])


def _write_table(inputs: Floats, network: Network, chance: Generator) -> None:
    targets = network(inputs).ravel() + chance.normal(0, 0.1, len(inputs))
    header = ",".join([*(f"x{place}" for place in range(inputs.shape[1])), "y"])
    np.savetxt(
        "table.csv", np.column_stack([inputs, targets]), "%g", ",", header=header, comments=""
    )


def _recorded_lesson(count: int, seconds: int, chance: Generator) -> None:
    """In stereo, as a phone records: syllables of a buzz, with pauses and a little noise."""
    steps(count, chance)
    Path("course.toml").write_text('lessons = ["lesson"]\nrecordings = "voice"')
    Path("voice/lesson").mkdir(parents=True)
    times = np.arange(_RATE // 4) / _RATE
    for number in range(1, count + 1):
        with wave.open(f"voice/lesson/step{number}.wav", "wb") as file:
            file.setparams((2, 2, _RATE, 0, "NONE", ""))
            for _ in range(4 * seconds):
                buzz = (chance.uniform(100, 200) * times % 1 - 0.5) * np.hanning(len(times))
                sound = 12_000 * buzz * (chance.random() > 0.2) + chance.normal(0, 20, len(times))
                file.writeframes(sound.repeat(2).astype("<i2").tobytes())


if __name__ == "__main__":
    kind, size, seed = sys.argv[1:]
    write: Callable[[int, Generator], None] = globals()[kind]
    write(int(size), np.random.default_rng(int(seed)))
