"""The theme in force. Components ask for it when they are built, never at import."""

import os
from dataclasses import replace

from manim import BLACK, Camera, ManimColor, Scene, config

from netlecture.errors import InputError, suggestion
from netlecture.stage.manim_hooks import replace_default_white
from netlecture.theme import THEMES, Theme, is_dark

_chosen: Theme | None = None


def current_theme() -> Theme:
    """The theme of the lesson being played, which `self.theme` gives too.

    Under stock Manim, NETLECTURE_THEME names it.
    """
    if _chosen:
        return _chosen
    name = os.environ.get("NETLECTURE_THEME", "dark")
    if name not in THEMES:
        raise InputError(f"NETLECTURE_THEME: no theme {name!r}; {suggestion(name, THEMES)}")
    return THEMES[name]


def use_theme(theme: Theme | None) -> None:
    global _chosen
    _chosen = theme
    config.background_color = theme.background if theme else BLACK
    replace_default_white(theme.ink if theme and not is_dark(theme.background) else None)


def settle_theme(scene: Scene) -> Theme:
    """A scene file that sets Manim's background gets it, with colours that can be read on it."""
    theme, wanted = current_theme(), ManimColor(config.background_color).to_hex()
    is_manims_default = _chosen is None and wanted == BLACK.to_hex()
    if not is_manims_default:
        if is_dark(wanted) != is_dark(theme.background):
            theme = THEMES["dark" if is_dark(wanted) else "light"]
        theme = replace(theme, background=wanted)
    use_theme(theme)
    assert isinstance(scene.renderer.camera, Camera), "lessons need Manim's Cairo renderer"
    scene.renderer.camera.background_color = ManimColor(theme.background)
    return theme
