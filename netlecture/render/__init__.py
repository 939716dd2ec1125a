"""Plays a lesson and turns what it shows into frames and a video stream."""
