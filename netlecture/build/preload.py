"""Imported once by the process that forks the workers, so that each starts with Manim loaded."""

import signal

# Ctrl-C is for the parent, which stops the workers itself.
signal.signal(signal.SIGINT, signal.SIG_IGN)

import manim  # noqa: E402, F401
