"""The lab's networks: a first one that only climbs, and the lesson's own two."""

from netmath import PiecewiseLinear, as_piecewise, from_piecewise

from ..shared import in_a_row

FIRST, SECOND, DOMAIN = in_a_row.FIRST, in_a_row.SECOND, (0, in_a_row.LENGTH)
TOP = in_a_row.TOP
_FOLD, _DRAWING = as_piecewise(FIRST, DOMAIN), as_piecewise(SECOND, (0, TOP))
_PLACES = (DOMAIN[0], *_FOLD.joints, DOMAIN[1])
UNFOLDED = from_piecewise(PiecewiseLinear(_PLACES, (0, 2.5, 3.5, TOP)))
most_regions = as_piecewise(FIRST.then(SECOND), DOMAIN).n_regions
under_the_peak = _FOLD.preimages(_DRAWING.joints[0])[0]
