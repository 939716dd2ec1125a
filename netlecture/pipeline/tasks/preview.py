"""The task of `netlecture watch`: play a lesson, and film one of its steps on the way."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from netlecture.cache import cache_folder
from netlecture.errors import InputError, TaskError
from netlecture.pipeline.dependencies import is_installed
from netlecture.pipeline.tasks.video import EVERY_SHOT, VideoSettings, play_to
from netlecture.render.shot import Plan


@dataclass(frozen=True)
class Take:
    """`clips` has a silent MP4 for the step that was asked for, if the lesson has it."""

    plan: Plan
    clips: dict[int, bytes]


def take_with_inputs(
    settings: VideoSettings, step: int, is_in_order: bool
) -> tuple[Take | TaskError, dict[str, str]]:
    """Returns the files that were read even after a fault, since an edit to one may mend it."""
    from netlecture.pipeline.watcher import InputWatcher

    watcher = InputWatcher([gettempdir(), str(cache_folder())])
    result: Take | TaskError
    try:
        result = take(settings, step, is_in_order)
    except (TaskError, InputError) as error:
        result = TaskError(str(error))
    return result, {name: one for name, one in watcher.finish().items() if not is_installed(name)}


def take(settings: VideoSettings, step: int, is_in_order: bool) -> Take:
    """With `is_in_order`, no frame of the other steps is left out."""
    from netlecture.render.film import Film

    followed = EVERY_SHOT if is_in_order else ()
    with TemporaryDirectory() as name:
        folder = Path(name)
        with Film(folder, settings.quality, lambda shot: shot == step, followed=followed) as film:
            timeline = play_to(film, settings)
        clips = {shot: (folder / f"{shot}.mp4").read_bytes() for shot in film.settled}
    return Take(film.storyboard.plan(timeline), clips)
