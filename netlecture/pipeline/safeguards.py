"""Stops a build that would replace finished work by a draft, or by another course or lesson."""

from collections.abc import Iterator, Mapping, Sequence

from netlecture.core.catalog import Source
from netlecture.core.manifest import Video
from netlecture.core.timeline import RECORDED, SYNTHETIC
from netlecture.course import Course
from netlecture.errors import InputError
from netlecture.pipeline.contents import Contents
from netlecture.pipeline.output import OutputFolder
from netlecture.pipeline.records import Details, Finish

_MOST_NAMED = 3


def finish_of(course: Course) -> Finish:
    has_voice = (course.voice or "").lower() != "none"
    return Finish(course.quality, has_voice, course.recordings is not None)


class Safeguards:
    """`filed` is what the course file itself asks for, and `course` has the flags too."""

    def __init__(
        self, folder: OutputFolder, contents: Contents, course: Course, filed: Finish
    ) -> None:
        self._folder, self._contents, self._course, self._filed = folder, contents, course, filed
        self._is_own_course = contents.is_own_course

    def refuse_losses(self, keys: Sequence[tuple[Source, Mapping[str, str]]]) -> None:
        """Takes each lesson whose video is to be made, with the key that its video would get."""
        losses = [*self._to_the_course(), *(s for pair in keys for s in self._to_a_video(*pair))]
        if not losses:
            return
        if len(losses) > _MOST_NAMED:
            losses[_MOST_NAMED:] = [f"and {len(losses) - _MOST_NAMED} more"]
        forgotten = self._contents.has_course_file and not self._course.file
        advice = "Name its course file with --course, choose" if forgotten else "Choose"
        raise InputError(
            f"this would replace earlier work in {self._folder.as_typed}:\n  "
            + "\n  ".join(losses)
            + f"\n{advice} another --out, or add --replace."
        )

    def _to_the_course(self) -> Iterator[str]:
        contents = self._contents
        if self._is_own_course or contents.is_guest:
            return
        if contents.has_course_file:
            which = "another" if self._course.file else "a"
            yield f'it holds "{contents.title}", which was made from {which} course file'
        for lesson in contents.withdrawn():
            yield f"{lesson} would be taken out"

    def _to_a_video(self, source: Source, key: Mapping[str, str]) -> Iterator[str]:
        lesson = self._contents.present_as(source.id)
        video, record = self._contents.video(lesson), self._folder.records.get(f"videos/{lesson}")
        if not video:
            return
        details = record.details if record else Details()
        loss = self._by_another_file(source, video) or self._by_a_draft(source, video, details)
        if not loss and not self._is_own_course:
            made_with = record.key if record else {}
            if any(made_with.get(part) != key[part] for part in ("settings", "voice")):
                loss = "was made with other course settings"
        if loss:
            yield f"{video.file('mp4')} {loss}"

    def _by_another_file(self, source: Source, video: Video) -> str:
        origin, course = self._contents.origin(video.id), self._course
        is_listed = self._is_own_course and course.lists_lessons and source in course.lessons
        if is_listed or not origin or origin.is_of(source.path, self._folder.path):
            return ""
        before = origin.path or "another file"
        return f'is "{video.timeline.title}" from {before}, and would be made from {source.path}'

    def _by_a_draft(self, source: Source, video: Video, details: Details) -> str:
        course, finish = self._course, finish_of(self._course)

        def was_changed_in_the_file(setting: str) -> bool:
            before, filed, now = (
                getattr(one, setting) for one in (details.filed_finish, self._filed, finish)
            )
            return bool(self._is_own_course and course.file and before != filed == now)

        recordings, steps = course.recordings_of(source), video.timeline.steps
        was_recorded = any(step.voice == RECORDED for step in steps)
        if was_recorded and not recordings and not was_changed_in_the_file("has_recordings"):
            return "is in a recorded voice, and would lose it"
        was_spoken = any(s.voice == SYNTHETIC and s.id.lower() not in recordings for s in steps)
        if was_spoken and not finish.has_voice and not was_changed_in_the_file("has_voice"):
            return "is narrated, and would lose its voice"
        if video.quality.height > course.format.height and not was_changed_in_the_file("quality"):
            return f"is {video.quality.height}p, and would become {course.format.height}p"
        return ""
