from netmath.experiments.matrix_form import DEEPER, INPUT, NETWORK


def test_the_forward_pass_matches_the_sums_by_hand():
    trace = NETWORK.trace(INPUT)
    assert trace.pre_activations[0].tolist() == [1 + 6 - 2, 3 - 10 + 4, -8 + 4 + 6]
    assert [layer.tolist() for layer in trace.activations] == [[5, 0, 2], [2 + 5 - 4, -1 - 5 + 8]]
    assert trace.outputs.tolist() == [1 + 12 - 6]


def test_no_matrix_could_be_mistaken_for_its_transpose():
    assert [layer.weights.shape for layer in NETWORK.layers] == [(3, 2), (2, 3), (1, 2)]


def test_the_deeper_network_has_one_width():
    assert len(set(DEEPER.widths)) == 1
