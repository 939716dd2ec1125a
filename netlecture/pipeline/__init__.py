"""Decides what to make, runs the workers, and puts files in place. Only workers import Manim.

To follow a video: `build.py` finds that its target in `targets.py` is out of date, `video.py` gives
the order of work, and workers do each part of that in `tasks/video.py`.
"""
