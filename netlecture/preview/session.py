"""Keeps what the page shows up to date with a lesson's files."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import msgspec
from msgspec import structs

from netlecture.core.catalog import Source
from netlecture.course import Course
from netlecture.errors import InputError, TaskError
from netlecture.pipeline.pool import Pool, side_by_side
from netlecture.pipeline.targets import video_settings
from netlecture.pipeline.tasks.check import verdict_on
from netlecture.pipeline.tasks.preview import take, take_with_inputs
from netlecture.pipeline.tasks.video import VideoSettings
from netlecture.preview.edits import Files
from netlecture.render.shot import Plan
from netlecture.speech.narrator import Narrator


class StepView(msgspec.Struct, frozen=True):
    id: str
    sentences: list[tuple[float, str]]
    """Each with its start, in seconds from the step's own."""
    is_changed: bool


class View(msgspec.Struct, frozen=True):
    """What the page shows. After a broken edit, its steps are those of the last good one."""

    version: int = 0
    """Counts the changes to this view."""
    revision: int = 0
    """Counts the edits that could be played."""
    title: str = ""
    steps: list[StepView] = []
    shown: int = 0
    is_drawing: bool = True
    error: str = ""
    findings: list[str] | None = None
    """None until the check has ended."""
    summary: str = ""


class Session:
    def __init__(
        self, load: Callable[[], tuple[Course, Source]], pool: Pool, tell: Callable[[str], None]
    ) -> None:
        """`load` is called again after each edit, since the course file may have changed."""
        self.view = View()
        self._load, self._pool, self._tell = load, pool, tell
        self._files = Files(load()[1].path)
        self._has_changed = asyncio.Event()
        self._settings: VideoSettings | None = None
        self._plan: Plan | None = None
        self._clips: dict[int, bytes] = {}
        self._filming: dict[int, asyncio.Task[None]] = {}

    async def follow_edits(self) -> None:
        """Runs until it is cancelled. Each edit stops the work on the one before."""
        step = ""
        while True:
            async with asyncio.TaskGroup() as work:
                refreshing = work.create_task(self._refresh(step))
                step = (await self._files.next_edit()).step
                for task in (refreshing, *self._filming.values()):
                    task.cancel()
                self._filming = {}

    async def view_after(self, version: int) -> View:
        """Waits until the view is another than this one."""
        while self.view.version == version:
            await self._has_changed.wait()
        return self.view

    def select(self, step: int) -> None:
        if step < len(self.view.steps):
            self._update(shown=step)

    async def clip(self, revision: int, step: int) -> bytes | None:
        """Films the step if need be. None if the files are no longer those of this revision."""
        view = self.view
        if revision != view.revision or step >= len(view.steps):
            return None
        if step not in self._clips and not (view.is_drawing or view.error):
            if step not in self._filming:
                self._filming[step] = asyncio.create_task(self._film(step))
            await asyncio.wait([self._filming[step]])
        return self._clips.get(step) if revision == self.view.revision else None

    async def _refresh(self, edited_step: str) -> None:
        self._update(is_drawing=True, findings=None)
        try:
            course, source = self._load()
            self._files.add({str(course.file): ""} if course.file else {})
            draft = replace(course, quality="draft", recordings=None, captions=(), logo=None)
            settings = video_settings(source, draft, None)
            await side_by_side(self._show_change(settings, edited_step), self._check(settings))
        except (TaskError, InputError, OSError) as error:
            self._fail(error)

    async def _show_change(self, settings: VideoSettings, edited_step: str) -> None:
        """Films the likeliest step while it plays the lesson to learn which have changed."""
        ids = [step.id for step in self.view.steps]
        likely = ids.index(edited_step) if edited_step in ids else self.view.shown
        is_in_order = bool(self._plan and self._plan.needs_every_frame)
        taken, inputs = await self._pool.run(
            partial(take_with_inputs, settings, likely, is_in_order)
        )
        self._files.add(inputs)
        if isinstance(taken, TaskError):
            raise taken
        steps = _steps_of(taken.plan, self._plan)
        changed = [n for n, step in enumerate(steps) if step.is_changed]
        shown = changed[0] if changed and likely not in changed else min(likely, len(steps) - 1)
        self._settings, self._plan = settings, taken.plan
        self._clips = taken.clips if is_in_order or not taken.plan.needs_every_frame else {}
        self._update(
            revision=self.view.revision + 1,
            title=taken.plan.timeline.title,
            steps=steps,
            shown=shown,
            is_drawing=False,
            error="",
        )
        self._tell(f"Showing step {steps[shown].id}.")

    async def _check(self, settings: VideoSettings) -> None:
        narrator = Narrator(None, settings.pronunciations, settings.rate)
        check = partial(verdict_on, settings.source, settings.theme, narrator, None)
        try:
            verdict = await self._pool.run(check)
        except (TaskError, InputError) as error:
            self._update(findings=[str(error)], summary="")
        else:
            notes = [f"note: {note}" for note in verdict.notes]
            self._update(findings=[*verdict.faults, *notes], summary=verdict.summary)

    async def _film(self, step: int) -> None:
        assert self._settings and self._plan
        try:
            task = partial(take, self._settings, step, self._plan.needs_every_frame)
            self._clips |= (await self._pool.run(task)).clips
        except (TaskError, InputError) as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        self._update(is_drawing=False, error=str(error))
        self._tell(f"error: {error}")

    def _update(self, **changes: object) -> None:
        self.view = structs.replace(self.view, version=self.view.version + 1, **changes)
        self._has_changed.set()
        self._has_changed = asyncio.Event()


def _steps_of(plan: Plan, earlier: Plan | None) -> list[StepView]:
    timeline = plan.timeline
    known = _signatures(earlier or plan)
    return [
        StepView(
            step.id or str(number),
            [((one.start - step.start) / timeline.fps, one.text) for one in step.sentences],
            signature not in known,
        )
        for number, (step, signature) in enumerate(
            zip(timeline.steps, _signatures(plan), strict=True), 1
        )
    ]


def _signatures(plan: Plan) -> list[tuple[str, str]]:
    """The words and the look of each step."""
    pairs = zip(plan.timeline.steps, plan.shots, strict=False)
    return [(step.text, shot.look) for step, shot in pairs]
