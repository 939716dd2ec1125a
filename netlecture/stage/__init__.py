"""What lessons draw with. The modules here draw and animate, and the packages build on them."""

from manim import Animation, linear, smoothstep

from netlecture.notation import linear_sum, number
from netlecture.stage.become import Become
from netlecture.stage.components.equation import Equation
from netlecture.stage.components.fit import Fit
from netlecture.stage.components.formulas import shallow_formula, sign, unit_name, unit_sum
from netlecture.stage.components.joints import bead, colored_joints
from netlecture.stage.components.legend import Key, legend
from netlecture.stage.components.maps import decision_map, region_map
from netlecture.stage.components.matrix import Matrix
from netlecture.stage.components.plot import Plot
from netlecture.stage.components.readout import Readout
from netlecture.stage.components.slider import Slider
from netlecture.stage.components.table import Table
from netlecture.stage.diagram import Bias, NetworkDiagram, Node, Weight, unit_icons
from netlecture.stage.knobs import Knob, NetworkKnob, PointKnob, derived
from netlecture.stage.layout import STAGE, TOP, UNDER_HEADLINE, Box
from netlecture.stage.live import Live
from netlecture.stage.manim_hooks import adopt_scene_loaded_by_path
from netlecture.stage.morph import Morph
from netlecture.stage.motion import Appear, Dim, Draw, Flow, Pulse, Undim, Vanish
from netlecture.stage.palette import current_theme
from netlecture.stage.playing.cued_step import CuedStep
from netlecture.stage.playing.lesson import Lesson
from netlecture.stage.playing.prompter import headline, label, phrase
from netlecture.stage.shapes import (
    Depth,
    Figure,
    arc,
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
from netlecture.stage.space.paper import Paper
from netlecture.stage.space.perspective import FAR, Orbit, Perspective
from netlecture.stage.space.plot import Space, camera_for
from netlecture.stage.space.strip import PaperStrip
from netlecture.stage.space.surface import Surface
from netlecture.stage.space.things import Facets, Lines3D, Plane3D, quads
from netlecture.stage.tempo import GENTLE, GRAND, QUICK, SLOW, STEADY, Paced
from netlecture.stage.text import (
    BODY,
    GIANT,
    HEADLINE,
    HUGE,
    LARGE,
    SMALL,
    Align,
    Formula,
    Label,
    Side,
)
from netlecture.theme import gradient

adopt_scene_loaded_by_path()

__all__ = [
    "BODY",
    "FAR",
    "GENTLE",
    "GIANT",
    "GRAND",
    "HEADLINE",
    "HUGE",
    "LARGE",
    "QUICK",
    "SLOW",
    "SMALL",
    "STAGE",
    "STEADY",
    "TOP",
    "UNDER_HEADLINE",
    "Align",
    "Animation",
    "Appear",
    "Become",
    "Bias",
    "Box",
    "CuedStep",
    "Depth",
    "Dim",
    "Draw",
    "Equation",
    "Facets",
    "Figure",
    "Fit",
    "Flow",
    "Formula",
    "Key",
    "Knob",
    "Label",
    "Lesson",
    "Lines3D",
    "Live",
    "Matrix",
    "Morph",
    "NetworkDiagram",
    "NetworkKnob",
    "Node",
    "Orbit",
    "Paced",
    "Paper",
    "PaperStrip",
    "Perspective",
    "Plane3D",
    "Plot",
    "PointKnob",
    "Pulse",
    "Readout",
    "Side",
    "Slider",
    "Space",
    "Surface",
    "Table",
    "Undim",
    "Vanish",
    "Weight",
    "arc",
    "area",
    "arrow",
    "bead",
    "camera_for",
    "colored_joints",
    "cross",
    "current_theme",
    "decision_map",
    "derived",
    "dots",
    "gradient",
    "headline",
    "label",
    "legend",
    "linear",
    "linear_sum",
    "lines",
    "number",
    "outline",
    "path",
    "phrase",
    "quads",
    "region_map",
    "shallow_formula",
    "sign",
    "smoothstep",
    "tick",
    "underline",
    "unit_icons",
    "unit_name",
    "unit_sum",
]
