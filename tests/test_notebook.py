import base64
import re
import subprocess
import sys

import matplotlib
import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from support import in_process, manifest

from netlecture.notebook import draw, show_lesson
from netmath import examples, random_network, shallow, tanh

matplotlib.use("agg")


def part(ax, label):
    (found,) = (one for one in ax.get_children() if one.get_label() == label)
    return found


def test_a_graph_has_its_exact_joints():
    ax = draw(examples.SWITCHING)
    assert part(ax, "joints").get_offsets().tolist() == [[-1, 0], [0, 1], [1, 1]]
    assert ax.get_xlim()[0] < -1 and draw(examples.SWITCHING, domain=(0, 5), ax=ax).get_xlim() == (
        0,
        5,
    )


def test_a_plane_has_its_boundary_and_its_classes():
    diamond = shallow([(0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)], (-1, 1, 1, 1, 1))
    ax = draw(diamond, [(0, 0), (2, 2), (-2, -2)], ["in", "out", "out"])
    assert abs(np.array(part(ax, "boundary").get_segments())).sum(axis=-1) == pytest.approx(1)
    assert len(part(ax, "out").get_offsets()) == 2 and len(part(ax, "creases").get_segments()) >= 2
    curved = shallow([(0, 1, 0), (0, 0, 1)], (-0.5, 1, 1), tanh)
    ends = np.array(part(draw(curved), "boundary").get_segments())
    assert len(ends) > 20 and np.tanh(ends).sum(axis=-1) == pytest.approx(0.5, abs=1e-3)


def test_data_that_does_not_fit_is_drawn_only_on_request():
    network, x, y = shallow([(0, 1, 0)], (-1, 1)), [(0, 5), (3, 4), (0.5, 6)], ["b", "a", "b"]
    with pytest.raises(ValueError, match=r"0 of 3 right.*classes=\['b', 'a'\].*poor_fit=True"):
        draw(network, x, y)
    for options in ({"classes": ["b", "a"]}, {"poor_fit": True}):
        assert part(draw(network, x, y, **options), "a").get_offsets().tolist() == [[3, 4]]


def test_a_fit_to_two_labels_has_its_boundary_halfway():
    ax = draw(shallow([(1, 1, 0)], (-1, 1)), [(0.1, 0), (0.9, 1), (np.nan, 0)], [0, 1, 1])
    assert np.array(part(ax, "boundary").get_segments())[..., 0] == pytest.approx(0.5)


def test_what_cannot_be_drawn_or_shown_says_why(pack):
    with pytest.raises(ValueError, match=r"3 inputs; draw a network\.slice"):
        draw(random_network([3, 2, 1], seed=0))
    with pytest.raises(ValueError, match="do not give 1 input and one target"):
        draw(examples.SWITCHING, [1, 2], [1])
    with pytest.raises(ValueError, match="no lesson 'frist'; did you mean 'first'"):
        show_lesson("frist", pack)
    program = "import sys, netlecture.notebook; print({'manim', 'matplotlib'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_the_example_notebook_runs(tmp_path):
    in_process("copy", "examples", cwd=tmp_path)
    folder = tmp_path / "examples"
    notebook = nbformat.read(folder / "tour.ipynb", 4)
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
    shown = [out.get("data", {}) for cell in notebook.cells for out in cell.get("outputs", ())]
    assert sum("image/png" in one for one in shown) == 2
    video, captions, *_ = re.findall(r'src="(.*?)"', shown[-1]["text/html"])
    assert (folder / video).is_file()
    assert b"a table of 160 rows" in base64.b64decode(captions.split(",")[1])
    assert all(step["shows"] for step in manifest(folder / "renders")["lessons"][0]["steps"])
