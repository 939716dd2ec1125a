from itertools import pairwise

from netmath import parameter_count

from .facts import deep_layers, deep_units, shallow_units

_DEEP = [2, *[deep_units] * deep_layers, 1]
shallow_price, deep_price = parameter_count([2, shallow_units, 1]), parameter_count(_DEEP)
first_price, later_price, *_, output_price = [parameter_count(pair) for pair in pairwise(_DEEP)]
