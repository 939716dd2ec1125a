"""Loads the lesson in a scene file."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from manim import Scene

from netlecture.core.catalog import Source, lesson_folder
from netlecture.errors import InputError
from netlecture.script.modules import package_of, without_bytecode
from netlecture.script.symbols import use_notation
from netlecture.stage.playing.lesson import Lesson


def lesson_from(source: Source) -> type[Lesson]:
    use_notation(source.adaptation.notation)
    if source.reading:
        # Imported here, so that a change to the readers does not rebuild the scenes.
        from netlecture.explain.lesson import explanation

        lesson = explanation(source)
    else:
        lesson = lesson_in(source.path)
        lesson.title = source.title or lesson.title
    lesson._followed_by, lesson._adaptation = source.followed_by, source.adaptation
    return lesson


def lesson_in(path: Path) -> type[Lesson]:
    folder = lesson_folder(path)
    name = f"{package_of(folder)}.scene" if folder else f"netlecture_scene_{path.stem}"
    spec = spec_from_file_location(name, path)
    assert spec
    sys.modules[name] = module = module_from_spec(spec)
    if not folder and str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    with without_bytecode():
        exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), vars(module))
    scenes = [
        value
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Scene) and value.__module__ == name
    ]
    defined = {scene for scene in scenes if issubclass(scene, Lesson)}
    lessons = [one for one in defined if not any(one in other.__mro__[1:] for other in defined)]
    if scenes and not lessons:
        kept = (base.__name__ for base in scenes[0].__bases__ if base is not Scene)
        raise InputError(
            f"{path}: {scenes[0].__name__} is a plain Manim scene; change its base class, as in "
            f"class {scenes[0].__name__}({', '.join(['Lesson', *kept])}), "
            "after from netlecture.stage import Lesson"
        )
    if len(lessons) != 1:
        names = ", ".join(sorted(lesson.__name__ for lesson in lessons)) or "none"
        raise InputError(f"{path}: needs exactly one subclass of Lesson, but has {names}")
    return lessons[0]
