"""highlights.pptx: for each lesson a question, the loop that answers it, and a summary."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import typst
from PIL import Image
from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.oxml.ns import qn
from pptx.util import Emu, Inches, Pt

from netlecture.core.catalog import course_cover
from netlecture.core.manifest import Manifest, Video
from netlecture.core.notes import NamedFormula, Notes
from netlecture.core.study import Study
from netlecture.publish.powerpoint import (
    add_clip_slide,
    describe,
    new_deck,
    save_deck,
    set_background,
    set_notes,
)
from netlecture.publish.stills import background_of, save_opening_jpeg
from netlecture.publish.templating import legal_in_xml
from netlecture.text.runs import runs, unmarked
from netlecture.text.typst_source import needs_system_fonts
from netlecture.theme import Theme

Box = tuple[float, float, float, float]
"""Left, top, width and height, in inches."""

_TITLE_LAYOUT, _TEXT_LAYOUT, _PICTURE_LAYOUT = 0, 1, 5
_KICKER: Box = (0.6, 0.25, 12.1, 0.45)
_HEADING: Box = (0.6, 0.65, 12.1, 1.15)
_QUESTION_PICTURE: Box = (0.6, 1.9, 12.1, 5.4)
_POINTS: Box = (0.6, 1.7, 6.6, 3.7)
_SUMMARY_PICTURE: Box = (7.3, 1.6, 5.7, 3.5)
_FORMULA_NAME: Box = (0.6, 5.5, 12.1, 0.45)
_FORMULA: Box = (0.6, 5.9, 12.1, 1.35)
_COURSE_TITLE: Box = (0.6, 1.2, 5.6, 2.8)
_COURSE_AUTHOR: Box = (0.6, 4.2, 5.6, 1.9)
_COURSE_PICTURE: Box = (6.3, 1.2, 6.7, 5.1)
_LOGO: Box = (0.7, 6.3, 2.4, 0.7)
_BASELINES = {"sub": "-25000", "sup": "30000"}
_FORMULA_PPI = 200
_FORMULA_SOURCE = b"""#set page(width: auto, height: auto, margin: 10pt, fill: none)
#set text(32pt, fill: rgb(sys.inputs.ink))
#math.equation(block: true, eval(sys.inputs.maths, mode: "math").body)"""


@dataclass(frozen=True)
class HighlightsDeck:
    """`steps_shown` has those of each lesson's loop. A lesson that has no loop is left out."""

    out: Path
    manifest: Manifest
    studies: Mapping[str, Study]
    steps_shown: Mapping[str, Sequence[str]]
    theme: Theme
    logo: Path | None

    def write(self, path: Path, scratch: Path) -> None:
        deck, about = new_deck(self.theme.background), self.manifest
        _arrange(deck)
        lessons = [(n, v) for n, v in enumerate(about.videos, 1) if v.id in self.steps_shown]
        by_id = {video.id: video for _, video in lessons}
        cover = next(by_id[one] for one in (*course_cover(), *by_id) if one in by_id)
        sections = [(about.title, [self._title_slide(deck, cover)])]
        for number, video in lessons:
            opening = scratch / f"{number}.jpg"
            seconds = save_opening_jpeg(self.out / video.highlight_file("mp4"), opening)
            name = f"{number}  ·  {video.timeline.title}"
            slides = [
                self._question_slide(deck, video, name, opening),
                self._loop_slide(deck, video, opening, seconds),
                self._summary_slide(deck, video, number),
            ]
            sections.append((video.timeline.title, slides))
        save_deck(deck, path, about.title, about.author, sections)

    def _title_slide(self, deck: Any, pictured: Video) -> int:
        slide = deck.slides.add_slide(deck.slide_layouts[_TITLE_LAYOUT])
        _set_text(slide.shapes.title, [self.manifest.title], 44, most_characters=50)
        parts = [part for part, _ in self.manifest.by_part() if part]
        lines = [self.manifest.author] if self.manifest.author else parts
        _set_text(slide.placeholders[1], lines, 22, most_characters=80)
        self._add_still(slide, pictured, _COURSE_PICTURE)
        if self.logo:
            _add_picture(slide, self.logo, _LOGO, "Logo", is_centred=False)
        return int(slide.slide_id)

    def _question_slide(self, deck: Any, video: Video, name: str, opening: Path) -> int:
        timeline, notes = video.timeline, self._notes(video)
        asked = next((n for n, step in enumerate(timeline.steps) if step.is_question), None)
        question, answer, picture = notes.question or timeline.goal, notes.answer, opening
        if not notes.question and asked is not None:
            step, picture = timeline.steps[asked], self.out / video.slide_file(asked, "jpg")
            question, answer = step.text, timeline.answer_to(step)
        slide = deck.slides.add_slide(deck.slide_layouts[_PICTURE_LAYOUT])
        _set_text(slide.shapes.title, [question or timeline.title], 28, most_characters=150)
        self._add_label(slide, name)
        # Encoding moves a colour by a level or two, which would outline the picture.
        set_background(slide, background_of(picture))
        _add_picture(slide, picture, _QUESTION_PICTURE, "The picture that the question is about")
        opening_words = next((step.text for step in timeline.steps if step.text), "")
        said = [f"Answer: {unmarked(answer)}" if answer else "", opening_words]
        set_notes(slide, "\n\n".join(filter(None, said)))
        return int(slide.slide_id)

    def _loop_slide(self, deck: Any, video: Video, opening: Path, seconds: float) -> int:
        steps = video.timeline.excerpt(self.steps_shown[video.id]).steps
        clip = self.out / video.highlight_file("mp4")
        title = f"{video.timeline.title}: the key move"
        # A loop that nobody chose may well fade in from nothing.
        poster = opening if self._notes(video).question else self.out / video.highlight_file("jpg")
        slide, movie = add_clip_slide(deck, title, clip, poster, seconds, repeats=True)
        describe(movie, " ".join(["Animation.", *(step.shows or step.text for step in steps)]))
        set_notes(slide, "\n\n".join(step.text for step in steps))
        return int(slide.slide_id)

    def _summary_slide(self, deck: Any, video: Video, number: int) -> int:
        timeline, notes = video.timeline, self._notes(video)
        closing_words = timeline.steps[timeline.last_own_step].text
        slide = deck.slides.add_slide(deck.slide_layouts[_TEXT_LAYOUT])
        _set_text(slide.shapes.title, [timeline.title], 36, most_characters=100)
        self._add_label(slide, f"{number}  ·  Summary")
        points = notes.summary or [closing_words or timeline.goal]
        _set_text(slide.placeholders[1], points, 24, most_characters=260)
        self._add_still(slide, video, _SUMMARY_PICTURE)
        if notes.formulas:
            self._add_formula(slide, notes.formulas[0])
        set_notes(slide, closing_words)
        return int(slide.slide_id)

    def _notes(self, video: Video) -> Notes:
        return self.studies.get(video.id, Study()).notes or Notes()

    def _add_label(self, slide: Any, text: str, box: Box = _KICKER) -> Any:
        """Returns its paragraph."""
        shape = slide.shapes.add_textbox(*map(Inches, box))
        shape.text_frame.word_wrap = True
        _set_text(shape, [text], 16, most_characters=110)
        (paragraph,) = shape.text_frame.paragraphs
        for run in paragraph.runs:
            run.font.color.rgb = RGBColor.from_string(self.theme.accent[1:])
        return paragraph

    def _add_still(self, slide: Any, video: Video, box: Box) -> None:
        steps = video.timeline.excerpt(self.steps_shown[video.id]).steps
        description = (steps and steps[-1].shows) or video.timeline.title
        _add_picture(slide, self.out / video.highlight_file("jpg"), box, description)

    def _add_formula(self, slide: Any, formula: NamedFormula) -> None:
        drawn = typst.compile(
            _FORMULA_SOURCE,
            format="png",
            ppi=_FORMULA_PPI,
            sys_inputs={"maths": formula.maths, "ink": self.theme.ink},
            ignore_system_fonts=not needs_system_fonts(formula.maths),
        )
        assert isinstance(drawn, bytes)
        self._add_label(slide, formula.name, _FORMULA_NAME).alignment = PP_ALIGN.CENTER
        _add_picture(slide, io.BytesIO(drawn), _FORMULA, formula.maths, least_ppi=_FORMULA_PPI)


