from netmath import deep_region_bound, max_shallow_regions, parameter_count, shallow_units_within

width, depth = 5, 3
first_price, _second, total_price = (parameter_count([1, *[width] * k, 1]) for k in (1, 2, depth))
later_price = _second - first_price
factor, most = deep_region_bound(width, 1), deep_region_bound(width, depth)
rival_units = shallow_units_within(total_price)
rival_regions = max_shallow_regions(rival_units)
