"""Network files and PyTorch modules as `netmath` networks. Nothing from a file is executed."""

from netlecture.readers.files import read_network
from netlecture.readers.model import Model
from netlecture.readers.pytorch import from_torch

__all__ = ["Model", "from_torch", "read_network"]
