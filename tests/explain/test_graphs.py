import numpy as np

import netmath as nm
from netlecture.explain.graphs import Graphs


def test_samples_for_an_early_layer_are_few_enough_to_trace_the_whole_network():
    hinges = (np.ones((500, 1)), np.linspace(-0.9, 0.9, 500))
    early = nm.Network([hinges, (np.ones((1, 500)), [0])])
    assert len(Graphs((-1, 1), False, n_nodes=502).samples_for(early)) == 502
    assert len(Graphs((-1, 1), False, n_nodes=2**16).samples_for(early)) == 64
