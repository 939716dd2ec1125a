from netlecture.stage.palette import current_theme
from netlecture.stage.props.creased_surfaces import cell_colors
from netlecture.stage.props.unit_equations import weighted_sum
from netmath import partition
from netmath.experiments.multivariate import NETWORK, partial_sum


def test_every_pattern_has_its_own_colour_and_a_lone_unit_keeps_its():
    cells, theme = partition(NETWORK), current_theme()
    colors = dict(zip(map(tuple, cells.patterns.tolist()), cell_colors(cells), strict=True))
    assert len(set(colors.values())) == 7
    assert colors[False, False, False] == theme.muted
    assert colors[False, True, False].lower() == theme.unit(1).lower()


def test_the_sum_leaves_out_unused_units_and_says_when_it_is_rounded():
    assert weighted_sum(partial_sum([1, 0, 0]), "y").name == "y = 1 + @h1(h_1)"
    assert weighted_sum(partial_sum([0.33, 0, 0]), "y").name == "y ≈ 1 + 0.3 @h1(h_1)"
