"""Which lessons an output folder holds, whose course it is, and what a build changes of that."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from netlecture.core.catalog import Source, source_at
from netlecture.core.manifest import Manifest, Video, figure_file, read_manifest
from netlecture.course import Course
from netlecture.errors import InputError
from netlecture.pipeline.dependencies import digest
from netlecture.pipeline.origin import Origin, origin_of
from netlecture.pipeline.output import COURSE_FILES, MANIFEST, OutputFolder
from netlecture.pipeline.records import FolderState


class Contents:
    """Of a locked folder. `asked` are the lessons that were named, or none for the whole course."""

    def __init__(self, folder: OutputFolder, course: Course, asked: Sequence[Source]) -> None:
        self._folder, self._course, self._asked = folder, course, asked
        self._earlier, self._earlier_state = read_manifest(folder.path / MANIFEST), folder.state
        self._listed = {video.id: video for video in self._earlier.videos} if self._earlier else {}
        self.state = self._next_state()
        """What this build makes of the folder."""

    @property
    def title(self) -> str:
        return self._earlier.title if self._earlier else self._course.title

    @property
    def has_course_file(self) -> bool:
        return bool(self._earlier_state and self._earlier_state.course_file) or self._has_own_title

    @property
    def is_own_course(self) -> bool:
        """Whether this build's course is the one that the folder was made from."""
        file, earlier, state = self._course.file, self._earlier, self._earlier_state
        if not self._present:
            return True
        if state and state.course_file:
            return file is not None and state.course_file.is_of(file, self._folder.path)
        if not self._has_own_title and (
            not file or file.resolve() == Path("course.toml").resolve()
        ):
            return True
        # With no record of its course file, the folder's title has to stand for that.
        return (
            earlier is not None
            and (state is None or self._has_own_title)
            and (earlier.title, earlier.author) == (self._course.title, self._course.author)
        )

    @property
    def is_guest(self) -> bool:
        """Whether this build only adds lessons, without the folder's course file, and so leaves
        the folder the course that it was."""
        return bool(self._asked) and not self._course.file and self.has_course_file

    @property
    def has_more_than_videos(self) -> bool:
        return any(name.startswith("slides/") for name in self._folder.records) or any(
            (self._folder.path / name).exists() for name in COURSE_FILES
        )

    def save(self, is_behind: bool) -> None:
        self.state = structs.replace(self.state, is_behind=is_behind)
        self._folder.write_state(self.state)

    def _next_state(self) -> FolderState:
        course, state = self._course, self._earlier_state
        if state and self.is_guest:
            return state
        return FolderState(
            course_file=origin_of(course.file, self._folder.path) if course.file else None,
            listed=tuple(one.id for one in course.lessons) if course.lists_lessons else (),
            seed=course.seed,
            is_behind=state.is_behind if state else bool(self._present),
        )

    def withdrawn(self) -> list[str]:
        """The lessons that the folder has, and will not have after this build."""
        were_listed = set(self._earlier_state.listed if self._earlier_state else ())
        staying = were_listed if self.is_guest else {one.id for one in self._course.lessons}
        staying = staying | {one.id for one in self._asked}
        if self._asked or not self._course.lists_lessons:
            # Lessons that were added by name stay, until the whole of a course's list is built.
            staying |= set(self._listed if self._earlier else self._present) - were_listed
        folded = {name.casefold() for name in staying}
        return [name for name in self._present if name.casefold() not in folded]

    def withdraw(self, lesson: str) -> bool:
        """Takes a lesson out, and returns whether any of it is kept beside the folder.

        One that the course file never listed is kept, since nothing else says how it was made.
        """
        folder, video = self._folder, self._listed.pop(lesson, None)
        targets = [one for one in folder.records if _lesson_of(one).casefold() == lesson.casefold()]
        if self._earlier_state and lesson in self._earlier_state.listed:
            for target in targets:
                folder.remove(target)
        recorded = [
            f for one in targets if one in folder.records for f in folder.records[one].outputs
        ]
        names = sorted({*recorded, *(_files_of(video) if video else ())})
        left = [file for file in names if (folder.path / file).exists()]
        for file in left:
            folder.move_out(file)
        for target in targets:
            folder.remove(target)
        return bool(left)

    def course_targets(self) -> list[str]:
        """The targets and files that hold all lessons."""
        recorded = [name for name in self._folder.records if not _lesson_of(name)]
        captions = [path.name for path in self._folder.path.glob("lecture*.vtt")]
        names = dict.fromkeys((*recorded, *COURSE_FILES, *captions))
        return [name for name in names if name != MANIFEST]

    def video(self, lesson: str) -> Video | None:
        """The lesson's video, if the folder has it whole."""
        record, file = self._folder.records.get(f"videos/{lesson}"), f"videos/{lesson}.mp4"
        seal = record and record.outputs.get(file)
        if not (
            self._folder.is_intact(file, seal) if seal else (self._folder.path / file).is_file()
        ):
            return None
        entry = record and record.details.video
        return Video.from_entry(entry) if entry else self._listed.get(lesson)

    def video_digest(self, video: Video) -> str:
        record, file = self._folder.records.get(f"videos/{video.id}"), video.file("mp4")
        seal = record and record.outputs.get(file)
        return seal.digest if seal else digest(self._folder.path / file)

    def present_as(self, lesson: str) -> str:
        """The id under which the folder has this lesson, which may differ in case."""
        return next((one for one in self._present if one.casefold() == lesson.casefold()), lesson)

    def origin(self, lesson: str) -> Origin | None:
        record = self._folder.records.get(f"videos/{lesson}")
        return record.details.origin if record else None

    def source(self, lesson: str) -> Source | None:
        """What a lesson of the folder was made from, if that can be found."""
        origin = self.origin(lesson)
        for source in self._possible_sources(lesson, origin):
            if not origin or origin.is_of(source.path, self._folder.path):
                return source
        return None

    def manifest(self, warn: Callable[[str], None]) -> Manifest:
        """Of the videos that the folder has now."""
        earlier = self._earlier if self.is_guest else None
        in_course = [one.id for one in self._course.lessons]
        order = [*in_course, *self._listed, *(one.id for one in self._asked), *self._present]
        if earlier and list(self._listed) != sorted(self._listed, key=order.index):
            order = [*self._listed, *order]
        has_parts = not earlier or any(video.part for video in earlier.videos)
        parts, videos = self._course.parts if has_parts else {}, []
        for lesson in dict.fromkeys(map(self.present_as, order)):
            if video := self.video(lesson):
                videos.append(replace(video, part=parts.get(lesson, "")))
            elif lesson in self._listed:
                file = self._listed[lesson].file("mp4")
                warn(f"{file} is missing or was changed, and is left out; render {lesson} again")
        named = earlier or self._course
        ids = [video.id for video in videos]
        description = earlier.description if earlier else self._course.description_of(ids)
        return Manifest(named.title, named.author, videos, named.notation, description)

    @property
    def _present(self) -> list[str]:
        """Recorded ids come first, since a lesson may just have been renamed."""
        recorded = [_lesson_of(name) for name in self._folder.records if name.startswith("videos/")]
        return list(dict.fromkeys((*recorded, *self._listed)))

    @property
    def _has_own_title(self) -> bool:
        earlier = self._earlier
        return earlier is not None and (earlier.title, earlier.author) != (Course.title, "")

    def _possible_sources(self, lesson: str, origin: Origin | None) -> Iterator[Source]:
        if self._course.lists_lessons:
            yield from (one for one in self._course.lessons if one.id == lesson)
        if origin and origin.path:
            with suppress(InputError):
                yield replace(source_at(origin.path), id=lesson)
        for name in (lesson, f"{lesson}.py"):
            with suppress(InputError):
                yield from self._course.select([name])


def _lesson_of(target: str) -> str:
    """Empty for a target of the whole course."""
    return target.partition("/")[2]


def _files_of(video: Video) -> Iterator[str]:
    """What a build makes of a lesson, for a folder that was copied without its records."""
    yield from map(video.file, ("mp4", "png", "vtt", "srt", "txt"))
    yield from (video.file(f"{one.tag}.vtt") for one in video.translations)
    yield from (f"slides/{video.id}.{suffix}" for suffix in ("pptx", "qmd", "tex", "json"))
    yield from map(video.highlight_file, ("mp4", "jpg"))
    for step in range(len(video.timeline.steps)):
        yield from (video.slide_file(step, "mp4"), video.slide_file(step, "jpg"))
        yield figure_file(video.id, step)
