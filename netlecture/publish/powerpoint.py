"""What all our PowerPoint decks need: wide slides, clips that play by themselves, sections."""

import uuid
import zipfile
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

from netlecture.publish.templating import legal_in_xml
from netlecture.theme import is_dark

WIDTH, HEIGHT = Emu(12_192_000), Emu(6_858_000)
_TITLE_ONLY = 5
_UNDATED = datetime(2000, 1, 1)
_OFFICE_2010 = "http://schemas.microsoft.com/office/powerpoint/2010/main"
_SECTIONS = "{521415D9-36F7-43E2-AB2F-B90AF26B5E84}"
_AUTOPLAY = (Path(__file__).parent / "templates" / "autoplay.xml").read_text(encoding="utf-8")


def new_deck(background: str) -> Any:
    deck = Presentation()
    _widen(deck)
    _match_background(deck.slide_master, background)
    return deck


def add_clip_slide(
    deck: Any, title: str, clip: Path, poster: Path, seconds: float, repeats: bool = False
) -> tuple[Any, Any]:
    """Returns the slide, and the clip that fills it."""
    slide = deck.slides.add_slide(deck.slide_layouts[_TITLE_ONLY])
    # The clip covers the title, which is there for the outline and for screen readers.
    slide.shapes.title.text = legal_in_xml(title)
    movie = slide.shapes.add_movie(str(clip), 0, 0, WIDTH, HEIGHT, str(poster), "video/mp4")
    timing = _AUTOPLAY.format(
        namespaces=nsdecls("p"),
        shape=movie.shape_id,
        duration=round(1000 * seconds),
        repeat='repeatCount="indefinite" ' if repeats else "",
    )
    slide.element.replace(slide.element.find(qn("p:timing")), parse_xml(timing))
    return slide, movie


def describe(shape: Any, description: str) -> None:
    """For screen readers."""
    shape.element.find(f".//{qn('p:cNvPr')}").set("descr", legal_in_xml(description))


def set_background(page: Any, color: str) -> None:
    page.background.fill.solid()
    page.background.fill.fore_color.rgb = RGBColor.from_string(color[1:])


def set_notes(slide: Any, text: str) -> None:
    slide.notes_slide.notes_text_frame.text = legal_in_xml(text)


def save_deck(
    deck: Any, path: Path, title: str, author: str, sections: list[tuple[str, list[int]]]
) -> None:
    """Each section has a title and the ids of its slides."""
    _add_sections(deck, sections)
    _list_notes_master(deck)
    about = deck.core_properties
    about.title, about.author = legal_in_xml(title)[:255], legal_in_xml(author)[:255]
    about.last_modified_by, about.comments = "netlecture", ""
    about.created = about.modified = _UNDATED
    _save_undated(deck, path)


def _widen(deck: Any) -> None:
    """python-pptx's template is 4:3."""
    stretch = WIDTH / deck.slide_width
    for page in (deck.slide_master, *deck.slide_layouts):
        for frame in page.element.iter(qn("a:xfrm")):
            for part, name in zip(frame, ("x", "cx"), strict=False):
                part.set(name, str(round(int(part.get(name)) * stretch)))
    deck.slide_width, deck.slide_height = WIDTH, HEIGHT
    deck.element.sldSz.attrib.pop("type", None)


def _match_background(master: Any, background: str) -> None:
    """A white slide would flash between two dark clips."""
    set_background(master, background)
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
