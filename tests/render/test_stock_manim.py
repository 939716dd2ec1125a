"""Stock Manim keeps what stands still in a picture of its own; ours must come out the same."""

import numpy as np
import pytest
from manim import tempconfig
from manim.renderer.cairo_renderer import CairoRenderer
from support import lesson

from netlecture.render.canvas import camera_pixels
from netlecture.stage import Depth, Figure, Knob, Live, dots, path
from netlecture.stage.motion import InPlace


class Hop(InPlace):
    def show(self, index, progress):
        self.targets[index].submobjects = [dots((4 * progress, 0), radius=1)]


def an_animation_that_replaces_parts(self):
    self.play(Hop(Figure()))


def a_live_line_over_a_still_one(self):
    x, below = Knob(0), dots((0, 2)).at_depth(Depth.FILL)
    self.add(path([(-4, 0), (4, 0)], "#00FF00", 60))
    self.add(Live(lambda: Figure(below, path([(-4, 0), (x.value, 0)], "#FF0000", 60))))
    self.play(x.to(4))


@pytest.mark.parametrize("script", [an_animation_that_replaces_parts, a_live_line_over_a_still_one])
def test_stock_manim_paints_what_its_camera_sees(script, monkeypatch, tmp_path):
    matches, render = [], CairoRenderer.render

    def compare(renderer, scene, *arguments):
        render(renderer, scene, *arguments)
        painted = renderer.get_frame()
        matches.append(np.array_equal(painted, camera_pixels(renderer.camera, scene)))

    monkeypatch.setattr(CairoRenderer, "render", compare)
    small = {"pixel_width": 160, "pixel_height": 90, "frame_rate": 10}
    with tempconfig({**small, "dry_run": True, "disable_caching": True, "media_dir": tmp_path}):
        lesson(script)().render()
    assert len(matches) >= 5 and all(matches)
