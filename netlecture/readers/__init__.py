"""Network files and trained models as `netmath` networks. Nothing from a file is executed."""

from netlecture.readers.files import read_network
from netlecture.readers.json_toml import write_network
from netlecture.readers.model import Model
from netlecture.readers.pytorch import from_torch
from netlecture.readers.scikit import from_sklearn

__all__ = ["Model", "from_sklearn", "from_torch", "read_network", "write_network"]
