"""What lessons draw with."""

from netlecture.stage.diagram import NetworkDiagram
from netlecture.stage.layout import Box
from netlecture.stage.lesson import Lesson
from netlecture.stage.live import Knob, Live
from netlecture.stage.maps import decision_map, region_map
from netlecture.stage.morph import Morph
from netlecture.stage.motion import Appear, Dim, Draw, Flow, Pulse, Undim, Vanish
from netlecture.stage.plot import Plot
from netlecture.stage.shapes import Depth, Figure, area, arrow, cross, dots, lines, outline, path, tick
from netlecture.stage.text import BODY, LARGE, SMALL, Formula, Label

__all__ = ['Appear', 'BODY', 'Box', 'Depth', 'Dim', 'Draw', 'Figure', 'Flow', 'Formula', 'Knob', 'LARGE', 'Label', 'Lesson', 'Live', 'Morph', 'NetworkDiagram', 'Plot', 'Pulse', 'SMALL', 'Undim', 'Vanish', 'area', 'arrow', 'cross', 'decision_map', 'dots', 'lines', 'outline', 'path', 'region_map', 'tick']
