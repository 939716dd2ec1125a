"""Brings an output folder up to date: first the videos, then all that is made from them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from netlecture import cache
from netlecture.core.catalog import Source
from netlecture.core.manifest import Manifest, Video
from netlecture.core.study import LabLook
from netlecture.course import Course
from netlecture.errors import InputError
from netlecture.pipeline import targets
from netlecture.pipeline.companions import needed_companions
from netlecture.pipeline.contents import Contents
from netlecture.pipeline.maker import Maker, Outcome
from netlecture.pipeline.output import MANIFEST, OutputFolder, shown
from netlecture.pipeline.progress import Display
from netlecture.pipeline.quiz_folder import refuse_quiz_in
from netlecture.pipeline.safeguards import Safeguards, finish_of
from netlecture.pipeline.validate import (
    refuse_unused_recordings,
    validate_additions,
    validate_lesson,
)
from netlecture.pipeline.workshop import Target
from netlecture.speech.voices import DEFAULT_VOICE, Voice, VoiceError, find_voice


class Request(msgspec.Struct, frozen=True):
    """With no `lessons`, the whole course is built."""

    course: Course
    lessons: Sequence[Source]
    out: Path
    jobs: int
    force: bool = False
    videos_only: bool = False
    may_replace: bool = False
    filed_course: Course | None = None
    """The course as its file has it, if flags have changed `course`."""


class Builder:
    def __init__(self, request: Request, display: Display) -> None:
        self._request, self._display = request, display
        self._course = request.course
        self._sources = request.lessons or request.course.lessons
        self._filed = finish_of(request.filed_course or request.course)
        self._folder = OutputFolder(request.out, display.note)
        self._maker = Maker(self._folder, display, request.jobs, request.force)
        self._outcome = self._maker.outcome
        self._lacks_voice = False

    def build(self) -> Outcome:
        refuse_quiz_in(self._request.out)
        self._folder.refuse_if_unusable()
        voice = self._validate()
        with self._folder.locked():
            contents = Contents(self._folder, self._course, self._request.lessons)
            stale = self._stale_videos(voice)
            if not self._request.may_replace:
                safeguards = Safeguards(self._folder, contents, self._course, self._filed)
                safeguards.refuse_losses([(source, target.key) for source, target in stale])
            if stale and (trouble := cache.why_unusable()):
                self._display.warn(trouble)
            try:
                self._withdraw(contents)
                self._make([target for _, target in stale], contents)
            finally:
                manifest = self._write_manifest(contents)
            if manifest.videos and not self._request.videos_only:
                self._publish(manifest, contents)
            self._note_if_behind(contents)
        return self._outcome

    def _validate(self) -> Voice | None:
        """Raises for bad input, before the folder is touched. Returns the voice."""
        refuse_unused_recordings(self._course, self._sources)
        changed = [
            one
            for one in self._sources
            if not self._is_fresh(self._video(one, None), with_any_voice=True)
        ]
        for source in changed:
            for note in validate_lesson(source):
                self._display.note(f"{source.path.name}: {note}")
        validate_additions(self._course, changed, self._request.out)
        try:
            voice = voice_of(self._course)
        except InputError:
            records = (self._folder.records[f"videos/{one.id}"] for one in self._sources)
            if changed or self._course.voice or any(r.key["voice"] == "none" for r in records):
                raise
            # Every video is narrated and up to date, so no voice is needed today.
            self._lacks_voice, voice = True, None
        self._maker.in_keys = voice.files if voice else ()
        return voice

    def _stale_videos(self, voice: Voice | None) -> list[tuple[Source, Target]]:
        """The slowest come first."""

        def expected_work(source: Source) -> tuple[float, int]:
            record = self._folder.records.get(f"videos/{source.id}")
            return record.seconds if record else float("inf"), source.path.stat().st_size

        stale = []
        for source in sorted(self._sources, key=expected_work, reverse=True):
            target = self._video(source, voice)
            if self._lacks_voice or self._is_fresh(target):
                self._outcome.unchanged.append(target.name)
            else:
                stale.append((source, target))
        return stale

    def _withdraw(self, contents: Contents) -> None:
        """What holds a withdrawn lesson goes at once, even if this build will not make it again."""
        withdrawn = contents.withdrawn()
        if not withdrawn:
            return
        for name in contents.course_targets():
            with self._maker.failing_alone(name):
                self._folder.remove(name)
                self._folder.set_aside(name, "holds a lesson that is not in the course")
        for lesson in withdrawn:
            with self._maker.failing_alone(f"videos/{lesson}"):
                is_kept = contents.withdraw(lesson)
                fate = f"are kept in {shown(self._folder.kept)}" if is_kept else "are deleted"
                self._display.note(f"{lesson} is not in the course, so its files {fate}")
        contents.save(is_behind=True)

    def _write_manifest(self, contents: Contents) -> Manifest:
        manifest = contents.manifest(self._display.warn)
        self._outcome.videos = list(manifest.videos)
        if self._folder.write_manifest(manifest):
            self._outcome.written.append(MANIFEST)
        return manifest

    def _publish(self, manifest: Manifest, contents: Contents) -> None:
        digests = {video.id: contents.video_digest(video) for video in manifest.videos}
        slides = [targets.slides_target(video, manifest, digests) for video in manifest.videos]
        companions = (self._stale_companions(v, digests[v.id], contents) for v in manifest.videos)
        self._make(
            [*self._stale(slides), *(target for each in companions for target in each)], contents
        )

        figures = self._folder.going_with("figures", digests)
        highlights = self._folder.going_with("highlights", digests)
        clips = {video.id: self._clips_digest(video) for video in manifest.videos}
        if with_clips := [video for video in manifest.videos if clips[video.id]]:
            manifest = replace(manifest, videos=with_clips)
            digests = {name: digests[name] + clips[name] for name in digests}
            studies = self._folder.studies(with_clips)
            highlights = {v.id: highlights[v.id] for v in with_clips if v.id in highlights}
            wanted = targets.course_targets(
                self._course, manifest, digests, studies, figures, highlights
            )
            if all(target.name != "lecture.pptx" for target in wanted):
                with self._maker.failing_alone("lecture.pptx"):
                    self._folder.remove("lecture.pptx")
            own_look = LabLook(self._course.palette, dict(self._course.words))
            look = self._folder.look if contents.is_guest else own_look
            wanted.append(targets.lab_target(manifest, studies, look, self._course.logo))
            self._make(self._stale(wanted), contents)
            # The page comes last, since it links to whatever the others have left in the folder.
            files, look = self._folder.page_files(manifest), self._folder.look
            self._make(self._stale([targets.page_target(manifest, studies, files, look)]), contents)

    def _stale_companions(self, video: Video, digest: str, contents: Contents) -> list[Target]:
        """The figures, highlight and study of a lesson, whether or not it was asked for."""
        course = replace(self._course, seed=contents.state.seed)
        source = next((one for one in self._sources if one.id == video.id), None)
        if not source or f"videos/{video.id}" in self._outcome.failed:
            return [*needed_companions(video, course, self._folder, contents, self._display.warn)]
        figures = targets.figures_target(source, course, video, digest)
        shots = self._folder.shots_of(video.id)
        highlight = targets.highlight_target(source, course, video, digest, shots)
        return self._stale([highlight, figures, targets.study_target(source, course)])

    def _clips_digest(self, video: Video) -> str:
        """Empty if the lesson lacks its clips, which a deck that is open does not cause."""
        name = f"slides/{video.id}"
        record = self._folder.records.get(name)
        if not record or (name in self._outcome.failed and not record.incoming):
            return ""
        seals = record.incoming or record.outputs
        clips = {file: seal for file, seal in seals.items() if file.startswith(f"{name}/")}
        if record.incoming and not all(self._folder.is_intact(*clip) for clip in clips.items()):
            return ""
        return "".join(seal.digest for seal in clips.values())

    def _make(self, stale: Sequence[Target], contents: Contents) -> None:
        if stale:
            # This holds if the build is cut short.
            contents.save(is_behind=True)
            self._maker.make(stale)

    def _note_if_behind(self, contents: Contents) -> None:
        """Records whether what is made from the videos matches them. `pack` goes by that."""
        if self._request.videos_only:
            has_changed = contents.state.is_behind or bool(self._outcome.written)
            is_behind = has_changed and contents.has_more_than_videos
        else:
            is_behind = any(not name.startswith("videos/") for name in self._outcome.failed)
        contents.save(is_behind)
        self._outcome.is_behind = is_behind

    def _video(self, source: Source, voice: Voice | None) -> Target:
        return targets.video_target(source, self._course, voice, self._filed)

    def _stale(self, wanted: Sequence[Target]) -> list[Target]:
        """Those that are out of date. The others are counted as unchanged."""
        stale = [target for target in wanted if not self._is_fresh(target)]
        self._outcome.unchanged += [target.name for target in wanted if target not in stale]
        return stale

    def _is_fresh(self, target: Target, with_any_voice: bool = False) -> bool:
        key = {k: v for k, v in target.key.items() if not (with_any_voice and k == "voice")}
        return (
            not self._request.force
            and self._folder.has_key(target.name, key)
            and self._folder.has_same_inputs(target.name)
        )


def voice_of(course: Course) -> Voice | None:
    """None only if the course asks for none. Raises if the voice cannot be had."""
    if not finish_of(course).has_voice:
        return None
    if not (course.voice or course.recordings or course.language.startswith("en")):
        raise InputError(
            f"the default voice speaks English, not {course.language}; name a voice, or none"
        )
    name = course.voice or DEFAULT_VOICE
    try:
        return find_voice(name)
    except VoiceError as error:
        raise InputError(
            f"the voice {name!r} cannot be used: {error}. For captions only, add --voice none"
        ) from None
