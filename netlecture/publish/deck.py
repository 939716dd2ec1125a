"""PowerPoint decks: a slide for each step, whose clip plays by itself and then holds."""

import uuid
import zipfile
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from lxml import etree
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.util import Emu

from netlecture.core.manifest import Video
from netlecture.publish.stills import background_of
from netlecture.publish.templating import legal_in_xml
from netlecture.theme import is_dark

_WIDTH, _HEIGHT = Emu(12_192_000), Emu(6_858_000)
_TITLE_ONLY = 5
_UNDATED = datetime(2000, 1, 1)
_OFFICE_2010 = "http://schemas.microsoft.com/office/powerpoint/2010/main"
_SECTIONS = "{521415D9-36F7-43E2-AB2F-B90AF26B5E84}"
_AUTOPLAY = (Path(__file__).parent / "templates" / "autoplay.xml").read_text(encoding="utf-8")


def write_deck(path: Path, title: str, author: str, videos: Sequence[Video], clips: Path) -> None:
    """`clips` is the folder that the videos' slide files are relative to."""
    deck = Presentation()
    _widen(deck)
    _match_background(deck.slide_master, background_of(clips / videos[0].slide_file(0, "jpg")))
    sections = [
        (
            video.timeline.title,
            [_add_slide(deck, video, index, clips) for index in range(len(video.timeline.steps))],
        )
        for video in videos
    ]
    _add_sections(deck, sections)
    _list_notes_master(deck)
    about = deck.core_properties
    about.title, about.author = legal_in_xml(title)[:255], legal_in_xml(author)[:255]
    about.last_modified_by, about.comments = "netlecture", ""
    about.created = about.modified = _UNDATED
    _save_undated(deck, path)


def _add_slide(deck: Any, video: Video, index: int, clips: Path) -> int:
    timeline = video.timeline
    step, chapter = timeline.steps[index], timeline.chapter_at(timeline.steps[index].start)
    heading = timeline.title
    if chapter.title != timeline.title:
        heading += f": {chapter.title}"
    slide = deck.slides.add_slide(deck.slide_layouts[_TITLE_ONLY])
    # The clip covers the title, which is there for the outline and for screen readers.
    slide.shapes.title.text = legal_in_xml(f"{heading} ({index + 1})")
    clip = str(clips / video.slide_file(index, "mp4"))
    # A poster shows for a moment before its clip plays, so an answer keeps its question's.
    poster = str(clips / video.slide_file(index - timeline.is_answer(index), "jpg"))
    movie = slide.shapes.add_movie(clip, 0, 0, _WIDTH, _HEIGHT, poster, "video/mp4")
    movie.element.find(f".//{qn('p:cNvPr')}").set(
        "descr", legal_in_xml(f"Animation. {step.shows or step.text or heading}")
    )
    milliseconds = round(1000 * len(timeline.clip(index)) / timeline.fps)
    timing = _AUTOPLAY.format(namespaces=nsdecls("p"), shape=movie.shape_id, duration=milliseconds)
    slide.element.replace(slide.element.find(qn("p:timing")), parse_xml(timing))
    answer = f"\nAnswer: {timeline.answer_to(step)}" * step.is_question
    slide.notes_slide.notes_text_frame.text = legal_in_xml(step.text + answer)
    return int(slide.slide_id)


def _widen(deck: Any) -> None:
    """python-pptx's template is 4:3."""
    stretch = _WIDTH / deck.slide_width
    for page in (deck.slide_master, *deck.slide_layouts):
        for frame in page.element.iter(qn("a:xfrm")):
            for part, name in zip(frame, ("x", "cx"), strict=False):
                part.set(name, str(round(int(part.get(name)) * stretch)))
    deck.slide_width, deck.slide_height = _WIDTH, _HEIGHT
    deck.element.sldSz.attrib.pop("type", None)


def _match_background(master: Any, background: str) -> None:
    """A white slide would flash between two dark clips."""
    master.background.fill.solid()
    master.background.fill.fore_color.rgb = RGBColor.from_string(background[1:])
    if is_dark(background):
        master.element.find(qn("p:clrMap")).attrib.update({"bg1": "dk1", "tx1": "lt1"})


def _add_sections(deck: Any, sections: list[tuple[str, list[int]]]) -> None:
    extensions = deck.element.find(qn("p:extLst"))
    if extensions is None:
        extensions = etree.SubElement(deck.element, qn("p:extLst"))
    extension = etree.SubElement(extensions, qn("p:ext"), uri=_SECTIONS)
    listing = etree.SubElement(
        extension, f"{{{_OFFICE_2010}}}sectionLst", nsmap={"p14": _OFFICE_2010}
    )
    for number, (title, slides) in enumerate(sections, 1):
        identity = f"{{{uuid.UUID(int=number, version=4)}}}".upper()
        section = etree.SubElement(
            listing, f"{{{_OFFICE_2010}}}section", name=legal_in_xml(title), id=identity
        )
        members = etree.SubElement(section, f"{{{_OFFICE_2010}}}sldIdLst")
        for slide in slides:
            etree.SubElement(members, f"{{{_OFFICE_2010}}}sldId", id=str(slide))


def _list_notes_master(deck: Any) -> None:
    """python-pptx leaves this list out, and Keynote refuses notes without it."""
    link = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    listing = etree.Element(qn("p:notesMasterIdLst"))
    etree.SubElement(listing, qn("p:notesMasterId"), {qn("r:id"): link})
    deck.element.find(qn("p:sldMasterIdLst")).addnext(listing)


def _save_undated(deck: Any, path: Path) -> None:
    """Zip entries carry the time of saving, which would make equal decks differ."""
    dated = path.with_suffix(".dated")
    deck.save(str(dated))
    with zipfile.ZipFile(dated) as source, zipfile.ZipFile(path, "w") as target:
        for name in source.namelist():
            packing = zipfile.ZIP_STORED if name.endswith(".mp4") else zipfile.ZIP_DEFLATED
            target.writestr(zipfile.ZipInfo(name), source.read(name), packing)
    dated.unlink()
