"""The egg box, with the folds of its last layer undone."""

from netmath import Network, partition

from .facts import SIDE, folding_network, layers, units

DOMAIN, EGG_BOX = (0, SIDE), folding_network(layers)
*_EARLIER, (_WEIGHTS, _BIASES), _RAMP = EGG_BOX.layers
UNFOLDED, FOLDED_ONE_WAY = (
    Network([*_EARLIER, (_WEIGHTS, _BIASES * kept), _RAMP]) for kept in (0, (1, 1, 0, 0))
)
one_way, both_ways = (
    partition(one, [DOMAIN, DOMAIN]).n_linear_regions for one in (FOLDED_ONE_WAY, EGG_BOX)
)
last_middle = SIDE / 2**layers
folded_side = 2 * last_middle
shallow_units = units
