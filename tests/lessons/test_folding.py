import numpy as np
from pytest import approx

from scenes.folding import facts


def monotone_runs(network, low=0, high=12):
    """Every joint of these networks is a peak or a trough, so samples can count the regions."""
    rises = np.diff(network(np.linspace(low, high, 24_001)))
    return 1 + np.count_nonzero(np.diff(np.sign(rises[abs(rises) > 1e-9])))


def test_the_counts():
    assert monotone_runs(facts.COMPOSED) == facts.regions == 9
    for joints in (facts.FIRST_TRY, facts.SECOND_TRY):
        assert monotone_runs(facts.one_layer(joints)) == facts.shallow_regions == 7
    assert monotone_runs(lambda x: facts.SECOND(4 / 6 * facts.FIRST(x))) == facts.short_regions == 6
    assert (facts.most_regions, facts.regions_on_the_line) == (16, 10)


def test_ten_and_ten():
    assert monotone_runs(facts.MANY_IN_ONE_LAYER, 0, 1) == facts.many_shallow_regions == 21
    both = monotone_runs(lambda x: facts.MANY_DRAWN(facts.MANY_FOLDS(x)), 0, 1)
    assert both == facts.many_regions == 100


def test_the_three_inputs_share_both_outputs():
    assert facts.twins == approx([1, 7, 10])
    assert facts.FIRST([1, 7, 10]) == approx([2] * 3) and facts.COMPOSED([1, 7, 10]) == approx(
        [4] * 3
    )


def test_the_last_stretch_copies_the_first_and_the_middle_mirrors_it():
    xs = np.linspace(0, 3, 31)
    assert facts.COMPOSED(9 + xs) == approx(facts.COMPOSED(xs))
    assert facts.COMPOSED(9 - 2 * xs) == approx(facts.COMPOSED(xs))
