"""Turns lesson scenes into narrated videos, slides, a handout and a course page."""
