import argparse

import numpy as np
import pytest

from netlecture.core.catalog import source_at
from netlecture.readers import from_torch, read_network


@pytest.fixture
def torch():
    module = pytest.importorskip("torch")
    module.manual_seed(0)
    return module


class TouchesAFile:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_a_sequential_converts_to_the_same_function(torch):
    nn, x = torch.nn, torch.randn(20, 2)
    block = nn.Sequential(nn.Linear(5, 4, bias=False), nn.LeakyReLU(0.2), nn.BatchNorm1d(4))
    model = nn.Sequential(
        nn.BatchNorm1d(2),
        nn.Linear(2, 5),
        nn.LeakyReLU(0.2),
        nn.Dropout(),
        block,
        nn.Linear(4, 3),
        nn.Linear(3, 1),
    )
    model(3 * x + 1)
    assert from_torch(model)(x.numpy()) == pytest.approx(model.eval()(x).detach().numpy(), abs=1e-5)


@pytest.mark.parametrize("name", ["Mish", "PReLU", "ReLU6"])
def test_other_modules_are_refused_by_name(torch, name):
    with pytest.raises(ValueError, match=rf"{name} \(module 1\)"):
        from_torch(torch.nn.Sequential(torch.nn.Linear(1, 1), getattr(torch.nn, name)()))


def test_a_training_checkpoint_gives_its_one_state_dict(torch, tmp_path):
    model = torch.nn.Sequential(torch.nn.Linear(2, 3), torch.nn.ReLU(), torch.nn.Linear(3, 1))
    optimiser, x = torch.optim.Adam(model.parameters()), torch.randn(5, 2)
    model(x).sum().backward()
    optimiser.step()
    saved = {
        "epoch": 3,
        "loss": torch.tensor(0.5),
        "model": model.state_dict(),
        "adam": optimiser.state_dict(),
    }
    torch.save(saved, tmp_path / "run.pth")
    read = read_network(tmp_path / "run.pth", activation="relu")
    assert read(x.numpy()) == pytest.approx(model(x).detach().numpy(), abs=1e-6)
    assert "not applied: loss" in read.notes[0]

    torch.save({**saved, "average": model.state_dict()}, tmp_path / "run.pth")
    with pytest.raises(ValueError, match=r"several networks \(model, average\)"):
        read_network(tmp_path / "run.pth")


def test_nothing_in_a_checkpoint_is_executed(torch, tmp_path):
    torch.save({"model": TouchesAFile(tmp_path / "ran")}, tmp_path / "net.pt")
    with pytest.raises(ValueError, match=r"Python objects .* could run code"):
        read_network(tmp_path / "net.pt")
    assert not (tmp_path / "ran").exists()


class WritesAFile:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return np.save, (str(self.path), [1])


@pytest.mark.parametrize("name", ["last.ckpt", "last.pth.tar", "last.bin"])
def test_the_extras_of_a_checkpoint_are_neither_run_nor_in_the_way(torch, tmp_path, name):
    shared = torch.nn.Linear(2, 2)
    model, x = torch.nn.Sequential(shared, torch.nn.Tanh(), shared), torch.randn(5, 2)
    extras = {"best": np.float64(1), "history": np.ones(3), "args": argparse.Namespace(rate=1)}
    extras["payload"] = WritesAFile(tmp_path / "ran.npy")
    torch.save({"state_dict": model.state_dict(), **extras}, tmp_path / name)
    read = read_network(tmp_path / name, activation="tanh")
    assert read(x.numpy()) == pytest.approx(model(x).detach().numpy(), abs=1e-6)
    assert read.parameters == sum(one.numel() for one in model.parameters())
    assert not (tmp_path / "ran.npy").exists() and source_at(tmp_path / name).id == "last"


def test_the_older_format_is_read_and_a_whole_model_is_not(torch, tmp_path):
    model, path = torch.nn.Linear(1, 1), tmp_path / "n.pt"
    saved = {"model": model.state_dict(), "loss": np.float64(1)}
    torch.save(saved, path, _use_new_zipfile_serialization=False)
    assert read_network(path)([[0]]) == model.bias.item()
    torch.save(model, path)
    with pytest.raises(ValueError, match=r"whole model.*state_dict\(\)"):
        read_network(path)


def test_smooth_activations_are_torchs(torch):
    nn, x = torch.nn, np.linspace(-9, 9, 37)[:, None]
    for activation in (nn.Softplus(), nn.SiLU(), nn.GELU(), nn.GELU("tanh")):
        model = nn.Sequential(nn.Linear(1, 4), activation, nn.Linear(4, 1)).double()
        expected = model(torch.tensor(x)).detach().numpy()
        assert from_torch(model)(x[:, 0]) == pytest.approx(expected[:, 0], abs=1e-9)
