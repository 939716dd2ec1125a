"""Loads Manim for the workers: once in the process that forks them, or else in each of them."""

import gc
import warnings
from configparser import ConfigParser
from unittest.mock import patch

from netlecture.pipeline.watcher import note_loaded_libraries

failure: str | None = None
# Loading makes little garbage, and looking for it would take a tenth of the time.
gc.disable()
try:
    # Manim would read any manim.cfg in the working folder or the user's, and has no switch for it.
    # Its pydub warns as it is compiled, which uv leaves to the first run.
    with patch.object(ConfigParser, "read"), warnings.catch_warnings(action="ignore"):
        import manim  # noqa: F401
except Exception as error:
    failure = f"Manim does not load ({type(error).__name__}: {error})"
note_loaded_libraries()

# Otherwise each worker's first collection would visit, and so copy, all that is loaded here.
gc.freeze()
gc.enable()
