from netmath import shallow

pair_bias = -1
_trace = shallow([(pair_bias, 1, 1)], (0, 1)).trace([(0, 0), (1, 0), (1, 1)])
pair_received, pair_values = _trace.pre_activations[0][:, 0], _trace.activations[0][:, 0]
