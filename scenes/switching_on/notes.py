from netmath.examples import SWITCHING

x = 0.5
_trace = SWITCHING.trace(x)
received, values, y = _trace.pre_activations[0], _trace.activations[0], SWITCHING(x).item()
