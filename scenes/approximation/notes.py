import numpy as np

from netmath import approximate, as_piecewise, largest_error

end, tolerance, coarse, fine = 4, 0.5, 2, 4
_DOMAIN = 0, end
_NETWORKS = [approximate(np.square, units, _DOMAIN) for units in (coarse, fine)]
coarse_slopes, fine_slopes = (as_piecewise(one, _DOMAIN).slopes for one in _NETWORKS)
coarse_gap, fine_gap = (largest_error(one, np.square, _DOMAIN) for one in _NETWORKS)
fine_weights = _NETWORKS[1].layers[1].weights[0]
assert fine_gap < tolerance < coarse_gap
