"""The products of a build, and what each depends on."""

import hashlib
import sys
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from netlecture.build.products import Product
from netlecture.catalog import Source
from netlecture.course import Course
from netlecture.manifest import Manifest
from netlecture.speech.voices import Voice

_DRAWING = ("manim", "manimpango", "av", "numpy", "pycairo", "pillow", "svgelements", "typst")
_PUBLISHING = ("av", "jinja2", "pillow", "python-pptx", "typst")


def lesson_product(source: Source, course: Course, voice: Voice | None) -> Product:
    arguments = {
        "source": source,
        "theme": course.palette,
        "quality": course.format,
        "rate": course.speaking_rate,
        "pronunciations": course.pronunciations,
    }
    key = {
        "settings": _hashed(arguments),
        "software": _software(_DRAWING),
        "voice": voice.identity if voice else "none",
    }
    return Product(f"videos/{source.id}", key, "render.lesson_files", {**arguments, "voice": voice})


def slide_products(manifest: Manifest, digests: Mapping[str, str], out: Path) -> list[Product]:
    return [
        _published(
            f"slides/{video.id}",
            "slides",
            replace(manifest, title="", videos=[video]),
            digests,
            out,
        )
        for video in manifest.videos
    ]


def course_products(manifest: Manifest, digests: Mapping[str, str], out: Path) -> list[Product]:
    makers = {
        "lecture.pptx": "deck",
        "lecture.mp4": "lecture",
        "handout.pdf": "handout",
        "index.html": "page",
    }
    return [_published(name, module, manifest, digests, out) for name, module in makers.items()]


def _published(
    name: str, module: str, manifest: Manifest, digests: Mapping[str, str], out: Path
) -> Product:
    key = {
        "settings": _hashed((manifest, [digests[video.id] for video in manifest.videos])),
        "software": _software(_PUBLISHING),
    }
    return Product(name, key, f"publish.{module}", {"manifest": manifest, "out": out})


def _hashed(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()


@cache
def _software(packages: tuple[str, ...]) -> str:
    """Our own files are tracked by path, so the key also holds where they are."""

    def installed(package: str) -> str:
        try:
            return version(package)
        except PackageNotFoundError:
            return ""

    return _hashed((sys.version, __file__, [installed(package) for package in packages]))