def _arrange(deck: Any) -> None:
    """In the layouts, so that slides which a lecturer adds will match."""
    places = {
        _TITLE_LAYOUT: [(_COURSE_TITLE, MSO_ANCHOR.BOTTOM), (_COURSE_AUTHOR, MSO_ANCHOR.TOP)],
        _TEXT_LAYOUT: [(_HEADING, MSO_ANCHOR.TOP), (_POINTS, MSO_ANCHOR.TOP)],
        _PICTURE_LAYOUT: [(_HEADING, MSO_ANCHOR.TOP)],
    }
    for layout, boxes in places.items():
        for shape, (box, anchor) in zip(
            deck.slide_layouts[layout].placeholders, boxes, strict=False
        ):
            shape.left, shape.top, shape.width, shape.height = map(Inches, box)
            shape.text_frame.vertical_anchor = anchor
    for page in (deck.slide_master.element, deck.slide_layouts[_TITLE_LAYOUT].element):
        for style in page.iter(qn("a:lvl1pPr")):
            style.set("algn", "l")


def _set_text(shape: Any, paragraphs: Sequence[str], points: int, most_characters: int) -> None:
    """Text that is longer than its box was made for is set smaller."""
    frame, length = shape.text_frame, max(1, sum(map(len, paragraphs)))
    size = Pt(max(10, round(points * min(1, (most_characters / length) ** 0.5))))
    frame.auto_size = MSO_AUTO_SIZE.TEXT_TO_FIT_SHAPE
    for index, text in enumerate(paragraphs):
        paragraph = frame.add_paragraph() if index else frame.paragraphs[0]
        paragraph.space_before = Pt(12 if index else 0)
        for kind, words in runs(text):
            run = paragraph.add_run()
            run.text, run.font.size = legal_in_xml(words), size
            if kind in _BASELINES:
                run.font._element.set("baseline", _BASELINES[kind])


def _add_picture(
    slide: Any,
    file: Path | io.BytesIO,
    box: Box,
    description: str,
    is_centred: bool = True,
    least_ppi: float = 1,
) -> None:
    """As large as fits the box, but with no fewer pixels an inch than `least_ppi`."""
    with Image.open(file) as image:
        width, height = image.size
    left, top, room_across, room_down = box
    scale = min(room_across / width, room_down / height, 1 / least_ppi)
    left += (room_across - scale * width) / 2 if is_centred else 0
    top += (room_down - scale * height) / 2
    place = (Emu(Inches(one)) for one in (left, top, scale * width, scale * height))
    source = str(file) if isinstance(file, Path) else file
    describe(slide.shapes.add_picture(source, *place), description)
