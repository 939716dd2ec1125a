import html
import re
import shutil
import subprocess
from dataclasses import replace
from urllib.parse import unquote

import numpy as np
import pytest
from PIL import Image
from support import AWKWARD_TITLE

from netlecture.core.manifest import read_manifest
from netlecture.publish.beamer import beamer_frame
from netlecture.publish.snippets import snippets

DECK = r"""\documentclass[aspectratio=169]{beamer}\usepackage[T1]{fontenc}\usepackage{lmodern}
\usepackage{multimedia}\setbeameroption{show notes}\begin{document}%s\end{document}"""


def test_quarto_gets_a_slide_for_each_clip_with_its_words_as_plain_text(pack):
    text = (pack / "slides/first.qmd").read_text()
    clips = re.findall(r'^## \{background-video="(.*?)"', text, re.MULTILINE)
    assert [unquote(clip) for clip in clips] == [f"slides/first/0{n}.mp4" for n in (1, 2, 3, 4)]
    notes = re.findall(r"::: \{.notes\}\n(.*)\n:::", text)
    assert list(map(html.unescape, notes)) == ["It moves.", "Where next?", AWKWARD_TITLE, "And on."]
    assert not re.search(r"[<*_$\\`]", notes[2]) and "To the right" not in text


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_beamer_shows_a_step_an_overlay_from_another_folder(pack, tmp_path):
    slides = shutil.copytree(pack / "slides", tmp_path / "slides")
    shutil.copytree(pack / "videos", tmp_path / "videos")
    _, second = read_manifest(pack / "manifest.json").videos
    step = replace(second.timeline.steps[0], text="So θ₁₀ ≈ 10⁻⁶ × h′, and −ϕ₂ is 50% of Ω.")
    greek = replace(second, timeline=replace(second.timeline, steps=(step,)))
    (slides / "second.tex").write_text(beamer_frame(greek, "#11151C"))
    body = r"\input{slides/first}\input{slides/second}" + snippets(second)["Beamer"] + "\n"
    (tmp_path / "deck.tex").write_text(DECK % body)
    for command in (
        "pdflatex -halt-on-error deck",
        "pdftoppm -r 20 -png deck.pdf page",
        "pdftotext deck.pdf",
    ):
        done = subprocess.run(
            command.split(), cwd=tmp_path, capture_output=True, text=True, errors="replace"
        )
        assert done.returncode == 0, done.stdout[-1500:]
    pages = [np.asarray(Image.open(path), int) for path in sorted(tmp_path.glob("page-*.png"))]
    assert len(pages) == 2 * 5 + 1
    squares = [np.nonzero(page[..., 1] - page[..., 0] > 120)[1].mean() for page in pages[:8:2]]
    assert [(x / pages[0].shape[1] - 0.5) * 128 / 9 for x in squares] == pytest.approx(
        [-2, -2, 2, 5], abs=0.3
    )
    assert "is 50% of" in (tmp_path / "deck.txt").read_text()
