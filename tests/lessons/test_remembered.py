import netmath as nm
from scenes.shared import remembered


def test_a_run_is_trained_once_for_each_start_and_setting(tmp_path, monkeypatch):
    monkeypatch.setenv("NETLECTURE_CACHE", str(tmp_path))
    data, backward, calls = nm.datasets.xor(), nm.training.BackwardPass, []
    monkeypatch.setattr(nm.training, "BackwardPass", lambda *a: calls.append(a) or backward(*a))
    cases = [(nm.random_network([2, 3, 1], s), size) for s, size in ((0, 0.1), (1, 0.1), (0, 0.2))]
    runs = [remembered.train(start, data, steps=5, step_size=size) for start, size in cases * 2]
    assert len(calls) == 3
    for run, (start, size) in zip(runs, cases * 2, strict=True):
        assert run.losses.tolist() == nm.train(start, data, steps=5, step_size=size).losses.tolist()


def test_training_needs_no_cache(tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("NETLECTURE_CACHE", str(tmp_path / "a file"))
    start, data = nm.random_network([2, 3, 1], 0), nm.datasets.xor()
    assert remembered.train(start, data, steps=5, step_size=0.1).steps[-1] == 5


def test_several_starts_give_their_own_runs_in_order(tmp_path, monkeypatch):
    monkeypatch.setenv("NETLECTURE_CACHE", str(tmp_path))
    data, starts = nm.datasets.xor(), [nm.random_network([2, 3, 1], seed) for seed in range(3)]
    remembered.train(starts[1], data, steps=5, step_size=0.1)
    runs = remembered.train_each(starts, data, steps=5, step_size=0.1)
    expected = [nm.train(start, data, steps=5, step_size=0.1) for start in starts]
    assert [run.losses.tolist() for run in runs] == [run.losses.tolist() for run in expected]
