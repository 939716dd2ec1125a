"""One-line pictures and videos for a notebook. `draw` needs matplotlib, and nothing needs Manim."""

import html
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

import numpy as np
from numpy.typing import ArrayLike

from netlecture.core.manifest import read_manifest
from netlecture.errors import suggestion
from netlecture.publish.snippets import caption_files
from netlecture.system import route_to
from netmath import Network

if TYPE_CHECKING:
    from matplotlib.axes import Axes

__all__ = ["draw", "show_lesson"]


def draw(
    network: Network,
    x: ArrayLike | None = None,
    y: ArrayLike | None = None,
    *,
    domain: Sequence[float] | Sequence[Sequence[float]] | None = None,
    ax: "Axes | None" = None,
    classes: Sequence[object] = (),
    poor_fit: bool = False,
) -> "Axes":
    """With one input, the graph and its joints; with two, the regions and the decision boundary.

    `x` and `y` are data: inputs, and values or classes. `domain` is a range, or one for each input.
    By default it covers the data, or else every joint, or [−1, 1]². `classes` lists them in the
    order of the outputs. Data that does not fit the network raises `ValueError`, unless `poor_fit`.
    """
    try:
        from netlecture.notebook.plots import draw_network
    except ModuleNotFoundError as error:
        raise ImportError("draw needs matplotlib; run: pip install matplotlib") from error
    if (x is None) != (y is None):
        raise ValueError("give both x and y, or neither")
    data = None if x is None else (np.asarray(x, float), np.asarray(y))
    return draw_network(network, data, domain, ax, [str(one) for one in classes], poor_fit)


@dataclass(frozen=True, repr=False)
class _Shown:
    markup: str

    def _repr_html_(self) -> str:
        return self.markup


def show_lesson(lesson: str, out: str | Path = "renders", *, embed: bool = False) -> _Shown:
    """A player with captions. `embed` stores the video in the notebook, for hosts such as Colab
    that do not serve the files beside it."""
    manifest = read_manifest(Path(out) / "manifest.json")
    videos = {video.id: video for video in manifest.videos} if manifest else {}
    if lesson not in videos:
        advice = suggestion(lesson, videos) if videos else f"run netlecture render {lesson}"
        raise ValueError(f"{out} has no lesson {lesson!r}; {advice}")
    video = videos[lesson]

    def inline(file: str, kind: str) -> str:
        content = (Path(out) / file).read_bytes()
        return f"data:{kind};base64,{b64encode(content).decode()}"

    relative = quote(Path(route_to(Path(out) / video.file("mp4"))).as_posix())
    tracks = "".join(
        f'<track kind="captions" srclang="{tag}" label="{html.escape(label)}" '
        f'src="{inline(file, "text/vtt")}"{"" if index else " default"}>'
        for index, (tag, label, file) in enumerate(caption_files(video))
    )
    return _Shown(
        f'<video controls style="width: 100%; max-width: 960px" '
        f'aria-label="{html.escape(video.timeline.title)}" '
        f'src="{inline(video.file("mp4"), "video/mp4") if embed else relative}">{tracks}</video>'
    )
