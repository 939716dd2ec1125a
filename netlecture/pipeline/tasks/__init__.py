"""Functions that run in a worker.

Each imports what it needs when it is called. A target depends on all that its workers load, and
the process that starts them must load little, and never Manim.
"""
