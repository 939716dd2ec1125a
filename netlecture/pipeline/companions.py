"""The figures, highlight and study of a lesson in the folder whose video a build leaves be.

The lesson's files may be half edited, so these are made only when the pack would be wrong without.
"""

from collections.abc import Callable, Iterator

from netlecture.core.manifest import Video
from netlecture.course import Course
from netlecture.pipeline.contents import Contents
from netlecture.pipeline.output import OutputFolder
from netlecture.pipeline.targets import figures_target, highlight_target, study_target
from netlecture.pipeline.workshop import Target


def needed_companions(
    video: Video,
    course: Course,
    folder: OutputFolder,
    contents: Contents,
    warn: Callable[[str], None],
) -> Iterator[Target]:
    source, has_study = contents.source(video.id), bool(folder.studies([video]))
    if not source:
        if not has_study:
            warn(
                f"the files that {video.id} was made from are not found, so the pack lacks any "
                "notes and exercises that it has; render it again"
            )
        return

    # The flags that a file was explained with are not known.
    is_playable = not source.reading or source in course.lessons
    digest = contents.video_digest(video)
    if is_playable and not folder.has_key(f"figures/{video.id}", {"video": digest}):
        yield figures_target(source, course, video, digest)
    if is_playable and not folder.has_key(f"highlights/{video.id}", {"video": digest}):
        yield highlight_target(source, course, video, digest, folder.shots_of(video.id))

    study = study_target(source, course)
    is_unedited = folder.has_same_inputs(f"videos/{video.id}")
    is_behind_its_video = is_unedited and not folder.has_same_inputs(study.name)
    is_stale = is_behind_its_video or not folder.has_key(study.name, study.key)
    if is_playable and (not has_study or (is_stale and not contents.is_guest)):
        yield study
