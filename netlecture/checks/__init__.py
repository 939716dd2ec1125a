"""Plays lessons without encoding them, and finds what a student could not read or hear."""
