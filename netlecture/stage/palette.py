"""The theme in force. Components ask for it when they are built, never at import."""

import os

from netlecture.errors import InputError, suggestion
from netlecture.theme import THEMES, Theme

_chosen: Theme | None = None


def current_theme() -> Theme:
    """The theme of the lesson being played. Under stock Manim, NETLECTURE_THEME names it."""
    name = os.environ.get("NETLECTURE_THEME", "dark")
    if _chosen is None and name not in THEMES:
        raise InputError(f"NETLECTURE_THEME: no theme {name!r}; {suggestion(name, THEMES)}")
    return _chosen or THEMES[name]


def use_theme(theme: Theme | None) -> None:
    global _chosen
    _chosen = theme
