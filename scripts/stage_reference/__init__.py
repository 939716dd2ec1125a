"""Writes docs/stage.md and its pictures: `python -m scripts.stage_reference`."""
