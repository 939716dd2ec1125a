from netmath.examples import XOR

apart_1, apart_2, alike = 1, 0, 1
_trace = XOR.trace([apart_1, apart_2])
differences, kept = _trace.pre_activations[0], _trace.activations[0]
apart_total, alike_total = XOR([apart_1, apart_2]).item(), XOR([alike, alike]).item()
