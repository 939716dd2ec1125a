import numpy as np
import pytest
from manim import VGroup, VMobject

from netlecture.stage import Figure, dots


def random_tree(seed, group, leaf, calls):
    rng, made = np.random.default_rng(seed), []

    def grow(depth):
        is_leaf = depth == 3 or rng.random() < 0.3 * depth
        part = leaf() if is_leaf else group(*(grow(depth + 1) for _ in range(rng.integers(4))))
        if rng.random() < 0.5:
            part.add_updater(lambda one, dt: calls.append((made.index(one), dt)))
        part.updating_suspended = rng.random() < 0.15
        made.append(part)
        return part

    return grow(0), made


@pytest.mark.parametrize("seed", range(20))
def test_a_figure_is_updated_and_listed_as_manims_own_group_is(seed):
    seen = []
    for group, leaf in ((VGroup, VMobject), (Figure, lambda: dots((0, 0)))):
        calls = []
        root, made = random_tree(seed, group, leaf, calls)
        root.update(0.25).update(0.5, recursive=False)
        seen.append((calls, [list(map(made.index, part.get_family())) for part in made]))
    assert seen[0] == seen[1]
