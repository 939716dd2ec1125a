"""All that leans on how Manim works inside, and so needs a look when Manim is upgraded."""

import inspect
import sys
from collections.abc import Callable, Iterator
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any, Protocol, TypeAlias

import numpy as np
from manim import WHITE, Animation, Camera, ManimColor, Mobject, Scene, ThreeDCamera, Wait, config
from manim.mobject.mobject import _AnimationBuilder
from manim.utils.family import extract_mobject_family_members
from tqdm import tqdm

from netlecture.core.catalog import SCENE, lesson_folder
from netlecture.script.modules import package_of
from netlecture.stage.tempo import Paced

Playable: TypeAlias = Animation | _AnimationBuilder
"""An animation, or one in the making, such as `dot.animate.shift(RIGHT)`."""


class WholeFrameScene(Scene):
    """Under stock Manim too, an animation lasts whole frames, and the last shows it complete."""

    def get_time_progression(self, run_time: float, *args: Any, **options: Any) -> Any:
        frames = max(1, round(run_time * config.frame_rate))
        times = np.linspace(0, run_time, 2 if self.renderer.skip_animations else frames + 1)
        return tqdm(times[1:], disable=True)

    def get_moving_and_static_mobjects(
        self, animations: Any
    ) -> tuple[list[Mobject], list[Mobject]]:
        """Stock Manim paints the static ones once, and the moving ones over them on each frame."""
        if getattr(self.renderer, "finds_what_moved", False):
            return [], []
        everything = [*self.mobjects, *self.foreground_mobjects]
        if any(getattr(animation, "moves_everything", False) for animation in animations):
            return everything, []
        moving = set(super().get_moving_and_static_mobjects(animations)[0])
        bottom_first = extract_mobject_family_members(everything, True, only_those_with_points=True)
        static = list(takewhile(lambda part: part not in moving, bottom_first))
        # Live pictures and our animations gain and lose parts, so those must be looked up anew.
        targets = {one for animation in animations for one in getattr(animation, "targets", ())}
        hosts = {one for one in moving if one in targets or getattr(one, "redraws_itself", False)}
        inner = {part for host in hosts for part in host.get_family()[1:]}
        repainted = {*bottom_first[len(static) :], *hosts} - inner
        # Parts of one depth are painted in the order of adding.
        in_order = extract_mobject_family_members(everything)
        return [one for one in in_order if one in repainted], static


def adopt_scene_loaded_by_path() -> None:
    """Stock Manim runs a scene outside any package, where it could not import its own folder."""
    for module in list(sys.modules.values()):
        file = str(vars(module).get("__file__")) if inspect.ismodule(module) else ""
        if file.endswith(SCENE) and module.__spec__ and (folder := lesson_folder(Path(file))):
            module.__package__ = package_of(folder)
            module.__spec__.name = f"{module.__package__}.scene"


def hold(
    scene: Scene,
    frames: int,
    fps: int,
    until: Callable[[], bool] | None = None,
    is_frozen: bool | None = None,
) -> None:
    if frames:
        # Manim rounds a hold down.
        scene.play(Wait((frames + 1e-6) / fps, until, is_frozen))


class Filter(Protocol):
    def seen(self, parts: list[Mobject]) -> list[Mobject]: ...


class LensCamera(Camera):
    """Manim's camera, looking through a lens."""

    lens: Filter

    def get_mobjects_to_display(self, *args: Any, **options: Any) -> list[Mobject]:
        return self.lens.seen(super().get_mobjects_to_display(*args, **options))


def fit_lens(scene: Scene, lens: Filter) -> None:
    """Manim's own moving and 3-D cameras stay as they are."""
    if type(scene.renderer.camera) is Camera:
        camera: Any = scene.renderer.camera
        camera.__class__, camera.lens = LensCamera, lens


def stop_filming(scene: Scene) -> None:
    vars(scene.renderer)["_original_skipping_status"] = True


def fix_in_frame(scene: Scene, mobject: Mobject) -> None:
    if isinstance(scene.renderer.camera, ThreeDCamera):
        scene.renderer.camera.add_fixed_in_frame_mobjects(mobject)


def with_known_signature(updater: Callable[[Mobject], None]) -> Callable[[Mobject], None]:
    """Manim asks for each updater's signature on every frame."""
    vars(updater)["__signature__"] = inspect.signature(updater)
    return updater


class Mobjectless(Paced):
    """An animation of something other than a mobject, which adds nothing to the scene."""

    def __init__(self, mobject: None = None, **options: Any) -> None:
        super().__init__(mobject, introducer=True, **options)

    def _setup_scene(self, scene: object) -> None:
        pass


def replace_default_white(color: str | None) -> None:
    """What Manim would draw white for want of a colour takes this one. None restores white."""
    for function, name in _white_defaults():
        value = ManimColor(color) if color else WHITE
        if name in (function.__kwdefaults__ or ()):
            function.__kwdefaults__[name] = value
        else:
            # Manim's own `set_default` would clash with colours that are passed by position.
            code, defaults = function.__code__, list(function.__defaults__)
            defaults[code.co_varnames.index(name) - code.co_argcount] = value
            function.__defaults__ = tuple(defaults)


@cache
def _white_defaults() -> list[tuple[Any, str]]:
    constructors = (vars(kind).get("__init__") for kind in set(_family(Mobject)))
    return [
        (constructor, name)
        for constructor in constructors
        if inspect.isfunction(constructor) and constructor.__module__.startswith("manim.")
        for name, parameter in inspect.signature(constructor).parameters.items()
        if parameter.default is WHITE
    ]


def _family(kind: type[Mobject]) -> Iterator[type[Mobject]]:
    yield kind
    for child in kind.__subclasses__():
        yield from _family(child)
