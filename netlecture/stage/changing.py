"""The base of components that are drawn from a state, and glide from one state to the next."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from manim import Mobject, Scene

from netlecture.stage.become import Move, moves_between
from netlecture.stage.knobs import Readings, have_moved, noting_readings
from netlecture.stage.manim_hooks import with_known_signature
from netlecture.stage.motion import InPlace
from netlecture.stage.shapes import Figure, presence, scale_opacity
from netlecture.stage.tempo import Paced

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

State = TypeVar("State", bound="DataclassInstance")
Parts = dict[Hashable, Figure]


class Changing(Figure, Generic[State]):
    """A picture of named parts, which follows any knobs that drawing it reads.

    Changes that are played together merge into one, in which each part becomes its namesake.
    """

    redraws_itself = True

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = self._aim = state
        self._origins: dict[Hashable, Mobject] = {}
        self._renamed: dict[Hashable, Hashable] = {}
        """The names that parts go by after the change, where those differ."""
        self._progress: float | None = None
        self._moves: list[Move] = []
        self._read: Readings = {}
        self._redraw()
        self.add_updater(_keep_up)

    def _parts_for(self, state: State) -> Parts:
        raise NotImplementedError

    def _part(self, name: Hashable) -> Figure:
        """As it is shown now. One that is not shown is empty."""
        return self._parts[self._places[name]] if name in self._places else Figure()

    def _change(
        self,
        tempo: float,
        origins: Mapping[Any, Mobject] | None = None,
        used_up: bool = False,
        **fields: Any,
    ) -> Paced:
        """`origins` gives the pictures that some parts come from; those stay unless `used_up`."""
        self._aim = replace(self._aim, **fields)
        self._origins.update(origins or {})
        return _Change(self, list((origins or {}).values()) if used_up else []).taking(tempo)

    def _redraw(self) -> None:
        with noting_readings() as self._read:
            parts = self._faded_parts(self._state)
            aimed = None if self._progress is None else self._faded_parts(self._aim)
        self._parts, self._places = list(parts.values()), {key: n for n, key in enumerate(parts)}
        if aimed is None:
            self._moves, self.submobjects = [], list(self._parts)
            return
        starts: dict[Hashable, Mobject] = {
            self._renamed.get(name, name): part for name, part in parts.items()
        }
        starts.update(self._origins)
        self._moves = [
            move
            for name in {**starts, **aimed}
            for move in moves_between(starts.get(name), aimed.get(name), in_turn=True)
        ]
        self.submobjects = [traveller for traveller, _ in self._moves]

    def _faded_parts(self, state: State) -> Parts:
        parts = self._parts_for(state)
        if presence(self) != 1:
            scale_opacity(Figure(*parts.values()), presence(self))
        return parts

    def _show(self, progress: float | None) -> None:
        """A share of the change under way; or None, for rest."""
        is_new_phase = (progress is None) != (self._progress is None)
        self._progress = progress
        if is_new_phase or have_moved(self._read):
            self._redraw()
        for _, move in self._moves:
            move(progress or 0)

    def _arrive(self) -> None:
        self._state, self._origins, self._renamed = self._aim, {}, {}
        self._show(None)


@with_known_signature
def _keep_up(picture: Mobject) -> None:
    assert isinstance(picture, Changing)
    if have_moved(picture._read):
        picture._show(picture._progress)


class _Change(InPlace):
    def __init__(self, picture: Changing[Any], used_up: list[Mobject]) -> None:
        super().__init__(picture)
        self._picture, self._used_up = picture, used_up

    def _setup_scene(self, scene: Scene) -> None:
        scene.remove(*(part for origin in self._used_up for part in origin.get_family()))
        super()._setup_scene(scene)

    def show(self, index: int, progress: float) -> None:
        self._picture._show(progress)

    def clean_up_from_scene(self, scene: Scene) -> None:
        self._picture._arrive()
