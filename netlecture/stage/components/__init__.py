"""Flat components: plots, and what is made of text."""
