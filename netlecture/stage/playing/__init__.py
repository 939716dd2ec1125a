"""Plays a lesson: its steps, its cues, its words and its camera."""
