"""Brings an output folder up to date: first the videos, then all that is made from them."""

import asyncio
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from netlecture.cache import cache_folder
from netlecture.catalog import Source
from netlecture.course import Course
from netlecture.errors import FatalError, InputError, TaskError
from netlecture.manifest import Manifest, Video, read_manifest
from netlecture.pipeline import targets
from netlecture.pipeline.dependencies import digest
from netlecture.pipeline.output import MANIFEST, OutputFolder
from netlecture.pipeline.pool import Pool, side_by_side
from netlecture.pipeline.progress import Display
from netlecture.pipeline.quiz_folder import refuse_quiz_in
from netlecture.pipeline.replacing import replacement_warning
from netlecture.pipeline.validate import (
    refuse_unused_recordings,
    validate_additions,
    validate_lesson,
)
from netlecture.pipeline.workshop import Target, Workshop
from netlecture.speech.voices import DEFAULT_VOICE, Voice, VoiceError, find_voice


@dataclass(frozen=True)
class Request:
    """With no `lessons`, the whole course is built."""

    course: Course
    lessons: Sequence[Source]
    out: Path
    jobs: int
    force: bool = False
    videos_only: bool = False


@dataclass
class Outcome:
    written: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    videos: list[Video] = field(default_factory=list)


class Builder:
    def __init__(self, request: Request, display: Display) -> None:
        self._request, self._display = request, display
        self._course = request.course
        self._sources = request.lessons or request.course.lessons
        self._folder = OutputFolder(request.out, display.note)
        self._outcome = Outcome()
        out = self._folder.path
        self._in_keys: tuple[Path, ...] = (
            out / ".build",
            out / "videos",
            out / "slides",
            out / "figures",
            cache_folder(),
        )

    def build(self) -> Outcome:
        self._refuse_bad_input()
        refuse_quiz_in(self._request.out)
        self._folder.refuse_if_foreign()
        voice, folder = voice_of(self._course, self._display.warn), self._folder
        if voice:
            self._in_keys += voice.files
        with folder.locked():
            earlier = read_manifest(folder.path / MANIFEST)
            try:
                self._render(voice)
            finally:
                manifest, digests = self._write_manifest(earlier)
            if manifest.videos and not self._request.videos_only:
                self._publish(manifest, digests)
        return self._outcome

    def _refuse_bad_input(self) -> None:
        refuse_unused_recordings(self._course, self._sources)
        stale = [
            source
            for source in self._sources
            if not self._is_fresh(targets.video_target(source, self._course, None), "voice")
        ]
        for source in stale:
            for note in validate_lesson(source):
                self._display.note(f"{source.path.name}: {note}")
        validate_additions(self._course, stale, self._request.out)

    def _is_fresh(self, target: Target, ignoring: str) -> bool:
        key = {name: value for name, value in target.key.items() if name != ignoring}
        return not self._request.force and self._folder.is_fresh(target.name, key)

    def _render(self, voice: Voice | None) -> None:
        def expected_work(source: Source) -> tuple[float, int]:
            record = self._folder.record(f"videos/{source.id}")
            return record.seconds if record else float("inf"), source.path.stat().st_size

        longest_first = sorted(self._sources, key=expected_work, reverse=True)
        wanted = [targets.video_target(source, self._course, voice) for source in longest_first]
        # A voice that is out of reach today is no reason to replace a narrated video.
        any_voice_will_do = voice is None and self._course.voice is None
        ignoring = "voice" if any_voice_will_do else ""
        for source, target in zip(longest_first, wanted, strict=True):
            record, quality = self._folder.record(target.name), self._course.format
            warning = record and replacement_warning(
                record, source, quality, bool(voice or self._course.recordings)
            )
            if warning and not self._is_fresh(target, ignoring):
                self._display.warn(warning)
        self._make(wanted, ignoring)

    def _publish(self, manifest: Manifest, digests: dict[str, str]) -> None:
        wanted = [targets.slides_target(video, manifest, digests) for video in manifest.videos]
        for source in self._sources:
            if source.id in digests and f"videos/{source.id}" not in self._outcome.failed:
                wanted.append(targets.figures_target(source, self._course, digests[source.id]))
                wanted.append(targets.study_target(source, self._course))
        self._make(wanted)
        figures = self._folder.figure_digests(digests)
        with_slides = []
        for video in manifest.videos:
            record = self._folder.record(f"slides/{video.id}")
            if record and f"slides/{video.id}" not in self._outcome.failed:
                with_slides.append(video)
                digests[video.id] += "".join(seal.digest for seal in record.outputs.values())
        if with_slides:
            manifest = replace(manifest, videos=with_slides)
            studies = self._folder.studies(manifest)
            self._make(targets.course_targets(manifest, digests, studies, figures))

    def _make(self, wanted: list[Target], ignoring: str = "") -> None:
        """Makes those that are out of date, earlier ones first."""
        stale = []
        for target in wanted:
            if self._is_fresh(target, ignoring):
                self._outcome.unchanged.append(target.name)
            else:
                stale.append(target)
        if not stale:
            return
        jobs = self._request.jobs
        turns = asyncio.Semaphore(jobs)

        async def in_turn(place: int, target: Target) -> None:
            # The last targets share out the cores that would stand idle.
            async with turns:
                await self._make_one(target, pool, math.ceil(jobs / (len(stale) - place)))

        with Pool(jobs) as pool, self._display.working_on(len(stale)):
            asyncio.run(side_by_side(*(in_turn(*pair) for pair in enumerate(stale))))

    async def _make_one(self, target: Target, pool: Pool, cores: int) -> None:
        folder, name = self._folder, target.name
        shop = Workshop(
            pool,
            cores,
            out=folder.path,
            staging=folder.new_staging(),
            scratch=folder.new_staging(),
            earlier=None if self._request.force else folder.intact_record(name),
            ignored=self._in_keys,
            on_progress=partial(self._display.advance, name),
        )
        self._display.advance(name, 0)
        try:
            record = await shop.make(target)
        except FatalError:
            raise
        except (TaskError, InputError) as error:
            self._outcome.failed.append(name)
            self._display.failed(name, str(error))
        else:
            folder.install(name, shop.staging, record)
            self._outcome.written.append(name)
            self._display.finished(name, record)

    def _write_manifest(self, earlier: Manifest | None) -> tuple[Manifest, dict[str, str]]:
        known = {video.id: video for video in earlier.videos} if earlier else {}
        others = list(known) if earlier else self._folder.recorded("videos")
        if self._course.lists_lessons and not self._request.lessons:
            others = []
        ids = [*(s.id for s in self._course.lessons), *others, *(s.id for s in self._sources)]
        # Without a course file, the folder stays the course that it was.
        named = self._course if self._course.file else earlier or self._course
        if named is earlier and self._request.lessons and others != sorted(others, key=ids.index):
            ids = [*others, *ids]
        found = (self._video(name, known.get(name)) for name in dict.fromkeys(ids))
        present = [pair for pair in found if pair]
        stays_whole = (
            named is earlier and self._request.lessons and not any(v.part for v in known.values())
        )
        parts = {} if stays_whole else self._course.parts
        self._outcome.videos = [replace(v, part=parts.get(v.id, "")) for v, _ in present]
        manifest = Manifest(named.title, named.author, self._outcome.videos, named.notation)
        if self._folder.write_manifest(manifest.text()):
            self._outcome.written.append(MANIFEST)
        return manifest, {video.id: content for video, content in present}

    def _video(self, name: str, listed: Video | None) -> tuple[Video, str] | None:
        """A lesson's video with its digest, if the folder has it whole."""
        record, file = self._folder.record(f"videos/{name}"), f"videos/{name}.mp4"
        if record and record.details.video and self._folder.is_intact(file, record.outputs[file]):
            return Video.from_entry(record.details.video), record.outputs[file].digest
        if not record and listed and (self._folder.path / file).is_file():
            return listed, digest(self._folder.path / file)
        if listed:
            self._display.warn(
                f"{file} is missing or was changed, and is left out; render {name} again"
            )
        return None


def voice_of(course: Course, warn: Callable[[str], None]) -> Voice | None:
    """A voice that was asked for by name has to work; the default may be out of reach."""
    name = course.voice
    try:
        voice = None if name and name.lower() == "none" else find_voice(name or DEFAULT_VOICE)
    except VoiceError as error:
        if name:
            raise InputError(f"the voice {name!r} cannot be used: {error}") from None
        warn(f"no voice, so new videos get captions only: {error}. A later run adds the voice.")
        return None
    if not (name or course.language.startswith("en")):
        warn(f"the default voice speaks English, not {course.language}")
    return voice
