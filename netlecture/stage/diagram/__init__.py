"""The diagram of a network."""

from netlecture.stage.diagram.drawing import usual_names
from netlecture.stage.diagram.icons import unit_icons
from netlecture.stage.diagram.picture import NetworkDiagram
from netlecture.stage.diagram.wiring import Bias, Node, Weight

__all__ = ["Bias", "NetworkDiagram", "Node", "Weight", "unit_icons", "usual_names"]
