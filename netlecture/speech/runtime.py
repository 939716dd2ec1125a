"""Runs a voice's model, with the same samples on every run and in little memory."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from onnxruntime import InferenceSession


def session_for(graph: Callable[[], bytes]) -> "InferenceSession":
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # One thread gives the same samples however many workers run; the arena would only grow.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    # A session that is given bytes keeps them, beside its own copy of the weights.
    with TemporaryDirectory(prefix="netlecture-") as folder:
        path = Path(folder, "voice.onnx")
        path.write_bytes(graph())
        return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
