"""What lessons draw with."""

from netlecture.stage.become import Become
from netlecture.stage.diagram import NetworkDiagram
from netlecture.stage.folded_line import FoldedLine
from netlecture.stage.formulas import shallow_formula, sign, unit_name, unit_sum
from netlecture.stage.knobs import Knob, NetworkKnob, PointKnob, derived
from netlecture.stage.layout import UNDER_HEADLINE, Box
from netlecture.stage.legend import Key, legend
from netlecture.stage.lesson import Lesson
from netlecture.stage.live import Live
from netlecture.stage.manim_hooks import adopt_scene_loaded_by_path
from netlecture.stage.maps import decision_map, region_map
from netlecture.stage.matrix import Matrix
from netlecture.stage.morph import Morph
from netlecture.stage.motion import Appear, Dim, Draw, Flow, Pulse, Undim, Vanish
from netlecture.stage.palette import current_theme
from netlecture.stage.paper import Paper
from netlecture.stage.plot import Plot
from netlecture.stage.plot_grid import PlotGrid
from netlecture.stage.prompter import label
from netlecture.stage.shapes import (
    Depth,
    Figure,
    area,
    arrow,
    cross,
    dots,
    lines,
    outline,
    path,
    tick,
    underline,
)
from netlecture.stage.sheets import Perspective
from netlecture.stage.slider import Slider
from netlecture.stage.surface import Surface
from netlecture.stage.table import Table
from netlecture.stage.tempo import QUICK, SLOW, STEADY
from netlecture.stage.text import BODY, LARGE, SMALL, Formula, Label

adopt_scene_loaded_by_path()

__all__ = [
    "BODY",
    "LARGE",
    "QUICK",
    "SLOW",
    "SMALL",
    "STEADY",
    "UNDER_HEADLINE",
    "Appear",
    "Become",
    "Box",
    "Depth",
    "Dim",
    "Draw",
    "Figure",
    "Flow",
    "FoldedLine",
    "Formula",
    "Key",
    "Knob",
    "Label",
    "Lesson",
    "Live",
    "Matrix",
    "Morph",
    "NetworkDiagram",
    "NetworkKnob",
    "Paper",
    "Perspective",
    "Plot",
    "PlotGrid",
    "PointKnob",
    "Pulse",
    "Slider",
    "Surface",
    "Table",
    "Undim",
    "Vanish",
    "area",
    "arrow",
    "cross",
    "current_theme",
    "decision_map",
    "derived",
    "dots",
    "label",
    "legend",
    "lines",
    "outline",
    "path",
    "region_map",
    "shallow_formula",
    "sign",
    "tick",
    "underline",
    "unit_name",
    "unit_sum",
]
